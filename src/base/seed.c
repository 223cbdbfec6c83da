#include "base/seed.h"

#include "base/rng.h"
#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { RANDOM_SEED_LIMIT = 1000000000 };

/* Lower-cases ASCII and squeezes spaces. Returns false if the result is too long. */
static bool normalise(const char *text, char phrase[SEED_TEXT_SIZE]) {
    size_t length = 0;
    for (text += strspn(text, " "); *text; text++) {
        if (text[0] == ' ' && (text[1] == ' ' || text[1] == '\0'))
            continue;
        if (length == SEED_PHRASE_BYTES)
            return false;
        phrase[length++] = (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
    }
    phrase[length] = '\0';
    return true;
}

static bool is_made_of(const char *text, const char *characters) {
    return *text && text[strspn(text, characters)] == '\0';
}

/* Anything beyond ASCII counts as a letter, so that phrases work in every script and locale. */
static bool has_letter(const char *phrase) {
    for (; *phrase; phrase++)
        if ((*phrase >= 'a' && *phrase <= 'z') || (uint8_t)*phrase >= 0x80)
            return true;
    return false;
}

bool seed_parse(const char *text, Seed *seed, Failure *failure) {
    *seed = (Seed){0};
    char *phrase = seed->phrase;
    if (!normalise(text, phrase))
        return fail_usage(failure, "the seed is too long; keep it to %d bytes", SEED_PHRASE_BYTES);
    const bool hex = strncmp(phrase, "0x", 2) == 0 && is_made_of(phrase + 2, "0123456789abcdef");
    if (hex || is_made_of(phrase, "0123456789")) {
        errno = 0;
        const uint64_t value = strtoull(phrase, NULL, hex ? 16 : 10);
        if (errno == ERANGE)
            return fail_usage(failure, "seed %s is too large; use a number from 0 to %" PRIu64,
                              phrase, UINT64_MAX);
        *seed = (Seed){.value = value};
        return true;
    }
    if (!has_letter(phrase))
        return fail_usage(failure,
                          "'%s' is not a seed; use a whole number from 0 to %" PRIu64
                          ", or --seed with a phrase that has a letter",
                          phrase, UINT64_MAX);
    for (; *phrase; phrase++)
        seed->value = rng_next(&(Rng){seed->value ^ (uint8_t)*phrase});
    return true;
}

Seed seed_random(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    Rng rng = rng_stream(nanoseconds, "seed", (int32_t)getpid());
    return (Seed){.value = (uint64_t)rng_below(&rng, RANDOM_SEED_LIMIT)};
}

Seed seed_daily(int64_t unix_time) {
    struct tm day;
    gmtime_r(&(time_t){(time_t)unix_time}, &day);
    const int32_t date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (Seed){.value = (uint64_t)date};
}

const char *seed_text(const Seed *seed, char text[SEED_TEXT_SIZE]) {
    if (seed->phrase[0])
        text_copy_printable(text, SEED_TEXT_SIZE, seed->phrase);
    else
        snprintf(text, SEED_TEXT_SIZE, "%" PRIu64, seed->value);
    return text;
}
