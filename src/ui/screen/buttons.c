#include "ui/screen/buttons.h"

#include <strings.h>

#define PRESS "press "

enum { PRESS_COLUMNS = sizeof PRESS - 1, PHRASE_SIZE = PRESS_COLUMNS + KEY_NAME_SIZE };

void scene_add_button(const Scene *scene, Button button) {
    Buttons *buttons = scene->buttons;
    if (buttons && buttons->count < MAX_BUTTONS)
        buttons->items[buttons->count++] = button;
}

/* The button for "press" and a key's name, if they start there. */
static Button phrase_at(const Canvas *canvas, Point start) {
    char text[PHRASE_SIZE] = "";
    for (Point at = start; at.x - start.x < PHRASE_SIZE - 1 && size_contains(canvas->size, at);
         at.x++)
        text[at.x - start.x] = (char)canvas->cells[grid_index(canvas->size, at)].glyph.ascii;
    if (strncasecmp(text, PRESS, PRESS_COLUMNS) != 0 || text[PRESS_COLUMNS] == '\0')
        return (Button){0};
    const int32_t length = 1 + (int32_t)strcspn(text + PRESS_COLUMNS + 1, " .,;");
    text[PRESS_COLUMNS + length] = '\0';
    return (Button){.area = {start.x, start.y, PRESS_COLUMNS + length, 1},
                    .code = key_named(text + PRESS_COLUMNS)};
}

Button scene_button_at(const Scene *scene, Point at) {
    if (!scene->canvas)
        return (Button){0};
    for (int32_t x = at.x; x > at.x - PHRASE_SIZE; x--) {
        const Button phrase = phrase_at(scene->canvas, (Point){x, at.y});
        if (phrase.code != CODE_NONE && rect_contains(phrase.area, at))
            return phrase;
    }
    for (int32_t i = scene->buttons->count - 1; i >= 0; i--)
        if (rect_contains(scene->buttons->items[i].area, at))
            return scene->buttons->items[i];
    return (Button){0};
}
