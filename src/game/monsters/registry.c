/* The monsters of the Hushed Registry. */
#include "game/monsters/registry.h"
#include "game/monsters/ai.h"

#include "game/monsters/search.h"
#include "game/rules/fight/combat.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/ground/light.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { BOLT_LOUDNESS = 3, LANTERN_CHASE = 3 };
enum { SUMMONER_DISTANCE = 3, PAPER_REACH = 2 };

bool latch_clerk_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, player_at(game));
    if (!special_is_ready(monster) || room == NO_ROOM || !sees_player(game, monster))
        return false;
    Point nearest = NOWHERE;
    EACH_EXIT(way, &game->layout.graph, room) {
        const int32_t corridor = way->corridor;
        const Point door = corridor_door(game, corridor, room);
        if (!rd_is_bridge(&game->layout.graph, corridor) &&
            !(*flags_at(game, door) & CELL_FASTENED) && is_nearer(door, nearest, player_at(game)))
            nearest = door;
    }
    if (point_equal(nearest, NOWHERE) || !door_bolt(game, nearest, kind_info(monster->kind)->lasts))
        return false;
    spend_special(monster);
    announce(game, (Event){.type = EVENT_BOLTED,
                           .who = monster->kind,
                           .amount = kind_info(monster->kind)->lasts,
                           .at = monster->at});
    make_noise(game, player_at(game), BOLT_LOUDNESS);
    return true;
}

/* It strikes only at the noise, so a player who is not there is safe, even beside it. */
bool earwarden_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || point_equal(monster->goal, player_at(game)))
        return false;
    if (monster->patience == 0 || !walk_towards(game, monster, monster->goal))
        lose_trail(game, monster);
    return true;
}

/* His lantern shows only the squares just ahead of him, until he has someone to chase. */
static bool lantern_finds_player(const Game *game, const Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    const Point ahead = point_step(monster->at, monster->facing);
    const Point further = point_step(ahead, monster->facing);
    const bool in_beam =
        distance <= kind_info(KIND_ROUNDSMAN)->distance &&
        (point_equal(player_at(game), ahead) || (distance == kind_info(KIND_ROUNDSMAN)->distance &&
                                                 point_distance(player_at(game), further) <= 1));
    return !actor_has(game, monster, TAG_OBLIVIOUS) && sees_player(game, monster) &&
           (monster->mood == MOOD_HUNTING ? distance <= LANTERN_CHASE : in_beam);
}

static int32_t find_patrol(const Game *game, const Actor *monster) {
    const int32_t room = room_near(game, monster->at);
    EACH_EXIT(way, &game->layout.graph, room)
        if (corridor_can_fall(game, way->corridor))
            return way->corridor;
    return NO_CORRIDOR;
}

/* He goes the long way round to one door of his corridor, through it, and out of the other. */
static void plan_round(Game *game, Actor *monster) {
    if (!corridor_can_fall(game, monster->patrol))
        monster->patrol = find_patrol(game, monster);
    if (monster->patrol == NO_CORRIDOR)
        return;
    const int32_t *rooms = game->layout.corridors.items[monster->patrol].rooms;
    const Point entrance = corridor_door(game, monster->patrol, rooms[0]);
    const Point way_out = corridor_door(game, monster->patrol, rooms[1]);
    if (point_equal(monster->at, way_out))
        plan_step(game, monster, floor_inside(game, way_out, rooms[1]), NOWHERE);
    else if (corridor_at(game, monster->at) == monster->patrol)
        plan_step(game, monster, way_out, NOWHERE);
    else if (room_at(game, monster->at) == rooms[0])
        plan_step(game, monster, entrance, NOWHERE);
    else
        plan_step(game, monster, floor_inside(game, entrance, rooms[0]), way_out);
}

bool roundsman_tactic(Game *game, Actor *monster) {
    const bool was_unaware = is_unaware(monster);
    if (lantern_finds_player(game, monster)) {
        alert(game, monster, player_at(game));
        monster->startled = false;
        return was_unaware;
    }
    lose_trail(game, monster);
    return journey(game, monster, plan_round);
}

/* In the light it can only put out the lamp, and not that while anything burns. It fades, but
 * never quite away. */
static void suffer_light(Game *game, Actor *blot) {
    const int32_t room = room_near(game, blot->at);
    const Rect box = rect_grown(game->layout.rooms.items[room].box, 1);
    const Blow light = blow_of(KIND_LAMPLIGHT);
    if (grid_has(&game->spots, box, spot_is_burning))
        spend_special(blot);
    if (blot->cooldown == 0) {
        say_of(game, blot, TONE_WARNING, "{who} puts out the lamp, and the room goes dark.");
        snuff_room(game, room);
        spend_special(blot);
    } else if (blot->health > light.harm) {
        hurt(game, light, blot);
    }
}

bool blot_tactic(Game *game, Actor *monster) {
    if (spot_at(game, monster->at).light) {
        suffer_light(game, monster);
        return true;
    }
    if (!spot_at(game, player_at(game)).light || distance_to_player(game, monster) > 1)
        return false;
    back_away(game, monster);
    return true;
}

/* While the player has the status that he inflicts, he keeps just out of reach, unless he is
 * cornered. */
bool summoner_tactic(Game *game, Actor *monster) {
    const Kind writ = kind_info(monster->kind)->inflicts.kind;
    const int32_t distance = distance_to_player(game, monster);
    if (monster->mood != MOOD_HUNTING || distance > SUMMONER_DISTANCE ||
        status_turns(&game->actors[PLAYER].statuses, writ) == 0)
        return false;
    return distance == SUMMONER_DISTANCE || back_away(game, monster) || distance > 1;
}

static bool is_copy(const Actor *monster) {
    return monster->max_health == 1;
}

static int32_t count_copies(Game *game, Kind kind) {
    int32_t count = 0;
    EACH_MONSTER(other, game) {
        count += other->kind == kind && is_copy(other);
    }
    return count;
}

/* Uses up the paper on a cell, loose or shelved, if that leaves room for a copy to stand. */
static bool take_paper(Game *game, Kind paper, Point at) {
    const Spot seen = grid_spot(&game->spots, at);
    const bool shelved = kind_info(seen.fixture)->leaves == paper;
    if ((!shelved && (seen.cover != paper || seen.fixture)) || seen.haze ||
        (*flags_at(game, at) & CELL_OCCUPIED))
        return false;
    set_cover(game, at, KIND_NONE);
    set_fixture(game, at, KIND_NONE);
    return true;
}

static Point take_paper_near(Game *game, const Actor *copyist) {
    Flight near;
    grid_spread(&game->spots, copyist->at, PAPER_REACH, false, &near);
    for (int32_t i = 0; i < near.blast_count; i++)
        if (take_paper(game, kind_info(copyist->kind)->leaves, near.blast[i]))
            return near.blast[i];
    return NOWHERE;
}

bool copyist_tactic(Game *game, Actor *monster) {
    if (!special_is_ready(monster) || is_copy(monster) || !sees_player(game, monster) ||
        count_copies(game, monster->kind) >= kind_info(monster->kind)->amount)
        return false;
    const Point at = take_paper_near(game, monster);
    Actor *copy = hunter_add(game, monster->kind, at, monster->goal);
    if (!copy)
        return false;
    copy->health = copy->max_health = 1;
    spend_special(monster);
    say_of(game, monster, TONE_WARNING, "{who} makes a paper copy of itself.");
    return true;
}
