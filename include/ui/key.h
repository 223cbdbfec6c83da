/* A key press or a click, the same from every terminal. */
#ifndef UI_KEY_H
#define UI_KEY_H

#include "base/geom.h"

/* Keys that are not characters. They start above Unicode, so one number can be either. */
typedef enum {
    CODE_NONE = 0,
    CODE_UP = 0x110000,
    CODE_DOWN,
    CODE_LEFT,
    CODE_RIGHT,
    CODE_HOME,
    CODE_END,
    CODE_PAGE_UP,
    CODE_PAGE_DOWN,
    CODE_CENTRE, /* keypad 5 */
    CODE_ENTER,
    CODE_ESCAPE,
    CODE_TAB,
    CODE_BACKSPACE,
    CODE_DELETE,
    /* These cannot be bound to actions. */
    CODE_CLICK,
    CODE_RIGHT_CLICK,
    CODE_WHEEL_UP,
    CODE_WHEEL_DOWN,
    CODE_POINT,        /* the mouse has moved, with no button down */
    CODE_FALSE_ESCAPE, /* the latest Esc has turned out to be the start of another key */
} KeyCode;

typedef struct {
    uint32_t code; /* a printable character, or a KeyCode */
    bool shift;    /* with a KeyCode; a character has its own capital. For Esc, it was Alt. */
    Point at;      /* the screen cell of a click */
    bool queued;   /* typed ahead: it was already waiting when the latest frame was shown */
    int64_t time; /* when it was read, in milliseconds on any steady clock; for a replay's digits */
} Key;

enum { KEY_NAME_SIZE = 12 };

/* "k", "Up", "PgDn", "Space"... Returns `name`. */
const char *key_label(uint32_t code, char name[KEY_NAME_SIZE]);

/* The reverse: one printable character, or a name in any letter case. Otherwise CODE_NONE. */
uint32_t key_named(const char *name);

#endif
