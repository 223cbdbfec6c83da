/* Taking apart, in place, the text of a room's or a lesson's file. */
#ifndef GAME_LEVEL_ROOMS_CUTTING_H
#define GAME_LEVEL_ROOMS_CUTTING_H

#include "base/text.h"

#include <string.h>

/* Ends the text at the separator, and returns what follows it; or NULL if there is none. */
static inline char *cut(char *text, const char *separator) {
    char *found = strstr(text, separator);
    if (!found)
        return NULL;
    *found = '\0';
    return found + strlen(separator);
}

static inline char *trimmed(char *text) {
    text += strspn(text, " \t\r");
    for (size_t end = strlen(text); end > 0 && strchr(" \t\r", text[end - 1]);)
        text[--end] = '\0';
    return text;
}

static inline bool skip(char **text, const char *word) {
    const bool there = text_starts_with(*text, word);
    *text += there ? strlen(word) : 0;
    return there;
}

#endif
