/* The pieces that the policies are made of. Each `bool f(..., Command *)` either has something to
 * suggest, and fills in the command, or returns false. */
#ifndef BOT_POLICY_PARTS_H
#define BOT_POLICY_PARTS_H

#include "bot/policy.h"
#include "bot/route.h"

enum { NO_SLOT = -1 };

typedef bool GoalTest(const View *view, Point at, const void *bot);

/* Where a monster was last seen. */
typedef struct {
    int32_t id;
    Point at;
    int32_t berth; /* how far to keep from it */
    int32_t turn;
} Recollection;

struct Bot {
    Policy policy;
    int32_t depth;
    Route route;
    GoalTest *errand; /* what the route is for, if it may be followed on */
    int32_t progress; /* steps of it taken */
    Point quarry;     /* where the monster that it is after was last seen, or NOWHERE */
    int32_t chase;    /* turns spent after it since the last blow */
    int32_t stalling; /* turns spent waiting or retreating since the last blow */
    int32_t level_began;
    Point last[2];  /* where it stood one and two commands ago */
    int32_t pacing; /* steps spent going to and fro between them */
    /* Without these, a route would swing about as monsters pass in and out of sight. */
    Recollection monsters[MAX_MONSTERS];
    int32_t monster_count;
};

static inline bool suggest(Command *command, Command suggestion) {
    *command = suggestion;
    return true;
}

/* Too strong to fight, and easy to leave alone. */
static inline bool is_shunned(const Sighting *monster) {
    return monster->kind == KIND_ROUNDSMAN || monster->kind == KIND_EARWARDEN;
}

/* policy_roam.c */

void recollect_monsters(Bot *bot, const View *view);

/* Steps towards the nearest goal, if one lies within the budget (0 for none). */
bool head_for(Bot *bot, const View *view, GoalTest *is_goal, int32_t budget, Command *command);
bool head_for_stairs(Bot *bot, const View *view, int32_t budget, Command *command);

/* Goes after a monster, or with NULL, to where the last one was seen. */
bool close_in(Bot *bot, const View *view, const Sighting *monster, Command *command);

/* Explores, loots and takes the stairs. */
Command roam(Bot *bot, const View *view);

/* policy_kit.c */

int32_t slot_of(const View *view, Kind item);
bool use_item(const View *view, Kind item, Point target, Command *command);
bool take_offer(const View *view, CommandType type, Command *command);
bool attack(const View *view, const Sighting *monster, Command *command);
bool tend_kit(const View *view, Command *command);
Command choose_relic(const View *view);

/* policy_fight.c */

bool fight_carefully(Bot *bot, const View *view, Command *command);

#endif
