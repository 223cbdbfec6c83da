#ifndef GAME_DRY_RUN_STATE_H
#define GAME_DRY_RUN_STATE_H

#include "game/dry_run.h"
#include "game/state.h"

struct DryRun {
    Game game;
    Events events;
    bool left; /* by the stairs */
};

#endif
