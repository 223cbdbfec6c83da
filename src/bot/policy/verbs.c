/* The trades' verbs. A verb is known by what it is aimed at, and by its tags. */
#include "parts.h"

#include "game/forecast.h"
#include "game/sounding.h"

enum {
    WORTH_A_VERB = 5, /* the toll of a fight */
    DOOR_BUDGET = 8,
    LONGEST_LURE = 14, /* cells of corridor */
    LURE_PATIENCE = 14,
    WORTH_A_DIG = 3, /* rooms to go */
    DIG_TRIES = 2,
};

static bool has_verb(const View *view, Aim aim, bool slips) {
    const KindInfo *trade = kind_info(view->hero.trade);
    return view->hero.verb_uses > 0 && trade->aim == aim && trade->tags[TAG_SLIPS] == slips;
}

bool bury(const View *view, Command *command) {
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        if (offer->command.type != COMMAND_PULL)
            continue;
        Forecast forecast;
        view_forecast(view, offer->command, &forecast);
        for (int32_t i = 0; i < forecast.victim_count; i++) {
            const Sighting *monster = forecast.victims[i].monster;
            const bool is_last_chance = point_distance(monster->at, view->at) <= 1;
            if ((monster->to_kill.low > 1 || forecast.victim_count > 1) &&
                (is_last_chance || forecast.victim_count == view->sighting_count))
                return suggest(command, offer->command);
        }
    }
    return false;
}

static bool is_deadfall(const View *view, Point at, const void *context) {
    (void)context;
    const Spot spot = view_spot(view, at);
    return ground_is_door(spot.ground) && spot.sign == LINTEL_LOOP &&
           (spot_has_keystone(spot) || (!spot.fixture && has_verb(view, AIM_DOOR, false)));
}

/* The door at the other end of a corridor; the same one if that is all there is; NOWHERE if the
 * corridor is long, or not all known. */
static Point far_door(const View *view, Point door) {
    Point at = door, before = NOWHERE;
    for (int32_t length = 0; length < LONGEST_LURE; length++) {
        Point next = NOWHERE;
        for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
            const Ground ground = view_spot(view, point_step(at, way)).ground;
            if ((ground == GROUND_CORRIDOR || ground_is_door(ground)) &&
                !point_equal(point_step(at, way), before))
                next = point_step(at, way);
        }
        if (point_equal(next, NOWHERE))
            return length == 0 ? door : NOWHERE;
        before = at;
        at = next;
        if (ground_is_door(view_spot(view, at).ground))
            return at;
    }
    return NOWHERE;
}

/* The floor by a door that is furthest from a monster. */
static Point post_by(const View *view, Point door, Point monster) {
    Point post = NOWHERE;
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        const Point at = point_step(door, way);
        if (ground_is_in_room(view_spot(view, at).ground) && view_can_enter(view, at) &&
            (point_equal(post, NOWHERE) ||
             point_manhattan(at, monster) > point_manhattan(post, monster)))
            post = at;
    }
    return post;
}

static void plan_lure(Bot *bot, const View *view, const Sighting *hunter) {
    Command first;
    const bool is_here = is_deadfall(view, view->at, NULL);
    if (!is_here && !head_for(bot, view, is_deadfall, DOOR_BUDGET, &first))
        return;
    const Point near = is_here ? view->at : bot->route.goal, far = far_door(view, near);
    if (point_equal(far, NOWHERE))
        return;
    const Point door =
        point_manhattan(far, hunter->at) > point_manhattan(near, hunter->at) ? far : near;
    bot->lure_post = post_by(view, door, hunter->at);
    if (point_manhattan(bot->lure_post, hunter->at) <= point_manhattan(door, hunter->at) &&
        point_equal(near, far))
        return;
    bot->lure_door = point_equal(bot->lure_post, NOWHERE) ? NOWHERE : door;
    bot->lure_ends = view->turn + point_manhattan(view->at, door) + LURE_PATIENCE;
}

static bool go_on_luring(Bot *bot, const View *view, const Danger *danger, Command *command) {
    if (view->turn >= bot->lure_ends || !is_deadfall(view, bot->lure_door, NULL))
        return false;
    if (!point_equal(view->at, bot->lure_post))
        return head_to(bot, view, bot->lure_post, 2 * (DOOR_BUDGET + LONGEST_LURE), command) &&
               is_safer(view, danger, *command);
    if (!danger->nearest)
        return stand(command);
    const bool is_through = ground_is_in_room(view_spot(view, danger->nearest->at).ground) &&
                            point_distance(danger->nearest->at, view->at) <= 2;
    if (is_through || danger->nearest->to_kill.high == 1)
        return false;
    if (spot_has_keystone(view_spot(view, bot->lure_door)))
        return danger->worst_turn == 0 && stand(command);
    return use_slot(view, VERB_SLOT, bot->lure_door, command);
}

bool lure(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *hunter = danger->nearest;
    if (hunter && view->turn >= bot->lure_ends && danger->toll >= WORTH_A_VERB &&
        !sighting_has(hunter, TAG_HOMEBOUND) && !sighting_has(hunter, TAG_KEEPS_AWAY))
        plan_lure(bot, view, hunter);
    if (point_equal(bot->lure_door, NOWHERE))
        return false;
    if (go_on_luring(bot, view, danger, command))
        return true;
    bot->lure_door = NOWHERE;
    return false;
}

static bool is_by_shut_door(const View *view, Point at, const void *context) {
    (void)context;
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        const Spot spot = view_spot(view, point_step(at, way));
        if (spot.ground == GROUND_DOOR_SHUT && !spot.fixture)
            return true;
    }
    return false;
}

static bool slip_away(Bot *bot, const View *view, const Danger *danger, Command *command) {
    if (3 * danger->toll < view->health)
        return false;
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point door = point_step(view->at, way);
        if (view_spot(view, door).ground == GROUND_DOOR_SHUT &&
            point_manhattan(view_past_door(view, door), danger->nearest->at) >
                point_manhattan(view->at, danger->nearest->at) &&
            use_slot(view, VERB_SLOT, door, command))
            return true;
    }
    return bot->stalling++ < DOOR_BUDGET &&
           head_for(bot, view, is_by_shut_door, DOOR_BUDGET, command) &&
           is_safer(view, danger, *command);
}

bool give_the_slip(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *hunter = danger->nearest;
    if (danger->toll < WORTH_A_VERB || sighting_has(hunter, TAG_TRACKS))
        return false;
    if (has_verb(view, AIM_DOOR, true))
        return slip_away(bot, view, danger, command);
    return has_verb(view, AIM_NONE, false) && point_distance(view->at, hunter->at) > 1 &&
           use_slot(view, VERB_SLOT, view->at, command);
}

/* Where a destination that has not been seen is likeliest to be: the middle of the unknown. */
static Point guess_place(const View *view, const Destination *goal) {
    if (!point_equal(goal->at, NOWHERE))
        return goal->at;
    int32_t count = 1;
    Point sum = view->at;
    for (Point at = {0, 0}; at.y < view->size.height; at.y += 2)
        for (at.x = 0; at.x < view->size.width; at.x += 4)
            if (view_spot(view, at).ground == GROUND_UNKNOWN) {
                sum = (Point){sum.x + at.x, sum.y + at.y};
                count++;
            }
    return (Point){sum.x / count, sum.y / count};
}

/* It digs only where it happens to pass a wall that faces the right way. */
bool dig_short_cut(Bot *bot, const View *view, const Destination *goal, Command *command) {
    const int32_t slot = has_verb(view, AIM_WALL, false) ? VERB_SLOT : slot_for(view, is_digger);
    if (slot == NO_SLOT || goal->rooms < WORTH_A_DIG || bot->errand.digs >= DIG_TRIES ||
        view->sighting_count || view_spot(view, view->at).ground != GROUND_FLOOR)
        return false;
    const Point place = guess_place(view, goal);
    const int32_t across = place.x - view->at.x, down = place.y - view->at.y;
    const Direction way =
        abs32(across) > 2 * abs32(down) ? (across > 0 ? EAST : WEST) : (down > 0 ? SOUTH : NORTH);
    const bool is_way_round =
        point_manhattan(goal->waypoint, place) >= point_manhattan(view->at, place);
    Point wall = point_step(view->at, way);
    while (view_spot(view, wall).ground == GROUND_FLOOR && view_can_enter(view, wall))
        wall = point_step(wall, way);
    const Ground ground = view_spot(view, wall).ground;
    if (!is_way_round || (ground != GROUND_WALL && ground != GROUND_LAMP) ||
        point_distance(view->at, wall) > WORTH_A_DIG)
        return false;
    Hollow hollow;
    if (!view_sound_wall(view, wall, &hollow) || hollow.next_door)
        return false;
    if (point_distance(view->at, wall) > 1)
        return head_to(bot, view, point_step(wall, direction_opposite(way)), WORTH_A_DIG, command);
    bot->errand.digs++;
    return use_slot(view, slot, wall, command);
}
