/* The pieces that the policies are made of. Each `bool f(..., Command *)` either has something to
 * suggest, and fills in the command, or returns false. */
#ifndef BOT_POLICY_PARTS_H
#define BOT_POLICY_PARTS_H

#include "auto/monster_memory.h"
#include "auto/route.h"
#include "bot/policy.h"

struct Bot {
    Policy policy;
    int32_t depth;
    Route route;
    GoalTest *goal;   /* what the route is for, if it may be followed on */
    int32_t progress; /* steps of it taken */
    Point quarry;     /* where the monster that it is after was last seen, or NOWHERE */
    int32_t chase;    /* turns spent after it since the last blow */
    int32_t stalling; /* turns spent waiting or retreating since the last blow */
    Point wager;      /* the fitting that it means to go to */
    int32_t level_began;
    Point last[2];  /* where it stood one and two commands ago */
    int32_t pacing; /* steps spent going to and fro between them */
    MonsterMemory monsters;
};

static inline bool suggest(Command *command, Command suggestion) {
    *command = suggestion;
    return true;
}

/* roam.c */

/* Steps towards the nearest goal, if one lies within the budget (0 for none). */
bool head_for(Bot *bot, const View *view, GoalTest *is_goal, int32_t budget, Command *command);
bool head_for_stairs(Bot *bot, const View *view, int32_t budget, Command *command);

/* Goes after a monster, or with NULL, to where the last one was seen. */
bool close_in(Bot *bot, const View *view, const Sighting *monster, Command *command);

/* Explores, loots and takes the stairs. */
Command roam(Bot *bot, const View *view);

/* kit.c */

/* What an item is good for, as its row says. */
typedef bool Purpose(const KindInfo *item);
Purpose is_empty, is_healing, is_missile, is_bomb, is_decoy, is_smoke, is_wedge;

/* The last slot that serves the purpose, or NO_SLOT. */
int32_t slot_for(const View *view, Purpose *purpose);
bool use_slot(const View *view, int32_t slot, Point target, Command *command);
bool use_item(const View *view, Purpose *purpose, Point target, Command *command);
bool take_offer(const View *view, CommandType type, Command *command);
bool attack(const View *view, const Sighting *monster, Command *command);
bool tend_kit(const View *view, Command *command);
Command choose_relic(const View *view);

/* wagers.c */

/* Goes to the best wager that is worth its price, within the budget, and takes it. */
bool take_wager(Bot *bot, const View *view, int32_t budget, Command *command);

/* fight.c */

bool fight_carefully(Bot *bot, const View *view, Command *command);

/* Against the nearest hunter, when beating them all would cost `toll`. */
bool use_elements(const View *view, const Sighting *monster, int32_t toll, Command *command);
bool flank(const View *view, const Sighting *monster, Command *command);

#endif
