/* Plays any lines in a real game. Each gives an order that can be obeyed, or one clean line. */
#include "fuzz.h"

#include "base/memory.h"
#include "game/game.h"
#include "ui/plain.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEPS = 40, MAX_LINES = 20 };

static void run_goal(Game *game, AutoGoal goal, Events *events) {
    AutoAction *action = auto_new();
    const View *view = game_view(game);
    auto_start(action, view, goal);
    Command command;
    for (int32_t step = 0; step < MAX_STEPS && view->phase == PHASE_PLAYING &&
                           auto_next(action, view, &command) == STOP_NONE;
         step++)
        game_apply(game, command, events);
    auto_free(action);
}

static void obey(Game *game, Order order, Events *events, FILE *out, LastReport *reported) {
    const View *view = game_view(game);
    if (order.type == ORDER_COMMAND)
        game_apply(game, order.command, events);
    else if (order.type == ORDER_AUTO)
        run_goal(game, order.goal, events);
    else if (order.type == ORDER_LOOK && !point_equal(order.target, NOWHERE))
        plain_look_at(out, view, order.target);
    else if (order.type == ORDER_AIM)
        plain_aim(out, view, order.kind, order.command);
    else if (order.type == ORDER_ABOUT)
        plain_about(out, view, order.kind);
    else if (order.type == ORDER_LEGEND)
        plain_legend(out, order.entry);
    else if (order.type == ORDER_KNOWN)
        plain_known(out, view);
    else if (order.type == ORDER_LOOK)
        plain_look(out, view, reported);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memcpy(memory_new((int32_t)size + 1, 1), data, size), *rest = NULL;
    FILE *out = fopen("/dev/null", "w");
    Events events;
    Game *game = game_start(&(Seed){.value = size % 4}, (Start){0}, &events);
    LastReport reported = {0};
    plain_report(out, game_view(game), &reported);
    const char *line = strtok_r(text, "\n", &rest);
    for (int32_t i = 0; line && i < MAX_LINES; i++, line = strtok_r(NULL, "\n", &rest)) {
        Order order;
        Failure failure;
        if (plain_parse(game_view(game), &reported.numbers, line, &order, &failure))
            obey(game, order, &events, out, &reported);
        else if (!*failure.text || strpbrk(failure.text, "\n\r\033"))
            abort();
    }
    game_free(game);
    fclose(out);
    free(text);
    return 0;
}
