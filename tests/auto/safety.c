/* The judge of danger, held against what the rules then do to a copy of the game. */
#include "auto/action.h"
#include "bot/policy.h"
#include "game/forecast.h"
#include "game/state.h"
#include "support/kinds.h"
#include "support/stored.h"
#include "test.h"

#include <string.h>

enum { ROLLS = 3, PLENTY = 500, UNSEEN_REACH = 12, LONGEST_GAME = 12000 };

static void *duplicate(const void *items, int32_t count, size_t size) {
    return count ? memcpy(memory_new(count, size), items, (size_t)count * size) : NULL;
}

#define DUPLICATE_LIST(list)                                                                       \
    ((list).items = duplicate((list).items, (list).count, sizeof *(list).items),                   \
     (list).capacity = (list).count)

static Game *copy_of(const Game *game, int32_t health, int32_t max_health) {
    const int32_t area = size_area(game->view.size);
    Game *copy = game_blank();
    *copy = *game;
    copy->view.spots = duplicate(game->view.spots, area, sizeof(Spot));
    copy->spots = duplicate(game->spots, area, sizeof(Spot));
    copy->timers = duplicate(game->timers, area, sizeof(Timers));
    copy->zones = duplicate(game->zones, area, sizeof *game->zones);
    DUPLICATE_LIST(copy->rooms);
    DUPLICATE_LIST(copy->room_states);
    memset(&copy->room_distances, 0, sizeof copy->room_distances);
    memset(&copy->step_distances, 0, sizeof copy->step_distances);
    memset(&copy->seep_order, 0, sizeof copy->seep_order);
    DUPLICATE_LIST(copy->corridors);
    DUPLICATE_LIST(copy->paths);
    copy->flags = NULL;
    memset(&copy->graph, 0, sizeof copy->graph);
    copy->sight = copy->shown = (Sight){0};
    copy->field = (Field){0};
    copy->actors[PLAYER].health = health;
    copy->actors[PLAYER].max_health = max_health;
    game_restore(copy);
    return copy;
}

static bool has_unseen_help(const Game *game) {
    for (const Actor *monster = game->actors + 1; monster < game->actors + MAX_ACTORS; monster++)
        if (monster->kind && monster->mood != MOOD_ASLEEP &&
            !view_monster_at(&game->view, monster->at) &&
            point_distance(monster->at, game->view.at) <= UNSEEN_REACH)
            return true;
    for (int32_t i = 0; i < size_area(game->view.size); i++)
        if ((game->spots[i].flags & SPOT_HIDDEN) && kind_info(game->spots[i].fixture)->harm.high &&
            abs32(grid_point(game->view.size, i).y - game->view.at.y) <= UNSEEN_REACH / 2)
            return true;
    return false;
}

static int32_t damage_in(const Events *events) {
    int32_t damage = 0;
    for (int32_t i = 0; i < events->count; i++)
        if (events->items[i].type == EVENT_HIT && events->items[i].whom == KIND_PLAYER)
            damage += events->items[i].amount;
    return damage;
}

/* With health to spare, so that the rules hold nothing back. Returns how often it hurt. */
static int32_t check_worst_case(const Game *game, Command command, Rng *rng) {
    static Events events;
    int32_t hurts = 0;
    for (int32_t roll = 0; roll < ROLLS; roll++) {
        Game *copy = copy_of(game, PLENTY - 1, PLENTY);
        Forecast forecast;
        view_forecast(&copy->view, command, &forecast);
        /* The chalk goes where the player cannot see. */
        const bool knows = view_spot(&copy->view, forecast.end).flags & SPOT_VISIBLE;
        copy->rng.state = rng_next(rng);
        game_apply(copy, command, &events);
        CHECK_THAT(!knows || damage_in(&events) <= forecast.worst,
                   "seed %d, turn %d, command %d: took %d, not at most %d",
                   (int)game->view.seed.value, game->view.turn, command.type, damage_in(&events),
                   forecast.worst);
        hurts += damage_in(&events) > 0;
        game_free(copy);
    }
    return hurts;
}

static bool is_eventful(const View *view) {
    const Spot here = view_spot(view, view->at);
    return here.haze || (here.flags & (SPOT_MARKED | SPOT_SEEP)) ||
           (view->sighting_count > 0 && point_distance(view->at, view->sightings[0].at) <= 4);
}

/* Returns how many stopped for their lives. */
static int32_t check_automatic_moves(const Game *game, Rng *rng) {
    static Events events;
    int32_t stops = 0;
    for (AutoGoalType type = AUTO_EXPLORE; type <= AUTO_FIGHT; type++) {
        Game *copy = copy_of(game, rng_between(rng, 1, 8), game->view.max_health);
        AutoGoal goal = {.type = type, .direction = (Direction)rng_below(rng, DIRECTIONS)};
        goal.target = game->rooms.items[rng_below(rng, game->rooms.count)].centre;
        AutoAction *action = auto_new();
        auto_start(action, &copy->view, goal);
        Command command;
        Stop stop;
        for (int32_t i = 0; (stop = auto_next(action, &copy->view, &command)) == STOP_NONE && i < 6;
             i++)
            game_apply(copy, command, &events);
        CHECK_THAT(copy->view.phase != PHASE_DEAD, "seed %d, turn %d: action %d killed",
                   (int)game->view.seed.value, game->view.turn, type);
        stops += stop == STOP_DEADLY;
        auto_free(action);
        game_free(copy);
    }
    return stops;
}

/* A reckless bot that cannot die, and is handed things to throw, stirs up the most trouble. */
TEST(no_automatic_move_kills_and_no_turn_is_worse_than_forecast) {
    static Events events;
    int32_t hurts = 0, stops = 0;
    for (int32_t seed = 0; seed < test_cases(4, 2000); seed++) {
        Rng rng = rng_stream(1, "safety", seed);
        Game *game = game_new(&(Seed){.value = (uint64_t)seed}, &events);
        Bot *bot = bot_new((Policy)(seed % POLICY_COUNT));
        for (int32_t i = 0; i < LONGEST_GAME && !phase_is_over(game->view.phase); i++) {
            game->actors[PLAYER].health = game->view.health = game->view.max_health;
            Command command = bot_choose(bot, &game->view);
            if (is_eventful(&game->view) && game->view.phase == PHASE_PLAYING) {
                game->view.hero.pack[0] = one_of(any_carried_kind(&rng));
                const Command any = stored_any_command(&rng, &game->view);
                command = rng_percent(&rng, 10) ? any : command;
                if (rng_percent(&rng, 50))
                    stops += check_automatic_moves(game, &rng);
                if (!has_unseen_help(game))
                    hurts += check_worst_case(game, rng_percent(&rng, 50) ? any : command, &rng);
            }
            game_apply(game, command, &events);
        }
        bot_free(bot);
        game_free(game);
    }
    CHECK(hurts > 100 && stops > 100);
}
