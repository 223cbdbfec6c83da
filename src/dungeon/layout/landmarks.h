/* Landmarks are the rooms whose sizes are settled before the layout begins: prefabs, halls and
 * galleries. They would seldom find space among the others, so every layout serves them first. */
#ifndef DUNGEON_LAYOUT_LANDMARKS_H
#define DUNGEON_LAYOUT_LANDMARKS_H

#include "dungeon/generator.h"

/* Halls and galleries are rolled for once in each district: so many cells, as on the usual map. */
enum { DISTRICT = 1600, MOST_ROLLED = 4, MOST_LANDMARKS = RD_MAX_PREFABS + MOST_ROLLED };

typedef struct {
    Size floor;
    Size space; /* that it needs: its floor, the gap, and perhaps a way out from a marked door */
    RdShape shape;
    const RdPrefab *prefab; /* or NULL */
    bool turned;            /* a quarter, clockwise */
} Landmark;

typedef struct {
    const Landmark *items;
    int32_t count;
} Landmarks;

/* An area cut in two, and how much goes to the first part: the left, or the upper. */
typedef struct {
    bool upright;
    int32_t length, rooms, landmarks;
} Cut;

/* How many columns look as long as one row. */
static inline int32_t stretch_of(RdCells cells) {
    return cells == RD_CELLS_TALL ? 2 : 1;
}

static inline Rect first_part(Rect area, Cut cut) {
    return cut.upright ? (Rect){area.x, area.y, cut.length, area.height}
                       : (Rect){area.x, area.y, area.width, cut.length};
}

static inline Rect second_part(Rect area, Cut cut) {
    return cut.upright ? (Rect){area.x + cut.length, area.y, area.width - cut.length, area.height}
                       : (Rect){area.x, area.y + cut.length, area.width, area.height - cut.length};
}

static inline Landmarks landmarks_before(Landmarks all, int32_t index) {
    return (Landmarks){all.items, index};
}

static inline Landmarks landmarks_from(Landmarks all, int32_t index) {
    return (Landmarks){all.items + index, all.count - index};
}

Landmark rd_prefab_landmark(const RdPrefab *prefab, bool turned, Size map, int32_t gap);

/* Adds one to a list, at a random place, if they then all still fit the area. Returns the count. */
int32_t rd_add_landmark(Landmark *list, int32_t count, Landmark landmark, Rect area, Rng *rng);

/* Finds a cut that leaves space for each part's landmarks, or for a `leaf` in a part that has none.
 * There always is one if two or more landmarks fit the area. */
bool rd_cut_round_landmarks(Landmarks landmarks, Rect area, int32_t rooms, Size leaf, RdCells cells,
                            Rng *rng, Cut *cut);

/* Places it as a room, anywhere in an area that has space for it. */
void rd_place_landmark(RdGenerator *generator, const Landmark *landmark, Rect area, int32_t gap);

#endif
