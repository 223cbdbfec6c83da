#include "ui/screen/counts.h"

#include "base/memory.h"

#include <stdio.h>

static bool is_digit(const Cell *cell) {
    return cell && cell->glyph.ascii >= '0' && cell->glyph.ascii <= '9';
}

static bool is_free_stone(const Scene *scene, Point at) {
    const Cell *cell = scene_cell(scene, at);
    return cell && !ground_is_walkable(view_spot(scene->view, at).ground) && !is_digit(cell);
}

/* It must not cover a way, nor run into another count or into a door that is marked 8. */
static bool fits(const Scene *scene, Point start, int32_t width) {
    for (int32_t i = -1; i <= width; i++) {
        const Point at = {start.x + i, start.y};
        const Cell *cell = scene_cell(scene, at);
        if (i >= 0 && i < width ? !is_free_stone(scene, at) : is_digit(cell))
            return false;
    }
    return true;
}

/* The way out is a block, and a door that cannot be passed in time is underlined. */
static Ink count_ink(Palette palette, const Fall *fall) {
    Ink ink = hue_ink(palette, fall->too_late ? HUE_RED : fall->way_out ? HUE_GREEN : HUE_YELLOW);
    ink = fall->way_out ? ink_inverted(ink) : ink;
    ink.style |= fall->too_late ? STYLE_UNDERLINE : 0;
    return ink;
}

static void draw_count(const Scene *scene, const Fall *fall) {
    char digits[sizeof "-2147483648"];
    const int32_t width = snprintf(digits, sizeof digits, "%d", fall->turns);
    const Point offsets[] = {{0, -1}, {1 - width, -1}, {0, 1},  {1 - width, 1},
                             {1, -1}, {-width, -1},    {1, 1},  {-width, 1},
                             {2, 0},  {-1 - width, 0}, {0, -2}, {0, 2}};
    for (int32_t i = 0; i < COUNT_OF(offsets); i++) {
        const Point start = {fall->door.x + offsets[i].x, fall->door.y + offsets[i].y};
        if (!fits(scene, start, width))
            continue;
        for (int32_t place = 0; place < width; place++)
            *scene_cell(scene, (Point){start.x + place, start.y}) = (Cell){
                {(uint8_t)digits[place], (uint8_t)digits[place]}, count_ink(scene->palette, fall)};
        return;
    }
}

void draw_counts(const Scene *scene) {
    for (int32_t i = 0; i < scene->view->falls.count; i++)
        draw_count(scene, &scene->view->falls.doors[i]);
}
