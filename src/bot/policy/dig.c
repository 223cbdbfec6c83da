/* When a bot digs a short cut. */
#include "parts.h"

#include "game/dig_sites.h"

enum {
    WORTH_A_DIG = 3, /* rooms to go */
    DIG_TRIES = 2,
};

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
    const int32_t slot = has_verb(bot, view, KIND_SAPPER) ? VERB_SLOT : slot_for(view, is_digger);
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
    if (!is_way_round || !ground_is_wall(ground) || point_distance(view->at, wall) > WORTH_A_DIG)
        return false;
    DigSite site;
    if (!view_dig_site(view, wall, &site) || site.next_door)
        return false;
    if (point_distance(view->at, wall) > 1)
        return head_to(bot, view, point_step(wall, direction_opposite(way)), WORTH_A_DIG, command);
    bot->errand.digs++;
    return use_slot(view, slot, wall, command);
}
