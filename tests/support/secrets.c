#include "support/secrets.h"

#include "game/rules/memory.h"
#include "game/rules/senses.h"
#include "game/rules/world.h"
#include "support/kinds.h"

static bool is_known(const Game *game, const Actor *monster) {
    return view_creature_at(&game->view, monster->at) != NULL;
}

static void remove_monster(Game *game, Actor *monster) {
    *flags_at(game, monster->at) &= (uint8_t)~CELL_OCCUPIED;
    *monster = (Actor){0};
}

static Ground guess_ground(Ground real, Guess guess) {
    if (guess == GUESS_BARE_AND_OPEN && (ground_is_door(real) || real == GROUND_RUBBLE))
        return GROUND_DOORWAY;
    return guess == GUESS_ROCK ? GROUND_ROCK : real;
}

/* A guess must fit what is known: where a monster stands, steps and marks, and that it is seen. */
static bool cannot_be_rock(Game *game, Point at) {
    const Point here = player_at(game);
    bool open = false;
    EACH_MONSTER(monster, game) {
        open |= point_equal(at, monster->at) || point_equal(at, monster->next);
        for (int32_t i = 0; i < monster->mark_count; i++)
            open |= point_equal(at, monster->marks[i]);
        const int32_t distance = point_distance(here, at);
        if (!view_creature_at(&game->view, monster->at)->sensed && distance > 0 &&
            distance < point_distance(here, monster->at))
            open |= point_equal(at, point_along(here, monster->at, distance));
    }
    return open;
}

static bool knows_a_door_of(const Game *game, int32_t corridor) {
    const int32_t *rooms = game->layout.corridors.items[corridor].rooms;
    return player_knows(game, corridor_door(game, corridor, rooms[0])) ||
           player_knows(game, corridor_door(game, corridor, rooms[1]));
}

static bool has_secret_goal(const Game *game, const Actor *monster) {
    return monster->mood == MOOD_WANDERING && !player_knows(game, monster->goal);
}

void secrets_remove(Game *game, Guess guess) {
    EACH_MONSTER(monster, game) {
        if (!is_known(game, monster))
            remove_monster(game, monster);
        else if (has_secret_goal(game, monster))
            monster->goal = monster->at;
    }
    const Rect level = {0, 0, game->size.width, game->size.height};
    EACH_CELL(at, level) {
        Spot spot = remembered(game, at);
        spot.flags &= (uint16_t) ~(SPOT_VISIBLE | SPOT_MARKED);
        if (spot.ground == GROUND_UNKNOWN) {
            const Guess here = guess == GUESS_ROCK && cannot_be_rock(game, at) ? GUESS_BARE : guess;
            spot.ground = (uint8_t)guess_ground(spot_at(game, at).ground, here);
        }
        set_spot(game, at, spot);
    }
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        if (!knows_a_door_of(game, corridor))
            game->layout.corridor_states.items[corridor].turns_to_fall = 0;
    game->treasure_count = 0;
    game->wager_cell_count = 0;
    EACH_CELL(at, level)
        if (kind_info(spot_at(game, at).fixture)->wager &&
            (spot_at(game, at).flags & SPOT_WAGER_SEEN))
            game->wagers[game->wager_cell_count++] = at;
    look_around(game);
}

static void scramble_cell(Game *game, Point at, Rng *rng) {
    static const KindId covers[] = {KIND_NONE, KIND_WATER, KIND_GREASE, KIND_ICE, KIND_PUFFBALL};
    static const KindId fixtures[] = {KIND_NONE, KIND_NONE, KIND_PIT, KIND_PROP, KIND_CASK};
    Spot spot = spot_at(game, at);
    const bool in_line = *flags_at(game, at) & CELL_IN_SIGHT;
    if (spot_has_chest(spot)) {
        spot.item = one_of(any_carried_kind(rng));
    } else if (spot.ground != GROUND_FLOOR || (spot.fixture && !(spot.flags & SPOT_HIDDEN))) {
        if (!in_line && spot.ground == GROUND_DOOR_SHUT && !spot.fixture)
            spot.ground = GROUND_DOOR_OPEN;
    } else if (point_distance(at, player_at(game)) > 2 && rng_percent(rng, 30)) {
        spot.fixture = (KindId)any_kind_of(rng, CATEGORY_TRAP);
        spot.flags |= SPOT_HIDDEN;
    } else if (!player_sees(game, at) && !actor_at(game, at)) {
        spot.cover = covers[rng_below(rng, COUNT_OF(covers))];
        spot.fixture = fixtures[rng_below(rng, COUNT_OF(fixtures))];
        spot.flags &= (uint16_t)~SPOT_HIDDEN;
    }
    set_spot(game, at, spot);
}

void secrets_scramble(Game *game, Rng *rng) {
    EACH_MONSTER(monster, game) {
        const Point goal =
            game->layout.rooms.items[rng_below(rng, game->layout.rooms.count)].centre;
        if (!is_known(game, monster))
            remove_monster(game, monster);
        else if (has_secret_goal(game, monster) && !player_knows(game, goal))
            monster->goal = goal;
    }
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        if (!knows_a_door_of(game, corridor))
            game->layout.corridor_states.items[corridor].turns_to_fall = (uint8_t)rng_below(rng, 4);
    const Rect level = {0, 0, game->size.width, game->size.height};
    EACH_CELL(at, level) {
        scramble_cell(game, at, rng);
        const int32_t chance = point_distance(at, player_at(game)) < 8 ? 30 : 2;
        if (is_vacant(game, at) && !player_sees(game, at) && rng_percent(rng, chance)) {
            const Kind kind = any_kind_of(rng, CATEGORY_MONSTER);
            monster_add(game, kind == KIND_PLUMBWRIGHT ? KIND_SOT : kind, at, MOOD_HUNTING);
        }
    }
    game_refresh(game);
}
