#include "support/stirred.h"

#include "bot/policy.h"
#include "game/content/elites.h"
#include "game/level/descent.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/knock.h"
#include "game/rules/noise.h"
#include "game/rules/world.h"
#include "store/save.h"
#include "support/builds.h"
#include "support/kinds.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>

enum { PLENTY = 500, LONGEST_RUN = 6000, BRAWL_TURNS = 200, SHOWN_REACH = 5 };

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

void print_turn(const View *before, Command command, const Events *events) {
    const bool uses = command.type == COMMAND_USE;
    print_surroundings(before);
    printf("from %d,%d: command %d, direction %d, target %d,%d, with the %s\n", before->at.x,
           before->at.y, command.type, command.direction, command.target.x, command.target.y,
           item_name(uses ? hero_item(&before->hero, command.slot) : before->hero.weapon).text);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        printf("  event %d at %d,%d: who %s, whom %s, what %s, amount %d\n", event->type,
               event->at.x, event->at.y, monster_name(event->who, event->who_elite).text,
               monster_name(event->whom, event->whom_elite).text, kind_info(event->what)->name,
               event->amount);
}

static bool is_eventful(const View *view) {
    const Spot here = view_spot(view, view->at);
    return here.haze || (here.flags & (SPOT_MARKED | SPOT_SEEP)) ||
           (view->sighting_count > 0 && point_distance(view->at, view->sightings[0].at) <= 4);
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

void play_stirred_run(int32_t seed, TurnCheck *check, Tally *tally) {
    static Events events;
    Rng rng = rng_stream(1, "stirred", seed);
    Game *game = game_start(&(Seed){.value = (uint64_t)seed},
                            (Start){.trade = seed / 8 % TRADE_COUNT}, &events);
    if (seed % 8 >= 4)
        give_random_build(game, (uint64_t)seed);
    Bot *bot = bot_new(seed % 3 ? POLICY_CAREFUL : POLICY_RECKLESS);
    for (int32_t i = 0; i < LONGEST_RUN && !phase_is_over(game->phase); i++) {
        const bool eventful = is_eventful(&game->view) && game->phase == PHASE_PLAYING;
        game->actors[PLAYER].health = game->actors[PLAYER].max_health;
        if (eventful)
            game->hero.pack[0] = one_of(any_carried_kind(&rng));
        if (eventful && seed % 4 >= 2 && rng_percent(&rng, 60))
            strew(game, &rng);
        game_refresh(game);
        const Command chosen = bot_choose(bot, &game->view);
        const Command command =
            eventful && rng_percent(&rng, 15) ? stored_any_command(&rng, &game->view) : chosen;
        check(game, command, &rng, tally);
        game_apply(game, command, &events);
    }
    bot_free(bot);
    game_free(game);
}

static void add_brawler(Game *game, Kind kind, Rng *rng) {
    const Kind elite = any_kind_of(rng, CATEGORY_ELITE);
    Point at = game->view.at;
    at.x += rng_between(rng, -3, 3);
    at.y += rng_between(rng, -3, 3);
    if (!(view_spot(&game->view, at).flags & SPOT_VISIBLE) || !is_vacant(game, at))
        return;
    Actor *monster = monster_add(game, kind, at, MOOD_HUNTING);
    if (!monster)
        return;
    monster->elite = rng_percent(rng, 50) && elite_suits(elite, kind) ? elite : KIND_NONE;
    monster->health = rng_between(rng, 1, monster->health);
    alert(game, monster, game->view.at);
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

void play_brawl(int32_t seed, TurnCheck *check, Tally *tally) {
    static Events events;
    Rng rng = rng_stream(1, "brawl", seed);
    Game *game =
        game_start(&(Seed){.value = (uint64_t)seed}, (Start){.trade = seed % TRADE_COUNT}, &events);
    give_random_build(game, (uint64_t)seed);
    const int32_t depth = 1 + seed % LAST_DEPTH;
    CHECK(
        enter_level(game, level_id((uint64_t)seed, depth, seed % sides_at(depth)), &(Failure){0}));
    const KindId *monsters = kinds_in(CATEGORY_MONSTER);
    int32_t kinds = 0;
    while (monsters[kinds])
        kinds++;
    CHECK(kinds > 0);
    for (int32_t i = 0; i < BRAWL_TURNS && game->phase == PHASE_PLAYING; i++) {
        game->actors[PLAYER].max_health = PLENTY;
        game->actors[PLAYER].health = PLENTY - 1;
        game->hero.pack[0] = one_of(any_carried_kind(&rng));
        game_refresh(game);
        if (game->view.sighting_count < 1 + seed % 5)
            add_brawler(game, monsters[i < 30 ? seed % kinds : rng_below(&rng, kinds)], &rng);
        if (seed % 2 && rng_percent(&rng, 15))
            strew(game, &rng);
        const Command command = any_brawling_command(&rng, &game->view);
        check(game, command, &rng, tally);
        game_apply(game, command, &events);
        CHECK_THAT(!save_find_flaw(game), "a save would be refused for its %s",
                   save_find_flaw(game));
    }
    game_free(game);
}
