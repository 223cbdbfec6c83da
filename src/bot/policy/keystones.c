/* How a bot buries monsters: it leads them into a corridor, and pulls the keystone. */
#include "parts.h"

enum {
    LONGEST_LURE = 14, /* cells of corridor */
    LURE_PATIENCE = 14,
};

bool bury(const View *view, Command *command) {
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        if (offer->command.type != COMMAND_PULL)
            continue;
        const Preview preview = preview_of(view, offer->command);
        int32_t victims = 0;
        for (int32_t i = 0; i < view->sighting_count; i++)
            victims += preview.outcomes[i].harm_by_player > 0;
        for (int32_t i = 0; i < view->sighting_count; i++) {
            const Sighting *monster = &view->sightings[i];
            const bool is_last_chance = point_distance(monster->at, view->at) <= 1;
            if (preview.outcomes[i].harm_by_player > 0 &&
                (blows_to_kill(view, monster) > 1 || victims > 1) &&
                (is_last_chance || victims == view->sighting_count))
                return suggest(command, offer->command);
        }
    }
    return false;
}

static bool is_deadfall(const View *view, Point at, const void *context) {
    (void)context;
    return view_spot(view, at).lintel == LINTEL_LOOP && spot_has_keystone(view_spot(view, at));
}

/* The door at the other end of a corridor; the same one if that is all there is; NOWHERE if the
 * corridor is long, or not all known. */
static Point far_door(const View *view, Point door) {
    Point at = door, before = NOWHERE;
    for (int32_t length = 0; length < LONGEST_LURE; length++) {
        Point next = NOWHERE;
        EACH_STRAIGHT_DIRECTION(way) {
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
    EACH_STRAIGHT_DIRECTION(way) {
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
    const bool is_here = is_deadfall(view, view->at, bot);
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
    if (view->turn >= bot->lure_ends || !is_deadfall(view, bot->lure_door, bot))
        return false;
    if (!point_equal(view->at, bot->lure_post))
        return head_to(bot, view, bot->lure_post, 2 * (DOOR_BUDGET + LONGEST_LURE), command) &&
               is_safer(view, danger, *command);
    if (!danger->nearest)
        return stand(command);
    const bool is_through = ground_is_in_room(view_spot(view, danger->nearest->at).ground) &&
                            point_distance(danger->nearest->at, view->at) <= 2;
    return !is_through && blows_to_kill(view, danger->nearest) > 1 &&
           danger->harm_of_staying == 0 && stand(command);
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
