/* The daily run, and how each day's went. A day is counted from 1970, in UTC. */
#ifndef RECORD_DAILY_H
#define RECORD_DAILY_H

#include "base/memory.h"
#include "game/trade.h"

enum { NO_DAY = -1, LAST_DAY = 2932896 /* of the year 9999 */, DAYS_A_WEEK = 7 };

int32_t day_of(uint64_t unix_time);

/* The day whose daily has this seed, or NO_DAY. */
int32_t day_of_seed(uint64_t seed);

Start start_of_daily(int32_t day);

/* 0 for Monday. */
int32_t weekday_of(int32_t day);

/* "2027-01-02" */
typedef struct {
    char text[16];
} Date;

Date date_of(int32_t day);

/* A run is the daily if it begins on the day, with that day's seed, trade and rank. */
bool is_daily(uint64_t seed, Start start, int32_t day_begun);

typedef struct {
    int32_t day;
    int32_t attempts; /* finished runs on its seed, until the day's end */
    int32_t depth;    /* that the first reached; 0 if that was not the daily, and so none counts */
    bool won;
} Daily;

/* In order of their days. */
typedef LIST(Daily) Dailies;

/* All zeros for a day that has none. */
Daily daily_on(const Dailies *dailies, int32_t day);

/* Adds an empty one if need be. The pointer lasts until the next is added. */
Daily *daily_entry(Dailies *dailies, int32_t day);

/* The days in a row that count, back from this one. */
int32_t daily_streak_until(const Dailies *dailies, int32_t day);

/* A streak stands while today's daily is still to be played. */
int32_t daily_streak(const Dailies *dailies, int32_t today);
int32_t daily_best_streak(const Dailies *dailies);

#endif
