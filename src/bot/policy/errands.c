/* How the careful bot reads the signs: which prizes to go for, in what order, and the way there. */
#include "parts.h"

enum {
    KEY_VALUE = 8,
    TURNS_A_POINT = 30, /* of walking, for a point of health */
    WADING_COST = 4,    /* a turn in the Seep, against one on dry ground */
    STOPS_AHEAD = 4,
    FORK_TURNS = 12, /* between two places that lie the same way */
    PATIENCE = 80,
    SLUICE_DETOUR = 10,
};

static int32_t worth_of(const Bot *bot, const View *view, int32_t index) {
    const Destination *place = &view->signs.destinations[index];
    if (place->type == DESTINATION_STAIR || place->fate != FATE_WAITING ||
        bot->errand.given_up[index])
        return 0;
    return place->type == DESTINATION_KEY ? KEY_VALUE : value_of(view, place->item);
}

/* The signs tell only how far each is from here, so this is a guess. */
static int32_t turns_between(const Destination *from, const Destination *to) {
    if (!point_equal(from->waypoint, NOWHERE) && point_equal(from->waypoint, to->waypoint))
        return abs32(from->needs - to->needs) + min32(from->needs, to->needs) / 2 + FORK_TURNS;
    return max32(from->needs, to->needs) + min32(from->needs, to->needs) * 3 / 4;
}

typedef struct {
    const Destination *places, *stair;
    int32_t count;
    int32_t worths[MAX_DESTINATIONS]; /* in turns; 0 for one that is on the tour already */
    int32_t haste;                    /* what a turn costs */
} Tour;

/* The way back from a prize goes under before the prize does. */
static int32_t cost_of_walk(const Tour *tour, const Destination *from, int32_t turn, int32_t walk) {
    const bool floods = from && from->turns_left != NO_SEEP;
    const int32_t wading = floods ? clamp32(turn + walk - from->turns_left, 0, walk) : 0;
    return tour->haste * (walk + WADING_COST * wading);
}

/* The most that can be gained by going on from a place, or from here if that is NULL. */
static int32_t best_tour(Tour *tour, const Destination *from, int32_t turn, int32_t stops,
                         int32_t *first) {
    int32_t best = -cost_of_walk(tour, from, turn,
                                 from ? turns_between(from, tour->stair) : tour->stair->needs);
    for (int32_t i = 0; i < tour->count && stops > 0; i++) {
        const Destination *to = &tour->places[i];
        const int32_t worth = tour->worths[i], walk = from ? turns_between(from, to) : to->needs;
        if (worth == 0 || (to->turns_left != NO_SEEP && turn + walk > to->turns_left))
            continue;
        tour->worths[i] = 0;
        const int32_t gain = worth - cost_of_walk(tour, from, turn, walk) +
                             best_tour(tour, to, turn + walk, stops - 1, &(int32_t){0});
        tour->worths[i] = worth;
        if (gain > best) {
            best = gain;
            *first = i;
        }
    }
    return best;
}

static int32_t stair_to(const Signs *signs, int32_t side) {
    for (int32_t i = 0; i < signs->count; i++)
        if (signs->destinations[i].type == DESTINATION_STAIR && signs->destinations[i].side == side)
            return i;
    return signs->count - 1;
}

static void set_out(Bot *bot, const View *view, int32_t destination) {
    bot->errand.destination = destination;
    bot->errand.deadline = view->turn + 3 * view->signs.destinations[destination].needs + PATIENCE;
    bot->errand.digs = 0;
}

/* The worse its health, the less of a walk a prize is worth. */
static int32_t plan(const Bot *bot, const View *view) {
    const Signs *signs = &view->signs;
    int32_t first = stair_to(signs, better_side(view));
    const bool frail = 3 * view->health < view->max_health && slot_for(view, is_healing) == NO_SLOT;
    Tour tour = {signs->destinations, &signs->destinations[first], signs->count,
                 .haste = frail ? 3 : 1};
    for (int32_t i = 0; i < signs->count && !hero_has_prize(&view->hero); i++)
        tour.worths[i] = TURNS_A_POINT * worth_of(bot, view, i);
    best_tour(&tour, NULL, 0, STOPS_AHEAD, &first);
    return first;
}

/* The key to the lock on a cell, or with no lock there, the nearest key. */
static int32_t key_for(const Bot *bot, const View *view, Point lock) {
    const Kind key = kind_info(view_spot(view, lock).fixture)->key;
    const Destination *places = view->signs.destinations;
    int32_t best = NO_ERRAND;
    for (int32_t i = 0; i < view->signs.count; i++)
        if (places[i].type == DESTINATION_KEY && worth_of(bot, view, i) > 0 &&
            i != bot->errand.destination && (!key || places[i].item.kind == key) &&
            (best == NO_ERRAND || places[i].needs < places[best].needs))
            best = i;
    return best;
}

static bool is_by_unknown(const View *view, Point at, const void *context) {
    (void)context;
    return !point_equal(at, view->at) && borders_unknown(view, at);
}

static bool look_round_room(Bot *bot, const View *view, Command *command) {
    bot->in_room = true;
    const bool found = head_for(bot, view, is_by_unknown, ANY_DISTANCE, command);
    bot->in_room = false;
    return found;
}

static bool arrive(const View *view, const Destination *goal, Command *command) {
    if (goal->type == DESTINATION_STAIR)
        return take_offer(view, COMMAND_DESCEND, command);
    return slot_for(view, is_empty) != NO_SLOT && take_offer(view, COMMAND_TAKE, command);
}

static bool go_to(Bot *bot, const View *view, const Destination *goal, Command *command) {
    if (point_equal(goal->at, view->at))
        return arrive(view, goal, command);
    if (point_equal(goal->waypoint, NOWHERE))
        return look_round_room(bot, view, command);
    if (!view_can_enter(view, goal->waypoint))
        return false;
    return dig_short_cut(bot, view, goal, command) ||
           head_to(bot, view, goal->waypoint, ANY_DISTANCE, command) ||
           (ground_is_in_room(view_spot(view, view->at).ground) &&
            look_round_room(bot, view, command));
}

/* The signs reckon on some delay, so a prize that is nearly in time is still worth going on for. */
static bool is_still_on(const Bot *bot, const View *view) {
    const Destination *goal = &view->signs.destinations[bot->errand.destination];
    return goal->fate == FATE_WAITING && !bot->errand.given_up[bot->errand.destination] &&
           (goal->turns_left == NO_SEEP || 3 * goal->needs <= 4 * goal->turns_left);
}

bool follow_signs(Bot *bot, const View *view, Command *command) {
    Errand *errand = &bot->errand;
    if (view->falls.begun && !errand->escaping)
        *errand = (Errand){.destination = NO_ERRAND, .escaping = true};
    for (int32_t tries = 0; tries < view->signs.count; tries++) {
        if (errand->destination == NO_ERRAND || !is_still_on(bot, view))
            set_out(bot, view, plan(bot, view));
        const Destination *goal = &view->signs.destinations[errand->destination];
        if (errand->given_up[errand->destination] ||
            (goal->type == DESTINATION_STAIR && !may_leave(view) && goal->rooms == 0))
            return false;
        if (view->turn < errand->deadline && go_to(bot, view, goal, command))
            return true;
        if (view->turn < errand->deadline && (view_spot(view, goal->waypoint).flags & SPOT_BOLTED))
            return stand(command);
        const int32_t key = key_for(bot, view, goal->waypoint);
        if (view->turn < errand->deadline && key != NO_ERRAND)
            set_out(bot, view, key);
        else
            errand->given_up[errand->destination] = true;
    }
    return false;
}

static bool is_by_sluice(const View *view, Point at, const void *context) {
    (void)context;
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++)
        if (kind_has(view_spot(view, point_step(at, way)).fixture, TAG_SLUICE))
            return true;
    return false;
}

static bool sees_sluice(const View *view) {
    for (int32_t y = -SLUICE_DETOUR; y <= SLUICE_DETOUR; y++)
        for (int32_t x = -SLUICE_DETOUR; x <= SLUICE_DETOUR; x++)
            if (kind_has(view_spot(view, (Point){view->at.x + x, view->at.y + y}).fixture,
                         TAG_SLUICE))
                return true;
    return false;
}

bool work_sluice(Bot *bot, const View *view, Command *command) {
    int32_t gain = view->signs.drowned_rooms > 0;
    for (int32_t i = 0; i < view->signs.count; i++) {
        const bool in_time = destination_is_in_time(&view->signs.destinations[i]);
        if (view->signs.kept[i] || (view->signs.drowned[i] && in_time))
            gain += (view->signs.kept[i] ? 1 : -2) * worth_of(bot, view, i);
    }
    if (gain <= 0 || !sees_sluice(view))
        return false;
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (kind_has(offer->what, TAG_SLUICE)) {
            bot->errand.destination = NO_ERRAND;
            return suggest(command, offer->command);
        }
    return head_for(bot, view, is_by_sluice, SLUICE_DETOUR, command);
}
