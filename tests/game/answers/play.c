#include "game/answers/play.h"

#include "auto/action.h"
#include "game/content/themes.h"
#include "game/rules/noise.h"
#include "support/grids.h"
#include "support/kinds.h"

#include <stdlib.h>
#include <string.h>

enum { HEALTH = 500, LONGEST_FIGHT = 60, QUIET_TURNS = 12, WIDEST = 32 };

static void add_cast(Game *game, const Answer *answer, char symbol, int32_t x, int32_t y) {
    if (symbol == 'x' && category_of(answer->thing) == CATEGORY_TERRAIN)
        set_cover(game, (Point){x, y}, answer->thing);
    else if (symbol == 'x')
        scene_put(answer->thing, x, y);
    if (symbol == '1' || symbol == '2' || symbol == 'z')
        scene_sleeper(symbol == '1' ? answer->monster : answer->friend, x, y);
}

static Game *set_scene(const Answer *answer) {
    char rows[ANSWER_ROWS][WIDEST] = {{0}};
    const char *drawing[ANSWER_ROWS + 1] = {NULL};
    for (int32_t y = 0; y < ANSWER_ROWS && answer->drawing[y]; y++) {
        drawing[y] = rows[y];
        for (int32_t x = 0; answer->drawing[y][x]; x++)
            rows[y][x] =
                (char)(strchr("12zx", answer->drawing[y][x]) ? '.' : answer->drawing[y][x]);
    }
    const int32_t act = (int32_t)home_of(answer->monster) / SIDES;
    Game *game = scene_start(1 + 3 * act, drawing);
    game->seep_turns = NO_SEEP;
    game->hero.whetstones = 2 * act;
    for (int32_t i = 0; i < size_area(game->size); i++)
        GRID_EDIT(&game->spots, i,
                  light = !answer->dark && game->spots.cells.items[i].ground != GROUND_CORRIDOR);
    for (int32_t y = 0; y < ANSWER_ROWS && answer->drawing[y]; y++)
        for (int32_t x = 0; answer->drawing[y][x]; x++)
            add_cast(game, answer, answer->drawing[y][x], x, y);
    EACH_MONSTER(monster, game) {
        if (answer->drawing[monster->at.y][monster->at.x] != 'z')
            alert(game, monster, player_at(game));
        monster->startled = false;
    }
    for (int32_t i = 0; answer->item && i < SLOT_STACK; i++)
        scene_give(answer->item);
    scene_set_health(HEALTH, HEALTH);
    return game;
}

/* Where the key refuses, one who knows no tricks strikes or waits all the same. */
static void press_fight_key(const Game *game) {
    AutoAction *action = auto_new();
    Command command;
    auto_start(action, &game->view, (AutoGoal){.type = AUTO_FIGHT});
    const Point nearest = game->view.sightings[0].at;
    if (auto_next(action, &game->view, &command) == STOP_NONE)
        scene_apply(command);
    else if (!view_has_company(&game->view) ||
             scene_act(COMMAND_STRIKE, nearest.x, nearest.y) != ACCEPTED)
        scene_move('.');
    auto_free(action);
}

static Point beside(const Game *game, char letter) {
    static const char letters[] = "ykuh.lbjn";
    const int32_t i = (int32_t)(strchr(letters, letter) - letters);
    return (Point){game->view.at.x + i % 3 - 1, game->view.at.y + i / 3 - 1};
}

static int32_t digit(char hexadecimal) {
    return (int32_t)strtol((char[]){hexadecimal, '\0'}, NULL, 16);
}

/* Plays one command of a script, and returns the rest. */
static const char *play_command(const Game *game, const Answer *answer, const char *script) {
    static const CommandType acts[UINT8_MAX] = {
        ['T'] = COMMAND_TIP, ['S'] = COMMAND_SHUT, ['P'] = COMMAND_PULL};
    const char *rest = script + 1;
    Refusal refusal = ACCEPTED;
    if (strchr("TSP", *script)) {
        const Point at = beside(game, *rest++);
        refusal = scene_act(acts[(uint8_t)*script], at.x, at.y);
    } else if (*script == 'U') {
        refusal = scene_use(answer->item, digit(script[1]), digit(script[2]));
        rest += 2;
    } else if (*script == 'A') {
        const Point at = scene_monster(answer->monster)->at;
        refusal = scene_use(answer->item, at.x, at.y);
    } else {
        refusal = scene_move(*script);
    }
    CHECK_THAT(refusal == ACCEPTED, "%s: refused at %s", kind_info(answer->monster)->name, script);
    return rest;
}

int32_t cost_of_scene(const Answer *answer, const char *script) {
    const Game *game = set_scene(answer);
    while (*script && *script != '>')
        script = play_command(game, answer, script);
    CHECK(*script != '>' || view_is_on_stairs(&game->view));
    for (int32_t turn = 0, quiet = 0; *script != '>' && turn < LONGEST_FIGHT && quiet < QUIET_TURNS;
         turn++) {
        quiet = view_has_company(&game->view) ? 0 : quiet + 1;
        press_fight_key(game);
    }
    return HEALTH - game->view.health;
}
