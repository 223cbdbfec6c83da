/* The options made definite: how many rooms to lay out, and of what shapes and sizes. */
#ifndef DUNGEON_LAYOUT_RECIPE_H
#define DUNGEON_LAYOUT_RECIPE_H

#include "landmarks.h"

enum { CELLS_PER_ROOM = 190 };
enum { ROOMY_GAP = 3, TIGHT_GAP = 2 }; /* the first leaves a lane of rock between the walls */

/* The sizes of floor allowed for one shape. */
typedef struct {
    RdShape shape;
    RdCells cells;
    Size least, most;
    Size tightest; /* how far a crowded map may push both down */
} RoomKind;

typedef struct {
    Size map;
    RdCells cells;
    int32_t rooms;  /* to aim for */
    int32_t fewest; /* to settle for */
    int32_t gap;    /* the solid cells between two floors, walls included */
    RoomKind kinds[RD_SHAPE_IRREGULAR];
    int32_t kind_count;
    Size fused_most; /* of a room made of several shapes */
    RdMix mix;       /* with 0 for none */
    Landmark landmarks[MOST_LANDMARKS];
    int32_t landmark_count;
} Recipe;

static inline Landmarks landmarks_of(const Recipe *recipe) {
    return (Landmarks){recipe->landmarks, recipe->landmark_count};
}

/* The options must have passed rd_check_options, and name a layout other than a plan. */
Recipe rd_recipe_from(const RdOptions *options, Rng *rng);

/* Whether it is sure to fail, and finding that out would take long. */
bool rd_recipe_is_hopeless(const Recipe *recipe);

/* Later attempts have smaller rooms. The last has the smallest allowed, if an exact number of rooms
 * was asked for; if not, it settles for however many fit. */
Recipe rd_recipe_for_attempt(Recipe recipe, bool exact, int32_t attempt, int32_t attempts);

/* landmark_choice.c. Lists the landmarks for one attempt. False if the prefabs do not fit. */
bool rd_choose_landmarks(Recipe *recipe, const RdOptions *options, int32_t attempt,
                         int32_t attempts, Rng *rng);

/* Makes the rooms a little smaller or closer. False if they already are as tight as allowed. */
bool rd_recipe_squeeze(Recipe *recipe);

static inline const RoomKind *random_kind(const Recipe *recipe, Rng *rng) {
    return &recipe->kinds[recipe->kind_count > 1 ? rng_below(rng, recipe->kind_count) : 0];
}

/* ---- sizes.c ---- */

typedef struct {
    Size tightest, least, most;
    Size grandest; /* the most on a tall map */
} ShapeSizes;

ShapeSizes rd_usual_sizes(RdShape shape, RdCells cells);
/* A size within the limits, and as far as they allow in proportion for its shape. */
Size rd_random_size(const RoomKind *kind, Size least, Size most, Rng *rng);
RdMix rd_mix_of(const RdOptions *options);
/* No larger than the least of some kind of the recipe. */
RoomKind rd_closet_kind(const Recipe *recipe, Rng *rng);
/* The halls and galleries of one district, which may not fit it together. Returns how many. */
int32_t rd_roll_landmarks(const Recipe *recipe, Rect area, Landmark rolled[MOST_ROLLED], Rng *rng);

#endif
