#include "ui/screen/world.h"

#include "game/earshot.h"
#include "ui/cells.h"
#include "ui/screen/counts.h"
#include "ui/screen/ground.h"
#include "ui/screen/hud/card.h"
#include "ui/screen/hud/sidebar.h"
#include "ui/screen/hud/status.h"
#include "ui/screen/lines.h"

static void draw_cell(const Scene *scene, Point at, Cell look) {
    Cell *cell = scene_cell(scene, at);
    if (cell)
        *cell = look;
}

void draw_world(const Scene *scene) {
    const View *view = scene->view;
    draw_status(scene, &scene->outlook.staying);
    draw_ground(scene);
    draw_counts(scene);
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const Spot spot = view_spot(view, monster->at);
        draw_cell(scene, monster->at, monster_cell(scene->palette, monster, spot));
    }
    for (const Sighting *ally = view->allies; ally < view->allies + view->ally_count; ally++)
        draw_cell(scene, ally->at, monster_cell(scene->palette, ally, view_spot(view, ally->at)));
    draw_cell(scene, view->at, player_cell(scene->palette, view_spot(view, view->at)));
    draw_dividers(scene);
    draw_sidebars(scene);
    draw_card_places(scene);
}

void draw_earshot(const Scene *scene, Command command) {
    const View *view = scene->view;
    Earshot earshot = view_earshot(view, command);
    if (view_has_company(view)) /* shading would only get in the way of the fight */
        earshot_omit_own_room(view, &earshot);
    const Rect shown = earshot.rooms > 1 ? scene_shown_cells(scene) : (Rect){0};
    EACH_CELL(at, shown)
        if (view_spot(view, at).ground == GROUND_FLOOR && !view_uppermost(view, at) &&
            !(scene_cell(scene, at)->ink.style & STYLE_UNDERLINE) &&
            earshot_covers(view, &earshot, at))
            cell_shade(scene_cell(scene, at), scene->palette, SHADING_HEARS);
}

void draw_safe_steps(const Scene *scene) {
    for (Direction way = NORTH; scene->outlook.threatened && way < (Direction)DIRECTIONS; way++) {
        Cell *cell = scene_cell(scene, point_step(scene->view->at, way));
        if (cell && scene->outlook.steps[way] == STEP_SAFE)
            cell_shade(cell, scene->palette, SHADING_SAFE);
    }
}
