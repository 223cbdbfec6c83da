/* Feats: things to try, each of which suggests a way to play. They are counted from what the player
 * sees of each turn, so the rules know nothing of them. */
#ifndef RECORD_FEATS_H
#define RECORD_FEATS_H

#include "game/event.h"
#include "game/view.h"

enum { FEAT_COUNT = 24, NO_FEAT = -1 };

/* One accepted command. Of `before`, only what a View holds by value may be read. */
typedef struct {
    const View *before, *after;
    Command command;
    const Events *events;
} PlayedTurn;

/* How long a feat's count lasts. */
typedef enum { SPAN_TURN, SPAN_LEVEL, SPAN_RUN } Span;

typedef struct {
    const char *name; /* files store it, so it never changes after a release */
    const char *about;
    const char *announcement;
    int32_t goal;
    Span span;
    int32_t (*counts)(const PlayedTurn *turn, Kind subject); /* what a turn adds */
    /* If this happens, nothing more counts in that span. A level's count then waits for the stairs.
     */
    bool (*spoils)(const PlayedTurn *turn);
    Kind subject;
    Kind trade; /* the only one that can do it, or KIND_NONE */
} Feat;

extern const Feat FEATS[FEAT_COUNT];

/* All zeros is the start of a run. */
typedef struct {
    int32_t count; /* in the present span */
    int32_t best;  /* of any span so far, up to the goal */
    bool spoiled;
} FeatCount;

void feat_count_turn(const Feat *feat, FeatCount *count, const PlayedTurn *turn);

#endif
