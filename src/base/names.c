#include "base/names.h"

#include "base/geom.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 40, MOST_SUGGESTIONS = 3, SHORTEST_PART = 3 };
enum { SLIP = 2, PART = 3, FAR = LONGEST_NAME * SLIP };

int32_t names_find(const char *const names[], int32_t count, const char *word) {
    for (int32_t i = 0; i < count; i++)
        if (names[i] && strcasecmp(names[i], word) == 0)
            return i;
    return NO_NAME;
}

NameList names_listed(const char *const names[], int32_t count) {
    NameList list = {""};
    while (count > 0 && !names[count - 1])
        count--;
    for (int32_t i = 0; i < count; i++) {
        const size_t used = strlen(list.text);
        const char *joint = used == 0 ? "" : i == count - 1 ? " or " : ", ";
        if (names[i])
            snprintf(list.text + used, sizeof list.text - used, "%s%s", joint, names[i]);
    }
    return list;
}

static bool same_letter(const char *a, const char *b) {
    return strncasecmp(a, b, 1) == 0;
}

/* How many letters must be added, dropped, changed or swapped to turn one word into the other. */
static int32_t edits_between(const char *a, int32_t a_length, const char *b, int32_t b_length) {
    int32_t edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++)
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t best = i + j;
            if (i > 0 && j > 0)
                best = min32(min32(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + !same_letter(&a[i - 1], &b[j - 1]));
            if (i > 1 && j > 1 && same_letter(&a[i - 1], &b[j - 2]) &&
                same_letter(&a[i - 2], &b[j - 1]))
                best = min32(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = best;
        }
    return edits[a_length][b_length];
}

static bool holds(const char *name, const char *part) {
    for (; *name; name++)
        if (strncasecmp(name, part, strlen(part)) == 0)
            return true;
    return false;
}

/* A part of the name ranks between one slip and two. More than a slip in three letters is FAR. */
static int32_t remoteness(const char *name, const char *word) {
    const int32_t name_length = (int32_t)strnlen(name, LONGEST_NAME);
    const int32_t word_length = (int32_t)strnlen(word, LONGEST_NAME);
    const int32_t edits = edits_between(name, name_length, word, word_length);
    if (edits > 1 && word_length >= SHORTEST_PART && holds(name, word))
        return PART;
    return edits <= max32(name_length, word_length) / 3 ? edits * SLIP : FAR;
}

NameList names_nearest(const char *const names[], int32_t count, const char *word) {
    const char *nearest[MOST_SUGGESTIONS] = {0};
    int32_t found = 0, best = FAR - 1;
    for (int32_t i = 0; i < count; i++) {
        const int32_t distance = names[i] ? remoteness(names[i], word) : FAR;
        if (distance < best) {
            best = distance;
            found = 0;
        }
        if (distance == best && found < MOST_SUGGESTIONS)
            nearest[found++] = names[i];
    }
    return names_listed(nearest, found);
}
