/* How tables and reports word a score. */
#include "store/scores.h"

#include <stdio.h>
#include <time.h>

Fate score_fate(const Score *score) {
    Fate fate = {"unfinished"};
    if (score->phase == PHASE_WON)
        fate = (Fate){"won"};
    else if (score->phase == PHASE_ABANDONED)
        fate = (Fate){"abandoned"};
    else if (score->phase == PHASE_DEAD)
        snprintf(fate.text, sizeof fate.text, "killed%s%s", score->cause[0] ? " by " : "",
                 score->cause);
    return fate;
}

LocalTime local_time(uint64_t seconds) {
    LocalTime when;
    struct tm parts;
    if (!localtime_r(&(time_t){(time_t)seconds}, &parts) ||
        !strftime(when.text, sizeof when.text, "%Y-%m-%d %H:%M", &parts))
        return (LocalTime){"?"};
    return when;
}
