/* The monsters of the Propped Galleries. */
#include "game/monsters/galleries.h"
#include "game/monsters/ai.h"

#include "game/monsters/search.h"
#include "game/rules/fight/combat.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/dig.h"
#include "game/rules/ground/knock.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { DIG_REACH = 40, FACE_RANGE = 7 };
enum { STAMP_RANGE = 2, ROBBER_RANGE = 4, KNOCK_RANGE = 6 };

static int32_t far_room(const RdBore *bore, int32_t room) {
    return bore->rooms[bore->rooms[0] == room];
}

/* Spends a turn at the face, and returns whether it is through. Any step starts the work again. */
static bool dig_for_a_turn(Game *game, Actor *digger, const RdBore *bore) {
    if (++digger->door_work < kind_info(KIND_TRIBUTER)->lasts)
        return false;
    digger->door_work = 0;
    dig_out(game, bore);
    spend_special(digger);
    return true;
}

/* Whether a digger wants the corridor that could be dug from a face. */
typedef bool Wanted(const Game *game, const Actor *digger, Point face, int32_t far_room);

static bool can_dig_from(Game *game, const Actor *digger, Point face, Wanted *wanted,
                         RdBore *bore) {
    const int32_t room = room_at(game, digger->at);
    if (room_at(game, face) != room || !(is_vacant(game, face) || point_equal(face, digger->at)))
        return false;
    EACH_STRAIGHT_DIRECTION(way) {
        const Point wall = point_step(face, way);
        if (!ground_is_walkable(spot_at(game, wall).ground) &&
            dig_survey(game, wall, DIG_REACH, bore) &&
            (bore->rooms[0] == room || bore->rooms[1] == room) &&
            wanted(game, digger, face, far_room(bore, room)))
            return true;
    }
    return false;
}

/* Where to stand to dig, as near to a cell as can be; or NOWHERE. */
static Point find_face(Game *game, const Actor *digger, Point near, Wanted *wanted, RdBore *bore) {
    const Rect box = game->layout.rooms.items[room_at(game, digger->at)].box;

    for (int32_t ring = 0; ring <= FACE_RANGE; ring++)
        for (Point at = {0, near.y - ring}; at.y <= near.y + ring; at.y++)
            for (at.x = near.x - ring; at.x <= near.x + ring; at.x++)
                if (point_distance(at, near) == ring && rect_contains(box, at) &&
                    can_dig_from(game, digger, at, wanted, bore))
                    return at;
    return NOWHERE;
}

/* Walks to the face, or gives up digging for now. Returns whether it spent the turn. */
static bool walk_to_face(Game *game, Actor *digger, Point face) {
    if (!point_equal(face, NOWHERE) && walk_towards(game, digger, face))
        return true;
    spend_special(digger);
    return false;
}

/* To the noise, or to a room next to it. */
static bool leads_to_noise(const Game *game, const Actor *hewer, Point face, int32_t far) {
    (void)face;
    const int32_t target = room_near(game, hewer->goal);
    return far == target || rooms_are_joined(game, far, target);
}

static bool is_clear_of_player(const Game *game, const Actor *tributer, Point face, int32_t far) {
    (void)far;
    return point_distance(face, tributer->at) < point_distance(face, player_at(game));
}

bool hewer_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at), target = room_near(game, monster->goal);
    if (!special_is_ready(monster) || room == NO_ROOM || room == target || monster->patience == 0 ||
        rooms_are_joined(game, room, target) || distance_to_player(game, monster) == 1)
        return false;
    const Rect box = game->layout.rooms.items[room].box;
    const Point noise = game->layout.rooms.items[target].centre;
    const Point near = {clamp32(noise.x, box.x, box.x + box.width - 1),
                        clamp32(noise.y, box.y, box.y + box.height - 1)};
    RdBore bore;
    const Point face = find_face(game, monster, near, leads_to_noise, &bore);
    if (!point_equal(face, monster->at))
        return walk_to_face(game, monster, face);
    const bool through = dig_for_a_turn(game, monster, &bore);
    if (through)
        monster->patience = PATIENCE - SCENT;
    const bool here = room_near(game, player_at(game)) == far_room(&bore, room);
    if (through || monster->door_work == 1)
        say(game, TONE_WARNING,
            !through ? "You hear someone digging towards you."
            : here   ? "A new corridor breaks through a wall of this room."
                     : "Somewhere near, a new corridor breaks through.");
    return true;
}

static void call_room(Game *game, Actor *tributer, int32_t room) {
    say_of(game, tributer, TONE_WARNING,
           "{who} digs through, and calls the monsters of that room.");
    alert_room(game, room);
}

/* He tries once. With no wall to run at, he fights. */
bool tributer_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    if (!special_is_ready(monster) || room == NO_ROOM || room_near(game, monster->goal) != room)
        return false;
    RdBore bore;
    const Point face = find_face(game, monster, monster->at, is_clear_of_player, &bore);
    if (!point_equal(face, monster->at))
        return walk_to_face(game, monster, face);
    if (dig_for_a_turn(game, monster, &bore))
        call_room(game, monster, far_room(&bore, room));
    else if (monster->door_work == 1)
        say_of(game, monster, TONE_WARNING, "{who} starts to dig through the wall.");
    return true;
}

/* The nearest square beside a prop that is clear of loose roof; or NOWHERE. */
static Point place_behind(const Game *game, const Actor *monster, Point prop) {
    Point best = NOWHERE;
    EACH_DIRECTION(way) {
        const Point at = point_step(prop, way);
        if ((is_vacant(game, at) || point_equal(at, monster->at)) &&
            !spot_is_under_roof(spot_at(game, at)) && is_nearer(at, best, monster->at))
            best = at;
    }
    return best;
}

/* Marks a prop and then its roof, if the player is under that and the monster is not. */
static bool mark_roof(Game *game, Actor *monster, Point prop) {
    Flight reach;
    grid_blast(&game->spots, spot_at(game, prop).fixture, prop, &reach);
    if (!spot_is_under_roof(spot_at(game, player_at(game))) ||
        !blast_covers(&reach, player_at(game)) ||
        (spot_is_under_roof(spot_at(game, monster->at)) && blast_covers(&reach, monster->at)))
        return false;
    Point marks[MAX_MARKS] = {prop};
    int32_t count = 1;
    for (int32_t i = 0; i < reach.blast_count && count < MAX_MARKS; i++)
        if (spot_is_under_roof(spot_at(game, reach.blast[i])))
            marks[count++] = reach.blast[i];
    return wind_up(game, monster, marks, count);
}

bool knocker_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    if (monster->mood != MOOD_HUNTING || monster->patience == 0 || room == NO_ROOM)
        return false;
    const Point prop = find_in_room(game, room, player_at(game), spot_has_prop);
    const Point post = point_equal(prop, NOWHERE) ? NOWHERE : place_behind(game, monster, prop);
    const bool posted = point_equal(post, monster->at);
    if (!point_equal(prop, NOWHERE) && point_distance(prop, monster->at) <= KNOCK_RANGE &&
        point_equal(monster->goal, player_at(game)) && mark_roof(game, monster, prop))
        return true;
    if (point_equal(post, NOWHERE) || distance_to_player(game, monster) == 1)
        return false;
    if (!posted)
        return walk_towards(game, monster, post);
    if (special_is_ready(monster) && sees_player(game, monster)) {
        say_of(game, monster, TONE_WARNING, "{who} knocks on its prop, and calls other monsters.");
        make_noise(game, player_at(game), kind_info(monster->kind)->loudness);
        spend_special(monster);
    }
    return true;
}

void knocker_knock(Game *game, Actor *monster) {
    knock(game, monster->marks[0]);
}

static bool is_furnished(Spot spot) {
    return category_of(spot.fixture) == CATEGORY_FURNITURE && !spot_has_pit(spot);
}

static bool is_exposed(const Game *game, Point at) {
    return room_at(game, at) != NO_ROOM && spot_is_open(spot_at(game, at)) &&
           !grid_has(&game->spots, rect_around(at, 1), is_furnished);
}

bool stamper_tactic(Game *game, Actor *monster) {
    if (!special_is_ready(monster) || distance_to_player(game, monster) > STAMP_RANGE ||
        !sees_player(game, monster) || !is_exposed(game, player_at(game)))
        return false;
    Flight shaken;
    grid_spread(&game->spots, monster->at, kind_info(monster->kind)->radius, false, &shaken);
    int32_t count = 0;
    for (int32_t i = 1; i < shaken.blast_count; i++)
        if (is_exposed(game, shaken.blast[i]))
            shaken.blast[count++] = shaken.blast[i];
    return count > 0 && wind_up(game, monster, shaken.blast, count);
}

void stamper_stamp(Game *game, Actor *monster) {
    make_noise(game, monster->at, kind_info(monster->kind)->loudness);
    strike_marks(game, monster);
}

/* He marks a corridor only while the player is in its doorway, and so can step out. */
bool pillar_robber_tactic(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, player_at(game));
    if (!special_is_ready(monster) || !ground_is_door(spot_at(game, player_at(game)).ground) ||
        !corridor_can_fall(game, corridor) || corridor_at(game, monster->at) == corridor ||
        distance_to_player(game, monster) > ROBBER_RANGE || !sees_player(game, monster))
        return false;
    const int32_t length = game->layout.corridors.items[corridor].length;
    return length <= MAX_MARKS && wind_up(game, monster, corridor_cells(game, corridor), length);
}

/* If it has become the only way since he marked it, no more than its roof comes down. */
void pillar_robber_fell(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, monster->marks[0]);
    if (corridor_can_fall(game, corridor))
        corridor_fall(game, corridor, heavy_blow_of(monster->kind));
    else
        strike_marks(game, monster);
}

bool firedamp_tactic(Game *game, Actor *monster) {
    const int32_t radius = kind_info(monster->kind)->radius;
    if (monster->mood != MOOD_HUNTING || !spot_at(game, monster->at).light ||
        distance_to_player(game, monster) > radius || !sees_player(game, monster))
        return false;
    Flight blast;
    grid_spread(&game->spots, monster->at, radius, false, &blast);
    return wind_up(game, monster, blast.blast, blast.blast_count);
}

void firedamp_explode(Game *game, Actor *monster) {
    const Kind kind = monster->kind;
    make_noise(game, monster->at, kind_info(kind)->loudness);
    strike_marks(game, monster);
    if (monster->kind == kind)
        swallow(game, monster, kind_info(kind)->element);
}
