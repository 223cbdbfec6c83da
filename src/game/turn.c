#include "game/turn.h"

#include "game/commands/commands.h"
#include "game/monsters/ai.h"
#include "game/perception/countdown.h"
#include "game/perception/dig_sites.h"
#include "game/perception/knowledge.h"
#include "game/perception/news.h"
#include "game/perception/signposts.h"
#include "game/perception/wager_terms.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/graph/escape.h"
#include "game/rules/graph/gates.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/seep.h"
#include "game/rules/kits.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/rules/wager.h"
#include "game/trade.h"

void game_refresh(Game *game) {
    view_refresh(game);
    wagers_refresh(game);
    /* The signs and the counts tell of places that a dry run knows nothing about. */
    if (!game->is_dry_run) {
        signs_refresh(game);
        countdown_refresh(game);
    }
    dig_sites_refresh(game);
    game->view.hero = game->hero; /* with whatever has just been met */
    list_offers(game);
}

static void run_world_turn(Game *game) {
    game->turn++;
    if (game->sandbox)
        return;
    suffer_statuses(game, &game->actors[PLAYER], game->actors[PLAYER].statuses);
    EACH_MONSTER(monster, game) {
        look_around(game);
        if (game->phase == PHASE_PLAYING)
            monster_turn(game, monster);
    }
    look_around(game);
    if (game->phase == PHASE_PLAYING) {
        cells_tick(game);
        seep_tick(game);
        wagers_tick(game);
        escape_tick(game);
    }
}

/* The player did not choose these turns, so none of them kills; and however often the player is
 * made helpless during them, a choice comes next. */
static void run_lost_turns(Game *game) {
    Actor *player = &game->actors[PLAYER];
    int32_t turns = 0;
    for (int32_t i = 0; i < player->statuses.count; i++)
        if (kind_has(player->statuses.items[i].kind, TAG_HELPLESS))
            turns = max32(turns, player->statuses.items[i].turns);
    if (turns == 0 || game->phase != PHASE_PLAYING)
        return;
    announce(game, (Event){.type = EVENT_TURNS_LOST, .at = player->at});
    game->may_kill = game->stepped = false;
    const int32_t began = game->turn;
    while (turns-- > 0 && actor_has(game, player, TAG_HELPLESS))
        run_world_turn(game);
    cure(player, TAG_HELPLESS);
    announce(game, (Event){.type = EVENT_SAID,
                           .text = "You lost {turns}. You can act again.",
                           .tone = TONE_WARNING,
                           .amount = game->turn - began,
                           .at = player->at});
}

static void reward_good_use(Game *game, int32_t kills) {
    Hero *hero = &game->hero;
    if (kills < KILLS_FOR_A_USE || hero->verb_uses >= hero_verb_limit(hero))
        return;
    hero->verb_uses++;
    say(game, TONE_GOOD, "Two or more kills in a turn: you get back one use of your trade skill.");
}

static void open_any_choice(Game *game) {
    if (game->phase != PHASE_PLAYING)
        return;
    pack_redeem(game);
    if (game->choices[0]) {
        game->phase = PHASE_CHOOSING;
        game_refresh(game);
    }
}

void turn_play(Game *game, Command command, bool may_kill, Events *events) {
    const bool was_reloading = game->hero.reloading && command.type != COMMAND_FOLLOW;
    const int32_t kills = game->hero.dungeon_kills;
    game->events = events;
    events->count = 0;
    game->may_kill = may_kill && game->actors[PLAYER].health < game->actors[PLAYER].max_health;
    game->stepped = false;
    game->players_doing = true;
    command_perform(game, command);
    game->players_doing = false;
    if (!command_is_free(command.type))
        run_world_turn(game);
    run_lost_turns(game);
    reward_good_use(game, game->hero.dungeon_kills - kills);
    game->hero.reloading &= !was_reloading;
    kits_clear_if_left(game);
    gates_update(game);
    if (game->stepped && !game->sandbox && spot_at(game, player_at(game)).ground == GROUND_STAIRS)
        announce(game, (Event){.type = EVENT_ON_STAIR, .at = player_at(game)});
    game_refresh(game);
    open_any_choice(game);
    news_bring_up_to_date(game, events);
    game->events = NULL;
}
