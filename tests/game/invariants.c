/* What must hold after every turn of any game, worked out afresh from the grid. */
#include "bot/policy.h"
#include "game/generation.h"
#include "game/level/descent.h"
#include "game/rules/motion.h"
#include "game/rules/wager.h"
#include "game/signs_true.h"
#include "store/save.h"
#include "support/builds.h"
#include "support/kinds.h"
#include "support/soak.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = MAP_DEFAULT_WIDTH, CELLS = MAP_DEFAULT_WIDTH * MAP_DEFAULT_HEIGHT, NO_CELL = -1 };

static const int32_t AROUND[] = {-1,         1,          -WIDTH,    WIDTH,
                                 -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1};

static Category category(Kind kind) {
    return kind_info(kind)->category;
}

static int32_t cell_of(Point at) {
    return at.y * WIDTH + at.x;
}

/* Floods from a cell, never through `barred`, nor through a lock whose key is not in `keys`. */
static void flood(const Game *game, int32_t from, int32_t barred, const bool *keys, bool *reached) {
    int32_t queue[CELLS], count = 1;
    memset(reached, 0, CELLS);
    queue[0] = from;
    reached[from] = true;
    for (int32_t i = 0; i < count; i++)
        for (int32_t way = 0; way < COUNT_OF(AROUND); way++) {
            const int32_t next = queue[i] + AROUND[way];
            const Spot spot = grid_get(&game->spots, next);
            if (reached[next] || next == barred || spot.ground < GROUND_FLOOR)
                continue;
            const Category fixture = spot.fixture ? category(spot.fixture) : CATEGORY_NONE;
            const bool locked =
                keys && fixture == CATEGORY_LOCK && !keys[kind_info(spot.fixture)->key];
            reached[next] = !locked && fixture != CATEGORY_FURNITURE && fixture != CATEGORY_CHEST;
            if (reached[next])
                queue[count++] = next;
        }
}

static void check_way_out(const Game *game) {
    bool have[KIND_COUNT] = {false}, reached[CELLS];
    for (int32_t i = 0; i < game->view.hero.owned_count; i++)
        have[game->view.hero.owned[i]] = true;
    for (bool gained = true; gained;) {
        bool had[KIND_COUNT];
        memcpy(had, have, sizeof have);
        flood(game, cell_of(game->view.at), NO_CELL, have, reached);
        for (int32_t i = 0; i < CELLS; i++)
            have[grid_get(&game->spots, i).item.kind] |= reached[i];
        for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
            have[actor->carries.kind] |= actor->kind && reached[cell_of(actor->at)];
        gained = memcmp(had, have, sizeof have) != 0;
    }
    CHECK(reached[cell_of(game->exit)]);
    CHECK(game->view.level.depth < LAST_DEPTH || have[KIND_PLUMB]);
    for (int32_t room = 0; room < game->rooms.count; room++) {
        bool entered = false;
        for (int32_t i = 0; i < CELLS && !entered; i++)
            entered =
                reached[i] && zone_at(&game->zones, grid_point(game->view.size, i)) == room + 1;
        CHECK(entered);
    }
}

/* Bars the door, and sees what the player then cannot reach. */
static Lintel true_lintel(const Game *game, int32_t door) {
    bool reached[CELLS];
    flood(game, cell_of(game->view.at), door, NULL, reached);
    bool bypassed = true;
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++)
        bypassed &= grid_get(&game->spots, door + AROUND[way]).ground < GROUND_FLOOR ||
                    reached[door + AROUND[way]];
    return bypassed ? LINTEL_LOOP : reached[cell_of(game->exit)] ? LINTEL_DEAD_END : LINTEL_WAY_ON;
}

static void check_lintels(const Game *game) {
    for (int32_t i = 0; i < CELLS; i++)
        if (grid_get(&game->view.spots, i).ground >= GROUND_DOOR_SHUT &&
            i != cell_of(game->view.at))
            CHECK_INT(grid_get(&game->view.spots, i).sign, true_lintel(game, i));
}

static void check_actors(const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++) {
        if (!actor->kind)
            continue;
        const Spot spot = grid_get(&game->spots, cell_of(actor->at));
        CHECK_THAT(spot.ground >= GROUND_FLOOR && spot.ground != GROUND_DOOR_SHUT,
                   "turn %d: the %s is on ground %d", game->view.turn, kind_info(actor->kind)->name,
                   spot.ground);
        CHECK(actor->health <= actor->max_health &&
              (actor->health > 0 || game->view.phase == PHASE_DEAD));
        for (int32_t i = 0; i < actor->mark_count; i++)
            for (int32_t j = 0; j < i; j++)
                CHECK(!point_equal(actor->marks[i], actor->marks[j]));
        for (const Actor *other = game->actors; other < actor; other++)
            CHECK(!other->kind || !point_equal(other->at, actor->at));
    }
}

/* The most that the player had been told a hit could do; -1 for a hit that no figure covers. */
static int32_t shown_limit(const View *before, Kind armour, Command command, const Event *hit) {
    const bool by_monster = category(hit->who) == CATEGORY_MONSTER;
    const Resistance weakness = kind_info(hit->whom)->resists[0];
    if (!by_monster && hit->who != KIND_PLAYER)
        return kind_info(hit->who)->harm.high +
               (weakness.against == hit->what ? weakness.extra : 0) +
               ((armour == KIND_OILSKIN || armour == KIND_CUTTERS_FUR) && hit->whom == KIND_PLAYER
                    ? 2
                    : 0);
    for (const Sighting *seen = before->sightings;
         seen < before->sightings + before->sighting_count; seen++) {
        if (hit->who == KIND_PLAYER && point_equal(seen->at, hit->at) &&
            command.type != COMMAND_USE)
            return seen->dealt.high;
        if (hit->whom == KIND_PLAYER && seen->kind == hit->who &&
            armour == before->hero.armour.kind)
            return max32(seen->taken.high, seen->heavy.high);
    }
    return -1;
}

/* A blockhead's row says that it loses 4 for each square of the slide that has just been seen. */
static int32_t wear_limit(const Events *events, const Event *hit) {
    for (const Event *slide = hit; slide-- > events->items;)
        if (slide->type == EVENT_SLID && slide->whom == KIND_BLOCKHEAD &&
            point_equal(slide->at, hit->at))
            return 4 * point_distance(slide->from, slide->at);
    return 0;
}

static int32_t check_numbers(const View *before, Command command, const Events *events,
                             const View *after) {
    int32_t checked = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type != EVENT_HIT && event->type != EVENT_AMBUSH)
            continue;
        const int32_t limit = event->who == KIND_ICE
                                  ? wear_limit(events, event)
                                  : shown_limit(before, after->hero.armour.kind, command, event);
        CHECK_THAT(limit < 0 || event->amount <= limit, "%s did %d, not at most %d",
                   kind_info(event->who)->name, event->amount, limit);
        checked += limit >= 0;
    }
    CHECK(before->health < before->max_health || after->phase != PHASE_DEAD);
    return checked;
}

static int32_t count_carried(const Game *game, Kind kind) {
    int32_t count = 0;
    for (const Item *slot = game->view.hero.pack; slot < game->view.hero.pack + PACK_SLOTS; slot++)
        count += slot->kind == kind ? slot->count : 0;
    return count;
}

/* Health comes only of what is then used up: an item, a stair, an upgrade or a wager. */
static void check_healing(const Game *before, Command command, const Game *after) {
    const bool spent = command.type == COMMAND_DESCEND || command.type == COMMAND_CHOOSE ||
                       command.type == COMMAND_WAGER ||
                       (command.type == COMMAND_USE && command.slot < PACK_SLOTS &&
                        count_carried(after, before->view.hero.pack[command.slot].kind) <
                            count_carried(before, before->view.hero.pack[command.slot].kind));
    CHECK(spent || after->actors[PLAYER].health <= before->actors[PLAYER].health);
}

static Command random_command(Rng *rng, const View *view) {
    Command command = {.type = rng_percent(rng, 40) ? COMMAND_MOVE
                                                    : (CommandType)rng_below(rng, COMMAND_ABANDON)};
    const int32_t reach = rng_percent(rng, 50) ? 1 : 5;
    command.direction = (Direction)rng_below(rng, DIRECTIONS);
    command.slot = rng_between(rng, -1, PACK_SLOTS);
    command.target.x = view->at.x + rng_between(rng, -reach, reach);
    command.target.y = view->at.y + rng_between(rng, -reach, reach);
    if (view->offer_count > 0 && rng_percent(rng, 50))
        return view->offers[rng_below(rng, view->offer_count)].command;
    return command;
}

typedef struct {
    Game game;
    Spot spots[CELLS], memory[CELLS];
    Timers timers[CELLS];
} Snapshot;

static void snap(Snapshot *snapshot, const Game *game) {
    memcpy(&snapshot->game, game, sizeof *game);
    for (int32_t cell = 0; cell < CELLS; cell++) {
        snapshot->spots[cell] = grid_get(&game->spots, cell);
        snapshot->memory[cell] = grid_get(&game->view.spots, cell);
    }
    memcpy(snapshot->timers, game->timers, sizeof snapshot->timers);
}

/* Keeps a random player alive and stocked, so that the deep levels are stirred up too. */
static void provide(Game *game, Rng *rng) {
    Item *slot = &game->view.hero.pack[rng_below(rng, PACK_SLOTS)];
    const Kind item = any_carried_kind(rng);
    if (!slot->kind)
        *slot = one_of(item);
    game->actors[PLAYER].health = game->view.health = game->view.max_health;
}

/* Returns how many hits were checked against a figure. */
static int32_t play_checked(uint64_t seed, Policy policy, int32_t random_share, int32_t turns,
                            bool built) {
    static Events events;
    static Snapshot before, after;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    if (built)
        give_random_build(game, seed);
    Bot *bot = bot_new(policy);
    Rng rng = {seed};
    int32_t checked = 0;
    for (int32_t i = 0; i < turns && !phase_is_over(game->view.phase); i++) {
        if (random_share > 0 && i % 8 == 0)
            provide(game, &rng);
        const Command command = rng_percent(&rng, random_share) ? random_command(&rng, &game->view)
                                                                : bot_choose(bot, &game->view);
        snap(&before, game);
        if (game_apply(game, command, &events) != ACCEPTED) {
            snap(&after, game);
            CHECK(events.count == 0 &&
                  memcmp((const char *)&before, (const char *)&after, sizeof before) == 0);
            continue;
        }
        checked += check_numbers(&before.game.view, command, &events, &game->view);
        CHECK_THAT(!save_find_flaw(game), "a save would be refused for its %s",
                   save_find_flaw(game));
        check_healing(&before.game, command, game);
        check_actors(game);
        check_way_out(game);
        check_lintels(game);
        check_signs(game);
    }
    bot_free(bot);
    game_free(game);
    return checked;
}

static void play_as_bot(int32_t seed, Tally *tally) {
    tally->checked += play_checked((uint64_t)seed, (Policy)(seed % POLICY_COUNT), 0, 20000, false);
}

TEST(bot_games_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(4, 200), play_as_bot).checked > 300);
}

static void play_at_random(int32_t seed, Tally *tally) {
    tally->checked += play_checked((uint64_t)seed, POLICY_CAREFUL, seed % 3 == 2 ? 100 : 25,
                                   seed % 3 == 2 ? 1500 : 8000, false);
}

TEST(games_with_random_commands_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(3, 150), play_at_random).checked > 300);
}

static void play_built(int32_t seed, Tally *tally) {
    tally->checked +=
        play_checked((uint64_t)seed, (Policy)(seed % POLICY_COUNT), seed % 2 ? 25 : 0, 5000, true);
}

TEST(games_with_random_builds_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(6, 300), play_built).checked > 300);
}

/* ---- The end ---- */

static Game *arrive_at_the_end(uint64_t seed, Events *events) {
    Game *game = game_start(&(Seed){.value = seed}, (Start){.trade = (int32_t)(seed % 4)}, events);
    game->events = events;
    CHECK(enter_level(game, level_id(seed, LAST_DEPTH, 0), &(Failure){0}));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 100;
    game->view.hero.whettings = 30;
    game_refresh(game);
    return game;
}

/* Each count that was shown has run down by the turns that passed, and has ended as it said. */
static void check_counts(const View *before, const Game *game, bool left_alone) {
    for (const Fall *fall = before->falls.doors; fall < before->falls.doors + before->falls.count;
         fall++) {
        const int32_t left = fall->turns - (game->view.turn - before->turn);
        const Fall *now = fall_at(&game->view.falls, fall->door);
        const bool fallen = grid_get(&game->spots, cell_of(fall->door)).ground == GROUND_RUBBLE;
        CHECK_INT(now ? now->turns : 0, fallen ? 0 : max32(0, left));
        if (left_alone && left == 0)
            CHECK_INT(fallen, fall->shuts);
    }
}

static void apply_checked(Game *game, Command command) {
    static Events events;
    static View before;
    game->actors[PLAYER].health = game->view.health = game->view.max_health;
    before = game->view;
    const int32_t corridors = game->corridors.count;
    if (game_apply(game, command, &events) != ACCEPTED || game->view.phase == PHASE_WON)
        return;
    bool meddled = command.type != COMMAND_WAIT || game->corridors.count != corridors;
    for (const Event *event = events.items; event < events.items + events.count; event++)
        meddled |= event->type == EVENT_COLLAPSE && category(event->who) == CATEGORY_MONSTER;
    CHECK(!save_find_flaw(game));
    check_actors(game);
    check_way_out(game);
    check_lintels(game);
    check_signs(game);
    check_counts(&before, game, !meddled);
}

/* After the plumb is taken: some go straight out, some do anything at all, and some do nothing. */
typedef enum { MANNER_BRISK, MANNER_RANDOM, MANNER_IDLE, MANNERS } Manner;

static Command command_in_manner(Game *game, Bot *bot, Rng *rng, Manner manner, bool dawdles) {
    if (manner == MANNER_RANDOM && rng_percent(rng, dawdles ? 90 : 20)) {
        if (rng_percent(rng, 12))
            provide(game, rng);
        return random_command(rng, &game->view);
    }
    return manner == MANNER_IDLE && dawdles && game->view.phase == PHASE_PLAYING
               ? (Command){.type = COMMAND_WAIT}
               : bot_choose(bot, &game->view);
}

TEST(there_is_a_way_out_after_every_turn_of_the_end_however_it_is_played) {
    enum { ALL_FALLEN = 260, MOST_COMMANDS = 4000 };
    static Events events;
    for (int32_t seed = 0; seed < test_cases(6, 600); seed++) {
        Game *game = arrive_at_the_end((uint64_t)seed, &events);
        const View *view = &game->view;
        Bot *bot = bot_new(seed % 2 ? POLICY_TOURIST : POLICY_CAREFUL);
        Rng rng = {(uint64_t)seed};
        int32_t taken = 0;
        for (int32_t i = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++) {
            taken = view->falls.begun ? taken : view->turn;
            const bool dawdles = view->falls.begun && view->turn < taken + ALL_FALLEN;
            apply_checked(game,
                          command_in_manner(game, bot, &rng, (Manner)(seed % MANNERS), dawdles));
        }
        CHECK_THAT(view->phase == PHASE_WON, "seed %d ends in phase %d at %d,%d, %s the plumb",
                   seed, view->phase, view->at.x, view->at.y,
                   view->falls.begun ? "with" : "without");
        bot_free(bot);
        game_free(game);
    }
}

/* Plays to a depth, and takes a snapshot on arrival. The one relic whose stated job is to change
 * each level is taken away. */
static void arrive_at(Snapshot *snapshot, uint64_t seed, Policy policy, int32_t depth) {
    static Events events;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    Bot *bot = bot_new(policy);
    while (game->view.level.depth < depth) {
        game->actors[PLAYER].health = game->view.health = game->view.max_health;
        if (hero_owns(&game->view.hero, KIND_LOOSE_MORTAR))
            hero_lose(&game->view.hero, KIND_LOOSE_MORTAR);
        game_apply(game, bot_choose(bot, &game->view), &events);
    }
    snap(snapshot, game);
    bot_free(bot);
    game_free(game);
}

static void compare_arrivals(int32_t seed, Tally *tally) {
    static Snapshot careful, reckless;
    arrive_at(&careful, (uint64_t)seed, POLICY_CAREFUL, 2 + seed % 8);
    arrive_at(&reckless, (uint64_t)seed, POLICY_RECKLESS, 2 + seed % 8);
    CHECK(careful.game.view.turn != reckless.game.view.turn || careful.game.view.hero.kills > 0);
    if (careful.game.view.level.side != reckless.game.view.level.side)
        return;
    tally->checked++;
    for (int32_t i = 0; i < CELLS; i++)
        CHECK_THAT(memcmp(&careful.spots[i], &reckless.spots[i], sizeof(Spot)) == 0,
                   "cell %d differs, with %s and %s", i, kind_info(careful.spots[i].fixture)->name,
                   kind_info(reckless.spots[i].fixture)->name);
    CHECK(careful.game.rng.state == reckless.game.rng.state);
    for (int32_t i = 1; i < MAX_ACTORS; i++) {
        const Actor *a = &careful.game.actors[i], *b = &reckless.game.actors[i];
        CHECK(a->kind == b->kind && point_equal(a->at, b->at) && a->mood == b->mood &&
              a->carries.kind == b->carries.kind);
    }
}

TEST(a_fresh_level_is_the_same_however_the_earlier_ones_were_played) {
    CHECK(soak_seeds(test_cases(8, 200), compare_arrivals).checked >= 3);
}

/* Stands the player on a cell beside a fitting, with the keys to get there. */
static bool stand_by(Game *game, Point fitting) {
    bool reached[CELLS];
    flood(game, cell_of(game->view.at), NO_CELL, NULL, reached);
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point at = point_step(fitting, way);
        if (!reached[cell_of(at)])
            continue;
        Actor *other = actor_at(game, at);
        if (other && !is_player(other))
            actors_swap(game, &game->actors[PLAYER], other);
        else
            actor_throw(game, &game->actors[PLAYER], at);
        EACH_KIND(kind)
            if (category(kind) == CATEGORY_KEY)
                hero_gain(&game->view.hero, kind);
        game_refresh(game);
        return true;
    }
    return false;
}

/* Pays each price in turn, a far lever's first if it has to be; and counts what was taken. */
static void take_every_wager(Game *game, int32_t *taken) {
    static Events events;
    for (int32_t i = 0; i < 2 * game->fitting_count; i++) {
        const Point at = game->fittings[i % game->fitting_count];
        const Kind fitting = spot_at(game, at).fixture;
        if (!kind_info(fitting)->wager || !stand_by(game, at)) {
            CHECK_THAT(!kind_info(fitting)->wager || i < game->fitting_count, "no way to the %s",
                       kind_info(fitting)->name);
            continue;
        }
        const Terms *terms = view_terms(&game->view, (Command){COMMAND_WAGER, .target = at});
        CHECK(terms != NULL);
        game->events = &events;
        events.count = 0;
        game->players_doing = true;
        wager_take(game, *terms);
        game->view.phase = PHASE_PLAYING; /* a prize that is a choice is left unchosen */
        game_refresh(game);
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
        taken[fitting]++;
        check_way_out(game);
        check_lintels(game);
    }
}

TEST(a_level_can_be_finished_with_its_wager_taken_or_left) {
    static Events events;
    int32_t taken[KIND_COUNT] = {0};
    for (int32_t seed = 0, levels = 0; levels < test_cases(600, 100000); seed++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        const Hero fresh = game->view.hero;
        for (int32_t depth = 1; depth < LAST_DEPTH; depth++) {
            game->actors[PLAYER].health = game->actors[PLAYER].max_health = 100;
            game->view.hero = fresh;
            game->view.hero.armour = one_of(KIND_FELT_COAT);
            game->view.hero.pack[0] = one_of(KIND_AWL);
            game->view.phase = PHASE_PLAYING;
            const LevelId id = level_id((uint64_t)seed, depth, seed % sides_at(depth));
            CHECK(enter_level(game, id, &(Failure){0}));
            game_refresh(game);
            if (game->fitting_count == 0)
                continue;
            levels++;
            check_way_out(game);
            take_every_wager(game, taken);
        }
        game_free(game);
    }
    EACH_KIND(kind)
        CHECK_THAT(!kind_info(kind)->wager || taken[kind] > 0, "no %s", kind_info(kind)->name);
}
