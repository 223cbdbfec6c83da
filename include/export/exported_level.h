/* A level with its things and its origin: what every export format describes. */
#ifndef EXPORT_EXPORTED_LEVEL_H
#define EXPORT_EXPORTED_LEVEL_H

#include "base/seed.h"
#include "game/things.h"

/* All zeros is empty. Reuse one for many levels. */
typedef struct {
    Seed seed;
    LevelId id;
    const RdLevel *level;
    Things things;
    bool bare, for_players;
    /* The caller may set these two. */
    const char *command;    /* that makes the level again */
    const char *tile_sheet; /* the name of the file beside a TMX map that holds tmx_sheet() */
} ExportedLevel;

/* Borrows the level, and furnishes it unless it is to be bare. */
void exported_level_set(ExportedLevel *exported, const RdLevel *level, const Seed *seed, LevelId id,
                        bool bare);
/* Leaves only what anyone can see: the scenery, stairs, locks and keystones. */
void exported_level_hide_secrets(ExportedLevel *exported);
void exported_level_free(ExportedLevel *exported);

/* "Seed 42, depth 2b: Tithe Cellars". It is printable, but still needs escaping. */
typedef struct {
    char text[SEED_TEXT_SIZE + 64];
} Title;

Title exported_level_title(const ExportedLevel *exported);

/* The ways down, by side. Returns how many there are. */
int32_t exported_level_exits(const ExportedLevel *exported, Point exits[SIDES]);

/* For each cell, the Kind that is seen from above, or KIND_NONE. The start and the stairs are left
 * clear. Release it with free. */
KindId *exported_level_top_kinds(const ExportedLevel *exported);

/* The characters of the text and JSON formats. */
extern const char TILE_CHARACTERS[RD_TILE_COUNT];
enum { START_CHARACTER = '<', EXIT_CHARACTER = '>' };

#endif
