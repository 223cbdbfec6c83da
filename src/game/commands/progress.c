/* What moves the run itself on, or ends it. */
#include "game/commands/handlers.h"

#include "game/level/descent.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"

Refusal check_descend(const Game *game, Command command) {
    (void)command;
    if (spot_at(game, player_at(game)).ground != GROUND_STAIRS)
        return REFUSED_NO_STAIRS;
    return unless(game->sandbox || game->level.depth < LAST_DEPTH || hero_has_prize(&game->hero),
                  REFUSED_NO_PLUMB);
}

void do_descend(Game *game, Command command) {
    (void)command;
    descend(game);
}

Refusal check_choose(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < RELIC_CHOICES && game->choices[command.slot],
                  REFUSED_NO_ITEM);
}

void do_choose(Game *game, Command command) {
    take_relic(game, game->choices[command.slot]);
}

Refusal check_reveal(const Game *game, Command command) {
    (void)command;
    return unless(game->sandbox, REFUSED_NOT_NOW);
}

void do_reveal(Game *game, Command command) {
    (void)command;
    learn_level(game);
}

Refusal check_follow(const Game *game, Command command) {
    return unless(command.slot >= 0 && command.slot < game->view.signs.count, REFUSED_NOT_NOW);
}

void do_follow(Game *game, Command command) {
    game->chosen_destination = command.slot;
    if (command.slot >= game->treasure_count)
        game->chosen_stair = command.slot;
}

void do_abandon(Game *game, Command command) {
    (void)command;
    game->phase = PHASE_ABANDONED;
    announce(game, (Event){.type = EVENT_ABANDONED, .at = player_at(game)});
}
