#include "auto/sketch.h"

#include "support/grids.h"
#include "test.h"

#include <string.h>

static const Spot SPOTS[128] = {
    ['#'] = {.ground = GROUND_WALL},
    [','] = {.ground = GROUND_CORRIDOR},
    ['\''] = {.ground = GROUND_DOOR_OPEN},
    ['>'] = {.ground = GROUND_STAIRS},
    ['L'] = {.ground = GROUND_DOOR_SHUT, .fixture = KIND_IRON_LOCK},
    ['B'] = {.ground = GROUND_DOOR_SHUT, .flags = SPOT_BOLTED},
    ['!'] = {.item = {KIND_POULTICE, KIND_NONE, 1}},
    ['^'] = {.fixture = KIND_ALARM},
    ['*'] = {.fixture = KIND_ALARM, .item = {KIND_POULTICE, KIND_NONE, 1}},
    ['&'] = {.haze = KIND_FIRE},
    ['%'] = {.cover = KIND_GREASE},
    ['~'] = {.flags = SPOT_SEEP},
    ['C'] = {.fixture = KIND_CHEST},
    ['O'] = {.fixture = KIND_PILLAR},
    ['x'] = {.flags = SPOT_MARKED},
};

SpotGrid sketch_spots;

void sketch_put(View *view, Point at, char symbol) {
    Spot spot = SPOTS[(uint8_t)symbol];
    spot.ground = spot.ground ? spot.ground : GROUND_FLOOR;
    spot.flags |= SPOT_VISIBLE;
    grid_set(&sketch_spots, grid_index(view->size, at), symbol == ' ' ? (Spot){0} : spot);
    if (symbol == ' ')
        return;
    view->seep_risen |= symbol == '~';
    view->at = symbol == '@' ? at : view->at;
    view->stairs = symbol == '>' ? at : view->stairs;
    if (strchr("zwh", symbol)) {
        const Mood mood = symbol == 'z'   ? MOOD_ASLEEP
                          : symbol == 'w' ? MOOD_WANDERING
                                          : MOOD_HUNTING;
        view->sightings[view->sighting_count++] = (Sighting){.id = grid_index(view->size, at),
                                                             .kind = KIND_CRUMBLER,
                                                             .at = at,
                                                             .health = 9,
                                                             .mood = mood};
    }
}

View *sketch_draw(const char *const rows[]) {
    static View view;
    view = (View){.spots = &sketch_spots,
                  .level.depth = 1,
                  .health = 20,

                  .stairs = NOWHERE,
                  .hero.weapon.kind = KIND_TROWEL};
    view.size.width = (int32_t)strlen(rows[0]);
    while (rows[view.size.height])
        CHECK_INT(strlen(rows[view.size.height++]), view.size.width);
    grid_reset(&sketch_spots, view.size);
    for (int32_t i = 0; i < size_area(view.size); i++) {
        const Point at = grid_point(view.size, i);
        sketch_put(&view, at, rows[at.y][at.x]);
    }
    return &view;
}

static void enter(View *view, Point at) {
    CHECK(view_can_enter(view, at) && !view_monster_at(view, at));
    CHECK(view_spot(view, at).fixture != KIND_ALARM && view_spot(view, at).haze != KIND_FIRE);
    view->at = at;
}

void sketch_move(View *view, Command command) {
    CHECK_INT(command.type, COMMAND_MOVE);
    const Point landing = view_landing(view, view->at, command.direction);
    enter(view, point_step(view->at, command.direction));
    GRID_EDIT(&sketch_spots, grid_index(view->size, view->at), cover = KIND_NONE);
    enter(view, landing);
    GRID_EDIT(&sketch_spots, grid_index(view->size, view->at), item = (Item){0});
    view->turn++;
}
