#ifndef BOT_TRIALS_PERCENT_H
#define BOT_TRIALS_PERCENT_H

#include <stdint.h>

/* 0 if the whole is. */
static inline double percent(double part, uint64_t whole) {
    return whole ? 100 * part / (double)whole : 0;
}

#endif
