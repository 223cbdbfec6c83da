/* The judge of danger, held against what the rules then do to a copy of the game. */
#include "auto/action.h"
#include "bot/policy.h"
#include "game/content/elites.h"
#include "game/forecast.h"
#include "game/generation.h"
#include "game/level/descent.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/knock.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"
#include "game/state.h"
#include "support/builds.h"
#include "support/grids.h"
#include "support/kinds.h"
#include "support/soak.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

enum { ROLLS = 3, PLENTY = 500, UNSEEN_REACH = 12, LONGEST_GAME = 12000, SHOWN_REACH = 5 };
enum { BRAWL_TURNS = 200 };

static Game *copy_of(const Game *game, int32_t health, int32_t max_health) {
    Game *copy = game_blank();
    game_copy(copy, game);
    copy->actors[PLAYER].health = health;
    copy->actors[PLAYER].max_health = max_health;
    game_refresh(copy);
    return copy;
}

/* Darts fly the length of a room, which may be further than UNSEEN_REACH. */
static bool may_spring_lane_on_player(const Game *game, const Actor *monster) {
    EACH_DIRECTION(way) {
        const Point at = point_step(monster->at, way);
        if (kind_has(spot_at(game, at).fixture, TAG_LANE) && abs32(at.y - game->view.at.y) <= 1)
            return true;
    }
    return false;
}

static bool has_unseen_help(const Game *game) {
    for (const Actor *monster = game->actors + 1; monster < game->actors + MAX_ACTORS; monster++)
        if (monster->kind && monster->mood != MOOD_ASLEEP &&
            !view_monster_at(&game->view, monster->at) &&
            (point_distance(monster->at, game->view.at) <= UNSEEN_REACH ||
             may_spring_lane_on_player(game, monster)))
            return true;
    for (int32_t i = 0; i < size_area(game->size); i++)
        if ((grid_get(&game->spots, i).flags & SPOT_HIDDEN) &&
            kind_info(grid_get(&game->spots, i).fixture)->harm &&
            abs32(grid_point(game->size, i).y - game->view.at.y) <= UNSEEN_REACH / 2)
            return true;
    for (int32_t i = 0; i < size_area(game->size); i++)
        if (spot_is_burning(grid_get(&game->spots, i)) &&
            !spot_is_burning(grid_get(&game->memory, i)) &&
            point_distance(grid_point(game->size, i), game->view.at) <= SHOWN_REACH)
            return true;
    return false;
}

/* In the turn that the player chose. */
static int32_t damage_in(const Events *events) {
    int32_t damage = 0;
    for (int32_t i = 0; i < events->count && events->items[i].type != EVENT_TURNS_LOST; i++)
        if (events->items[i].type == EVENT_HIT && events->items[i].whom == KIND_PLAYER)
            damage += events->items[i].amount;
    return damage;
}

static void print_surroundings(const View *view) {
    for (int32_t y = view->at.y - SHOWN_REACH; y <= view->at.y + SHOWN_REACH; y++) {
        for (int32_t x = view->at.x - 2 * SHOWN_REACH; x <= view->at.x + 2 * SHOWN_REACH; x++) {
            const Spot spot = view_spot(view, (Point){x, y});
            const Kind kind = view_uppermost(view, (Point){x, y});
            putchar(kind                              ? kind_info(kind)->ascii
                    : spot.flags & SPOT_MARKED        ? '!'
                    : ground_is_walkable(spot.ground) ? '.'
                    : spot.ground                     ? '#'
                                                      : ' ');
        }
        putchar('\n');
    }
}

static void print_turn(const View *before, Command command, const Events *events) {
    const bool uses = command.type == COMMAND_USE;
    print_surroundings(before);
    printf("from %d,%d: direction %d, target %d,%d, with the %s\n", before->at.x, before->at.y,
           command.direction, command.target.x, command.target.y,
           item_name(uses ? before->hero.pack[command.slot] : before->hero.weapon).text);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        printf("  event %d at %d,%d: who %s, whom %s, what %s, amount %d\n", event->type,
               event->at.x, event->at.y, monster_name(event->who, event->who_elite).text,
               monster_name(event->whom, event->whom_elite).text, kind_info(event->what)->name,
               event->amount);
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
        (void)rng;
        game_apply(copy, command, &events);
        if (knows && damage_in(&events) > forecast.worst)
            print_turn(&game->view, command, &events);
        CHECK_THAT(!knows || damage_in(&events) <= forecast.worst,
                   "seed %d, turn %d, command %d: took %d, not at most %d", (int)game->seed.value,
                   game->turn, command.type, damage_in(&events), forecast.worst);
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
        goal.target = game->layout.rooms.items[rng_below(rng, game->layout.rooms.count)].centre;
        AutoAction *action = auto_new();
        auto_start(action, &copy->view, goal);
        Command command;
        Stop stop;
        for (int32_t i = 0; (stop = auto_next(action, &copy->view, &command)) == STOP_NONE && i < 6;
             i++)
            game_apply(copy, command, &events);
        CHECK_THAT(copy->phase != PHASE_DEAD, "seed %d, turn %d: action %d killed",
                   (int)game->seed.value, game->turn, type);
        stops += stop == STOP_DEADLY;
        auto_free(action);
        game_free(copy);
    }
    return stops;
}

static bool is_clear_all_round(const Game *game, Point at) {
    bool clear = is_vacant(game, at) && !spot_at(game, at).item.kind;
    for (Direction way = NORTH; clear && way < (Direction)DIRECTIONS; way++)
        clear = spot_at(game, point_step(at, way)).ground == GROUND_FLOOR &&
                !spot_is_solid(spot_at(game, point_step(at, way)));
    return clear;
}

/* Brings every element and modifier into the fight, whatever the level's theme. */
static void strew(Game *game, Rng *rng) {
    static const Kind things[] = {KIND_TALL_CAPS, KIND_PUFFBALL, KIND_ICE, KIND_ICE,
                                  KIND_ICE,       KIND_BELL,     KIND_PIT, KIND_PROP};
    const Kind kind = things[rng_below(rng, COUNT_OF(things))];
    const Point at = {game->view.at.x + rng_between(rng, -3, 3),
                      game->view.at.y + rng_between(rng, -3, 3)};
    const Spot spot = view_spot(&game->view, at);
    if (spot.ground != GROUND_FLOOR || !(spot.flags & SPOT_VISIBLE) || spot_at(game, at).fixture)
        return;
    if (category_of(kind) == CATEGORY_TERRAIN) {
        cover_with(game, kind, at);
    } else if (is_clear_all_round(game, at)) {
        set_fixture(game, at, kind);
        hang_roofs(game);
    }
    const Kind elite = any_kind_of(rng, CATEGORY_ELITE);
    Actor *nearest = &game->actors[game->view.sightings[0].id];
    if (game->view.sighting_count > 0 && !nearest->elite && elite_suits(elite, nearest->kind))
        nearest->elite = elite;
    game_refresh(game);
}

/* A reckless bot that cannot die, and is handed things to throw, stirs up the most trouble. */
static void play_judged(int32_t seed, Tally *tally) {
    static Events events;
    Rng rng = rng_stream(1, "safety", seed);
    Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
    if (seed % 8 >= 4)
        give_random_build(game, (uint64_t)seed);
    Bot *bot = bot_new((Policy)(seed % POLICY_COUNT));
    for (int32_t i = 0; i < LONGEST_GAME && !phase_is_over(game->phase); i++) {
        game->actors[PLAYER].health = game->view.health = game->view.max_health;
        if (seed % 4 >= 2 && is_eventful(&game->view) && rng_percent(&rng, 60))
            strew(game, &rng);
        Command command = bot_choose(bot, &game->view);
        if (is_eventful(&game->view) && game->phase == PHASE_PLAYING) {
            game->hero.pack[0] = one_of(any_carried_kind(&rng));
            const Command any = stored_any_command(&rng, &game->view);
            command = rng_percent(&rng, 10) ? any : command;
            if (rng_percent(&rng, 50))
                tally->stopped += check_automatic_moves(game, &rng);
            if (!has_unseen_help(game))
                tally->checked +=
                    check_worst_case(game, rng_percent(&rng, 50) ? any : command, &rng);
        }
        game_apply(game, command, &events);
    }
    bot_free(bot);
    game_free(game);
}

TEST(no_automatic_move_kills_and_no_turn_is_worse_than_forecast) {
    const Tally tally = soak_seeds(test_cases(8, 2000), play_judged);
    CHECK(tally.checked > 100 && tally.stopped > 100);
}

static void add_brawler(Game *game, Rng *rng) {
    const Kind kind = any_kind_of(rng, CATEGORY_MONSTER), elite = any_kind_of(rng, CATEGORY_ELITE);
    Point at = game->view.at;
    at.x += rng_between(rng, -3, 3);
    at.y += rng_between(rng, -3, 3);
    if (!(view_spot(&game->view, at).flags & SPOT_VISIBLE) || !is_vacant(game, at) ||
        kind == KIND_PLUMBWRIGHT)
        return;
    Actor *monster = monster_add(game, kind, at, MOOD_HUNTING);
    if (!monster)
        return;
    monster->elite = rng_percent(rng, 50) && elite_suits(elite, kind) ? elite : KIND_NONE;
    monster->health = rng_between(rng, 1, monster->health);
    alert(game, monster, game->view.at);
    game_refresh(game);
}

/* Nothing is left that the player cannot see, so that every turn can be judged. */
static void clear_unseen(Game *game) {
    EACH_MONSTER(monster, game) {
        if (!player_sees(game, monster->at)) {
            *flags_at(game, monster->at) &= (uint8_t)~CELL_OCCUPIED;
            *monster = (Actor){0};
        }
    }
    for (int32_t cell = 0; cell < size_area(game->size); cell++)
        grid_clear_flags(&game->spots, cell, SPOT_HIDDEN);
    game_refresh(game);
}

static Command any_brawling_command(Rng *rng, const View *view) {
    Command command = stored_any_command(rng, view);
    static const CommandType types[] = {COMMAND_MOVE, COMMAND_MOVE, COMMAND_STRIKE, COMMAND_STRIKE,
                                        COMMAND_USE};
    if (rng_percent(rng, 85)) {
        command.type = types[rng_below(rng, COUNT_OF(types))];
        command.slot = 0;
    }
    return command;
}

/* Any monsters at all, on any level, against any build. */
static void play_brawl(int32_t seed, Tally *tally) {
    static Events events;
    Rng rng = rng_stream(1, "brawl", seed);
    Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
    give_random_build(game, (uint64_t)seed);
    game->events = &events;
    const int32_t depth = 1 + seed % LAST_DEPTH;
    CHECK(
        enter_level(game, level_id((uint64_t)seed, depth, seed % sides_at(depth)), &(Failure){0}));
    game_refresh(game);
    for (int32_t i = 0; i < BRAWL_TURNS && game->phase == PHASE_PLAYING; i++) {
        game->actors[PLAYER].health = game->actors[PLAYER].max_health = PLENTY;
        game->hero.pack[0] = one_of(any_carried_kind(&rng));
        clear_unseen(game);
        if (game->view.sighting_count < 1 + seed % 5)
            add_brawler(game, &rng);
        if (seed % 2 && rng_percent(&rng, 15))
            strew(game, &rng);
        const Command command = any_brawling_command(&rng, &game->view);
        if (!has_unseen_help(game))
            tally->checked += check_worst_case(game, command, &rng);
        game_apply(game, command, &events);
        CHECK_THAT(!save_find_flaw(game), "a save would be refused for its %s",
                   save_find_flaw(game));
    }
    game_free(game);
}

TEST(no_turn_of_a_random_brawl_is_worse_than_forecast) {
    CHECK(soak_seeds(test_cases(20, 2000), play_brawl).checked > 100);
}
