/* The monsters of the Propped Galleries. */
#include "game/monsters/galleries.h"
#include "game/monsters/ai.h"

#include "game/rules/collapse.h"
#include "game/rules/combat.h"
#include "game/rules/dig.h"
#include "game/rules/knock.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { DIG_REACH = 24, DIG_TURNS = 3, FACES_TRIED = 5, BOLT_RANGE = 8 };
enum { STAMP_RANGE = 2, ROBBER_RANGE = 4 };

static void tell(Game *game, const Actor *monster, Point where, const char *text) {
    witness(game, (Event){.type = EVENT_SAID,
                          .text = text,
                          .tone = TONE_WARNING,
                          .who = monster->kind,
                          .at = where});
}

static int32_t far_room(const RdBore *bore, int32_t room) {
    return bore->rooms[bore->rooms[0] == room];
}

/* Spends a turn at the face, and returns whether it is through. Any step starts the work again. */
static bool hew(Game *game, Actor *digger, const RdBore *bore) {
    if (++digger->door_work < DIG_TURNS)
        return false;
    digger->door_work = 0;
    dig_out(game, bore);
    spend_special(digger);
    return true;
}

/* The last of a room's floor that one would cross, going that way through a cell; or NOWHERE. */
static Point last_floor(const Game *game, int32_t room, Point through, Direction way) {
    const Rect box = game->rooms.items[room].box;
    Point last = NOWHERE;
    for (Point at = through; rect_contains(box, at); at = point_step(at, way))
        if (room_at(game, at) == room)
            last = at;
    return last;
}

/* Where to stand to dig from one room to another, of a few places that face it; or NOWHERE. */
static Point find_face(Game *game, int32_t room, int32_t target, RdBore *bore) {
    const Rect box = game->rooms.items[room].box;
    const Point from = game->rooms.items[room].centre, to = game->rooms.items[target].centre;
    const Point nearest = {max32(box.x + 1, min32(to.x, box.x + box.width - 2)),
                           max32(box.y + 1, min32(to.y, box.y + box.height - 2))};
    for (int32_t i = 0; i < 2 * FACES_TRIED; i++) {
        const int32_t aside = (i / 2 + 1) / 2 * (i / 2 % 2 ? 1 : -1);
        const Direction way = i % 2 ? (to.x < from.x ? WEST : EAST) : to.y < from.y ? NORTH : SOUTH;
        const Point through =
            i % 2 ? (Point){from.x, nearest.y + aside} : (Point){nearest.x + 2 * aside, from.y};
        const Point face = last_floor(game, room, through, way);
        if (!point_equal(face, NOWHERE) &&
            dig_survey(game, point_step(face, way), DIG_REACH, bore) &&
            far_room(bore, room) == target)
            return face;
    }
    return NOWHERE;
}

bool hewer_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at), target = room_near(game, monster->goal);
    if (!is_poised(monster) || room == NO_ROOM || room == target || monster->patience == 0 ||
        distance_to_player(game, monster) == 1)
        return false;
    RdBore bore;
    const Point face = find_face(game, room, target, &bore);
    if (!point_equal(face, monster->at)) {
        if (!point_equal(face, NOWHERE) && walk_towards(game, monster, face))
            return true;
        spend_special(monster);
        return false;
    }
    const bool through = hew(game, monster, &bore);
    if (through)
        monster->patience = PATIENCE - SCENT;
    if (room_near(game, player_at(game)) == target && (through || monster->door_work == 1))
        tell(game, monster, player_at(game),
             through ? "A wall of this room gives way to a new corridor."
                     : "You hear a pick in the rock, coming this way.");
    return true;
}

/* The nearest wall that he has a straight, clear run at and could dig through. Returns the steps
 * to its face, or -1. */
static int32_t find_bolt_hole(Game *game, const Actor *monster, Direction *best, RdBore *bore) {
    const int32_t room = room_at(game, monster->at);
    int32_t least = -1;
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        Point at = point_step(monster->at, way);
        int32_t steps = 0;
        for (; room_at(game, at) == room && is_vacant(game, at); at = point_step(at, way))
            steps++;
        RdBore found;
        if (steps <= BOLT_RANGE && (least < 0 || steps < least) &&
            !ground_is_walkable(spot_at(game, at)->ground) &&
            dig_survey(game, at, DIG_REACH, &found)) {
            least = steps;
            *best = way;
            *bore = found;
        }
    }
    return least;
}

static void fetch_room(Game *game, Actor *tributer, int32_t room) {
    tell(game, tributer, tributer->at, "{who} breaks through, and shouts to the room beyond.");
    EACH_MONSTER(listener, game) {
        if (room_at(game, listener->at) == room && !actor_has(game, listener, TAG_DEAF) &&
            !actor_has(game, listener, TAG_OBLIVIOUS))
            alert(game, listener, player_at(game));
    }
}

/* He has one try. With no wall to run at, he fights. */
bool tributer_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    if (!is_poised(monster) || room == NO_ROOM || room_near(game, monster->goal) != room)
        return false;
    RdBore bore;
    Direction way = NORTH;
    const int32_t steps = find_bolt_hole(game, monster, &way, &bore);
    if (steps < 0) {
        spend_special(monster);
        return false;
    }
    if (steps > 0)
        return walk_towards(game, monster, point_step(monster->at, way));
    if (hew(game, monster, &bore))
        fetch_room(game, monster, far_room(&bore, room));
    else if (monster->door_work == 1)
        tell(game, monster, monster->at, "{who} sets his pick to the wall.");
    return true;
}

/* Of the props in its room, the one nearest the player; or NOWHERE. */
static Point choose_prop(const Game *game, int32_t room) {
    const Rect box = game->rooms.items[room].box;
    Point best = NOWHERE;
    for (Point at = {box.x, box.y}; at.y < box.y + box.height; at.y++)
        for (at.x = box.x; at.x < box.x + box.width; at.x++)
            if (spot_has_prop(*spot_at(game, at)) && room_at(game, at) == room &&
                (point_equal(best, NOWHERE) ||
                 point_distance(at, player_at(game)) < point_distance(best, player_at(game))))
                best = at;
    return best;
}

/* The nearest square beside a prop that is clear of loose roof; or NOWHERE. */
static Point place_behind(const Game *game, const Actor *monster, Point prop) {
    Point best = NOWHERE;
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point at = point_step(prop, way);
        if ((is_vacant(game, at) || point_equal(at, monster->at)) &&
            !spot_is_under_roof(*spot_at(game, at)) &&
            (point_equal(best, NOWHERE) ||
             point_distance(at, monster->at) < point_distance(best, monster->at)))
            best = at;
    }
    return best;
}

/* Marks a prop and then its roof, if the player is under that. */
static bool mark_roof(Game *game, Actor *monster, Point prop) {
    Flight reach;
    grid_blast(world_grid(game), spot_at(game, prop)->fixture, prop, &reach);
    if (!spot_is_under_roof(*spot_at(game, player_at(game))) ||
        !blast_covers(&reach, player_at(game)))
        return false;
    Point marks[MAX_MARKS] = {prop};
    int32_t count = 1;
    for (int32_t i = 0; i < reach.blast_count && count < MAX_MARKS; i++)
        if (spot_is_under_roof(*spot_at(game, reach.blast[i])))
            marks[count++] = reach.blast[i];
    return wind_up(game, monster, marks, count);
}

bool knocker_tactic(Game *game, Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    if (monster->mood != MOOD_HUNTING || monster->patience == 0 || room == NO_ROOM)
        return false;
    const Point prop = choose_prop(game, room);
    const Point post = point_equal(prop, NOWHERE) ? NOWHERE : place_behind(game, monster, prop);
    const bool posted = point_equal(post, monster->at);
    if (posted && mark_roof(game, monster, prop))
        return true;
    if (point_equal(post, NOWHERE) || distance_to_player(game, monster) == 1)
        return false;
    if (!posted)
        return walk_towards(game, monster, post);
    if (is_poised(monster) && sees_player(game, monster)) {
        tell(game, monster, monster->at, "{who} taps on its prop, and the sound carries.");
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
    return room_at(game, at) != NO_ROOM && spot_is_open(*spot_at(game, at)) &&
           !grid_has(world_grid(game), rect_grown((Rect){at.x, at.y, 1, 1}, 1), is_furnished);
}

bool stamper_tactic(Game *game, Actor *monster) {
    if (!is_poised(monster) || distance_to_player(game, monster) > STAMP_RANGE ||
        !sees_player(game, monster) || !is_exposed(game, player_at(game)))
        return false;
    Flight shaken;
    grid_spread(world_grid(game), monster->at, kind_info(monster->kind)->radius, false, &shaken);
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

/* Only under someone in its doorway, who has a step to spare. */
bool pillar_robber_tactic(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, player_at(game));
    if (!is_poised(monster) || !ground_is_door(spot_at(game, player_at(game))->ground) ||
        !corridor_can_fall(game, corridor) || corridor_at(game, monster->at) == corridor ||
        distance_to_player(game, monster) > ROBBER_RANGE || !sees_player(game, monster))
        return false;
    const int32_t length = game->corridors.items[corridor].length;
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
    if (monster->mood != MOOD_HUNTING || !spot_at(game, monster->at)->light ||
        distance_to_player(game, monster) > radius || !sees_player(game, monster))
        return false;
    Flight blast;
    grid_spread(world_grid(game), monster->at, radius, false, &blast);
    return wind_up(game, monster, blast.blast, blast.blast_count);
}

void firedamp_explode(Game *game, Actor *monster) {
    const Kind kind = monster->kind;
    make_noise(game, monster->at, kind_info(kind)->loudness);
    strike_marks(game, monster);
    if (monster->kind == kind)
        swallow(game, monster, kind_info(kind)->element);
}
