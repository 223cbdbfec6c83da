#include "ui/words/review.h"

#include "base/text.h"
#include "ui/words/practice.h"

enum { LOSSES_NAMED = 4 };

const char *run_words(const View *view, char text[WORDS_SIZE]) {
    char seed[SEED_TEXT_SIZE];
    text[0] = '\0';
    add_sentence(text, "%s; %s, %s; seed %s", start_name(hero_start(&view->hero)).text,
                 amount_of(view->turn, "turn").text, amount_of(view->hero.kills, "kill").text,
                 seed_text(&view->seed, seed));
    return text;
}

const char *killer_words(const View *view, char text[WORDS_SIZE]) {
    const Sighting *killer = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (view->sightings[i].kind == view->cause && count++ == 0)
            killer = &view->sightings[i];
    if (!killer)
        return kind_words(view, view->cause, text);
    monster_words(view, killer, text);
    if (killer->taken > 0)
        add_sentence(text, "its hit does %d damage", killer->taken);
    add_sentence(text, "%s had %d of %d HP left", count > 1 ? "the nearest" : "it", killer->health,
                 killer->max_health);
    return text;
}

static Theme theme_at(const View *view, int32_t depth) {
    return level_id(view->seed.value, depth, view->path[depth - 1]).theme;
}

const char *way_down_words(const View *view, char text[WORDS_SIZE]) {
    text[0] = '\0';
    for (int32_t first = 1, last = 1; first <= view->level.depth; first = ++last) {
        while (last < view->level.depth && theme_at(view, last + 1) == theme_at(view, first))
            last++;
        text_append(text, WORDS_SIZE, "%s (%d", theme_name(theme_at(view, first)), first);
        if (last > first)
            text_append(text, WORDS_SIZE, "-%d", last);
        text_append(text, WORDS_SIZE, last < view->level.depth ? "), " : ").");
    }
    return text;
}

const char *narrowest_escape_words(const View *view, char text[WORDS_SIZE]) {
    const CloseCall call = view->hero.narrowest_escape;
    text[0] = '\0';
    if (call.depth && 2 * call.health <= call.max_health)
        text_append(text, WORDS_SIZE, "on level %d, %s%s left you with %d of %d HP.", call.depth,
                    kind_article(call.cause), kind_info(call.cause)->name, call.health,
                    call.max_health);
    return text;
}

static Item whole_stock(const Hero *hero, Kind kind) {
    Item stock = {.kind = (KindId)kind};
    for (const Item *item = hero->pack; item < hero->pack + PACK_SLOTS; item++)
        if (item->kind == kind)
            stock.count += item->count;
    return stock;
}

const char *unused_words(const View *view, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (view->phase != PHASE_DEAD)
        return text;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item stock = whole_stock(&view->hero, view->hero.pack[slot].kind);
        if (category_of(stock.kind) == CATEGORY_CONSUMABLE && hero_slot_is_first(&view->hero, slot))
            text_append(text, WORDS_SIZE, "%s%s", *text ? ", " : "", stack_name(stock).text);
    }
    if (view->hero.verb_uses > 0)
        text_append(text, WORDS_SIZE, "%s%s of your trade skill", *text ? ", and " : "",
                    amount_of(view->hero.verb_uses, "use").text);
    return *text ? text_append(text, WORDS_SIZE, ".") : text;
}

const char *way_out_words(const Findings *findings, char text[WORDS_SIZE]) {
    const WayOut *way = &findings->way_out;
    char steps[WORDS_SIZE];
    text[0] = '\0';
    if (!way_out_is_found(way)) {
        add_sentence(text, "no way out was found, looking back as far as turn %d", way->turn);
        return text;
    }
    add_sentence(text, "on turn %d you could have lived: %s", way->turn,
                 branch_words(findings->timeline, &way->branch, steps));
    add_sentence(text, way->leaves ? "you leave with %d HP" : "that leaves you safe, with %d HP",
                 way->health);
    return text;
}

const char *losses_words(const Findings *findings, char text[WORDS_SIZE]) {
    const int32_t count = min32(findings->loss_count, LOSSES_NAMED);
    char list[WORDS_SIZE] = "";
    for (int32_t i = 0; i < count; i++)
        text_append(list, sizeof list, "%s%s %d", i > 0 ? ", " : "",
                    kind_info(findings->losses[i].cause)->name, findings->losses[i].amount);
    int32_t rest = 0;
    for (int32_t i = count; i < findings->loss_count; i++)
        rest += findings->losses[i].amount;
    if (rest > 0)
        text_append(list, sizeof list, ", all else %d", rest);
    text[0] = '\0';
    if (count > 0)
        add_sentence(text, "damage taken on this level: %s", list);
    return text;
}
