#include "game/rules/noise.h"

#include "game/rules/fight/status.h"
#include "game/rules/senses.h"

#include <stdlib.h>

enum {
    TREAD = 3,  /* how far footsteps are heard */
    SPLASH = 3, /* and how much further in water */
    QUIET_STEPS = 4,
    WANDERER_SIGHT = 6,
    HUNTER_SIGHT = 12,
    ROCK_CARRIES = 20,

    DECOY_TURNS = 9,
};

static int32_t shut_at(const Game *game, Point door) {
    return spot_at(game, door).ground == GROUND_DOOR_SHUT;
}

static void carry(const Game *game, int32_t *volumes, int32_t room, int32_t volume) {
    if (volume <= volumes[room])
        return;
    volumes[room] = volume;
    EACH_EXIT(way, &game->graph, room) {
        const int32_t corridor = way->corridor;
        const int32_t next = way->leads_to;
        const Point near = corridor_door(game, corridor, room),
                    far = corridor_door(game, corridor, next);
        const int32_t doors = shut_at(game, near) + (!point_equal(near, far) && shut_at(game, far));
        carry(game, volumes, next, volume - 1 - doors);
    }
}

int32_t *noise_volumes(const Game *game, Point at, int32_t loudness) {
    int32_t *volumes = memory_new(game->rooms.count, sizeof *volumes);
    const int32_t corridor = corridor_at(game, at), room = room_near(game, at);
    const int32_t muffled =
        corridor == NO_CORRIDOR ? 0 : shut_at(game, corridor_door(game, corridor, room));
    carry(game, volumes, room, loudness + KEEN_EARS - muffled);
    return volumes;
}

static void spread_noise(Game *game, Point at, int32_t loudness,
                         void (*hear)(Game *, Actor *, Point)) {
    if (loudness == 0)
        return;
    int32_t *volumes = noise_volumes(game, at, loudness);
    EACH_MONSTER(monster, game) {
        const bool keen =
            actor_has(game, monster, TAG_BLIND) && !actor_has(game, monster, TAG_DEAF);
        if (volumes[room_near(game, monster->at)] > (keen ? 0 : KEEN_EARS) ||
            (actor_has(game, monster, TAG_HEARS_ROCK) &&
             point_distance(monster->at, at) <= ROCK_CARRIES))
            hear(game, monster, at);
    }
    free(volumes);
}

static void investigate(Game *game, Actor *monster, Point at) {
    const int32_t patience = monster->patience;
    if (actor_has(game, monster, TAG_OBLIVIOUS) || actor_has(game, monster, TAG_DEAF))
        return;
    alert(game, monster, at);
    monster->patience = max32(patience, PATIENCE - SCENT);
}

static void be_drawn(Game *game, Actor *monster, Point at) {
    lose_trail(game, monster);
    monster->goal = at;
    afflict(game, KIND_NONE, monster, (Affliction){KIND_DISTRACTED, DECOY_TURNS});
}

void make_noise(Game *game, Point at, int32_t loudness) {
    spread_noise(game, at, loudness, investigate);
}

void make_decoy(Game *game, Point at, int32_t loudness) {
    spread_noise(game, at, loudness, be_drawn);
}

void alert(Game *game, Actor *monster, Point towards) {
    if (monster->mood == MOOD_FLEEING)
        return;
    if (is_unaware(monster)) {
        monster->startled = true;
        witness(game, (Event){.type = EVENT_NOTICED,
                              .who = monster->kind,
                              .actor = actor_id(game, monster),
                              .at = monster->at});
    }
    monster->mood = MOOD_HUNTING;
    monster->steps_heard = 0;
    monster->goal = towards;
    monster->patience = PATIENCE;
    cure(monster, TAG_OBLIVIOUS);
}

Actor *hunter_add(Game *game, Kind kind, Point at, Point towards) {
    Actor *hunter = point_equal(at, NOWHERE) ? NULL : monster_add(game, kind, at, MOOD_HUNTING);
    if (hunter) {
        alert(game, hunter, towards);
        hunter->startled = true;
    }
    return hunter;
}

void lose_trail(Game *game, Actor *monster) {
    if (monster->mood == MOOD_HUNTING)
        witness(game, (Event){.type = EVENT_LOST_TRAIL,
                              .who = monster->kind,
                              .actor = actor_id(game, monster),
                              .at = monster->at});
    monster->mood = MOOD_WANDERING;
    monster->patience = monster->mark_count = 0;
}

/* Sight is symmetric, so the player's own lines of sight serve. Dark and smoke hide the player
 * just as they hide a monster, so nothing watches from where it cannot be seen. */
bool sees_player(const Game *game, const Actor *monster) {
    const int32_t distance = point_distance(monster->at, player_at(game));
    const bool hidden = (*flags_at(game, player_at(game)) & CELL_OPAQUE) ||
                        ((spot_at(game, player_at(game)).flags & SPOT_SEEP) &&
                         actor_has(game, &game->actors[PLAYER], TAG_SEEP_HIDES));
    return distance <= (hidden ? 1 : HUNTER_SIGHT) && player_sees(game, monster->at);
}

/* How much further than usual the player is noticed. */
static int32_t clatter(const Game *game) {
    const Sources player = actor_sources(game, &game->actors[PLAYER]);
    return SOURCES_SUM(&player, tread);
}

int32_t quiet_steps(const Game *game) {
    const Sources player = actor_sources(game, &game->actors[PLAYER]);
    return max32(1, QUIET_STEPS + SOURCES_SUM(&player, stealth));
}

int32_t tread(const Game *game) {
    const bool splashes = spot_is_wet(spot_at(game, player_at(game))) &&
                          !actor_has(game, &game->actors[PLAYER], TAG_LIGHT_FOOTED);
    return max32(1, TREAD + clatter(game) + (splashes ? SPLASH : 0));
}

static bool notices(Game *game, Actor *monster) {
    if (!(*flags_at(game, monster->at) & CELL_IN_SIGHT))
        return false;
    const int32_t distance = point_distance(monster->at, player_at(game));
    const bool hears =
        game->stepped && !actor_has(game, monster, TAG_DEAF) && distance <= tread(game);
    if (monster->mood == MOOD_ASLEEP)
        return hears && ++monster->steps_heard >= quiet_steps(game);
    if (actor_has(game, monster, TAG_BLIND))
        return hears;
    const bool looking =
        monster->mood == MOOD_HUNTING || distance <= WANDERER_SIGHT + clatter(game);
    return looking && sees_player(game, monster);
}

void keep_watch(Game *game, Actor *monster) {
    if (!actor_has(game, monster, TAG_OBLIVIOUS) &&
        (actor_has(game, monster, TAG_TRACKS) || notices(game, monster)))
        alert(game, monster, player_at(game));
    else if (monster->mood == MOOD_HUNTING && monster->patience > PATIENCE - SCENT &&
             !actor_has(game, monster, TAG_BLIND))
        monster->goal = player_at(game);
}
