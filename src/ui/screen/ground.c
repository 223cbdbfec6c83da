#include "ui/screen/ground.h"

#include "base/lines.h"
#include "ui/cells.h"

#include <string.h>

/* A cell is about twice as tall as it is wide. */
enum { FIRELIGHT_COLUMNS = 2, FIRELIGHT_ROWS = 1 };

static Ground ground_at(const View *view, Point at) {
    return view_spot(view, at).ground;
}

static bool is_open(const View *view, Point at) {
    const Ground ground = ground_at(view, at);
    return ground >= GROUND_RUBBLE && !ground_is_door(ground);
}

/* Two pieces of wall join only along the edge of open ground, or else walls that stand back to back
 * would be drawn as a ladder. */
static bool runs_along_opening(const View *view, Point a, Point b, Direction direction) {
    const Direction side = direction == NORTH || direction == SOUTH ? EAST : NORTH;
    const Direction other = direction_opposite(side);
    return is_open(view, point_step(a, side)) || is_open(view, point_step(a, other)) ||
           is_open(view, point_step(b, side)) || is_open(view, point_step(b, other));
}

/* The line-drawing character that joins a wall to its neighbours. */
static uint16_t wall_shape(const View *view, Point at, LineKind line) {
    unsigned touching = 0;
    unsigned joined = 0;
    for (Direction direction = NORTH; direction <= WEST; direction++) {
        const Point next = point_step(at, direction);
        const Ground ground = ground_at(view, next);
        if (!ground_is_wall(ground) && !ground_is_door(ground))
            continue;
        touching |= 1U << direction;
        if (runs_along_opening(view, at, next, direction))
            joined |= 1U << direction;
    }
    if (!touching && (is_open(view, point_step(at, EAST)) || is_open(view, point_step(at, WEST))))
        touching = ARM_NORTH;
    const unsigned arms = joined ? joined : touching;
    const bool upright = arms & ARMS_VERTICAL;
    if (!upright || !(arms & ARMS_HORIZONTAL)) /* a loose end still crosses its whole cell */
        return line_glyph(line, upright ? ARMS_VERTICAL : ARMS_HORIZONTAL).unicode;
    return line_glyph(line, arms).unicode;
}

static uint16_t floor_texture(const Stone *stone, Point at) {
    const uint32_t x = (uint32_t)at.x, y = (uint32_t)at.y;
    const uint32_t scattered = (x * 0x9E3779B1U ^ y * 0x85EBCA77U) * 0xC2B2AE3DU >> 24;
    return stone->texture[(stone->paved ? x + y : scattered) % TEXTURE_LENGTH];
}

static void draw_spot(const Scene *scene, Point at, Spot spot, Cell look, Cell *cell) {
    const Stone *stone = theme_stone(scene->theme);
    *cell = look;
    if (spot.ground == GROUND_WALL && stone->walls != WALLS_ROUGH)
        cell->glyph.unicode =
            wall_shape(scene->view, at, stone->walls == WALLS_DOUBLE ? LINE_DOUBLE : LINE_SINGLE);
    else if (look.glyph.ascii == '.')
        cell->glyph.unicode = floor_texture(stone, at);
}

static void draw_firelight(const Scene *scene, Point fire) {
    const Rect reach = {fire.x - FIRELIGHT_COLUMNS, fire.y - FIRELIGHT_ROWS,
                        2 * FIRELIGHT_COLUMNS + 1, 2 * FIRELIGHT_ROWS + 1};
    EACH_CELL(at, reach) {
        const Spot spot = view_spot(scene->view, at);
        Cell *cell = scene_cell(scene, at);
        if (cell && (spot.flags & SPOT_VISIBLE) && !ground_is_door(spot.ground))
            draw_spot(scene, at, spot, firelit_cell(scene->palette, scene->theme, spot), cell);
    }
}

Rect scene_shown_cells(const Scene *scene) {
    const Rect map = scene->regions.map;
    const Point first = {max32(scene->camera.x, 0), max32(scene->camera.y, 0)};
    const Point end = {min32(scene->camera.x + map.width, scene->view->size.width),
                       min32(scene->camera.y + map.height, scene->view->size.height)};
    return (Rect){first.x, first.y, end.x - first.x, end.y - first.y};
}

/* Neighbours are often alike, so a look is kept until the spot changes. */
void draw_ground(const Scene *scene) {
    const View *view = scene->view;
    const Rect shown = scene_shown_cells(scene);
    const bool hunted = view_is_in_fight(view);
    Spot last = {0};
    Cell look = {0};
    EACH_CELL(at, shown) {
        const Spot spot = view_spot(view, at);
        if (spot.ground <= GROUND_ROCK)
            continue;
        if (memcmp(&spot, &last, sizeof spot) != 0)
            look = (hunted ? spot_cell : quiet_spot_cell)(scene->palette, scene->theme, spot);
        last = spot;
        draw_spot(scene, at, spot, look, scene_cell(scene, at));
    }
    EACH_CELL(at, view->visible_box) {
        const Spot spot = view_spot(view, at);
        if (spot_is_burning(spot) && (spot.flags & SPOT_VISIBLE))
            draw_firelight(scene, at);
    }
}
