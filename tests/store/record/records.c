#include "records.h"

#include "game/generation.h"

#include <stdio.h>

Score made_up_score(uint64_t seed, int32_t depth) {
    static uint32_t count;
    const uint64_t now = (uint64_t)SATURDAY * DAY_SECONDS + ++count;
    Score score = {.origin = {.started = now, .dungeon_version = DUNGEON_VERSION},
                   .seed.value = seed,
                   .phase = PHASE_DEAD,
                   .cause = "keg ram",
                   .depth = depth,
                   .turns = 100 * depth,
                   .played = now};
    snprintf(score.origin.name, sizeof score.origin.name, "1-%x", (unsigned)count);
    return score;
}

void add_score(Score score) {
    CHECK(score_enter(&score, &(RunTally){.slain[KIND_SOT] = 2}));
}

const Record *record_in_state(RecordState state) {
    static Record record;
    record_free(&record);
    CHECK_INT(record_read(&record), state);
    return &record;
}
