/* The pieces that the policies are made of. Each `bool f(..., Command *)` either has something to
 * suggest, and fills in the command, or returns false. */
#ifndef BOT_POLICY_PARTS_H
#define BOT_POLICY_PARTS_H

#include "auto/monster_memory.h"
#include "auto/route.h"
#include "bot/policy.h"
#include "game/preview.h"

enum { NO_ERRAND = -1, ANY_DISTANCE = 0, LONGEST_STAY = 900 };

/* The least toll of a fight that is worth a use of the verb. */
enum { WORTH_A_VERB = 5 };

/* The destination that the signs are being followed to. */
typedef struct {
    int32_t destination; /* or NO_ERRAND */
    int32_t deadline;    /* the turn on which it is given up */
    int32_t digs;        /* tried on the way */
    bool escaping;       /* the corridors are falling */
    bool given_up[MAX_DESTINATIONS];
} Errand;

typedef struct Expert Expert; /* see expert/expert.h */

/* All but the first four fields are for one level. */
struct Bot {
    Policy policy;
    uint32_t forbidden; /* a bit for each Trick */
    Expert *expert;     /* what it plans with; NULL unless it takes care */
    Route route;
    int32_t depth, level_began;
    GoalTest *goal;   /* what the route is for, if it may be followed on */
    int32_t progress; /* steps of it taken */
    Point target;     /* of head_to and head_beside */
    bool in_room;     /* while set, routes pass no door */
    Errand errand;
    Point quarry;     /* where the monster that it is after was last seen, or NOWHERE */
    int32_t chase;    /* turns spent after it since the last blow */
    int32_t stalling; /* turns spent waiting or retreating since the last blow */
    int32_t deadlock; /* turns spent fighting since any monster was brought lower than before */
    int32_t lowest[MAX_ACTORS]; /* the least health that each has had, by its id; or 0 */
    Point last[2];              /* where it stood one and two commands ago */
    int32_t pacing;             /* steps spent going to and fro between them */
    MonsterMemory monsters;
};

/* The monsters that are after the player, summed up. */
typedef struct {
    const Sighting *nearest; /* NULL if there are none */
    int32_t count;
    int32_t harm_of_staying; /* what a turn of standing still would cost */
    int32_t toll;            /* what beating them all would be likely to cost */
    bool favour_rooms;       /* one of them is worse to meet in a doorway */
} Danger;

/* A rough count of the player's blows that a monster can take, of which the first may surprise. */
static inline int32_t blows_to_kill(const View *view, const Sighting *monster) {
    const int32_t later = max32(1, min32(monster->dealt, view->damage));
    return 1 + (max32(0, monster->health - monster->dealt) + later - 1) / later;
}

static inline int32_t harm_of_step(const View *view, Direction way) {
    return preview_of(view, (Command){.type = COMMAND_MOVE, .direction = way}).harm;
}

static inline bool takes_care(const Bot *bot) {
    return bot->policy != POLICY_LAZY && bot->policy != POLICY_RECKLESS;
}

static inline bool is_expert(const Bot *bot) {
    return bot->policy == POLICY_EXPERT;
}

static inline bool reads_signs(const Bot *bot) {
    return bot->policy == POLICY_CAREFUL || bot->policy == POLICY_EXPERT;
}

static inline bool may_use(const Bot *bot, Trick trick) {
    return !(bot->forbidden >> trick & 1);
}

static inline bool has_time(const Bot *bot, const View *view) {
    return view->turn - bot->level_began < LONGEST_STAY;
}

/* It is too strong to fight, and will not follow the player out of its room. */
static inline bool is_best_outrun(const View *view, const Sighting *monster) {
    return sighting_has(monster, TAG_AVOIDABLE) &&
           (sighting_has(monster, TAG_HOMEBOUND) || sighting_has(monster, TAG_TOUGH)) &&
           blows_to_kill(view, monster) > 2;
}

/* With the plumb, nothing is worth stopping for. */
static inline bool is_escaping(const View *view) {
    return view->falls.begun && hero_has_prize(&view->hero);
}

static inline bool is_frostbitten(const View *view) {
    return status_turns(&view->statuses, KIND_FROSTBITE) > 0;
}

static inline bool is_unsafe(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return (spot.flags & SPOT_MARKED) || spot_is_burning(spot);
}

static inline bool suggest(Command *command, Command suggestion) {
    *command = suggestion;
    return true;
}

static inline bool step(Command *command, Direction way) {
    return suggest(command, (Command){.type = COMMAND_MOVE, .direction = way});
}

static inline bool stand(Command *command) {
    return suggest(command, (Command){.type = COMMAND_WAIT});
}

/* tricks.c */

bool is_allowed(const Bot *bot, const View *view, Command command);

/* walk.c */

/* Each takes a step, if the way costs no more than the budget. */
bool head_for(Bot *bot, const View *view, GoalTest *is_goal, int32_t budget, Command *command);
bool head_to(Bot *bot, const View *view, Point target, int32_t budget, Command *command);
bool head_beside(Bot *bot, const View *view, Point target, int32_t budget, Command *command);
bool head_for_stairs(Bot *bot, const View *view, int32_t budget, Command *command);

/* Takes the next step of the last route, if nothing has come up. */
bool keep_going(Bot *bot, const View *view, Command *command);

/* Goes after a monster, or with NULL, to where the last one was seen. */
bool close_in(Bot *bot, const View *view, const Sighting *monster, Command *command);

GoalTest is_by_unknown;
bool may_leave(const View *view);

/* roam.c */

/* Explores or follows the signs, loots, and takes the stairs. */
Command roam(Bot *bot, const View *view);

/* errands.c */

/* Goes by the signs to the prizes that are worth it, and then down the better stair. */
bool follow_signs(Bot *bot, const View *view, Command *command);

/* itinerary.c */

/* In health; 0 for a stair, and for what is gone or given up. */
int32_t destination_value(const Bot *bot, const View *view, int32_t index);
int32_t next_destination(const Bot *bot, const View *view);

/* sluice.c */

bool work_sluice(Bot *bot, const View *view, Command *command);

/* worth.c */

/* What it would be to gain an item, reckoned in health. */
int32_t value_of(const View *view, Item item);
int32_t gear_worth(const View *view, Item gear);

/* The side of the stair with more to offer. */
int32_t better_side(const View *view);

/* Picks one of the relics or upgrades on offer. */
Command choose_offer(const Bot *bot, const View *view);

/* kit.c */

/* What an item is good for, as its row says. */
typedef bool Purpose(const KindInfo *item);
Purpose is_healing, is_missile, is_bomb, is_decoy, is_smoke, is_wedge, is_swap, is_digger;

/* The last slot that serves the purpose, or NO_SLOT. */
int32_t slot_for(const View *view, Purpose *purpose);
bool has_free_slot(const View *view);
bool has_verb(const Bot *bot, const View *view, Kind trade);
bool use_slot(const View *view, int32_t slot, Point target, Command *command);
bool use_item(const View *view, Purpose *purpose, Point target, Command *command);
bool take_offer(const View *view, CommandType type, Command *command);
bool attack(const View *view, const Sighting *monster, Command *command);
bool tend_kit(const View *view, Command *command);

/* wagers.c */

/* Goes to the best wager that is worth its price, within the budget, and takes it. */
bool take_wager(Bot *bot, const View *view, int32_t budget, Command *command);

/* fight.c */

bool fight_carefully(Bot *bot, const View *view, Command *command);

/* The monster that it would set upon before it is noticed; or NULL. */
const Sighting *pick_prey(const Bot *bot, const View *view);

bool fight_lazily(Bot *bot, const View *view, Command *command);
bool fight_recklessly(Bot *bot, const View *view, Command *command);

/* survival.c */

Danger assess_danger(const View *view);

/* Whether a step leaves the player better off than standing still. */
bool is_safer(const View *view, const Danger *danger, Command move);

/* Steps off marks and out of fire. */
bool dodge_marks(const View *view, const Danger *danger, Command *command);
bool heal_if_failing(const View *view, const Danger *danger, Command *command);

/* Dodges, or else heals. */
bool stay_alive(const View *view, Command *command);

/* throws.c */

/* Throws something that bursts. */
bool bombard(const View *view, const Danger *danger, Command *command);

/* Throws something that hits one monster, or changes places with it. */
bool pelt(const View *view, const Danger *danger, Command *command);

/* retreat.c */

bool retreat(Bot *bot, const View *view, const Danger *danger, Command *command);

/* Walks clear of a patrol that is hunting the player. */
bool give_way(Bot *bot, const View *view, Command *command);

/* elements.c */

bool use_verb(const Bot *bot, const View *view, const Danger *danger, Command *command);
bool use_elements(const Bot *bot, const View *view, const Danger *danger, Command *command);
/* Pulls a keystone on monsters. */
bool bury(const View *view, Command *command);

/* dig.c */

/* Digs towards a destination that is a long way round. */
bool dig_short_cut(Bot *bot, const View *view, const Destination *goal, Command *command);

#endif
