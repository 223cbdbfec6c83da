/* What sets each theme and each depth apart. */
#ifndef GAME_CONTENT_THEMES_H
#define GAME_CONTENT_THEMES_H

#include "game/things.h"
#include "game/view.h"

enum { MAX_BAND = 4, MAX_BANDS = 10, MAX_TRAPS = 4 };

typedef struct {
    const char *name;
    const char *welcome, *lore;
    RdOptions options;
    Kind furniture, cover;
    int32_t furniture_per_room; /* at most */
    int32_t cover_share;        /* of rooms with a pool or a slick, in percent, as all shares are */
    Kind traps[MAX_TRAPS];
    int32_t keystone_share; /* of loop corridors, besides one that always has */
    int32_t dark_share;     /* of rooms */
    int32_t awake_share;    /* of monsters */
    int32_t unlit_sight;    /* how far the player sees without a lamp */
} ThemeRules;

/* Monsters that share a room. */
typedef struct {
    Kind members[MAX_BAND];
} Band;

/* Counts are for a level of LEVEL_ROOMS rooms, and grow with larger ones. */
enum { LEVEL_ROOMS = 12 };

typedef struct {
    Theme theme;
    Kind upgrade;
    int32_t trap_count, chest_count, lock_count;
    Category gear;         /* what its first chest holds */
    Kind keeper;           /* the roundsman or the Plumbwright */
    Band bands[MAX_BANDS]; /* a level has every one */
} DepthRules;

enum { LOCK_KINDS = 3 };

/* In the order in which a level uses them. */
extern const Kind LOCKS[LOCK_KINDS];

/* What chests hold most often. */
extern const Kind CHEST_STAPLE;

extern const Hero STARTING_HERO;

const DepthRules *depth_rules(int32_t depth);
const ThemeRules *theme_rules(Theme theme);

#endif
