#include "review/way_out.h"

#include "game/game.h"
#include "game/preview.h"
#include "review/planner/fugitive.h"
#include "review/planner/peace.h"

#include <stdlib.h>

enum {
    MOST_TURNS = 50000, /* of dry runs, in the whole search */
    REAL_TURN_COST = 8, /* in those, as it has signs to keep up and a route to find */
    TURNS_AN_ATTEMPT = 2500,
    LONGEST_WAY = 160, /* commands */
    STRIDE_SHARE = 5,  /* the search steps back by this part of the way that it has come */
    CHECKPOINT_BACK = 48,
};

typedef struct {
    const Timeline *timeline;
    const atomic_bool *stop;
    Kind cause; /* of the death */
    Planner *planner;
    int32_t real_turns;
    Game *game;       /* on which an attempt is made */
    Game *checkpoint; /* the game after `checkpoint_at` commands, or NULL */
    int32_t checkpoint_at;
    CommandList tried;
    Events events;
} WaySearch;

bool game_is_at_peace(const Game *game) {
    if (!is_calm(game_view(game), game_is_hunted(game)))
        return false;
    Game *waiting = game_clone(game);
    const View *later = game_view(waiting);
    Events events;
    bool lasts = true;
    for (int32_t i = 0; i < PEACE_TURNS && lasts; i++) {
        game_apply(waiting, (Command){.type = COMMAND_WAIT}, &events);
        lasts = is_calm(later, game_is_hunted(waiting)) && later->health >= game_view(game)->health;
    }
    game_free(waiting);
    return lasts;
}

static int32_t turns_spent(const WaySearch *search) {
    return planner_turns(search->planner) + REAL_TURN_COST * search->real_turns;
}

static bool is_stopped(const WaySearch *search) {
    return search->stop && atomic_load(search->stop);
}

static bool may_go_on(const WaySearch *search) {
    return turns_spent(search) < MOST_TURNS && !is_stopped(search);
}

static void go_to(WaySearch *search, int32_t from) {
    if (!search->checkpoint || search->checkpoint_at > from) {
        game_free(search->checkpoint);
        search->checkpoint_at = max32(0, from - CHECKPOINT_BACK);
        search->checkpoint = timeline_game(search->timeline, search->checkpoint_at);
    }
    game_copy(search->game, search->checkpoint);
    for (int32_t i = search->checkpoint_at; i < from; i++)
        game_apply(search->game, search->timeline->commands.items[i], &search->events);
}

static bool takes_the_stairs(const View *view, Command command) {
    return command.type == COMMAND_DESCEND && preview_of(view, command).leaves;
}

/* Lets a fugitive play from the present turn, and leaves its commands in search->tried. Noting a
 * destination changes only the signs, so it is left out. */
static bool flee(WaySearch *search, bool must_leave) {
    const View *view = game_view(search->game);
    const int32_t last_turn = turns_spent(search) + TURNS_AN_ATTEMPT;
    Fugitive fugitive = fugitive_new(search->planner);
    bool escaped = false;
    search->tried.count = 0;
    for (Command command;
         !escaped && view->phase != PHASE_DEAD && search->tried.count < LONGEST_WAY &&
         !is_stopped(search) && (turns_spent(search) < last_turn || fugitive.plan.escapes) &&
         fugitive_choose(&fugitive, view, &command);
         search->real_turns++) {
        escaped = takes_the_stairs(view, command);
        if (!escaped && game_apply(search->game, command, &search->events) != ACCEPTED)
            break;
        if (command.type != COMMAND_FOLLOW)
            LIST_PUSH(search->tried, command);
        escaped = escaped || (!must_leave && game_is_at_peace(search->game));
    }
    fugitive_free(&fugitive);
    return escaped;
}

/* Plays the commands afresh, exactly as they will be shown. */
static bool prove(WaySearch *search, int32_t from, WayOut *way) {
    go_to(search, from);
    const View *view = game_view(search->game);
    const int32_t turn = view->turn;
    bool leaves = false;
    for (int32_t i = 0; i < search->tried.count; i++) {
        leaves = takes_the_stairs(view, search->tried.items[i]);
        if (!leaves && game_apply(search->game, search->tried.items[i], &search->events))
            return false;
    }
    if (!leaves && !game_is_at_peace(search->game))
        return false;
    commands_copy(&way->branch.commands, &search->tried, search->tried.count);
    *way = (WayOut){{from, way->branch.commands}, turn, leaves, view->health, view->max_health};
    return true;
}

/* Peace would only put off the Seep. Nor is it an escape for one who is at peace already, unless
 * the very next command was the fatal one. */
static bool needs_the_stairs(WaySearch *search, int32_t from) {
    return search->cause == KIND_SEEP ||
           (from < search->timeline->commands.count - 1 &&
            planner_sees_peace(search->planner, game_view(search->game)));
}

static bool attempt(WaySearch *search, int32_t from, WayOut *way) {
    const CommandList *commands = &search->timeline->commands;
    if (command_is_free(commands->items[from].type))
        return false;
    go_to(search, from);
    const View *view = game_view(search->game);
    if (!way_out_is_found(way))
        way->turn = view->turn;
    return flee(search, needs_the_stairs(search, from)) && prove(search, from, way);
}

/* Goes back by growing strides until an attempt succeeds, and then tries the turns strode over. */
static WayOut search_back(WaySearch *search) {
    const int32_t count = search->timeline->commands.count;
    WayOut way = {0};
    int32_t failed = count;
    while (failed > 0 && may_go_on(search)) {
        const int32_t from = max32(0, failed - 1 - (count - failed) / STRIDE_SHARE);
        if (attempt(search, from, &way))
            break;
        failed = from;
    }
    for (int32_t from = failed - 1;
         way_out_is_found(&way) && from > way.branch.from && may_go_on(search); from--)
        attempt(search, from, &way);
    return way;
}

WayOut way_out_search(const Timeline *timeline, const atomic_bool *stop) {
    WaySearch search = {.timeline = timeline,
                        .stop = stop,
                        .planner = planner_new(),
                        .game = timeline_game(timeline, timeline->commands.count)};
    search.cause = game_view(search.game)->cause;
    const WayOut way = search_back(&search);
    planner_free(search.planner);
    game_free(search.game);
    game_free(search.checkpoint);
    free(search.tried.items);
    return way;
}
