/* What one command would do, summed up from the events and the result of a dry run. Warnings,
 * automatic actions, aiming and the monsters' intents all read it. */
#ifndef GAME_PREVIEW_H
#define GAME_PREVIEW_H

#include "game/event.h"
#include "game/view.h"

/* What a monster does with its turn. Of several, it is the one that comes last here. */
typedef enum {
    DEED_NOTHING,
    DEED_STEPS,
    DEED_GIVES_UP, /* the chase */
    DEED_NOTICES,  /* the player */
    DEED_SPECIAL,  /* anything that is none of the others */
    DEED_MISSES,   /* its marked attack lands on nobody */
    DEED_HITS_OTHER,
    DEED_MARKS,
    DEED_HITS, /* the player */
} Deed;

/* What the turn holds for one monster or ally. */
typedef struct {
    const Sighting *monster; /* as it is now */
    bool is_ally;
    Point end;
    int32_t harm;
    int32_t harm_by_player; /* the part of it that goes back to the player */
    Kind status;            /* the last that it gains */
    bool killed;
    Deed deed;
    Event event;    /* the first that shows its deed; zeros for a step or nothing */
    bool hits_ally; /* in that event */
    int32_t deals;  /* to the player */
    /* The part of that which comes from something that it sets off, and the last such thing. */
    int32_t sets_off_harm;
    Kind sets_off;
    Kind steals; /* from the player */
} Outcome;

static inline bool outcome_suffers(const Outcome *outcome) {
    return outcome->killed || outcome->harm > 0 || outcome->status;
}

typedef struct {
    Refusal refusal; /* if there is one, nothing happens */
    bool leaves;     /* by the stairs, so nothing else is known */
    Point end;       /* where the player would stand */
    int32_t health, max_health;
    int32_t harm;     /* all that the player would take */
    Kind cause;       /* of their death, or else of the heaviest blow */
    Kind other_cause; /* of the last blow that is no part of a monster's deed */
    Kind status;      /* the last that they would gain */
    bool dies;
    bool loses_turns;
    /* What the player would bring on themselves: its harm, and what deals that or a status. */
    int32_t own_harm;
    Kind own_cause;
    Kind own_status;
    Kind hazard; /* the known trap, fire or other harm that they would move into */
    Point falls; /* a door of the corridor that would come down by their doing; or NOWHERE */
    int32_t outcome_count;
    Outcome
        outcomes[MAX_MONSTERS]; /* of the view's sightings, in their order, and then its allies */
} Preview;

/* Whether a preview's hazard is something to walk into, rather than harm that a step brings on. */
static inline bool hazard_is_a_place(Kind hazard) {
    const Category category = category_of(hazard);
    return category == CATEGORY_TRAP || category == CATEGORY_FURNITURE || hazard == KIND_FIRE ||
           kind_has(hazard, TAG_FRAGILE);
}

/* Any command is safe to pass, whatever its fields hold. It points into the view. */
Preview preview_of(const View *view, Command command);

/* What happens if the player stays as they are. */
static inline Preview preview_of_waiting(const View *view) {
    return preview_of(view, (Command){.type = COMMAND_WAIT});
}

/* Whether the player would come out of the turn with no harm and no status, on that cell. */
static inline bool preview_is_harmless(const Preview *preview, Point at) {
    return preview->harm == 0 && !preview->status && point_equal(preview->end, at);
}

/* The monster must be one of the view's sightings or allies. */
const Outcome *preview_outcome(const Preview *preview, const Sighting *monster);

/* Whether the player's own doing would hurt an ally. */
bool preview_hurts_ally(const Preview *preview);

enum { MAX_SPREAD = 512, SPREAD_TURNS = 10 };

/* Where a fire that a command lights would go in the turns after it. */
typedef struct {
    int32_t count;
    Point cells[MAX_SPREAD]; /* that catch after the command's own turn */
    /* The turn in which it would first hurt a player who stays, counting the command's as 1, and
     * what would deal the harm; or zeros. */
    int32_t hurts_in;
    Kind cause;
} FireSpread;

/* It looks SPREAD_TURNS ahead, and leaves out what would burn anyway. */
FireSpread fire_spread_of(const View *view, Command command);

#endif
