/* Which prizes the careful bot goes for, and in what order. */
#include "parts.h"

enum {
    TURNS_A_POINT = 30, /* of walking, for a point of health */
    WADING_COST = 4, /* a turn in the Seep against one on dry ground, for each point of its harm */
    STOPS_AHEAD = 4,
    FORK_TURNS = 12, /* between two places that lie the same way */
};

int32_t destination_value(const Bot *bot, const View *view, int32_t index) {
    const Destination *place = &view->signs.destinations[index];
    if (place->type == DESTINATION_STAIR || place->fate != FATE_WAITING ||
        bot->errand.given_up[index])
        return 0;
    if (place->item.kind == KIND_CASKET)
        return kind_info(KIND_CASKET)->worth * view->health / view->max_health;
    /* A key is fetched on the way to what it unlocks. */
    return category_of(place->item.kind) == CATEGORY_KEY ? 0 : value_of(view, place->item);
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
    int32_t seep_harm;
    int32_t dry_until; /* a guess at how many turns the rooms round about stay dry */
} Tour;

/* The way back from a prize goes under before the prize does, and so does the way to one that is
 * kept dry. */
static int32_t cost_of_walk(const Tour *tour, const Destination *from, int32_t turn, int32_t walk) {
    const bool floods = from && from->turns_left != NO_SEEP;
    const int32_t dry_until = floods ? from->turns_left : tour->dry_until;
    const int32_t wading = clamp32(turn + walk - dry_until, 0, walk) / (floods ? 1 : 2);
    return tour->haste * (walk + WADING_COST * tour->seep_harm * wading);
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

/* The worse its health, the less of a walk a prize is worth. The expert starts to hurry sooner. */
static int32_t haste_of(const Bot *bot, const View *view) {
    if (slot_for(view, is_healing) != NO_SLOT)
        return 1;
    if (is_expert(bot))
        return 1 +
               6 * (view->max_health - view->health) / max32(1, view->max_health + view->health);
    return 3 * view->health < view->max_health ? 3 : 1;
}

static int32_t dry_until(const View *view) {
    if (view_spot(view, view->at).flags & SPOT_SEEP)
        return 0;
    if (view->seep_turns == NO_SEEP)
        return view->seep_risen ? 0 : INT16_MAX;
    return view->seep_turns + (view->seep_risen ? 1 : 2) * view->seep_pace;
}

int32_t next_destination(const Bot *bot, const View *view) {
    const Signs *signs = &view->signs;
    int32_t first = stair_to(signs, better_side(view));

    const int32_t plumb = signs_find(signs, KIND_PLUMB);
    if (view->falls.begun)
        return plumb != NO_DESTINATION && signs->destinations[plumb].fate == FATE_WAITING ? plumb
                                                                                          : first;

    Tour tour = {signs->destinations,
                 &signs->destinations[first],
                 signs->count,
                 .haste = haste_of(bot, view),
                 .seep_harm = seep_harm(view->level.depth),
                 .dry_until = dry_until(view)};
    for (int32_t i = 0; i < signs->count; i++)
        tour.worths[i] = TURNS_A_POINT * destination_value(bot, view, i);
    best_tour(&tour, NULL, 0, STOPS_AHEAD, &first);
    return first;
}
