/* The levels that the command line asks for: each depth's theme, giving way to the generator
 * options. */
#ifndef CLI_LEVELS_H
#define CLI_LEVELS_H

#include "cli/args.h"
#include "game/level_request.h"

typedef struct {
    LevelRequest request;
    RdPlan *plan;
    RdPrefab *prefabs[RD_MAX_PREFABS];
} Levels;

/* Reads the plan or the prefabs, if there are any. After success, levels_free must follow. */
bool args_levels(const Args *args, Levels *levels, Failure *failure);
void levels_free(Levels *levels);

/* A plan that came down a pipe has used up standard input: this puts the terminal in its place. */
bool args_regain_keyboard(const Args *args, Failure *failure);

#endif
