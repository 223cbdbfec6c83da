#include "ui/screen/world.h"

#include "game/earshot.h"
#include "ui/cells.h"
#include "ui/screen/counts.h"
#include "ui/screen/hud/sidebar.h"
#include "ui/screen/hud/status.h"

#include <string.h>

/* Neighbours are often alike, so a look is kept until the spot changes. */
static void draw_ground(const Scene *scene) {
    const View *view = scene->view;
    Spot last = {0};
    Cell look = {0};
    const Rect map = scene->regions.map;
    const Point first = {max32(scene->camera.x, 0), max32(scene->camera.y, 0)};
    const Point end = {min32(scene->camera.x + map.width, view->size.width),
                       min32(scene->camera.y + map.height, view->size.height)};
    for (int32_t y = first.y; y < end.y; y++) {

        Cell *cell = scene_cell(scene, (Point){first.x, y});
        for (int32_t x = first.x; x < end.x; x++, cell++) {
            const Spot spot = view_spot(view, (Point){x, y});
            if (spot.ground <= GROUND_ROCK)
                continue;
            if (memcmp(&spot, &last, sizeof spot) != 0)
                look = spot_cell(scene->palette, scene->theme, last = spot);
            *cell = look;
            if (spot.ground == GROUND_WALL)
                cell->glyph.unicode = wall_shape(view, (Point){x, y});
        }
    }
}

static void draw_cell(const Scene *scene, Point at, Cell look) {
    Cell *cell = scene_cell(scene, at);
    if (cell)
        *cell = look;
}

void draw_world(const Scene *scene) {
    const View *view = scene->view;
    draw_status(scene);
    draw_ground(scene);
    draw_counts(scene);
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const Spot spot = view_spot(view, monster->at);
        draw_cell(scene, monster->at, monster_cell(scene->palette, monster, spot));
    }
    for (const Sighting *ally = view->allies; ally < view->allies + view->ally_count; ally++) {
        Cell cell = monster_cell(scene->palette, ally, view_spot(view, ally->at));
        cell.ink.style |= STYLE_UNDERLINE;
        draw_cell(scene, ally->at, cell);
    }
    draw_cell(scene, view->at, player_cell(scene->palette, view_spot(view, view->at)));
    if (scene->regions.sidebar.width > 0)
        draw_sidebar(scene);
}

void draw_earshot(const Scene *scene, Command command) {
    const View *view = scene->view;
    const Earshot earshot = view_earshot(view, command);
    const Cell wave = {{'\'', '\''}, tone_ink(scene->palette, TONE_WARNING)};
    const Size shown = {scene->regions.map.width, scene->regions.map.height};
    for (int32_t i = 0; earshot.rooms > 1 && i < size_area(shown); i++) {
        const Point at = {scene->camera.x + i % shown.width, scene->camera.y + i / shown.width};
        const Spot spot = view_spot(view, at);
        Cell *cell = scene_cell(scene, at);
        if (cell && spot.ground == GROUND_FLOOR && !(spot.flags & SPOT_MARKED) &&
            !view_uppermost(view, at) && earshot_covers(view, &earshot, at))
            cell_overlay(cell, wave);
    }
}
