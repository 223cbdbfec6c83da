/* What the automatic actions share, and the next step of each. */
#ifndef AUTO_STEPS_H
#define AUTO_STEPS_H

#include "auto/action.h"
#include "course.h"

/* A place in a run. No two commands that were carried out start from the same one. */
typedef struct {
    int32_t depth, turn;
    Point at;
} Instant;

/* The part of following the signs that the course is set for. */
typedef struct {
    int32_t destination; /* the goal's, or a key that comes first */
    int32_t rooms; /* a place that is fewer rooms from it is further on than the course leads */
} Leg;

struct AutoAction {
    AutoGoal goal;
    Awareness awareness;
    Course course;
    Leg leg;
    int32_t commands;       /* given since the start */
    Instant last;           /* when the latest was given */
    Instant paused;         /* when it was interrupted; starting again then keeps the leg */
    Instant warned_of_seep; /* when it last stopped at the edge of the Seep */

    Kind warned_of_detour; /* the monster that it has warned of a long way round, for this goal */

    bool warned_of_last_chance[MAX_DESTINATIONS]; /* on the level that `last` was on */
    bool stopped_on_prize[MAX_DESTINATIONS];      /* likewise */
    bool warned_of_noise[MAX_ROOMS];              /* likewise: of a loud floor in that room */
    bool will_wade;                               /* the player has agreed to, for this goal */
    bool seeks_chest;                             /* exploring has nothing else left */
    Kind subject;
};

static inline Instant now(const View *view) {
    return (Instant){view->level.depth, view->turn, view->at};
}

static inline bool is_same_instant(Instant a, Instant b) {
    return a.depth == b.depth && a.turn == b.turn && point_equal(a.at, b.at);
}

static inline bool is_now(Instant stamp, const View *view) {
    return is_same_instant(stamp, now(view));
}

static inline Reason because(Stop stop) {
    return (Reason){.stop = stop};
}

/* Having nowhere further to go needs no words once the player has moved. */
static inline Reason done_or(const AutoAction *action, Reason reason) {
    return action->commands ? because(STOP_DONE) : reason;
}

/* For where no other way has been looked for. */
static inline Reason straight_ahead(Reason obstacle) {
    return obstacle.stop == STOP_HAZARD ? (Reason){STOP_HAZARD_AHEAD, obstacle.subject} : obstacle;
}

static inline Reason threat(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (monster->mood == MOOD_HUNTING && point_distance(monster->at, view->at) == 1)
            return (Reason){STOP_THREAT, monster->kind};
    }
    return because(STOP_NONE);
}

/* Each fills in the command, or gives a reason to stop. */
Reason step_travel(AutoAction *action, const View *view, Command *command);

Reason step_follow(AutoAction *action, const View *view, Command *command);
Reason step_explore(AutoAction *action, const View *view, Command *command);
Reason step_dig(AutoAction *action, const View *view, Command *command);
Reason step_run(AutoAction *action, const View *view, Command *command);
Reason step_fight(AutoAction *action, const View *view, Command *command);

#endif
