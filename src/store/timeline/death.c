/* Finds the last death in the scores, and reads its timeline. */
#include "base/version.h"
#include "game/game.h"
#include "game/generation.h"
#include "store/disk.h"
#include "store/scores/file.h"
#include "store/timeline/format.h"

#include <errno.h>
#include <stdlib.h>

static bool is_on_seed(const Score *score, const Seed *seed) {
    return !seed || score->seed.value == seed->value;
}

static bool has_unfinished_run(const Seed *seed) {
    Scores scores;
    if (!scores_load(&scores, &(Failure){0}))
        return false;
    bool found = false;
    for (int32_t i = 0; i < scores.runs.count; i++)
        found |=
            is_on_seed(&scores.runs.items[i], seed) && !phase_is_over(scores.runs.items[i].phase);
    free(scores.runs.items);
    return found;
}

static bool fail_for_no_death(const Seed *seed, Failure *failure) {
    char text[SEED_TEXT_SIZE];
    const char *on = seed ? " on seed " : "", *which = seed ? seed_text(seed, text) : "";
    if (has_unfinished_run(seed))
        return fail(failure,
                    "no run%s%s has ended in a death yet, and one that is still going cannot be "
                    "reviewed or practised",
                    on, which);
    return fail(failure, "no run%s%s has ended in a death yet", on, which);
}

/* The score file is in the order in which runs ended, whatever the clock said. */
static bool find_death(const Seed *seed, Score *death, Failure *failure) {
    Bytes text = {0};
    Scores scores = {0};
    const bool readable = disk_read(scores_path().text, &text) || disk_is_absent(errno);
    const int cause = errno;
    scores_decode(&scores, bytes_from(&text, 0));
    *death = (Score){0};
    for (const Score *run = scores.runs.items; run < scores.runs.items + scores.runs.count; run++)
        if (run->phase == PHASE_DEAD && is_on_seed(run, seed))
            *death = *run;
    free(scores.runs.items);
    free(text.items);
    if (!readable)
        return fail(failure, "cannot read %s: %s", scores_path().text, strerror(cause));
    return death->phase == PHASE_DEAD || fail_for_no_death(seed, failure);
}

static bool leads_to(const Timeline *timeline, const Score *death) {
    Game *game = game_clone(timeline->start);
    const View *view = game_view(game);
    Events events;
    bool follows = timeline->commands.count > 0 && view->level.depth == death->depth;
    for (int32_t i = 0; i < timeline->commands.count && follows; i++)
        follows = game_apply(game, timeline->commands.items[i], &events) == ACCEPTED;
    follows = follows && view->phase == PHASE_DEAD && view->seed.value == death->seed.value &&
              view->level.depth == death->depth && view->turn == death->turns;
    game_free(game);
    return follows;
}

/* `cause` is the errno of reading its file, or 0 if that was read but does not lead to the death.
 */
static bool fail_for_timeline(const Score *death, int cause, Failure *failure) {
    char text[SEED_TEXT_SIZE];
    const char *seed = seed_text(&death->seed, text);
    const Path path = timeline_path(death->origin.name);
    const bool absent = cause != 0 && disk_is_absent(cause);
    if (absent ? death->origin.dungeon_version < DUNGEON_VERSION
               : cause == 0 && strcmp(death->origin.release, RELEASE) != 0)
        return fail(failure,
                    "the death on seed %s is from release %s, and cannot be played again in this "
                    "one; `raydelve replay` still shows it",
                    seed, death->origin.release);
    return fail(failure,
                "the death on seed %s cannot be played again, as %s %s%s; `raydelve replay` may "
                "still show it",
                seed, path.text,
                absent  ? "is gone"
                : cause ? "cannot be read: "
                        : "is damaged",
                cause && !absent ? strerror(cause) : "");
}

bool timeline_load_death(const Seed *seed, Timeline *timeline, Failure *failure) {
    Score death;
    *timeline = (Timeline){0};
    if (!find_death(seed, &death, failure))
        return false;
    Bytes text = {0};
    const int cause = disk_read(timeline_path(death.origin.name).text, &text) ? 0 : errno;
    const bool sound =
        cause == 0 && timeline_decode(timeline, bytes_from(&text, 0)) && leads_to(timeline, &death);
    free(text.items);
    if (!sound)
        timeline_free(timeline);
    return sound || fail_for_timeline(&death, cause, failure);
}
