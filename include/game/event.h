/* What the player saw or heard happen during one command. */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include "base/geom.h"
#include "base/journal.h"
#include "game/kind.h"

typedef enum {
    EVENT_ROOM_ENTERED, /* for the first time */
    EVENT_ARRIVED,      /* amount: the depth */
    EVENT_FIRST_SIGHT,  /* what */
    EVENT_FIRST_LINTEL, /* amount: the Lintel */
    EVENT_SAID,         /* text: a sentence that the content brings with it */
    EVENT_STAIRS_FOUND,
    EVENT_ON_STAIR, /* the player has stepped onto one */
    EVENT_HIT,      /* who hurt whom for amount; who may be a trap; what, the element */
    EVENT_AMBUSH,   /* the same, on an unaware target */
    EVENT_KILLED,   /* who killed whom */
    EVENT_HEALED,   /* whom, by amount */
    EVENT_NOTICED,  /* who */
    EVENT_LOST_TRAIL,
    EVENT_WINDUP,   /* who marked squares for amount */
    EVENT_CORNERED, /* the same, and the player cannot step off them */
    EVENT_MISSED,   /* who struck marked squares, and hit nothing */
    EVENT_FLIGHT,   /* what flew from `from` to `at`; see flight_between */
    EVENT_BURST,    /* what spread round `at`, for a radius of amount */
    EVENT_COLLAPSE, /* a corridor fell, from door `from` to door `at` */
    EVENT_REOPENED,
    EVENT_TOOK,      /* what */
    EVENT_PACK_FULL, /* what was left lying */
    EVENT_DROPPED,
    EVENT_EQUIPPED,
    EVENT_USED,
    EVENT_UPGRADED,
    EVENT_UNLOCKED,
    EVENT_SHUT,
    EVENT_RATTLED, /* something works at a door */
    EVENT_BOLTED,
    EVENT_FORCING, /* amount: turns left */
    EVENT_CHEST_OPENED,
    EVENT_CHEST_RUINED,
    EVENT_TRAP_FOUND,  /* what; whom is its bait */
    EVENT_TRAP_SPRUNG, /* whom, what */
    EVENT_TIPPED,
    EVENT_WAGER_SEEN,        /* what: its wager, whose terms are in the view */
    EVENT_SLID,              /* whom, on what */
    EVENT_AFFLICTED,         /* who gave whom the status `what`, for amount turns */
    EVENT_AFFLICTED_BRIEFLY, /* the same, and it is over already */
    EVENT_STOLE,             /* who took what from whom */
    EVENT_SHRIEK,

    EVENT_DRAGGED,
    EVENT_RAISED,     /* who brought whom to life */
    EVENT_TURNS_LOST, /* what follows befell a helpless player, in turns that cannot kill */
    EVENT_DOOR_BURNT,
    EVENT_ROOM_LIT,
    EVENT_SEEP_NEAR, /* amount: turns left */
    EVENT_SEEP_RISES,
    EVENT_SEEP_HERE,
    EVENT_LAST_GASP, /* who would have killed, in a turn that spares the player */
    EVENT_DIED,      /* who is the cause */
    EVENT_WON,
    EVENT_ABANDONED,
    EVENT_COUNT
} EventType;

typedef struct {
    EventType type;
    /* KIND_NONE where it does not apply or could not be seen; but a blow shows what dealt it. */
    Kind who, whom, what;
    int32_t amount;
    int32_t actor;      /* the id of the one whose state has changed, where that matters */
    int32_t acting;     /* the id of the one in whose turn it happened */
    bool players_doing; /* it goes back to the player's command, or to a fire that they lit */
    Point from, at;
    const char *text; /* lasts for ever, and may have the slots of any other sentence */
    Tone tone;
    Kind who_elite, whom_elite; /* their modifiers, which are part of their names */
    Kind trait;                 /* of `what`, likewise */
} Event;

enum { MAX_EVENTS = 512 };

typedef struct {
    int32_t count;
    Event items[MAX_EVENTS];
} Events;

#endif
