#include "game/rules/noise.h"

#include "game/common/noise_carry.h"
#include "game/rules/fight/status.h"
#include "game/rules/hooks.h"
#include "game/rules/senses.h"

enum {
    TREAD = 3, /* how far footsteps are heard */
    QUIET_STEPS = 4,
    WANDERER_SIGHT = 6,
    HUNTER_SIGHT = 12,
    ROCK_CARRIES = 20,
};

static void spread_noise(Game *game, Point at, int32_t loudness,
                         void (*hear)(Game *, Actor *, Point)) {
    if (loudness == 0 || game->sandbox)
        return;
    const Volumes volumes = noise_volumes(&game->layout, &game->spots, at, loudness);
    EACH_MONSTER(monster, game) {
        const bool keen =
            actor_has(game, monster, TAG_BLIND) && !actor_has(game, monster, TAG_DEAF);
        if (volumes.rooms[room_near(game, monster->at)] > (keen ? 0 : KEEN_EARS) ||
            (actor_has(game, monster, TAG_HEARS_ROCK) &&
             point_distance(monster->at, at) <= ROCK_CARRIES))
            hear(game, monster, at);
    }
}

static bool can_be_called(const Game *game, const Actor *monster) {
    return !actor_has(game, monster, TAG_OBLIVIOUS) && !actor_has(game, monster, TAG_DEAF);
}

static void investigate(Game *game, Actor *monster, Point at) {
    const int32_t patience = monster->patience;
    run_hooks(game, ON_NOISE, monster, NULL, at);
    if (!can_be_called(game, monster))
        return;
    alert(game, monster, at);
    monster->patience = max32(patience, PATIENCE - SCENT);
}

static void distract(Game *game, Actor *monster, Point at) {
    if (is_ally(game, monster) || actor_has(game, monster, TAG_DOZING))
        return;
    lose_trail(game, monster);
    monster->goal = at;
    monster->next = NOWHERE;
    afflict(game, KIND_NONE, monster,
            (Affliction){KIND_DISTRACTED, kind_info(KIND_DISTRACTED)->lasts});
}

void make_noise(Game *game, Point at, int32_t loudness) {
    spread_noise(game, at, loudness, investigate);
}

void make_decoy(Game *game, Point at, int32_t loudness) {
    spread_noise(game, at, loudness, distract);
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
    monster->next = NOWHERE;
    monster->patience = PATIENCE;
    cure(monster, TAG_OBLIVIOUS);
}

void alert_room(Game *game, int32_t room) {
    EACH_MONSTER(listener, game) {
        if (room_at(game, listener->at) == room && can_be_called(game, listener))
            alert(game, listener, player_at(game));
    }
}

Actor *hunter_add(Game *game, Kind kind, Point at, Point towards) {
    Actor *hunter =
        point_equal(at, NOWHERE) ? NULL : monster_add_last(game, kind, at, MOOD_HUNTING);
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
                         hero_owns(&game->hero, KIND_BLACK_PEARL));
    return distance <= (hidden ? 1 : HUNTER_SIGHT) && player_sees(game, monster->at);
}

/* How much further than usual the player is noticed. */
static int32_t extra_tread(const Game *game) {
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
    return max32(1, TREAD + extra_tread(game) + (splashes ? kind_info(KIND_WATER)->tread : 0));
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
        monster->mood == MOOD_HUNTING || distance <= WANDERER_SIGHT + extra_tread(game);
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
