/* How runs went, and how those still under way stand. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "base/memory.h"
#include "game/view.h"
#include "store/path.h"

enum { RUN_NAME_SIZE = 48, CAUSE_SIZE = 48, RELEASE_SIZE = 24 };

/* What is fixed when a run starts. Times are in seconds since 1970. */
typedef struct {
    char name[RUN_NAME_SIZE]; /* unique; its recording and report are called after it */
    uint64_t started;
    char release[RELEASE_SIZE];
    int32_t dungeon_version;
} Origin;

typedef struct {
    Origin origin;
    Seed seed;
    Start start;
    Phase phase;
    char cause[CAUSE_SIZE]; /* of death, by name; otherwise empty */
    int32_t depth, turns, kills;
    uint64_t played; /* when it ended, or was last saved */
    int32_t attempt; /* 1 for the first run on its seed; only scores_load works it out */
} Score;

typedef struct {
    /* Unfinished runs, the latest first. Then finished ones, the best first: wins by highest rank
     * and then fewest turns, and the rest by depth, then rank, then kills, then fewest turns. */
    LIST(Score) runs;
    int32_t damaged_lines, newer_lines; /* of the score file; these are left out */
    int32_t unreadable_saves;
} Scores;

/* Changes nothing on disk. Release the result with free(scores->runs.items). */
bool scores_load(Scores *scores, Failure *failure);

/* Whether it began as that day's daily. */
bool origin_is_daily(const Origin *origin, const Seed *seed, Start start);

Path scores_path(void);
Path saves_path(void);
Path report_path(const Origin *origin);
Path recording_path(const Origin *origin);

/* "won", "killed by keg ram", "abandoned" or "unfinished". */
typedef struct {
    char text[CAUSE_SIZE + 16];
} Fate;

Fate score_fate(const Score *score);

/* "2027-01-02 15:04", in the user's time zone. */
typedef struct {
    char text[24];
} LocalTime;

LocalTime local_time(uint64_t seconds);

#endif
