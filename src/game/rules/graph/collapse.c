#include "game/rules/graph/collapse.h"

#include "game/rules/fight/combat.h"
#include "game/rules/graph/lintels.h"
#include "game/rules/memory.h"
#include "game/rules/motion.h"
#include "game/rules/senses.h"

#include <stdlib.h>

bool corridor_can_fall(const Game *game, int32_t corridor) {
    return corridor != NO_CORRIDOR && !corridor_has_fallen(game, corridor) &&
           !rd_is_bridge(&game->layout.graph, corridor);
}

bool corridor_can_be_felled(const Game *game, int32_t corridor) {
    if (!corridor_can_fall(game, corridor))
        return false;
    for (int32_t end = 0; end < 2; end++) {
        const Spot door = spot_at(game, corridor_end(game, corridor, end));
        if (door.fixture && !spot_has_keystone(door))
            return false;
    }
    return true;
}

/* A fall is too loud to miss, so the player's memory of the cell changes too. */
static void lay(Game *game, Point at, Ground ground) {
    const Spot old = spot_at(game, at);
    set_spot(game, at,
             (Spot){.ground = (uint8_t)ground, .light = old.light, .flags = old.flags & SPOT_SEEP});

    relearn_cell(game, at);
}

static bool is_vacant_floor(const Game *game, Point at) {
    return room_at(game, at) != NO_ROOM && is_vacant(game, at) && !spot_at(game, at).fixture;
}

static void throw_clear(Game *game, Actor *actor) {
    const Point to = nearest_cell(game, actor->at, is_vacant_floor);
    if (!point_equal(to, NOWHERE))
        actor_throw(game, actor, to);
}

static void announce_corridor(Game *game, EventType type, int32_t corridor, Kind who) {
    announce(game, (Event){.type = type,
                           .who = who,
                           .from = corridor_end(game, corridor, 0),
                           .at = corridor_end(game, corridor, 1)});
}

void corridor_fall(Game *game, int32_t corridor, Blow blow) {
    const Point *cells = corridor_cells(game, corridor);
    const int32_t length = game->layout.corridors.items[corridor].length;
    announce_corridor(game, EVENT_COLLAPSE, corridor, blow.source);
    for (int32_t i = 0; i < length; i++) {
        Actor *victim = actor_at(game, cells[i]);
        /* Whoever pulls a keystone from its doorway steps clear in time, and hears who did not. */
        game->heard_by_all = game->players_doing;
        if (victim && !(is_player(victim) && game->players_doing))
            hurt(game, blow, victim);
        game->heard_by_all = false;
    }
    /* Only now, since a death may leave others behind it. */
    for (int32_t i = 0; i < length; i++)
        if (actor_at(game, cells[i]))
            throw_clear(game, actor_at(game, cells[i]));
    game->layout.corridor_states.items[corridor] = (CorridorState){.fallen = true};
    Item *items = memory_new(length, sizeof *items);
    for (int32_t i = 0; i < length; i++) {
        items[i] = spot_at(game, cells[i]).item;
        lay(game, cells[i], GROUND_RUBBLE);
    }
    for (int32_t i = 0; i < length; i++)
        if (items[i].kind)
            item_drop(game, items[i], player_at(game), false);
    free(items);
    lintels_survey(game);
}

void corridor_reopen(Game *game, int32_t corridor) {
    const int32_t length = game->layout.corridors.items[corridor].length;
    for (int32_t i = 0; i < length; i++)
        lay(game, corridor_cells(game, corridor)[i],
            i == 0 || i == length - 1 ? GROUND_DOORWAY : GROUND_CORRIDOR);
    game->layout.corridor_states.items[corridor].fallen = false;
    corridor_set_keystone(game, corridor);
    announce_corridor(game, EVENT_REOPENED, corridor, KIND_NONE);
    lintels_survey(game);
}

void corridor_set_keystone(Game *game, int32_t corridor) {
    for (int32_t end = 0; end < 2; end++)
        set_fixture(game, corridor_end(game, corridor, end), KIND_KEYSTONE);
}
