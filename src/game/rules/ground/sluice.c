#include "game/rules/ground/sluice.h"

#include "game/rules/fight/combat.h"
#include "game/rules/ground/seep.h"
#include "game/rules/senses.h"

static bool is_free(const Game *game, int32_t room, int32_t sluice_room) {
    return room != sluice_room && room != room_near(game, game->layout.start) &&
           room != room_near(game, game->layout.exit) &&
           game->layout.room_states.items[room].sluice == SLUICE_NONE;
}

/* A branch is a room, and all that can be reached only through it. */
static void assign_branch(Game *game, int32_t room, SluiceRole role, int32_t sluice_room) {
    game->layout.room_states.items[room].sluice = role;
    EACH_EXIT(way, &game->layout.graph, room)
        if (game->layout.graph.beyond[way->corridor] == way->leads_to &&
            is_free(game, way->leads_to, sluice_room) &&
            !rd_is_beyond(&game->layout.graph, way->corridor, room_near(game, game->layout.start)))
            assign_branch(game, way->leads_to, role, sluice_room);
}

static int32_t most_guarded_room(Game *game, int32_t sluice_room) {
    int32_t best = NO_ROOM, most = 0;
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        int32_t health = 0;
        EACH_MONSTER(monster, game) {
            if (monster->mood == MOOD_ASLEEP && room_at(game, monster->at) == room &&
                !kind_has(monster->kind, TAG_UNIQUE))
                health += monster->health;
        }
        if (health > most && is_free(game, room, sluice_room)) {
            best = room;
            most = health;
        }
    }
    return best;
}

static int32_t first_prize_to_flood(const Game *game, int32_t sluice_room) {
    int32_t best = NO_ROOM;
    for (int32_t i = 0; i < game->treasure_count; i++) {
        const int32_t room = room_near(game, game->treasures[i].at);
        if (game->treasures[i].prize && is_free(game, room, sluice_room) &&
            (best == NO_ROOM || seep_place_of(game, room) < seep_place_of(game, best)))
            best = room;
    }
    return best;
}

void sluice_connect(Game *game, Point at) {
    const int32_t here = room_near(game, at);
    seep_plan(game);
    const int32_t kept = first_prize_to_flood(game, here);
    if (kept != NO_ROOM)
        assign_branch(game, kept, SLUICE_KEEPS, here);
    const int32_t drowned = most_guarded_room(game, here);
    if (drowned != NO_ROOM)
        assign_branch(game, drowned, SLUICE_DROWNS, here);
}

static void drown(Game *game, Kind cause, int32_t room) {
    seep_flood(game, room);
    game->heard_by_all = true;
    EACH_MONSTER(monster, game) {
        if (monster->mood == MOOD_ASLEEP && room_at(game, monster->at) == room)
            kill_monster(game, monster, cause);
    }
    game->heard_by_all = false;
}

void effect_sluice(Game *game, Blow blow, Point at) {
    announce(game, (Event){.type = EVENT_SAID,
                           .at = at,
                           .tone = TONE_GOOD,
                           .text = "The sluice opens, and the Seep rushes to other rooms."});
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        SluiceRole *role = &game->layout.room_states.items[room].sluice;
        if (*role == SLUICE_DROWNS)
            drown(game, blow.source, room);
        *role = *role == SLUICE_KEEPS || *role == SLUICE_DAMMED ? SLUICE_DAMMED : SLUICE_NONE;
    }
}
