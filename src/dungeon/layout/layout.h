/* The layouts. A layout only paints floor on the level's tiles, off the border, and so that no two
 * patches meet only at a corner. Every later stage reads the grid. */
#ifndef DUNGEON_LAYOUT_LAYOUT_H
#define DUNGEON_LAYOUT_LAYOUT_H

#include "dungeon/generator.h"
#include "recipe.h"

/* These three return how many rooms fitted. */
int32_t rd_layout_scatter(RdGenerator *generator, const Recipe *recipe);
int32_t rd_layout_merge(RdGenerator *generator, const Recipe *recipe);
int32_t rd_layout_bsp(RdGenerator *generator, const Recipe *recipe);

/* The lowest split of bsp that has these two different rooms on opposite sides. */
int32_t rd_split_between(const RdGenerator *generator, const int32_t rooms[2]);

/* shapes.c. The mask lasts until the next is asked for. */
RdMask rd_shape_mask(RdGenerator *generator, RdShape shape, Size size);

/* cave.c. The same. */
RdMask rd_cave_mask(RdGenerator *generator, Size box);

/* mask.c. `at` is where the mask's top left corner goes. */

/* Copies the mask on to the tiles, in a box that is all rock. */
void rd_stamp_mask(RdLevel *level, const RdMask *mask, Point at);
/* Adds the mask's floor to whatever floor is there. */
void rd_fuse_mask(RdLevel *level, const RdMask *mask, Point at);
/* Stamps a mask, and lists it as a room. */
Placement *rd_place_room(RdGenerator *generator, const RdMask *mask, Point at, RdShape shape);

/* A floor's box with the gap on its right and below. Floors are far enough apart if these do not
 * overlap. */
static inline Rect footprint(Rect box, int32_t gap) {
    return (Rect){box.x, box.y, box.width + gap, box.height + gap};
}

/* Where footprints may lie. */
static inline Rect whole_area(const Recipe *recipe) {
    return footprint(map_interior(recipe->map), recipe->gap);
}

/* Scatter and merge flag the footprints that are taken. One may pass the edge of the map. */
static inline Size footprints_size(const Recipe *recipe) {
    return (Size){recipe->map.width + recipe->gap, recipe->map.height + recipe->gap};
}

static inline void set_claimed(RdGenerator *generator, const Recipe *recipe, Rect box, bool taken) {
    fill_rect(generator->scratch, footprints_size(recipe), footprint(box, recipe->gap), taken);
}

/* Most drops miss, and nearly all of those are told by the corners and the middle alone. */
static inline bool is_crowded(const RdGenerator *generator, const Recipe *recipe, Rect box) {
    const Size size = footprints_size(recipe);
    const Rect area = footprint(box, recipe->gap);
    const uint8_t *top = &generator->scratch[grid_index(size, (Point){area.x, area.y})];
    const uint8_t *bottom = top + (area.height - 1) * size.width;
    const uint8_t *middle = top + area.height / 2 * size.width;
    return (top[0] | top[area.width - 1] | middle[area.width / 2] | bottom[0] |
            bottom[area.width - 1]) ||
           rect_holds(generator->scratch, size, area, true);
}

#endif
