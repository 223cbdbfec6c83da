/* What the parts of the expert share. */
#ifndef BOT_EXPERT_PLAN_H
#define BOT_EXPERT_PLAN_H

#include "bot/expert/expert.h"
#include "game/dry_run.h"

enum { LONGEST_PLAN = 32, MAX_OPENINGS = 160 };

/* Costs are in tenths of a point of health. */
enum { POINT = 10, DEATH_COST = 1000 * POINT };

typedef struct {
    int32_t count;
    Command items[LONGEST_PLAN];
} Commands;

/* The first commands of a plan. */
typedef struct {
    Commands commands;
    bool holds;    /* then it lets the hunters come, and uses what is at hand on them */
    bool walks_on; /* it is the way that the bot was going anyway */
} Opening;

typedef struct {
    int32_t count;
    Opening items[MAX_OPENINGS];
} Openings;

/* An opening that has been played to the end of the fight. */
typedef struct {
    Commands commands;
    uint64_t expected[LONGEST_PLAN]; /* the view_digest before each command */
    int32_t cost;
    bool walks_on;
} Plan;

struct Expert {
    DryRun *run;
    Route route;
    Openings openings;
    bool is_foe[MAX_ACTORS]; /* the monsters that this fight is with, by their ids */
    Plan plan;
    int32_t followed;  /* commands of the plan */
    int32_t simulated; /* turns, in the present search */
};

/* Differs if the player or any monster in sight does. */
uint64_t view_digest(const View *view);

/* Whether all has gone as the plan foresaw, and it has a command left. */
bool is_on_course(const Expert *expert, const View *view);
bool next_command(Expert *expert, Command *command);

/* openings.c */
void list_openings(Bot *bot, const View *view);

/* Only those that are one command long. */
void list_first_commands(Bot *bot, const View *view);

/* Whether a square of a room is beside something to pull, tip, ring or fell. */
bool is_by_usable_fixture(const View *view, Point at);

/* rollout.c: gives up, with a cost of at least `limit`, once the plan cannot cost less. */
void play_out(Bot *bot, const View *view, const Opening *opening, int32_t limit, Plan *plan);

/* brawl.c: the plain way of fighting. `quiet` is the turns for which no foe has come nearer. */
Command brawl(Bot *bot, const View *view, bool holds, int32_t quiet);

/* Whether a command would do more to the foes than a blow would, and nothing to the player. */
bool beats_a_blow(Bot *bot, const View *view, Command command);
bool use_what_is_at_hand(Bot *bot, const View *view, Command *command);

/* costs.c */

/* What a command uses up. */
int32_t cost_of_command(const View *view, Command command);

/* What it would still take to deal with a monster that was seen so at the start. */
int32_t cost_of_survivor(const View *start, const Sighting *seen, const Actor *survivor);

/* The loss of health, which is worse the less is left. */
int32_t cost_of_health(const View *start, const View *end);

/* The prizes that are given up by taking the stairs now. */
int32_t cost_of_leaving(const Bot *bot, const View *view);

#endif
