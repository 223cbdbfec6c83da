#include "stretch.h"

#include "base/memory.h"
#include "game/game.h"

#include <stdlib.h>

typedef enum {
    SHOWS_FIGHT,
    SHOWS_MARKS,
    SHOWS_FIRE,
    SHOWS_SEEP,
    SHOWS_STAIRS,
    SHOWS_KILL,
    SHOWS_NEW_ROOM,
    SHOWS_LOOT,
    SHOWS_COUNT
} Shows;

/* What each is worth in a still, and in a stretch once it has been shown for enough turns. */
static const struct {
    int32_t still, stretch, turns;
} WORTH[SHOWS_COUNT] = {
    [SHOWS_FIGHT] = {300, 300, 15}, [SHOWS_MARKS] = {300, 600, 3}, [SHOWS_FIRE] = {300, 600, 6},
    [SHOWS_SEEP] = {150, 600, 15},  [SHOWS_STAIRS] = {50, 600, 1}, [SHOWS_KILL] = {0, 800, 4},
    [SHOWS_NEW_ROOM] = {0, 900, 3}, [SHOWS_LOOT] = {0, 300, 2},
};

enum { WALK_TENTHS = 1, NEWS_TENTHS = 5, MARKS_TENTHS = 9, LAST_TENTHS = 25 };
enum { MOST_MARKED_TURNS = 8 }; /* more is one dodge, over and over */
enum { MOST_FLOODED = 150 };    /* cells; more hides the level */
enum { FEWEST_TENTHS = 200, MOST_COMMANDS = 20000 };

typedef struct {
    bool shows[SHOWS_COUNT];
    int32_t tenths, still_worth;
} Turn;

typedef LIST(Turn) Turns;

static Turn judge_turn(const View *view, const Events *events) {
    Turn turn = {.shows[SHOWS_FIGHT] =
                     view_has_company(view) && view->sightings[0].mood == MOOD_HUNTING};
    int32_t stairs = 0, flooded = 0;
    for (int32_t cell = 0; cell < size_area(view->size); cell++) {
        const Spot spot = grid_get(view->spots, cell);
        const bool visible = spot.flags & SPOT_VISIBLE;
        turn.still_worth += (spot.ground > GROUND_ROCK && !spot_is_unseen(spot)) + visible;
        turn.shows[SHOWS_FIRE] |= visible && spot_is_burning(spot);
        flooded += (spot.flags & SPOT_SEEP) != 0;
        stairs += spot.ground == GROUND_STAIRS;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        turn.shows[SHOWS_KILL] |= event->type == EVENT_KILLED;
        turn.shows[SHOWS_MARKS] |= event->type == EVENT_WINDUP && event->amount > 0;
        turn.shows[SHOWS_NEW_ROOM] |= event->type == EVENT_ROOM_ENTERED;
        turn.shows[SHOWS_LOOT] |= event->type == EVENT_TOOK;
    }
    turn.still_worth -= flooded;
    turn.shows[SHOWS_SEEP] = flooded > 0 && flooded <= MOST_FLOODED;
    turn.shows[SHOWS_STAIRS] = stairs == SIDES;
    for (Shows shows = 0; shows < SHOWS_COUNT; shows++)
        turn.still_worth += turn.shows[shows] * WORTH[shows].still;
    turn.tenths = turn.shows[SHOWS_MARKS] ? MARKS_TENTHS
                  : events->count > 0     ? NEWS_TENTHS
                                          : WALK_TENTHS;
    return turn;
}

/* Takes as many of the latest turns as fit, up to the stretch's last. */
static void judge_stretch(Stretch *stretch, const Turns *turns, int32_t arrival) {
    int32_t first = stretch->last_turn, total = LAST_TENTHS;
    while (first > arrival && total + turns->items[first - 1].tenths <= STRETCH_TENTHS)
        total += turns->items[--first].tenths;
    stretch->first_turn = stretch->still_turn = first;
    int32_t shown[SHOWS_COUNT] = {0};
    for (int32_t i = first; i <= stretch->last_turn; i++) {
        const Turn *turn = &turns->items[i];
        stretch->tenths[i - first] = i == stretch->last_turn ? LAST_TENTHS : turn->tenths;
        if (turn->still_worth > turns->items[stretch->still_turn].still_worth)
            stretch->still_turn = i;
        for (Shows shows = 0; shows < SHOWS_COUNT; shows++)
            shown[shows] += turn->shows[shows];
    }
    if (total < FEWEST_TENTHS || shown[SHOWS_MARKS] > MOST_MARKED_TURNS)
        return;
    stretch->worth = turns->items[stretch->still_turn].still_worth;
    for (Shows shows = 0; shows < SHOWS_COUNT; shows++)
        stretch->worth +=
            WORTH[shows].stretch * min32(shown[shows], WORTH[shows].turns) / WORTH[shows].turns;
}

static void search_run(Seed seed, Stretch *best) {
    Events events;
    Game *game = game_start(&seed, (Start){0}, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(DEMO_POLICY);
    Turns turns = {0};
    for (int32_t i = 0, arrival = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++) {
        while (turns.count <= view->turn)
            LIST_PUSH(turns, judge_turn(view, &events));
        Stretch stretch = {.seed = seed, .depth = view->level.depth, .last_turn = view->turn};
        game_apply(game, bot_choose(bot, view), &events);
        if (view->level.depth == stretch.depth)
            continue;
        judge_stretch(&stretch, &turns, arrival);
        if (stretch.worth > best->worth)
            *best = stretch;
        arrival = view->turn;
    }
    free(turns.items);
    bot_free(bot);
    game_free(game);
}

Stretch stretch_find(int32_t seeds) {
    Stretch best = {0};
    for (int32_t seed = 1; seed <= seeds; seed++)
        search_run((Seed){.value = (uint64_t)seed}, &best);
    return best;
}
