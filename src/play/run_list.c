#include "play/run_list.h"

#include "store/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static bool serves(const Play *play, const Score *score, RunsPurpose purpose) {
    if (purpose == RUNS_TO_WATCH)
        return score->turns > 0 && access(recording_path(&score->origin).text, F_OK) == 0;
    const bool in_play = play->run && play->view->seed.value == score->seed.value;
    return !phase_is_over(score->phase) && !in_play;
}

static ListedRun listed_run(const Score *score) {
    ListedRun run = {.seed = score->seed,
                     .start = score->start,
                     .depth = score->depth,
                     .turns = score->turns,
                     .played = score->played};
    snprintf(run.when, sizeof run.when, "%s", local_time(score->played).text);
    snprintf(run.fate, sizeof run.fate, "%s", score_fate(score).text);
    snprintf(run.name, sizeof run.name, "%s", score->origin.name);
    return run;
}

static int latest_first(const void *left, const void *right) {
    const ListedRun *a = left, *b = right;
    return a->played == b->played ? strcmp(b->name, a->name) : a->played < b->played ? 1 : -1;
}

bool run_list_load(const Play *play, RunsPurpose purpose, RunList *runs, Failure *failure) {
    Scores scores;
    *runs = (RunList){0};
    if (!scores_load(&scores, failure))
        return false;
    for (int32_t i = 0; i < scores.runs.count; i++)
        if (serves(play, &scores.runs.items[i], purpose))
            LIST_PUSH(*runs, listed_run(&scores.runs.items[i]));
    free(scores.runs.items);
    if (runs->count > 0)
        qsort(runs->items, (size_t)runs->count, sizeof *runs->items, latest_first);
    return true;
}

Recording *run_list_open_recording(const char *name, Failure *failure) {
    Origin origin = {0};
    snprintf(origin.name, sizeof origin.name, "%.*s", RUN_NAME_SIZE - 1, name);
    return recording_open(recording_path(&origin).text, failure);
}
