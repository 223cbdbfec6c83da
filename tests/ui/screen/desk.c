#include "desk.h"

#include "base/memory.h"
#include "game/things.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static Desk *desk_new(void) {
    Desk *desk = memory_new(1, sizeof *desk);
    desk->settings = settings_default();
    desk->window = (Size){80, 24};
    desk->ui = ui_new(&desk->settings, &desk->journal);
    ui_teach(desk->ui, &desk->taught);
    return desk;
}

static Desk *seat(Desk *desk, Game *game) {
    CHECK(game != NULL);
    desk->game = game;
    desk->view = game_view(game);
    desk_tell(desk);
    return desk;
}

Desk *desk_play(uint64_t seed) {
    Desk *desk = desk_new();
    return seat(desk, game_start(&(Seed){.value = seed}, (Start){0}, &desk->events));
}

Desk *desk_wander(uint64_t seed, Size level) {
    const LevelRequest request = {.options.size = level};
    Failure failure;
    Desk *desk = desk_new();
    return seat(desk, game_wander(&(Seed){.value = seed}, 1, &request, &desk->events, &failure));
}

static Spot drawn_spot(char mark) {
    static const char marks[GROUND_COUNT] = {[GROUND_UNKNOWN] = ' ',
                                             [GROUND_WALL] = '#',
                                             [GROUND_CORRIDOR] = ',',
                                             [GROUND_STAIRS] = '>',
                                             [GROUND_DOOR_SHUT] = '+'};
    const char *found = memchr(marks, mark, sizeof marks);
    return (Spot){.ground = found ? (uint8_t)(found - marks) : GROUND_FLOOR,
                  .fixture = mark == '^' ? KIND_DART_LANE : KIND_NONE,
                  .flags = mark == ' ' ? 0 : SPOT_VISIBLE};
}

Desk *desk_drawn(const char *map) {
    Desk *desk = desk_new();
    const int32_t width = (int32_t)strcspn(map, "\n");
    const Size size = {width, (int32_t)strlen(map) / (width + 1)};
    desk->drawn = (View){.level.depth = 1,
                         .turn = 50,
                         .hero.weapon.kind = KIND_TROWEL,
                         .size = size,
                         .spots = &desk->spots,
                         .visible_box = {0, 0, size.width, size.height},
                         .stairs = NOWHERE,
                         .health = 20,
                         .max_health = 20,
                         .seep_turns = NO_SEEP};
    grid_reset(&desk->spots, size);
    for (int32_t i = 0; i < size_area(size); i++) {
        const char mark = map[i + i / width];
        grid_set(&desk->spots, i, drawn_spot(mark));
        if (mark == '@')
            desk->drawn.at = grid_point(size, i);
        if (mark == '>')
            desk->drawn.stairs = grid_point(size, i);
    }
    desk->view = &desk->drawn;
    desk_screen(desk);
    return desk;
}

void desk_put(Desk *desk, Point at, Spot spot) {
    grid_set(&desk->spots, grid_index(desk->drawn.size, at), spot);
}

Sighting *desk_add_monster(Desk *desk, Kind kind, Point at) {
    const int32_t index = desk->drawn.sighting_count++;
    desk->drawn.sightings[index] =
        (Sighting){.id = index + 1, .kind = kind, .at = at, .health = 7, .max_health = 9};
    return &desk->drawn.sightings[index];
}

void desk_free(Desk *desk) {
    ui_free(desk->ui);
    if (desk->game)
        game_free(desk->game);
    canvas_free(&desk->canvas);
    ARRAY_RESET(desk->spots.cells, 0);
    free(desk);
}

void desk_tell(Desk *desk) {
    ui_tell(desk->ui, desk->view, ACCEPTED, &desk->events);
    desk_screen(desk);
}

void desk_key(Desk *desk, Key key) {
    Request request = desk->request = ui_press(desk->ui, desk->view, key);
    while (desk->game && request.type == REQUEST_COMMAND) {
        const Refusal refusal = game_apply(desk->game, request.command, &desk->events);
        ui_tell(desk->ui, desk->view, refusal, &desk->events);
        if (ui_delay(desk->ui) != UI_NOW)
            break;
        request = ui_tick(desk->ui, desk->view);
    }
    ui_draw(desk->ui, desk->view, desk->window, &desk->canvas);
}

void desk_press(Desk *desk, uint32_t code) {
    desk_key(desk, (Key){.code = code});
}

void desk_type(Desk *desk, const char *characters) {
    for (; *characters; characters++)
        desk_press(desk, (uint32_t)*characters);
}

void desk_click(Desk *desk, uint32_t code, Point screen) {
    desk_key(desk, (Key){.code = code, .at = screen});
}

void desk_finish_effects(Desk *desk) {
    while (ui_delay(desk->ui) != UI_IDLE)
        CHECK_INT(ui_tick(desk->ui, desk->view).type, REQUEST_NOTHING);
}

const char *desk_screen(Desk *desk) {
    ui_draw(desk->ui, desk->view, desk->window, &desk->canvas);
    char *to = desk->text;
    for (int32_t i = 0; i < size_area(desk->window); i++) {
        *to++ = (char)desk->canvas.cells[i].glyph.ascii;
        if ((i + 1) % desk->window.width == 0)
            *to++ = '\n';
    }
    *to = '\0';
    return desk->text;
}

Point desk_find(Desk *desk, const char *text) {
    const char *found = strstr(desk_screen(desk), text);
    const Size rows = {desk->window.width + 1, desk->window.height};
    return found ? grid_point(rows, (int32_t)(found - desk->text)) : NOWHERE;
}

Cell desk_cell(Desk *desk, int32_t east, int32_t south) {
    const Point player = desk_find(desk, "@");
    const Point at = {player.x + east, player.y + south};
    CHECK(size_contains(desk->window, player) && size_contains(desk->window, at));
    return desk->canvas.cells[grid_index(desk->window, at)];
}

Desk *desk_sit_at(Game *game) {
    Desk *desk = desk_drawn("@\n");
    desk->game = game;
    desk->view = game_view(game);
    desk_screen(desk);
    return desk;
}

void desk_leave(Desk *desk) {
    desk->game = NULL;
    desk_free(desk);
}
