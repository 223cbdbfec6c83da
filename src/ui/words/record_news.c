/* What one run means for the record. */
#include "ui/words/record.h"

#include "ui/words/sentences.h"

#include <inttypes.h>

enum { NEWS_COLUMNS = 55 /* and then "and 100 more firsts." */ };

typedef struct {
    char *text;
    int32_t named, left_out;
} News;

static void add_news(News *news, const char *prefix, const char *name) {
    if (news->left_out > 0 ||
        strlen(news->text) + strlen(", ") + strlen(prefix) + strlen(name) > NEWS_COLUMNS)
        news->left_out++;
    else
        text_append(news->text, WORDS_SIZE, "%s%s%s", news->named++ ? ", " : "New: ", prefix, name);
}

static void add_new_kinds(News *news, const RunTally *tally, RecordPart part) {
    EACH_KIND(kind)
        if (tally->new_kinds[kind] && record_part_of(kind) == part)
            add_news(news, "", kind_info(kind)->name);
}

const char *news_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]) {
    const RunTally *tally = progress->tally;
    News news = {.text = text};
    text[0] = '\0';
    if (!tally)
        return text;
    if (view->phase == PHASE_WON && view_rank_earned(view) > progress->before.rank_earned)
        add_news(&news, "rank ", (char[]){(char)('0' + view_rank_earned(view)), '\0'});
    for (int32_t feat = 0; feat < FEAT_COUNT; feat++)
        if (tally->new_feats[feat])
            add_news(&news, "the feat ", FEATS[feat].name);
    add_new_kinds(&news, tally, PART_MONSTERS);
    add_new_kinds(&news, tally, PART_RELICS);
    add_new_kinds(&news, tally, PART_ITEMS);
    if (news.left_out > 0)
        text_append(text, WORDS_SIZE, " and %d more firsts", news.left_out);
    return news.named > 0 ? text_append(text, WORDS_SIZE, ".") : text;
}

const char *near_feat_words(const PlayerProgress *progress, const View *view,
                            char text[WORDS_SIZE]) {
    const int32_t feat = progress->tally ? progress_near_feat(progress, view) : NO_FEAT;
    text[0] = '\0';
    if (feat == NO_FEAT)
        return text;
    const int32_t best = progress->tally->feats[feat].best;
    text_append(text, WORDS_SIZE, "A feat to try: %s", FEATS[feat].about);
    return best > 0 ? text_append(text, WORDS_SIZE, " You got %d.", best) : text;
}

static void compare_win(const Totals *before, const View *view, char text[WORDS_SIZE]) {
    if (before->all.wins == 0)
        add_sentence(text, "your first win, on run %d", before->all.runs + 1);
    else if (view->turn < before->fastest_win)
        add_sentence(text, "your fastest win yet, by %s",
                     amount_of(before->fastest_win - view->turn, "turn").text);
    else
        add_sentence(text, "your fastest win took %s", amount_of(before->fastest_win, "turn").text);
    if (before->win_streak > 0)
        add_sentence(text, "%d wins in a row", before->win_streak + 1);
}

static void compare_loss(const Totals *before, const View *view, char text[WORDS_SIZE]) {
    const Start start = hero_start(&view->hero);
    const Results same = before->by_start[start.trade][start.rank];
    const int32_t depth = view->level.depth, best = before->all.best_depth;
    if (before->all.runs == 0)
        add_sentence(text, "your first run: level %d is the one to beat", depth);
    else if (depth > best)
        add_sentence(text, "your deepest run yet: your best was level %d", best);
    else if (same.runs > 0 && depth > same.best_depth)
        add_sentence(text, "your deepest run yet as a %s", start_name(start).text);
    else if (same.runs > 0 && same.wins == 0 && before->all.wins > 0)
        add_sentence(text, "your best as a %s is level %d", start_name(start).text,
                     same.best_depth);
    else if (before->all.wins > 0)
        add_sentence(text, "you have won %d of %d runs", before->all.wins, before->all.runs + 1);
    else if (depth == best)
        add_sentence(text, "as deep as your best run");
    else
        add_sentence(text, "your best is level %d", best);
}

const char *against_best_words(const PlayerProgress *progress, const View *view,
                               char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (progress->tally)
        (view->phase == PHASE_WON ? compare_win : compare_loss)(&progress->before, view, text);
    return text;
}

const char *daily_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (!progress->tally || progress->attempt == 0)
        return text;
    const int32_t streak = 1 + daily_streak_until(&progress->record.dailies, progress->day - 1);
    if (phase_is_over(view->phase))
        add_sentence(text, "daily of %s", date_of(progress->day).text);
    else
        add_sentence(text, "daily of %s: %s", date_of(progress->day).text,
                     start_name(hero_start(&view->hero)).text);
    if (progress->attempt > 1)
        add_sentence(text, "attempt %d; only the first counts", progress->attempt);
    else if (phase_is_over(view->phase))
        add_sentence(text, "your streak is %s", amount_of(streak, "day").text);
    else
        add_sentence(text, "this first attempt counts");
    return text;
}

static void add_way_down(const View *view, char text[WORDS_SIZE]) {
    text_append(text, WORDS_SIZE, " Way down: 1");
    for (int32_t depth = 2; depth <= view->level.depth; depth++) {
        text_append(text, WORDS_SIZE, " %d", depth);
        if (sides_at(depth) > 1)
            text_append(text, WORDS_SIZE, "%c", 'a' + view->path[depth - 1]);
    }
    text_append(text, WORDS_SIZE, ".");
}

/* A phrase goes by its number, which needs no quoting in any shell or chat. */
const char *share_words(const PlayerProgress *progress, const View *view, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (!progress->tally)
        return text;
    if (progress->attempt == 1)
        text_append(text, WORDS_SIZE, "Daily %s: ", date_of(progress->day).text);
    else if (progress->attempt > 1)
        text_append(text, WORDS_SIZE, "Daily %s, attempt %d: ", date_of(progress->day).text,
                    progress->attempt);
    ending_text(view, text + strlen(text), WORDS_SIZE - strlen(text));
    add_way_down(view, text);
    const Start start = hero_start(&view->hero);
    text_append(text, WORDS_SIZE, " Try it: raydelve %" PRIu64, view->seed.value);
    if (start.trade)
        text_append(text, WORDS_SIZE, " --trade %s", kind_info(view->hero.trade)->name);
    if (start.rank)
        text_append(text, WORDS_SIZE, " --rank %d", start.rank);
    return text;
}
