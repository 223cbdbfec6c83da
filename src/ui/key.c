#include "ui/key.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <strings.h>

/* A key goes by its first name here. */
static const struct {
    uint32_t code;
    const char *name;
} NAMES[] = {
    {CODE_UP, "Up"},          {CODE_DOWN, "Down"},
    {CODE_LEFT, "Left"},      {CODE_RIGHT, "Right"},
    {CODE_HOME, "Home"},      {CODE_END, "End"},
    {CODE_PAGE_UP, "PgUp"},   {CODE_PAGE_UP, "PageUp"},
    {CODE_PAGE_DOWN, "PgDn"}, {CODE_PAGE_DOWN, "PageDown"},
    {CODE_CENTRE, "Centre"},  {CODE_CENTRE, "Center"},
    {CODE_ENTER, "Enter"},    {CODE_ENTER, "Return"},
    {CODE_ESCAPE, "Esc"},     {CODE_ESCAPE, "Escape"},
    {CODE_TAB, "Tab"},        {CODE_BACKSPACE, "Backspace"},
    {CODE_DELETE, "Del"},     {CODE_DELETE, "Delete"},
    {' ', "Space"},
};

const char *key_label(uint32_t code, char name[KEY_NAME_SIZE]) {
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].code == code) {
            snprintf(name, KEY_NAME_SIZE, "%s", NAMES[i].name);
            return name;
        }
    name[code != CODE_NONE && code < CODE_UP ? text_encode(code, name) : 0] = '\0';
    return name;
}

uint32_t key_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcasecmp(NAMES[i].name, name) == 0)
            return NAMES[i].code;
    const uint32_t character = text_next(&name);
    return text_is_printable(character) && *name == '\0' ? character : CODE_NONE;
}
