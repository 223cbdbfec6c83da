/* The game's vocabulary. Every monster, item, feature, status and trait is a Kind, and one row in
 * src/game/content holds all that is true of it. None of this is secret. */
#ifndef GAME_KIND_H
#define GAME_KIND_H

#include "game/command.h"
#include "game/drawing.h"
#include "game/tags.h"

/* Files store a kind's name, and no rule depends on their order. */
typedef enum {
    KIND_NONE,
#define ROW(kind, ...) kind,
#include "game/content/rows.def"
#undef ROW
    KIND_COUNT
} Kind;

/* A Kind where there are many of them, as in a grid. */
typedef uint16_t KindId;

/* Of two things on one cell, a map shows the one whose category comes first. */
typedef enum {
    CATEGORY_NONE,
    CATEGORY_PLAYER,
    CATEGORY_MONSTER,
    CATEGORY_WEAPON,
    CATEGORY_ARMOUR,
    CATEGORY_CONSUMABLE,
    CATEGORY_UPGRADE,
    CATEGORY_RELIC,
    CATEGORY_PRIZE,
    CATEGORY_KIT,
    CATEGORY_KEY,
    CATEGORY_LOCK,
    CATEGORY_CHEST,
    CATEGORY_KEYSTONE,
    CATEGORY_STAIR,
    CATEGORY_TRAP,
    CATEGORY_FURNITURE, /* blocks the way, as chests do */
    CATEGORY_TERRAIN,
    CATEGORY_STATUS,
    CATEGORY_TRAIT,
    CATEGORY_TRADE,
    CATEGORY_RANK,
    CATEGORY_ELITE,
    CATEGORY_CONDITION,
    CATEGORY_TOOL, /* of the Plumbwright */
    CATEGORY_COUNT
} Category;

/* The categories, as lists and legends gather them. */
typedef enum { FAMILY_NONE, FAMILY_MONSTERS, FAMILY_ITEMS, FAMILY_FEATURES } Family;

/* A colour by name. Palettes decide what it looks like. */
typedef enum {
    HUE_WHITE,
    HUE_GREY,
    HUE_BROWN,
    HUE_RED,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_GREEN,
    HUE_CYAN,
    HUE_BLUE,
    HUE_VIOLET,
    HUE_PINK,
    HUE_COUNT
} Hue;

/* What an item needs as the target of COMMAND_USE. */
typedef enum {
    AIM_NONE,    /* nothing: it is worn, wielded or used on oneself */
    AIM_CELL,    /* a cell in sight */
    AIM_MONSTER, /* a monster in sight */
    AIM_DOOR,    /* a neighbouring door */
    AIM_WALL,    /* a neighbouring wall */
} Aim;

typedef struct {
    int32_t low, high;
} Range;

/* An item, or a stack of the same one. All zeros is nothing. */
typedef struct {
    KindId kind;
    KindId trait; /* besides any that its kind has */
    uint16_t count;
} Item;

/* A status, and the turns that it has left. All zeros is none. */
typedef struct {
    Kind kind;
    int32_t turns;
} Affliction;

/* Harm on its way to a victim. */
typedef struct {
    Kind source;
    int32_t harm;
    Kind element; /* KIND_NONE for a blow that armour softens */
    Affliction inflicts;
} Blow;

/* Changes the harm from one element. At 100 percent off, it can also name a status to be immune to.
 */
typedef struct {
    KindId against;
    int16_t percent_off, extra;
} Resistance;

typedef enum {
    WHEN_NEVER,
    WHEN_ALWAYS,
    WHEN_IN_DEAD_END, /* a room with one way out */
    WHEN_IN_SEEP,
    WHEN_UNSEEN, /* in an unlit room, smoke or tall caps */
    WHEN_BY_FIRE,
    WHEN_CROWDED,
    WHEN_FOE_PINNED, /* it cannot act, or cannot step */
    WHEN_FOE_SLIPPING,
    WHEN_FOE_BACKED, /* against something solid */
} Circumstance;

/* What a row adds to the player's blows, and when. */
typedef struct {
    Circumstance when;
    int32_t more;
    bool surprises; /* the victim is hurt as if it were unaware */
} Bonus;

/* The gear that can have a trait. */
typedef enum {
    SUITS_NOTHING,
    SUITS_WEAPON,
    SUITS_SHORT_WEAPON,
    SUITS_LONG_WEAPON,
    SUITS_LOUD_WEAPON,
    SUITS_ARMOUR,
    SUITS_COUNT
} Suits;

/* A surprise does so many times the damage, unless a row adds to it. */
enum { SURPRISE_TIMES = 2 };

/* A slow monster skips its step once in so many turns, and one with paws works at a door for so
 * many. */
enum { SLOW_REST_EVERY = 3, PAWED_DOOR_TURNS = 3 };

/* Armour never blocks more of a blow, so that no monster becomes harmless. */
enum { ARMOUR_CAP_PERCENT = 50 };

enum { MAX_RESISTANCES = 4, KIT_ITEMS = 4 };

/* What a row's functions work on. Only the rules see inside the first two. */
typedef struct Game Game;
typedef struct Actor Actor;
typedef struct View View;
typedef struct Wager Wager;

/* The moments at which a monster, status, item, trait or relic can act for its bearer. */
typedef enum {
    ON_BLOW,       /* it has hit `other` with its weapon, or its ordinary attack */
    ON_KILL,       /* the player has killed at `at`, with the weapon or missile that is the cause */
    ON_STRUCK,     /* the player has been hit by the ordinary attack of `other` */
    ON_DEATH,      /* the bearer is a copy of the body */
    ON_HURT,       /* the cause has hurt it by the amount, and it lives */
    ON_STEP,       /* it has walked off `at` */
    ON_DOOR_MOVED, /* it has opened or shut the door at `at` */
    ON_TRADE_USED, /* by the player, who stood at `at` */
    ON_COLLISION,  /* for the player: a shoved monster has run into `other` */
    ON_MONSTER_DIED, /* for the player: a foe has died at `at`, of the cause */
    ON_ROOM_ENTERED, /* it has come onto the floor of another room */
    ON_LEVEL_BEGUN,  /* also when a relic is gained */
    ON_TURN,         /* a monster's turn begins, even one that it will lose */
    ON_NOISE,        /* a noise made at `at` reaches a monster, even a deaf one */
    ON_TOLLED,       /* a bell at `at` has stunned a monster */
    ON_RAMMED,       /* the player has slid into a monster, over the amount of squares */
    HOOK_POINTS
} HookPoint;

typedef struct {
    Kind source; /* the row whose hook this is */
    Actor *bearer, *other;
    Point at;
    Kind cause;
    int32_t amount;
    bool surprise; /* the blow was one */
} HookCall;

typedef void Hook(Game *game, HookCall call);

/* Acts on one cell. Items, traps and heavy attacks share these; see content/effects.h. */
typedef void Effect(Game *game, Blow blow, Point at);

/* A monster's own way of spending a turn. Returns false to act as any other would. */
typedef bool Tactic(Game *game, Actor *monster);

/* Lands the attack whose squares a monster has marked. */
typedef void HeavyAttack(Game *game, Actor *monster);

/* Why an item cannot be used now, or on that target. */
typedef Refusal UseCheck(const View *view, Point target);

/* Every row has room for every field, so fields are narrow, and rare lists are kept apart. */
typedef struct {
    /* How it is called and drawn. */
    const char *name; /* unique and stable, with no article: "keg ram" */
    const char *rule; /* what it does, with placeholders: show it through game/rule_text.h */
    const char *lore; /* two or three sentences for look mode, in the voice of the names */
    const char *verb; /* how an element hurts, if not "hit"; how furniture is used, if not "tip";
                         what a trade does */
    /* Statuses: what is said when one begins, and instead if it is over before the next turn. */
    const char *onset, *brief;
    const char *wash; /* terrain: its colour as an area on a printed map */

    /* The functions that it brings, if any. */
    Hook *const *hooks; /* by HookPoint; see kind_hook */
    Effect *effect;     /* on each cell of its blast; a monster's, on the squares that it marks */
    UseCheck *check;
    const Wager *wager; /* if it is one; see rules/wager.h */
    Tactic *tactic;
    HeavyAttack *release; /* if that is more than its effect on each mark */

    const Tag *clashes;     /* elites and traits: the tags of what cannot have it, then TAG_COUNT */
    const KindId *partners; /* relics: what it works well with, then KIND_NONE */

    Category category;
    Hue hue;
    MapDrawing drawing; /* furniture and terrain: how a printed map draws it */
    uint16_t unicode;   /* 0 where the ASCII character serves */

    /* What it does when it strikes, or is used, sprung or tipped. A status does its harm each turn.
     */
    KindId element;
    int32_t harm;
    int32_t heavy; /* of a monster's marked attack, or its burst */
    Affliction inflicts;
    int16_t radius;   /* of its blast */
    int16_t loudness; /* see rules/noise.h */
    int16_t heals;    /* percent of full health */
    KindId leaves;    /* the cover or haze that it spreads, or trails */
    int16_t lasts;    /* the turns for which its effect holds, or a haze hangs */
    int16_t shove;    /* how far its blow pushes */
    KindId becomes;   /* furniture: what it is again once it has lasted */
    KindId occupant;  /* the monster that comes out of a cage, a statue or a stump */
    KindId keeper;    /* the monster that must die before a wager opens */

    /* Numbers for its own rule, where no other field fits. */
    int16_t amount;
    int16_t percent;
    int16_t distance; /* in squares */
    int16_t period;   /* in turns */

    /* What it gives its bearer. */
    Resistance resists[MAX_RESISTANCES];
    int16_t block;    /* taken off each blow that has no element */
    int16_t tread;    /* added to the distance at which footsteps are heard */
    int16_t stealth;  /* added to the steps that a sleeper sleeps through */
    int16_t uses;     /* of the trade's verb, on each level */
    int16_t surprise; /* added to SURPRISE_TIMES */
    Bonus bonus;

    /* Items and locks. */
    Suits suits;
    Aim aim;
    int16_t act;   /* gear: the one in which it is dealt, from 0 */
    int16_t range; /* how far it is thrown, or a weapon strikes */
    KindId trait;
    KindId key;
    KindId trade;          /* whose kit it is, or whose verb it improves */
    Item holds[KIT_ITEMS]; /* a kit's weapon, and then the rest */
    int16_t frequency;     /* how often a consumable turns up, against the others */
    int16_t worth;         /* to a bot, likewise */

    /* Monsters. */
    int16_t health;
    int16_t cost;     /* against a level's budget */
    int16_t recovery; /* turns between special moves */

    KindId remains; /* left where it dies */
    KindId revives; /* from that kind's remains */
    KindId carries;
    KindId spills; /* is set off where it dies */
    KindId barbs;  /* hurts a player who strikes it from the next square */

    /* The single bytes come last, so that a new tag leaves no gap. */
    uint8_t ascii;
    uint8_t backdrop, faded; /* terrain: xterm colours behind it, and for it out of sight */
    bool tags[TAG_COUNT];
} KindInfo;

extern const KindInfo KINDS[KIND_COUNT];

/* Every kind but KIND_NONE. */
#define EACH_KIND(kind) for (Kind kind = KIND_NONE + 1; (kind) < KIND_COUNT; (kind)++)

static inline const KindInfo *kind_info(Kind kind) {
    return &KINDS[kind];
}

static inline Category category_of(Kind kind) {
    return KINDS[kind].category;
}

static inline bool kind_has(Kind kind, Tag tag) {
    return KINDS[kind].tags[tag];
}

/* NULL if it does nothing at that moment. */
static inline Hook *kind_hook(Kind kind, HookPoint point) {
    return KINDS[kind].hooks ? KINDS[kind].hooks[point] : NULL;
}

static inline bool kind_is_gear(Kind kind) {
    return category_of(kind) == CATEGORY_WEAPON || category_of(kind) == CATEGORY_ARMOUR;
}

static inline bool kind_is_aimed_at_monsters(Kind kind) {
    return KINDS[kind].aim == AIM_CELL || KINDS[kind].aim == AIM_MONSTER ||
           kind_has(kind, TAG_VERSATILE);
}

static inline Item one_of(Kind kind) {
    return (Item){.kind = (KindId)kind, .count = kind != KIND_NONE};
}

/* The kinds of one category, in order, and then KIND_NONE. */
const KindId *kinds_in(Category category);

/* Whether an elite modifier or a trait cannot go with a kind. */
bool kind_clashes(Kind modifier, Kind kind);

Family family_of(Kind kind);

/* In any letter case, among the kinds that have a family; otherwise KIND_NONE. */
Kind kind_with_name(const char *name);

/* "weapon", "armour", ... */
const char *category_name(Category category);

/* "awl", or "shoving awl" */
typedef struct {
    char text[48];
} ItemName;

ItemName item_name(Item item);

/* "mangler", or "shielded mangler" */
ItemName monster_name(Kind kind, Kind elite);

/* "the ", "a " or "an "; and nothing for terrain or a status. */
const char *kind_article(Kind kind);

/* "the ", or nothing before a name such as Great Tom. */
const char *kind_the(Kind kind);

#endif
