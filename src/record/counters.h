/* What the feats' rows look for in a turn. */
#ifndef RECORD_COUNTERS_H
#define RECORD_COUNTERS_H

#include "record/feats.h"

#define EACH_EVENT(event, turn)                                                                    \
    for (const Event *event = (turn)->events->items; /* NOLINT(bugprone-macro-parentheses) */      \
         (event) < (turn)->events->items + (turn)->events->count; (event)++)

typedef int32_t Counter(const PlayedTurn *turn, Kind subject);

/* These count the monsters to which the subject did it. */
Counter count_kills_by, count_kills_with_element, count_hurt_by, count_afflicted_by,
    count_given_status;

/* These have no subject. */
Counter count_kills, count_surprise_kills, count_kills_by_monsters, count_verb_kills_by_monsters,
    count_lost_trails, count_robberies, count_prizes, count_late_prizes, count_emptied_levels,
    count_wagers, count_stairs, count_wins_by_the_dungeon;

bool is_hurt(const PlayedTurn *turn);
bool is_hunted(const PlayedTurn *turn);
bool strikes_a_blow(const PlayedTurn *turn);
bool uses_a_poultice(const PlayedTurn *turn);

#endif
