/* Gathers the finished runs from the score file and the rest from the saves, and ranks them. */
#include "store/scores.h"

#include "file.h"
#include "store/save/copies.h"

#include <errno.h>
#include <stdlib.h>

static int lower_first(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int best_first(const void *first, const void *second) {
    const Score *a = first, *b = second;
    if ((a->phase == PHASE_WON) != (b->phase == PHASE_WON))
        return a->phase == PHASE_WON ? -1 : 1;
    if (a->depth != b->depth)
        return b->depth - a->depth;
    if (a->start.rank != b->start.rank)
        return b->start.rank - a->start.rank;
    if (a->phase != PHASE_WON && a->kills != b->kills)
        return b->kills - a->kills;
    if (a->turns != b->turns)
        return a->turns - b->turns;
    if (a->played != b->played)
        return lower_first(a->played, b->played);
    return strcmp(a->origin.name, b->origin.name);
}

/* The unfinished runs go first, and stay in the order in which they were played. */
static void rank_runs(Score *runs, int32_t count) {
    int32_t unfinished = 0;
    for (int32_t i = 0; i < count; i++)
        if (!phase_is_over(runs[i].phase)) {
            const Score displaced = runs[unfinished];
            runs[unfinished++] = runs[i];
            runs[i] = displaced;
        }
    if (count > unfinished)
        qsort(runs + unfinished, (size_t)(count - unfinished), sizeof *runs, best_first);
}

static void add_saved_run(Scores *scores, SavedSeed saved) {
    Copies copies;
    Save save;
    Failure ignored;
    copies_init(&copies, saved.seed);
    const bool read = copies_load(&copies, &save, &ignored);
    if (save.game)
        LIST_PUSH(scores->runs, score_of(&save, saved.played));
    else if (!read || copies.damaged[COPY_SAVE])
        scores->unreadable_saves++;
    game_free(save.game);
    copies_free(&copies);
}

/* A kill can leave the save of a run whose score has been entered. */
static void drop_entered_runs(Scores *scores, Slice entered) {
    int32_t kept = 0;
    for (int32_t i = 0; i < scores->runs.count; i++)
        if (!scores_hold(entered, &scores->runs.items[i].origin))
            scores->runs.items[kept++] = scores->runs.items[i];
    scores->runs.count = kept;
}

typedef struct {
    Score *score;
} ScoreRef;

/* An unfinished run is the latest on its seed. The others lie in the order in which they ended. */
static int by_seed_and_age(const void *first, const void *second) {
    const Score *a = ((const ScoreRef *)first)->score, *b = ((const ScoreRef *)second)->score;
    if (a->seed.value != b->seed.value)
        return lower_first(a->seed.value, b->seed.value);
    if (phase_is_over(a->phase) != phase_is_over(b->phase))
        return phase_is_over(a->phase) ? -1 : 1;
    return (a > b) - (a < b);
}

static void number_attempts(Score *runs, int32_t count) {
    ScoreRef *sorted = memory_new(count + 1, sizeof *sorted);
    for (int32_t i = 0; i < count; i++)
        sorted[i].score = &runs[i];
    qsort(sorted, (size_t)count, sizeof *sorted, by_seed_and_age);
    for (int32_t i = 0; i < count; i++) {
        const bool again = i > 0 && sorted[i - 1].score->seed.value == sorted[i].score->seed.value;
        sorted[i].score->attempt = again ? sorted[i - 1].score->attempt + 1 : 1;
    }
    free(sorted);
}

/* A run that ends meanwhile gets its score before it loses its save, so reading the saves first
 * never misses it. */
bool scores_load(Scores *scores, Failure *failure) {
    *scores = (Scores){0};
    SavedSeeds seeds;
    if (!copies_list(&seeds, failure))
        return false;
    for (int32_t i = 0; i < seeds.count; i++)
        add_saved_run(scores, seeds.items[i]);
    free(seeds.items);

    Bytes text = {0};
    const bool done = scores_read_after(&(ScoreMark){0}, &text, &(bool){false}) ||
                      fail(failure, "cannot read %s: %s; mend that, or move it aside",
                           scores_path().text, strerror(errno));
    drop_entered_runs(scores, bytes_from(&text, 0));
    scores_decode(scores, bytes_from(&text, 0));
    free(text.items);
    number_attempts(scores->runs.items, scores->runs.count);
    rank_runs(scores->runs.items, scores->runs.count);
    return done;
}
