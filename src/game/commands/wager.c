/* Taking a wager, on terms that the view has shown. */
#include "game/commands/handlers.h"

#include "game/rules/wager.h"

Refusal check_wager(const Game *game, Command command) {
    const Terms *terms = view_terms(&game->view, command);
    return terms ? terms->refusal : REFUSED_NOTHING_THERE;
}

void do_wager(Game *game, Command command) {
    wager_take(game, *view_terms(&game->view, command));
}
