/* Gathers the finished runs from the score file and the rest from the saves, and ranks them. */
#include "store/scores.h"

#include "file.h"
#include "store/save/copies.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>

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

/* The shared lock waits for a line that is being added. */
static bool read_score_file(Bytes *text) {
    const int file = open(scores_path().text, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return disk_is_absent(errno);
    flock(file, LOCK_SH);
    const bool done = disk_read_open(file, text);
    disk_close(file);
    return done;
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
    const bool done =
        read_score_file(&text) || fail(failure, "cannot read %s: %s; mend that, or move it aside",
                                       scores_path().text, strerror(errno));
    drop_entered_runs(scores, bytes_from(&text, 0));
    scores_decode(scores, bytes_from(&text, 0));
    free(text.items);
    rank_runs(scores->runs.items, scores->runs.count);
    return done;
}
