/* Looking ahead by running the real rules on a copy of the game.
 *
 * The copy is made from the view alone, so it holds only what the player knows. Cells are as they
 * are remembered, those never seen are solid, and unseen monsters and traps are left out. Its first
 * turn is therefore the real one, unless something unseen takes a hand. */
#ifndef GAME_DRY_RUN_H
#define GAME_DRY_RUN_H

#include "game/event.h"
#include "game/view.h"

typedef struct DryRun DryRun;

/* One can be started any number of times. Release it with free. */
DryRun *dry_run_new(void);

/* A wander has no dry runs, since its level may be huge and nothing in it can hurt. */
static inline bool view_has_dry_runs(const View *view) {
    return view->layout && !view->sandbox;
}

/* The view may be that of another dry run, but not of this one. */
void dry_run_start(DryRun *run, const View *view);

/* Makes a branch of a dry run, which keeps even the monsters that have gone out of sight. */
void dry_run_copy(DryRun *copy, const DryRun *run);

/* As game_apply, and may be called again for the next turn. The signs stay as they were. Taking the
 * stairs ends the dry run, which never shows the level below. */
Refusal dry_run_apply(DryRun *run, Command command);

bool dry_run_has_left(const DryRun *run);
bool dry_run_is_hunted(const DryRun *run);

/* The result, and the events of the latest command. Both last as long as the dry run. */
const View *dry_run_view(const DryRun *run);
const Events *dry_run_events(const DryRun *run);

/* By their ids, in sight or not: a dry run holds none but those that the player knew of. */
const Actor *dry_run_actors(const DryRun *run);

#endif
