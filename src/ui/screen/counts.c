#include "ui/screen/counts.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static bool is_digit(const Cell *cell) {
    return cell && cell->glyph.ascii >= '0' && cell->glyph.ascii <= '9';
}

/* Each is tried only if the one before finds no place. */
typedef enum { PLACE_IN_ROCK, PLACE_APART, PLACE_ANYWHERE, PLACE_COUNT } Placing;

static bool is_free_stone(const Scene *scene, Point at, Placing placing) {
    const Ground ground = view_spot(scene->view, at).ground;
    return scene_cell(scene, at) &&
           (placing == PLACE_IN_ROCK ? ground <= GROUND_ROCK : !ground_is_walkable(ground));
}

/* It must not cover a way, nor run into another count or into a door that is marked 8. */
static bool fits(const Scene *scene, Point start, int32_t width, Placing placing) {
    const Rect near = placing == PLACE_ANYWHERE ? (Rect){start.x - 1, start.y, width + 2, 1}
                                                : (Rect){start.x - 2, start.y, width + 4, 1};
    EACH_CELL(at, near) {
        const bool covered = at.x >= start.x && at.x < start.x + width;
        if (is_digit(scene_cell(scene, at)) || (covered && !is_free_stone(scene, at, placing)))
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

static bool draw_count_by(const Scene *scene, const Fall *fall, Placing placing) {
    char digits[sizeof "-2147483648"];
    const int32_t width = snprintf(digits, sizeof digits, "%d", fall->turns);
    const Point offsets[] = {{0, -1}, {1 - width, -1}, {0, 1},  {1 - width, 1},
                             {1, -1}, {-width, -1},    {1, 1},  {-width, 1},
                             {2, 0},  {-1 - width, 0}, {0, -2}, {0, 2}};
    for (int32_t i = 0; i < COUNT_OF(offsets); i++) {
        const Point start = {fall->door.x + offsets[i].x, fall->door.y + offsets[i].y};
        const bool is_far = abs(offsets[i].y) > 1 || offsets[i].y == 0;
        if ((is_far && placing == PLACE_IN_ROCK) || !fits(scene, start, width, placing))
            continue;
        for (int32_t place = 0; place < width; place++)
            *scene_cell(scene, (Point){start.x + place, start.y}) = (Cell){
                {(uint8_t)digits[place], (uint8_t)digits[place]}, count_ink(scene->palette, fall)};
        return true;
    }
    return false;
}

static bool draw_count(const Scene *scene, const Fall *fall) {
    for (Placing placing = PLACE_IN_ROCK; placing < PLACE_COUNT; placing++)
        if (draw_count_by(scene, fall, placing))
            return true;
    return false;
}

/* A door in sight, or else the nearer. */
static bool comes_first(const View *view, const Fall *fall, const Fall *other) {
    const bool seen = view_spot(view, fall->door).flags & SPOT_VISIBLE;
    if (seen != ((view_spot(view, other->door).flags & SPOT_VISIBLE) != 0))
        return seen;
    return point_distance(view->at, fall->door) <= point_distance(view->at, other->door);
}

/* A corridor has one count, however many of its doors are known. Those are listed together. */
void draw_counts(const Scene *scene) {
    const Falls *falls = &scene->view->falls;
    for (int32_t i = 0; i < falls->count; i++) {
        const Fall *one = &falls->doors[i], *other = one;
        if (i + 1 < falls->count && falls->doors[i + 1].corridor == one->corridor)
            other = &falls->doors[++i];
        const bool in_order = comes_first(scene->view, one, other);
        if (!draw_count(scene, in_order ? one : other))
            draw_count(scene, in_order ? other : one);
    }
}
