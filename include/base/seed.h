/* The number that a run's dungeon grows from, and the phrase it was given as, if any. */
#ifndef BASE_SEED_H
#define BASE_SEED_H

#include "base/failure.h"

#include <stdint.h>

enum { SEED_PHRASE_BYTES = 200, SEED_TEXT_SIZE = SEED_PHRASE_BYTES + 1 };

typedef struct {
    uint64_t value;
    /* In lower case with single spaces; empty for a number. It is the user's own text and may hold
     * any byte but NUL, so escape it for wherever it goes. */
    char phrase[SEED_TEXT_SIZE];
} Seed;

/* Reads a decimal or 0x number, or a phrase with at least one letter. */
bool seed_parse(const char *text, Seed *seed, Failure *failure);

/* A fresh seed, short enough to read out to a friend. */
Seed seed_random(void);

/* The same for everyone on one UTC day: the date as a number, such as 20270102. */
Seed seed_daily(int64_t unix_time);

/* The phrase, made printable, or else the number. Returns `text`. */
const char *seed_text(const Seed *seed, char text[SEED_TEXT_SIZE]);

#endif
