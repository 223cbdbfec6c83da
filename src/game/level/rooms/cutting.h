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

#define COLON_IS_MISSING "a colon, or a blank line before the drawing, is missing at"

/* Parts "key: value", of which the key may itself be a colon. False if it is not of that form. */
static inline bool cut_setting(char *line, char **key, char **value) {
    *value = cut(line + 1, ":");
    if (!*value)
        return false;
    *key = trimmed(line);
    *value = trimmed(*value);
    return true;
}

/* Passes over the word if the text starts with it, and says whether it did. */
static inline bool skip(char **text, const char *word) {
    const bool there = text_starts_with(*text, word);
    *text += there ? strlen(word) : 0;
    return there;
}

#endif
