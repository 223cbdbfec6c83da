/* Short animations. The map under them already shows the outcome, so any can be skipped. */
#ifndef UI_SCREEN_ANIMATION_H
#define UI_SCREEN_ANIMATION_H

#include "game/event.h"
#include "ui/screen/scene.h"

enum { ANIMATION_FRAME_MILLISECONDS = 25, MAX_CELL_EFFECTS = 256 };

typedef enum {
    CELL_EFFECT_GLYPH, /* shows a kind's glyph */
    CELL_EFFECT_FLASH, /* lights up the cell in a kind's hue */
    CELL_EFFECT_TRAIL, /* shades a cell that an automatic action walked over */
} CellEffectType;

/* One cell's part in an effect, from frame `first` to just before frame `end`. */
typedef struct {
    CellEffectType type;
    Point at;
    Cell look;
    int32_t first, end;
} CellEffect;

/* All zeros has nothing to show. */
typedef struct {
    CellEffect cells[MAX_CELL_EFFECTS];
    int32_t count;
    int32_t frame, frames;
} Animation;

static inline bool animation_running(const Animation *animation) {
    return animation->frame < animation->frames;
}

void animation_clear(Animation *animation);
void animation_add_events(Animation *animation, Palette palette, const View *view,
                          const Events *events);

/* Marks the latest step of a walk, to show where the player has come from. */
void animation_add_footstep(Animation *animation, Point at);

void animation_draw(const Animation *animation, const Scene *scene);

#endif
