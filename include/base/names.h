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

NameList names_listed(const char *const names[], int32_t count);

/* Up to three "did you mean" suggestions; an empty text if no name is near. */
NameList names_nearest(const char *const names[], int32_t count, const char *word);

#endif
