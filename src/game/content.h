/* What each Kind is and does: one row in monsters.c, items.c or features.c. */
#ifndef GAME_CONTENT_H
#define GAME_CONTENT_H

#include "game/state.h"

/* Harm on its way to a victim. */
typedef struct {
    Kind source;
    Range harm;
    Kind element; /* fire, sparks or the Seep; KIND_NONE for a blow that armour softens */
} Blow;

/* Acts on one cell. Items, traps and heavy attacks share these; see effects.h. */
typedef void Effect(Game *game, Blow blow, Point at);

/* A monster's own way of spending a turn. Returns false to act as any other would. */
typedef bool Tactic(Game *game, Actor *monster);
typedef void Deed(Game *game, Actor *monster);

typedef struct {
    KindInfo info;
    Effect *effect;   /* of using, springing or tipping it; a monster's, on the squares it marks */
    Kind element;     /* of that effect */
    int32_t loudness; /* see noise.h */

    struct {
        int32_t surprise; /* how many times over it hurts the unaware, if not twice */
        bool shoves, sweeps, shoots;
    } weapon;
    struct {
        int32_t block;
        int32_t tread; /* added to the distance at which footsteps are heard */
    } armour;

    int32_t health;
    Range heavy;
    int32_t recovery; /* turns between heavy attacks */
    Kind proof;       /* an element that does it no harm */
    Kind trail;       /* left on each cell that it steps from */
    bool pawed;       /* has no hands, so doors take it longer */
    bool homebound;   /* never leaves its room */
    bool slow;        /* rests its legs every third turn */
    bool massive;     /* cannot be shoved */
    bool blind, deaf; /* a decoy reaches even the deaf */
    Tactic *tactic;
    Deed *after_hit;
    Deed *release; /* carries out its heavy attack, if that is more than its effect on each mark */
    Deed *on_death;
} Content;

extern const Content MONSTERS[KIND_FIRST_ITEM];
extern const Content ITEMS[KIND_FIRST_FEATURE];
extern const Content FEATURES[KIND_COUNT];

static inline const Content *content(Kind kind) {
    return kind < KIND_FIRST_ITEM      ? &MONSTERS[kind]
           : kind < KIND_FIRST_FEATURE ? &ITEMS[kind]
                                       : &FEATURES[kind];
}

static inline Category category_of(Kind kind) {
    return content(kind)->info.category;
}

enum { LOCK_KINDS = 3 };

static inline Kind key_of(Kind lock) {
    return (Kind)(KIND_BRASS_KEY + (lock - KIND_BRASS_LOCK));
}

#endif
