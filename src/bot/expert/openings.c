/* The openings that the expert tries, the likeliest first. None is known to be any good: the dry
 * runs decide. */
#include "bot/expert/plan.h"

#include "auto/uses.h"

enum {
    POST_BUDGET = 9,
    STAIRS_BUDGET = 24,
    POSTS_OF_A_SORT = 3,
    STEPS_ON = 12,
};

static void add(Bot *bot, Opening opening) {
    Openings *openings = &bot->expert->openings;
    if (openings->count < MAX_OPENINGS)
        openings->items[openings->count++] = opening;
}

static void add_command(Bot *bot, const View *view, Command command, bool holds) {
    if (is_allowed(bot, view, command))
        add(bot, (Opening){{1, {command}}, .holds = holds});
}

static void add_uses(Bot *bot, const View *view) {
    AimedMonsters foes = {0};
    for (int32_t i = 0; i < view->sighting_count && foes.count < MAX_AIMED_MONSTERS; i++)
        if (bot->expert->is_foe[view->sightings[i].id])
            foes.at[foes.count++] = view->sightings[i].at;
    for (int32_t slot = VERB_SLOT; slot >= 0; slot--) {
        const Uses uses = list_uses(view, slot, &foes);
        for (int32_t i = 0; i < uses.count; i++)
            add_command(bot, view, uses.items[i], false);
    }
}

/* A blow or a brickbat at each bell, prop or puffball that is near a foe. */
static void add_knocks(Bot *bot, const View *view) {
    const Rect near = rect_around(view->sightings[0].at, 3);
    EACH_CELL(at, near) {
        Flight flight;
        Command throw;
        if (!spot_knocked(view_spot(view, at)) || !(view_spot(view, at).flags & SPOT_VISIBLE))
            continue;
        if (view_aim(view, view->hero.weapon.kind, at, &flight) == ACCEPTED)
            add_command(bot, view, (Command){.type = COMMAND_STRIKE, .target = at}, false);
        else if (use_item(view, is_missile, at, &throw))
            add_command(bot, view, throw, false);
    }
}

static void add_single_commands(Bot *bot, const View *view) {
    Command command;
    for (int32_t i = 0; i < view->offer_count; i++)
        if (view->offers[i].command.type != COMMAND_WAGER)
            add_command(bot, view, view->offers[i].command, true);
    add_uses(bot, view);
    add_command(bot, view, (Command){.type = COMMAND_WAIT}, true);
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && attack(view, &view->sightings[i], &command))
            add_command(bot, view, command, false);
    if (view_has_company(view))
        add_knocks(bot, view);
}

static void add_steps(Bot *bot, const View *view) {
    EACH_DIRECTION(way)
        if (!point_equal(view_step_end(view, way), NOWHERE))
            add_command(bot, view, (Command){.type = COMMAND_MOVE, .direction = way}, false);
}

/* ---- Walks to a place at which to stand ---- */

typedef bool PostTest(const View *view, Point at);

typedef struct {
    PostTest *test;
    int32_t taken;
    Point posts[POSTS_OF_A_SORT];
} PostSearch;

static bool is_narrow(const View *view, Point at) {
    return view_spot(view, at).ground == GROUND_CORRIDOR ||
           ground_is_door(view_spot(view, at).ground);
}

bool is_by_usable_fixture(const View *view, Point at) {
    EACH_DIRECTION(way) {
        const Spot spot = view_spot(view, point_step(at, way));
        const KindInfo *fixture = kind_info(spot.fixture);
        if (spot_has_keystone(spot) ||
            (fixture->category == CATEGORY_FURNITURE && fixture->effect && !fixture->wager))
            return ground_is_in_room(view_spot(view, at).ground);
    }
    return false;
}

static bool is_stair(const View *view, Point at) {
    return view_spot(view, at).ground == GROUND_STAIRS;
}

/* One that is next to a post that has been tried would add little. */
static bool is_new_post(const View *view, Point at, const void *context) {
    const PostSearch *search = context;
    for (int32_t i = 0; i < search->taken; i++)
        if (point_distance(at, search->posts[i]) <= 1)
            return false;
    return !point_equal(at, view->at) && search->test(view, at);
}

static Commands steps_of(const Route *route, const View *view, int32_t most) {
    Commands commands = {.count = min32(route->steps.count, most)};
    for (int32_t i = 0; i < commands.count; i++) {
        const Point from = i == 0 ? view->at : route->steps.items[i - 1];
        step(&commands.items[i], direction_towards(from, route->steps.items[i]));
    }
    return commands;
}

static bool find_post(Bot *bot, const View *view, PostSearch *posts, int32_t budget) {
    const Search search = {
        .is_goal = is_new_post, .cost = cost_of_safe_step, .context = posts, .budget = budget};
    if (!route_find(&bot->expert->route, view, search))
        return false;
    posts->posts[posts->taken++] = bot->expert->route.goal;
    return true;
}

static void add_posts(Bot *bot, const View *view, PostTest *test) {
    PostSearch posts = {.test = test};
    while (posts.taken < POSTS_OF_A_SORT && find_post(bot, view, &posts, POST_BUDGET))
        add(bot, (Opening){steps_of(&bot->expert->route, view, LONGEST_PLAN / 2), .holds = true});
}

static void add_run_for_stairs(Bot *bot, const View *view) {
    PostSearch posts = {.test = is_stair};
    if (!may_leave(view) || point_equal(view->stairs, NOWHERE) ||
        !find_post(bot, view, &posts, STAIRS_BUDGET))
        return;
    Opening run = {.commands = steps_of(&bot->expert->route, view, LONGEST_PLAN - 1)};
    run.commands.items[run.commands.count++] = (Command){.type = COMMAND_DESCEND};
    add(bot, run);
}

/* The bot is asked where it would go, on a copy, so that it is left with its errand as it was. */
static void add_walk_on(Bot *bot, const View *view) {
    Bot walker = *bot;
    walker.route = bot->expert->route;
    walker.goal = NULL;
    const Command first = roam(&walker, view);
    bot->expert->route = walker.route;
    if (first.type == COMMAND_MOVE && walker.goal)
        add(bot,
            (Opening){steps_of(&walker.route, view, STEPS_ON), .holds = true, .walks_on = true});
}

void list_first_commands(Bot *bot, const View *view) {
    bot->expert->openings.count = 0;
    add_single_commands(bot, view);
    add_steps(bot, view);
}

void list_openings(Bot *bot, const View *view) {
    bot->expert->openings.count = 0;
    if (view_is_in_fight(view))
        add_walk_on(bot, view);
    add_single_commands(bot, view);
    if (may_use(bot, TRICK_GROUND))
        add_posts(bot, view, is_by_usable_fixture);
    add_posts(bot, view, is_narrow);
    add_run_for_stairs(bot, view);
    add_steps(bot, view);
}
