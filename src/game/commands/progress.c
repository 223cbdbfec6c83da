/* What moves the run itself on, or ends it. */
#include "game/commands/handlers.h"

#include "game/level/descent.h"
#include "game/rules/senses.h"
#include "game/view/knowledge.h"

Refusal check_descend(const Game *game, Command command) {
    (void)command;
    const View *view = &game->view;
    if (spot_at(game, player_at(game)).ground != GROUND_STAIRS)
        return REFUSED_NO_STAIRS;
    if (view->sandbox)
        return unless(can_descend(game), REFUSED_NO_LEVEL);
    return unless(view->level.depth < LAST_DEPTH || hero_has_prize(&view->hero), REFUSED_NO_PLUMB);
}

void do_descend(Game *game, Command command) {
    (void)command;
    descend(game);
}

Refusal check_choose(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < RELIC_CHOICES &&
                      game->view.choices[command.slot],
                  REFUSED_NO_ITEM);
}

void do_choose(Game *game, Command command) {
    take_relic(game, game->view.choices[command.slot]);
}

Refusal check_reveal(const Game *game, Command command) {
    (void)command;
    return unless(game->view.sandbox, REFUSED_NOT_NOW);
}

void do_reveal(Game *game, Command command) {
    (void)command;
    view_learn_all(game);
}

void do_abandon(Game *game, Command command) {
    (void)command;
    game->view.phase = PHASE_ABANDONED;
    announce(game, (Event){.type = EVENT_ABANDONED, .at = player_at(game)});
}
