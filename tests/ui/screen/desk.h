/* A player's desk: an interface, its canvas, and either a real game or a view drawn by hand. */
#ifndef TESTS_UI_SCREEN_DESK_H
#define TESTS_UI_SCREEN_DESK_H

#include "game/game.h"
#include "support/grids.h"
#include "ui/ui.h"

enum { DESK_TEXT_SIZE = 301 * 100 + 1 };

typedef struct {
    Game *game; /* NULL for a drawn view, whose commands are only noted */
    View drawn;
    SpotGrid spots;
    const View *view;
    Settings settings;
    Journal journal;
    Taught taught;
    Events events;
    Ui *ui;
    Size window;
    Canvas canvas;
    Request request; /* the answer to the latest key */
    char text[DESK_TEXT_SIZE];
} Desk;

Desk *desk_play(uint64_t seed);
Desk *desk_wander(uint64_t seed, Size level);

/* Rows ended by newlines, all in sight: # wall, . floor, , corridor, + shut door, > stairs, ^ trap,
 * and @ the player, with 20 HP and a trowel. */
Desk *desk_drawn(const char *map);
void desk_put(Desk *desk, Point at, Spot spot);
#define DESK_EDIT(desk, at, assignment)                                                            \
    GRID_EDIT(&(desk)->spots, grid_index((desk)->drawn.size, at), assignment)
Sighting *desk_add_monster(Desk *desk, Kind kind, Point at);
void desk_free(Desk *desk);

/* For a scene's game, which desk_leave does not free. */
Desk *desk_sit_at(Game *game);
void desk_leave(Desk *desk);

/* Each presses, runs any automatic action to its end, and draws. */
void desk_key(Desk *desk, Key key);
void desk_press(Desk *desk, uint32_t code);
void desk_type(Desk *desk, const char *characters);
void desk_click(Desk *desk, uint32_t code, Point screen);

/* Tells the interface of desk->events, as after a command. */
void desk_tell(Desk *desk);
void desk_finish_effects(Desk *desk);

/* Draws, and returns the screen in ASCII. */
const char *desk_screen(Desk *desk);
/* Where text first shows on the screen; NOWHERE if it does not. */
Point desk_find(Desk *desk, const char *text);
/* The cell that is so far from the player's on the screen. */
Cell desk_cell(Desk *desk, int32_t east, int32_t south);

#endif
