/* Matching what a user typed against a table of names. Letter case does not matter, and NULL
 * entries in a table are skipped. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stdint.h>

enum { NO_NAME = -1 };

/* Names for a message, such as "rect, circle or hex". */
typedef struct {
    char text[256];
} NameList;

/* The word's index, or NO_NAME. */
int32_t names_find(const char *const names[], int32_t count, const char *word);

/* The same, but forgiving: spaces, punctuation, a leading "the" and a final s do not matter, and
 * the text may begin at any word of a name and stop short. If that fits no name or several, returns
 * NO_NAME and gives the names that may have been meant. */
int32_t names_find_part(const char *const names[], int32_t count, const char *text,
                        NameList *meant);

NameList names_listed(const char *const names[], int32_t count);

/* Up to three "did you mean" suggestions; an empty text if no name is near. */
NameList names_nearest(const char *const names[], int32_t count, const char *word);

#endif
