/* What the parts of the judge of danger share. */
#ifndef GAME_VIEW_FORECAST_TURN_H
#define GAME_VIEW_FORECAST_TURN_H

#include "game/common/sources.h"
#include "game/forecast.h"
#include "game/view/damage.h"

enum { MAX_PLACES = 8 };

/* An amount of harm, and what deals the largest part of it. All zeros is none. */
typedef struct {
    int32_t total, largest;
    Kind cause;
} Harm;

static inline Harm harm_from(Kind cause, int32_t amount) {
    return (Harm){amount, amount, cause};
}

static inline Harm harm_both(Harm a, Harm b) {
    const Harm larger = b.largest > a.largest ? b : a;
    return (Harm){a.total + b.total, larger.largest, larger.cause};
}

static inline Harm harm_either(Harm a, Harm b) {
    return b.total > a.total ? b : a;
}

static inline Harm worst_of_blow(const Sources *victim, Blow blow) {
    return harm_from(blow.source, harm_to(victim, blow));
}

/* One turn, as the player will meet it. */
typedef struct {
    const View *view;
    const Forecast *forecast;
    Sources player; /* with any gear that the command puts on */
    int32_t health; /* the player's, with any that the command restores */
    /* Where the player may be while the others act. It is mostly one cell. */
    Rect places[MAX_PLACES];
    int32_t place_count;
    int32_t shove; /* how far the command pushes its victims */
    bool pulls;    /* or drags them nearer */
    bool fells;    /* its victims are in a corridor that falls, and survivors are thrown clear */
    Rect cleared;  /* anything solid that the command may remove */
    /* Whatever the player may be sent into, and the harm of that. */
    Rect tossed;
    Harm jolts;
} Turn;

#define EACH_SIGHTING(monster, view)                                                               \
    for (const Sighting *(monster) = (view)->sightings;                                            \
         (monster) < (view)->sightings + (view)->sighting_count; (monster)++)

static inline bool may_be_in(const Turn *turn, Rect area) {
    for (int32_t i = 0; i < turn->place_count; i++)
        if (rect_overlaps(turn->places[i], area))
            return true;
    return false;
}

static inline bool may_be_within(const Turn *turn, Point at, int32_t reach) {
    return may_be_in(turn, rect_around(at, reach));
}

#endif
