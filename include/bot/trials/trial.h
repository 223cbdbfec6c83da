/* One run, played by the computer through the same commands and view as a person's. */
#ifndef BOT_TRIALS_TRIAL_H
#define BOT_TRIALS_TRIAL_H

#include "bot/policy.h"
#include "game/game.h"

#include <stdio.h>

/* A run is left unfinished only by someone who was watching it. */
typedef enum {
    OUTCOME_WON,
    OUTCOME_DIED,
    OUTCOME_STALLED,
    OUTCOME_STOPPED,
    OUTCOME_COUNT
} TrialOutcome;

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];

/* A set of depths: bit 1 is depth 1. */
typedef uint16_t Depths;

typedef struct {
    TrialOutcome outcome;
    Kind cause; /* of death */
    int32_t depth, turns;
    int32_t kills, dungeon_kills; /* as in Hero */
    Start start;
    char path[LAST_DEPTH + 1];  /* a letter for each level's side */
    int32_t prizes[FATE_COUNT]; /* on the levels that it left */
    Depths themes[THEME_COUNT]; /* where it met each */
    Depths kinds[KIND_COUNT];   /* where it wore gear, had a relic or item, met a condition */
    bool used[KIND_COUNT];      /* consumables */
} TrialResult;

typedef struct {
    Game *game;
    Bot *bot;
    const View *view;
    Refusal refusal; /* of the latest command */
    Events events;
    int32_t refusals; /* in a row */
    int32_t commands; /* on this level */
    TrialResult so_far;
} Trial;

void trial_start(Trial *trial, const Seed *seed, Policy policy, Start start);
void trial_free(Trial *trial);

/* Whether the run has ended, or the bot has stalled. */
bool trial_is_over(const Trial *trial);
/* The bot chooses a command, and it is applied. */
void trial_step(Trial *trial);
void trial_apply(Trial *trial, Command command);
TrialResult trial_result(const Trial *trial);

typedef enum { TRIAL_TEXT, TRIAL_JSON } TrialFormat;

/* Prints one line. */
void trial_result_print(FILE *out, TrialFormat format, uint64_t seed, const TrialResult *result);

#endif
