#include "game/perception/knowledge.h"

#include "base/sight.h"
#include "game/monsters/ai.h"
#include "game/rules/memory.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"
#include "game/tools.h"
#include "game/view/bonuses.h"
#include "game/view/damage.h"

#include <string.h>

enum { TRAP_SIGHT = 2, PEEK_RADIUS = 16 };

/* Reports whatever is new about a cell that is more than bare ground. */
static void take_notice(Game *game, Point at) {
    Spot real = spot_at(game, at);
    if ((real.flags & SPOT_HIDDEN) && point_distance(at, player_at(game)) <= TRAP_SIGHT) {
        real.flags &= (uint16_t)~SPOT_HIDDEN;
        set_spot(game, at, real);
        announce(game, (Event){.type = EVENT_TRAP_FOUND,
                               .what = real.fixture,
                               .whom = real.item.kind,
                               .at = at});
    }
    const Spot spot = outward_look(real);
    const Kind kinds[] = {spot.cover,      spot.haze,
                          spot.fixture,    spot.item.kind,
                          spot.item.trait, spot.flags & SPOT_SEEP ? KIND_SEEP : KIND_NONE};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        meet(game, kinds[i], at);
    if (ground_is_door(spot.ground) && spot.lintel && !game->hero.met_lintel[spot.lintel]) {
        game->hero.met_lintel[spot.lintel] = true;
        announce(game, (Event){.type = EVENT_FIRST_LINTEL, .amount = spot.lintel, .at = at});
    }
    if (spot.ground == GROUND_STAIRS && point_equal(game->known_stairs, NOWHERE)) {
        game->known_stairs = at;
        announce(game, (Event){.type = EVENT_STAIRS_FOUND, .at = at});
    }
}

static bool is_bare_ground(Spot spot) {
    return spot.ground < GROUND_STAIRS &&
           !(spot.cover | spot.haze | spot.fixture | spot.item.kind | spot.flags);
}

static void see(Game *game, int32_t cell) {
    if (!is_bare_ground(grid_get(&game->spots, cell)))
        take_notice(game, grid_point(game->size, cell));
    Spot seen = outward_look(grid_get(&game->spots, cell));
    seen.flags |= SPOT_VISIBLE;
    grid_set(&game->memory, cell, seen);
}

static void refresh_spots(Game *game) {
    const Rect box = rect_bounding(game->view.visible_box, game->sight_box);
    EACH_CELL(at, box) {
        const int32_t cell = grid_index(game->size, at);
        if (player_sees_cell(game, cell))
            see(game, cell);
        else if (game->memory.cells.items[cell].flags & SPOT_VISIBLE)
            lose_sight_of(game, cell);
    }
    game->view.visible_box = game->sight_box;
}

bool view_show_mark(Game *game, Point at) {
    if (!(remembered(game, at).flags & SPOT_VISIBLE))
        return false;
    grid_add_flags(&game->memory, grid_index(game->size, at), SPOT_MARKED);
    game->view.sees_marks = true;
    return true;
}

/* Returns whether any is in sight. */
static bool show_marks(Game *game, const Actor *monster) {
    bool shown = false;
    for (int32_t i = 0; i < monster->mark_count; i++)
        shown |= view_show_mark(game, monster->marks[i]);
    return shown;
}

/* The Plumbwright's tools are described as soon as the player reaches his level. */
static void meet_tools(Game *game) {
    const Tools tools = tools_of(game->seed.value);
    for (int32_t i = 0; i < TOOLS_HELD; i++)
        meet(game, tools.kinds[i], player_at(game));
}

static bool is_within_earshot(const Game *game, Point at) {
    const int32_t here = room_near(game, player_at(game)), there = room_near(game, at);
    return here == there || rooms_are_joined(game, here, there);
}

static int32_t list_order(const View *view, const Sighting *sighting) {
    return point_distance(view->at, sighting->at) + (sighting->sensed ? RD_MAX_SIDE : 0);
}

static void add_sighting(Game *game, const Actor *monster, bool sensed) {
    View *view = &game->view;
    const int32_t period = rest_period(game, monster);
    Sighting sighting = {
        .id = actor_id(game, monster),
        .kind = monster->kind,
        .elite = monster->elite,
        .at = monster->at,
        .health = monster->health,
        .max_health = monster->max_health,
        .mood = monster->mood,
        .facing = monster->facing,
        .steps_to_wake = monster->mood != MOOD_ASLEEP || actor_has(game, monster, TAG_DEAF)
                             ? 0
                             : max32(1, view->quiet_steps - monster->steps_heard),
        .sensed = sensed,
        .statuses = monster->statuses,
        .winding_up = monster->mark_count > 0,
        .carries = monster->carries,
        .has_special = kind_info(monster->kind)->recovery > 0,
        .cooldown = monster->cooldown,
        .startled = monster->startled,
        .rests_every = period,
        .rests_in = period > 0 ? period - game->turn % period : 0,
    };
    Actor *known = &view->actors[sighting.id];
    *known = *monster;
    /* Only its next step shows where a wanderer is going. */
    if (monster->mood == MOOD_WANDERING && !player_knows(game, monster->goal))
        known->goal = monster->at;
    if (is_ally(game, monster)) {
        if (view->ally_count < MAX_ALLIES)
            view->allies[view->ally_count++] = sighting;
        return;
    }
    int32_t place = view->sighting_count++;
    for (; place > 0 && list_order(view, &view->sightings[place - 1]) > list_order(view, &sighting);
         place--)
        view->sightings[place] = view->sightings[place - 1];
    view->sightings[place] = sighting;
    /* A warden's moment waits until it is seen. */
    if (sensed && kind_has(monster->kind, TAG_WARDEN))
        return;
    meet(game, monster->kind, monster->at);
    meet(game, monster->elite, monster->at);
    if (kind_has(monster->kind, TAG_WARDEN))
        meet(game, KIND_WARDING, monster->at);
}

static bool is_in_cover(const Game *game, const Actor *monster) {
    return kind_has(spot_at(game, monster->at).cover, TAG_OPAQUE) &&
           point_distance(monster->at, player_at(game)) > 1;
}

/* Learns what lies beyond the shut doors beside the player, and notes the monsters there. */
static void peek(Game *game, bool *spied) {
    EACH_DIRECTION(way) {
        const Point door = point_step(player_at(game), way);
        if (spot_at(game, door).ground != GROUND_DOOR_SHUT)
            continue;
        Sight beyond;
        sight_cast(&beyond, world_mask(game, CELL_OPAQUE), door, PEEK_RADIUS);
        for (int32_t i = 0; i < beyond.count; i++) {
            const Point at = grid_point(game->size, beyond.items[i]);
            const Actor *monster = actor_at(game, at);
            if (!can_make_out(game, beyond.items[i]) || player_sees(game, at))
                continue;
            learn_cell(game, at);
            lose_sight_of(game, beyond.items[i]);
            spied[monster ? actor_id(game, monster) : PLAYER] = true;
        }
    }
}

static int32_t ways_out(const Game *game) {
    const int32_t room = room_at(game, player_at(game));
    return room == NO_ROOM ? 0 : game->layout.graph.nodes[room].exit_count;
}

/* The part of the state that is no secret. */
static void publish(Game *game) {
    View *view = &game->view;
    const Actor *player = &game->actors[PLAYER];
    view->seed = game->seed;
    view->sandbox = game->sandbox;
    view->phase = game->phase;
    view->cause = game->cause;
    view->level = game->level;
    memcpy(view->path, game->path, sizeof view->path);
    view->turn = game->turn;
    view->hero = game->hero;
    memcpy(view->choices, game->choices, sizeof view->choices);
    view->size = game->size;
    view->spots = &game->memory;
    view->layout = &game->layout;
    view->stairs = game->known_stairs;
    view->last_doorway = game->last_doorway;
    view->seep_turns = game->seep_turns;
    view->seep_risen = game->seep_risen;
    view->falls.begun = game->escaping;
    view->seep_pace = game->seep_pace;
    view->kits_lie_out = game->kits_lie_out;
    view->follower_came = game->follower_came;
    view->reopened = game->reopened;
    for (Actor *known = view->actors; known < view->actors + MAX_ACTORS; known++)
        if (known->kind)
            *known = (Actor){0};
    view->actors[PLAYER] = *player;
    view->at = player->at;
    view->health = player->health;
    view->max_health = player->max_health;
    view->statuses = player->statuses;
}

void view_refresh(Game *game) {
    View *view = &game->view;
    const Actor *player = &game->actors[PLAYER];
    look_around(game);
    refresh_spots(game);
    publish(game);
    const Sources sources = actor_sources(game, player);
    const bool listens = sources_have(&sources, TAG_HEARS_ROOMS);
    view->tread = tread(game);
    view->quiet_steps = quiet_steps(game);
    const bool night_eyes = sources_have(&sources, TAG_NIGHT_EYES);
    bool spied[MAX_ACTORS] = {false};
    if (sources_have(&sources, TAG_PEEKS))
        peek(game, spied);
    view->stairs = game->known_stairs;
    view->block = SOURCES_SUM(&sources, block);
    view->sighting_count = view->ally_count = 0;
    view->sees_marks = false;
    EACH_MONSTER(monster, game) {
        const bool marks_in_sight = show_marks(game, monster);
        if (monster->kind == KIND_PLUMBWRIGHT)
            meet_tools(game);
        const bool seen = player_sees(game, monster->at) && !is_in_cover(game, monster);
        const bool felt = marks_in_sight || spied[actor_id(game, monster)] ||
                          (night_eyes && (*flags_at(game, monster->at) & CELL_IN_SIGHT));
        if (seen || felt || (listens && is_within_earshot(game, monster->at)))
            add_sighting(game, monster, !seen);
    }
    /* A blow can depend on who else is near, so the figures come last. */
    view->shove = SOURCES_SUM(&sources, shove);
    view->ways_out = ways_out(game);
    view->bonus = bonuses_sum(view, &sources, NULL).more;
    view->damage = attack_blow(view, view->hero.weapon, MOOD_HUNTING).harm;
    view->ambush = attack_blow(view, view->hero.weapon, MOOD_ASLEEP).harm;
    for (int32_t i = 0; i < view->sighting_count; i++)
        work_out_damage(view, &view->sightings[i]);
    for (int32_t i = 0; i < view->ally_count; i++)
        work_out_damage(view, &view->allies[i]);
}
