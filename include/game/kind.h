/* The game's vocabulary: every monster, item and feature is one Kind. None of this is secret. */
#ifndef GAME_KIND_H
#define GAME_KIND_H

#include <stdbool.h>
#include <stdint.h>

/* Files store a kind's name, never its number, so the order here is free within each group. */
typedef enum {
    KIND_NONE,

    KIND_PLAYER,
    KIND_CRUMBLER,
    KIND_TATTLE,
    KIND_KEG_RAM,
    KIND_PINCHPURSE,
    KIND_MANGLER,
    KIND_SOPLING,
    KIND_RINSE_HOOK,
    KIND_JOLT_NEWT,
    KIND_DRIPLING,
    KIND_FLUE_HOG,
    KIND_WICKWIFE,
    KIND_CAROMER,
    KIND_LATCH_CLERK,
    KIND_EARWARDEN,
    KIND_ROUNDSMAN,
    KIND_PLUMBWRIGHT,

    KIND_TROWEL,
    KIND_BOATHOOK,
    KIND_PAVING_RAMMER,
    KIND_AWL,
    KIND_THRESHING_CHAIN,
    KIND_ELBOW_SLING,
    KIND_FELT_COAT,
    KIND_SLATE_VEST,
    KIND_OILSKIN,
    KIND_POULTICE,
    KIND_BRICKBAT,
    KIND_GREASE_POT,
    KIND_EMBER_JAR,
    KIND_RAIN_BLADDER,
    KIND_SPARK_COIL,
    KIND_SOOT_BAG,
    KIND_CLACKER,
    KIND_DOOR_WEDGE,
    KIND_RECALL_CHALK,
    KIND_TRADING_BELL,
    KIND_MARROW_TONIC,
    KIND_WHETSTONE,
    KIND_EAR_TRUMPET,
    KIND_SURVEYORS_CORD,
    KIND_MASONS_THUMB,
    KIND_CORK_SOLES,
    KIND_SLOW_GLASS,
    KIND_LODESTONE,
    KIND_PLUMB,
    KIND_BRASS_KEY,
    KIND_IRON_KEY,
    KIND_BONE_KEY,

    KIND_BRASS_LOCK,
    KIND_IRON_LOCK,
    KIND_BONE_LOCK,
    KIND_CHEST,
    KIND_KEYSTONE,
    KIND_DART_LANE,
    KIND_ALARM,
    KIND_DROP_GATE,
    KIND_GREASE_SPILL,
    KIND_CASK,
    KIND_WASH_TUB,
    KIND_TALLOW_VAT,
    KIND_SHELF,
    KIND_PILLAR,
    KIND_WICK_STUB,
    KIND_WATER,
    KIND_GREASE,
    KIND_FIRE,
    KIND_STEAM,
    KIND_SOOT,
    KIND_SPARKS,
    KIND_SEEP,
    KIND_ROCKFALL,

    KIND_COUNT,
    KIND_FIRST_ITEM = KIND_TROWEL,
    KIND_FIRST_FEATURE = KIND_BRASS_LOCK,
} Kind;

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
    CATEGORY_KEY,
    CATEGORY_LOCK,
    CATEGORY_CHEST,
    CATEGORY_KEYSTONE,
    CATEGORY_TRAP,
    CATEGORY_FURNITURE, /* blocks the way, as chests do */
    CATEGORY_TERRAIN,
    CATEGORY_COUNT
} Category;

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
} Aim;

typedef struct {
    int32_t low, high;
} Range;

typedef struct {
    const char *name;  /* unique and stable, with no article: "keg ram" */
    const char *about; /* what it does, short enough for one line after the name */
    Category category;
    uint8_t ascii;
    uint16_t unicode; /* 0 where the ASCII character serves */
    Hue hue;
    Range harm;     /* the damage it does, before armour and upgrades */
    Aim aim;        /* items */
    int32_t range;  /* items: how far it is thrown, or a weapon strikes */
    int32_t radius; /* items: how far round the target it acts */
} KindInfo;

const KindInfo *kind_info(Kind kind);

/* "weapon", "armour", ... */
const char *category_name(Category category);

#endif
