#include "ui/screen/animation.h"

#include "ui/cells.h"

enum {
    FLASH_FRAMES = 4,
    RING_FRAMES = 2,
    DUST_FRAMES = 10,
    TRAIL_LENGTH = 24,
    CELLS_A_FRAME = 2,
    TRAIL_BACK = 240,
    TRAIL_FORE = 248,
    WIDEST_BURST = 6,
};

void animation_clear(Animation *animation) {
    animation->count = animation->frame = animation->frames = 0;
}

static void add(Animation *animation, CellEffect effect) {
    if (animation->count == MAX_CELL_EFFECTS)
        return;
    animation->cells[animation->count++] = effect;
    animation->frames = max32(animation->frames, effect.end);
}

/* Only footsteps are kept from one step to the next; the oldest fade first. */
void animation_add_footstep(Animation *animation, Point at) {
    Point steps[TRAIL_LENGTH] = {at};
    int32_t count = 1;
    for (int32_t i = 0; i < animation->count && count < TRAIL_LENGTH; i++)
        if (animation->cells[i].type == CELL_EFFECT_TRAIL)
            steps[count++] = animation->cells[i].at;
    animation_clear(animation);
    for (int32_t i = 0; i < count; i++)
        add(animation,
            (CellEffect){CELL_EFFECT_TRAIL, steps[i], .end = (count - i + 1) / CELLS_A_FRAME});
}

/* Returns the frame on which it lands. */
static int32_t add_flight(Animation *animation, const View *view, const Event *event, Cell look,
                          int32_t start) {
    Flight flight;
    flight_between(view, event->from, event->at, &flight);
    for (int32_t i = 0; i < flight.length; i++) {
        const int32_t frame = start + i / CELLS_A_FRAME;
        add(animation, (CellEffect){CELL_EFFECT_GLYPH, flight.path[i], look, frame, frame + 2});
    }
    return start + flight.length / CELLS_A_FRAME;
}

static void add_burst(Animation *animation, const View *view, Point centre, int32_t radius,
                      Cell look, int32_t start) {
    radius = min32(radius, WIDEST_BURST);
    for (int32_t y = centre.y - radius; y <= centre.y + radius; y++)
        for (int32_t x = centre.x - radius; x <= centre.x + radius; x++) {
            const Point at = {x, y};
            const Spot spot = view_spot(view, at);
            const int32_t frame = start + RING_FRAMES * point_distance(centre, at);
            if ((spot.flags & SPOT_VISIBLE) && ground_is_walkable(spot.ground))
                add(animation,
                    (CellEffect){CELL_EFFECT_FLASH, at, look, frame, frame + FLASH_FRAMES});
        }
}

/* Dust rolls along the known rubble between the two doors. */
static void add_collapse(Animation *animation, const View *view, const Event *event, Cell look) {
    const Point a = event->from;
    const Point b = event->at;
    for (int32_t y = min32(a.y, b.y) - 1; y <= max32(a.y, b.y) + 1; y++)
        for (int32_t x = min32(a.x, b.x) - 1; x <= max32(a.x, b.x) + 1; x++) {
            const Point at = {x, y};
            const int32_t frame = min32(point_manhattan(view->at, at) / CELLS_A_FRAME, DUST_FRAMES);
            if (view_spot(view, at).ground == GROUND_RUBBLE)
                add(animation,
                    (CellEffect){CELL_EFFECT_FLASH, at, look, frame, frame + DUST_FRAMES});
        }
}

static Cell missile_look(Palette palette, Kind kind) {
    const Category category = kind_info(kind)->category;
    if (category == CATEGORY_CONSUMABLE || category == CATEGORY_TERRAIN)
        return (Cell){kind_cell(palette, kind).glyph, hue_ink(palette, kind_info(kind)->hue)};
    return (Cell){{u'•', '*'}, INK_STRONG};
}

static void add_flash(Animation *animation, Point at, Ink ink, int32_t start) {
    add(animation, (CellEffect){CELL_EFFECT_FLASH, at, {.ink = ink}, start, start + FLASH_FRAMES});
}

void animation_add_events(Animation *animation, Palette palette, const View *view,
                          const Events *events) {
    int32_t start = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Cell look = missile_look(palette, event->what);
        switch (event->type) {
        case EVENT_FLIGHT:
            start = min32(add_flight(animation, view, event, look, start), MAX_FLIGHT);
            break;
        case EVENT_BURST:
            add_burst(animation, view, event->at, event->amount, look, start);
            break;
        case EVENT_COLLAPSE:
            add_collapse(animation, view, event, missile_look(palette, KIND_ROCKFALL));
            break;
        case EVENT_HIT:
        case EVENT_AMBUSH:
            if (event->whom == KIND_PLAYER)
                add_flash(animation, view->at, tone_ink(palette, TONE_BAD), start);
            else if (event->whom != KIND_NONE)
                add_flash(animation, event->at, INK_PLAIN, start);
            break;
        default:
            break;
        }
    }
}

static void draw_cell_effect(const CellEffect *effect, const Scene *scene) {
    Cell *cell = scene_cell(scene, effect->at);
    if (!cell || view_spot(scene->view, effect->at).ground == GROUND_UNKNOWN)
        return;
    if (effect->type == CELL_EFFECT_FLASH) {
        cell->ink = ink_inverted(effect->look.ink);
    } else if (effect->type == CELL_EFFECT_TRAIL) {
        if (!(cell->ink.style & STYLE_REVERSE))
            cell->ink.back = TRAIL_BACK;
        if (cell->ink.fore == cell->ink.back)
            cell->ink.fore = TRAIL_FORE;
    } else if (!point_equal(effect->at, scene->view->at)) {
        cell_overlay(cell, effect->look);
    }
}

void animation_draw(const Animation *animation, const Scene *scene) {
    for (int32_t i = 0; i < animation->count; i++) {
        const CellEffect *effect = &animation->cells[i];
        if (effect->first <= animation->frame && animation->frame < effect->end)
            draw_cell_effect(effect, scene);
    }
}
