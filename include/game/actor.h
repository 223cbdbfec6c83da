/* The player or a monster. */
#ifndef GAME_ACTOR_H
#define GAME_ACTOR_H

#include "game/kind.h"

enum { MAX_MONSTERS = 47, MAX_STATUSES = 8 };
enum { PLAYER = 0, MAX_ACTORS = 1 + MAX_MONSTERS, MAX_MARKS = 64 };

typedef enum { MOOD_ASLEEP, MOOD_WANDERING, MOOD_HUNTING, MOOD_FLEEING, MOOD_COUNT } Mood;

/* An actor's statuses, in the order of their kinds. */
typedef struct {
    int32_t count;
    Affliction items[MAX_STATUSES];
} Statuses;

/* Its id is its place in Game.actors. */
struct Actor {
    Kind kind;  /* KIND_NONE for an empty place, in which all else is zero */
    Kind elite; /* its modifier, or KIND_NONE */
    Point at;
    int32_t health, max_health;
    Mood mood;
    Direction facing; /* of its last step */
    Point goal;       /* where it is heading; always inside the border */
    Point next;       /* on a journey, the cell that it has chosen to step to; see monsters/ai.h */
    Item carries;
    Statuses statuses;
    bool afflicted_by_player; /* so a death by its statuses is a kill */
    int32_t patrol;           /* the corridor that its round goes through, or NO_CORRIDOR */
    int32_t cooldown;         /* turns until its next special move, from 0 to 255 */
    int32_t patience;         /* turns until it gives up a chase, likewise */
    int32_t steps_heard;      /* in its sleep */
    int32_t door_work;        /* turns spent so far on a slow job, such as a shut door */
    bool startled;            /* it has only just noticed something, and loses its next turn */
    bool blowing;             /* a draught that has had an open door, and so dies without one */
    int32_t mark_count;
    Point marks[MAX_MARKS]; /* where its heavy attack will land; inside the border */
};

#endif
