/* The parts of the screen that answer to the mouse. Whatever draws one says so, each frame. */
#ifndef UI_SCREEN_BUTTONS_H
#define UI_SCREEN_BUTTONS_H

#include "ui/screen/scene.h"

enum { MAX_BUTTONS = 128 };

/* One with only an area does nothing, and hides those beneath it. */
typedef struct {
    Rect area;
    uint32_t code;      /* the key that a click stands for */
    bool leaves_dialog; /* the key is one for play, so the dialog closes first */
    bool has_entry;     /* it is an entry of a list: the one that is open, or that the key opens */
    int32_t entry;
    bool has_cell; /* it stands for a cell of the level */
    Point cell;
    Item item; /* whose card it shows when pointed at */
} Button;

struct Buttons {
    int32_t count;
    Button items[MAX_BUTTONS];
};

void scene_add_button(const Scene *scene, Button button);

static inline void scene_button(const Scene *scene, Rect area, uint32_t code) {
    scene_add_button(scene, (Button){.area = area, .code = code});
}

/* The uppermost button at a place on the screen, or all zeros. In any sentence, "press" and the
 * name of a key are a button too. */
Button scene_button_at(const Scene *scene, Point at);

#endif
