#include "effects.h"

#include "cells.h"

enum {
    FLASH_FRAMES = 4,
    RING_FRAMES = 2,
    DUST_FRAMES = 10,
    TRAIL_LENGTH = 24,
    CELLS_A_FRAME = 2,
    TRAIL_BACK = 240,
    WIDEST_BURST = 6,
};

void effects_clear(Effects *effects) {
    effects->count = effects->frame = effects->frames = 0;
}

static void add(Effects *effects, Spark spark) {
    if (effects->count == MAX_SPARKS)
        return;
    effects->sparks[effects->count++] = spark;
    effects->frames = max32(effects->frames, spark.end);
}

/* Only footsteps are kept from one step to the next; the oldest fade first. */
void effects_add_footstep(Effects *effects, Point at) {
    Point steps[TRAIL_LENGTH] = {at};
    int32_t count = 1;
    for (int32_t i = 0; i < effects->count && count < TRAIL_LENGTH; i++)
        if (effects->sparks[i].type == SPARK_TRAIL)
            steps[count++] = effects->sparks[i].at;
    effects_clear(effects);
    for (int32_t i = 0; i < count; i++)
        add(effects, (Spark){SPARK_TRAIL, steps[i], .end = (count - i + 1) / CELLS_A_FRAME});
}

/* Returns the frame on which it lands. */
static int32_t add_flight(Effects *effects, const View *view, const Event *event, Cell look,
                          int32_t start) {
    Flight flight;
    flight_between(view, event->from, event->at, &flight);
    for (int32_t i = 0; i < flight.length; i++) {
        const int32_t frame = start + i / CELLS_A_FRAME;
        add(effects, (Spark){SPARK_GLYPH, flight.path[i], look, frame, frame + 2});
    }
    return start + flight.length / CELLS_A_FRAME;
}

static void add_burst(Effects *effects, const View *view, Point centre, int32_t radius, Cell look,
                      int32_t start) {
    radius = min32(radius, WIDEST_BURST);
    for (int32_t y = centre.y - radius; y <= centre.y + radius; y++)
        for (int32_t x = centre.x - radius; x <= centre.x + radius; x++) {
            const Point at = {x, y};
            const Spot spot = view_spot(view, at);
            const int32_t frame = start + RING_FRAMES * point_distance(centre, at);
            if ((spot.flags & SPOT_VISIBLE) && ground_is_walkable(spot.ground))
                add(effects, (Spark){SPARK_FLASH, at, look, frame, frame + FLASH_FRAMES});
        }
}

/* Dust rolls along the known rubble between the two doors. */
static void add_collapse(Effects *effects, const View *view, const Event *event, Cell look) {
    const Point a = event->from;
    const Point b = event->at;
    for (int32_t y = min32(a.y, b.y) - 1; y <= max32(a.y, b.y) + 1; y++)
        for (int32_t x = min32(a.x, b.x) - 1; x <= max32(a.x, b.x) + 1; x++) {
            const Point at = {x, y};
            const int32_t frame = min32(point_manhattan(view->at, at) / CELLS_A_FRAME, DUST_FRAMES);
            if (view_spot(view, at).ground == GROUND_RUBBLE)
                add(effects, (Spark){SPARK_FLASH, at, look, frame, frame + DUST_FRAMES});
        }
}

static Cell missile_look(Palette palette, Kind kind) {
    const Category category = kind_info(kind)->category;
    if (category == CATEGORY_CONSUMABLE || category == CATEGORY_TERRAIN)
        return kind_cell(palette, kind);
    return (Cell){{u'•', '*'}, INK_STRONG};
}

static void add_flash(Effects *effects, Point at, Ink ink, int32_t start) {
    add(effects, (Spark){SPARK_FLASH, at, {.ink = ink}, start, start + FLASH_FRAMES});
}

void effects_add_events(Effects *effects, Palette palette, const View *view, const Events *events) {
    int32_t start = 0;
    for (int32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Cell look = missile_look(palette, event->what);
        switch (event->type) {
        case EVENT_FLIGHT:
            start = min32(add_flight(effects, view, event, look, start), MAX_FLIGHT);
            break;
        case EVENT_BURST:
            add_burst(effects, view, event->at, event->amount, look, start);
            break;
        case EVENT_COLLAPSE:
            add_collapse(effects, view, event, kind_cell(palette, KIND_ROCKFALL));
            break;
        case EVENT_HIT:
        case EVENT_AMBUSH:
            if (event->whom == KIND_PLAYER)
                add_flash(effects, view->at, tone_ink(palette, TONE_BAD), start);
            else if (event->whom != KIND_NONE)
                add_flash(effects, event->at, INK_PLAIN, start);
            break;
        default:
            break;
        }
    }
}

static void draw_spark(const Spark *spark, const Scene *scene) {
    Cell *cell = scene_cell(scene, spark->at);
    if (!cell || view_spot(scene->view, spark->at).ground == GROUND_UNKNOWN)
        return;
    if (spark->type == SPARK_FLASH) {
        cell->ink = ink_inverted(spark->look.ink);
    } else if (spark->type == SPARK_TRAIL) {
        if (!(cell->ink.style & STYLE_REVERSE))
            cell->ink.back = TRAIL_BACK;
    } else if (!point_equal(spark->at, scene->view->at)) {
        cell_overlay(cell, spark->look);
    }
}

void effects_draw(const Effects *effects, const Scene *scene) {
    for (int32_t i = 0; i < effects->count; i++) {
        const Spark *spark = &effects->sparks[i];
        if (spark->first <= effects->frame && effects->frame < spark->end)
            draw_spark(spark, scene);
    }
}
