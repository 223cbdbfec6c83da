/* The runs on disk that a player could go on with, or watch. */
#ifndef PLAY_RUN_LIST_H
#define PLAY_RUN_LIST_H

#include "play/play.h"
#include "store/recording.h"

/* The latest first. The run in play is not one to resume. Release it with free(runs->items). */
bool run_list_load(const Play *play, RunsPurpose purpose, RunList *runs, Failure *failure);

/* Takes a ListedRun's name. Returns NULL if there is nothing to show. */
Recording *run_list_open_recording(const char *name, Failure *failure);

#endif
