#include "stretch.h"

#include "auto/outlook.h"
#include "base/memory.h"
#include "game/game.h"

#include <stdlib.h>

enum { WALK_TENTHS = 2, FIGHT_TENTHS = 7, STILL_TENTHS = 30, LAST_TENTHS = 30 };
enum { FEWEST_KILLS = 3, MOST_KILLS = 6, MOST_LIT = 120, MOST_COMMANDS = 20000 };

/* What makes a picture, beside a known cell that is worth 1. */
enum { KILL_WORTH = 60, KIND_WORTH = 30, LIT_WORTH = 2, GROUND_WORTH = 100, FLOODED_COST = 2 };

typedef LIST(int32_t) Pace;

static int32_t hunters_in_sight(const View *view) {
    int32_t count = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        count += view->sightings[i].mood == MOOD_HUNTING && !view->sightings[i].sensed;
    return count;
}

/* A level that fills the frame, with a lit room and monsters of several kinds. */
static int32_t picture_worth(const View *view) {
    int32_t worth = 0, lit = 0;
    for (int32_t cell = 0; cell < size_area(view->size); cell++) {
        const Spot spot = grid_get(view->spots, cell);
        worth += spot.ground > GROUND_ROCK && !spot_is_unseen(spot);
        lit += (spot.flags & SPOT_VISIBLE) != 0;
        worth -= spot.flags & SPOT_SEEP ? FLOODED_COST : 0;
    }
    worth += LIT_WORTH * min32(lit, MOST_LIT);
    bool seen[KIND_COUNT] = {0};
    for (const Sighting *one = view->sightings; one < view->sightings + view->sighting_count;
         one++) {
        worth += one->sensed ? -KIND_WORTH : seen[one->kind] ? 0 : KIND_WORTH;
        seen[one->kind] = true;
    }
    return worth;
}

static int32_t kills_of(const Events *events) {
    int32_t kills = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++)
        kills += event->type == EVENT_KILLED && event->players_doing;
    return kills;
}

/* What the key bar says that the command would kill. */
static int32_t kills_foretold(const View *view, Command command) {
    Outlook outlook;
    outlook_fill(&outlook, view);
    for (const Payoff *payoff = outlook.payoffs; payoff < outlook.payoffs + outlook.payoff_count;
         payoff++)
        if (payoff->command.type == command.type && payoff->command.slot == command.slot)
            return payoff->killed;
    return 0;
}

/* Plays the command, and says what a picture of it is worth. That is 0 unless it is a trick that
 * the key bar foretold, and that ends a fight. */
static int32_t play_and_judge(Game *game, Command command) {
    const View *view = game_view(game);
    const bool by_ground = command_is_trick(view, command, TRICK_GROUND);
    const bool by_trick = by_ground || command_is_trick(view, command, TRICK_VERB);
    const int32_t kills = by_trick ? kills_foretold(view, command) : 0, turn = view->turn;
    const bool is_worthy = kills >= FEWEST_KILLS && hunters_in_sight(view) >= FEWEST_KILLS;
    const int32_t worth = is_worthy ? picture_worth(view) : 0;
    Events events;
    game_apply(game, command, &events);
    if (!is_worthy || kills_of(&events) < kills || hunters_in_sight(view) > 0 ||
        view->turn != turn + TURNS_AFTER || phase_is_over(view->phase))
        return 0;
    return worth + KILL_WORTH * min32(kills, MOST_KILLS) + GROUND_WORTH * by_ground;
}

static void set_pace(Stretch *stretch, const Pace *pace, int32_t arrival) {
    const int32_t still = stretch->still_turn;
    stretch->first_turn = max32(arrival + 1, still - TURNS_BEFORE);
    stretch->last_turn = still + TURNS_AFTER;
    for (int32_t turn = stretch->first_turn; turn <= stretch->last_turn; turn++)
        stretch->tenths[turn - stretch->first_turn] = turn < still    ? pace->items[turn]
                                                      : turn == still ? STILL_TENTHS
                                                                      : LAST_TENTHS;
}

static void search_run(Seed seed, Stretch *best) {
    Events events;
    Game *game = game_start(&seed, (Start){0}, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(DEMO_POLICY);
    Pace pace = {0};
    for (int32_t i = 0, arrival = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++) {
        while (pace.count <= view->turn)
            LIST_PUSH(pace, hunters_in_sight(view) > 0 ? FIGHT_TENTHS : WALK_TENTHS);
        Stretch stretch = {.seed = seed, .depth = view->level.depth, .still_turn = view->turn};
        stretch.worth = play_and_judge(game, bot_choose(bot, view));
        if (view->level.depth != stretch.depth) {
            arrival = view->turn;
        } else if (stretch.worth > best->worth && stretch.still_turn > arrival) {
            set_pace(&stretch, &pace, arrival);
            *best = stretch;
        }
    }
    free(pace.items);
    bot_free(bot);
    game_free(game);
}

Stretch stretch_find(int32_t seeds) {
    Stretch best = {0};
    for (int32_t seed = 1; seed <= seeds; seed++)
        search_run((Seed){.value = (uint64_t)seed}, &best);
    return best;
}
