/* Short animations, laid over a map that already shows the outcome, so skipping one hides nothing.
 */
#ifndef UI_EFFECTS_H
#define UI_EFFECTS_H

#include "game/event.h"
#include "scene.h"

enum { EFFECT_FRAME_MILLISECONDS = 25, MAX_SPARKS = 256 };

typedef enum {
    SPARK_GLYPH, /* shows a kind's glyph */
    SPARK_FLASH, /* lights up the cell in a kind's hue */
    SPARK_TRAIL, /* shades a cell that an automatic action walked over */
} SparkType;

/* One cell's part in an effect, from frame `first` to just before frame `end`. */
typedef struct {
    SparkType type;
    Point at;
    Cell look;
    int32_t first, end;
} Spark;

/* All zeros has nothing to show. */
typedef struct {
    Spark sparks[MAX_SPARKS];
    int32_t count;
    int32_t frame, frames;
} Effects;

static inline bool effects_running(const Effects *effects) {
    return effects->frame < effects->frames;
}

void effects_clear(Effects *effects);
void effects_add_events(Effects *effects, Palette palette, const View *view, const Events *events);

/* Marks the latest step of a walk, to show where the player has come from. */
void effects_add_footstep(Effects *effects, Point at);

void effects_draw(const Effects *effects, const Scene *scene);

#endif
