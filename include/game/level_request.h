/* The level that a user asks for: the game's own, but for the choices that are given. */
#ifndef GAME_LEVEL_REQUEST_H
#define GAME_LEVEL_REQUEST_H

#include "game/level_id.h"
#include "raydelve/dungeon.h"

/* All zeros asks for the game's levels, on side a. What it points to must outlive its use. */
typedef struct {
    int32_t side;
    Theme theme;
    /* Each that is not zero replaces the theme's. Where zero is a choice too, a flag says so. */
    RdOptions options;
    bool has_theme, has_layout, has_connector, has_loops;
    bool keeps_bsp; /* the rooms are as the tree connector would have them */
} LevelRequest;

/* It has no condition if it is given another theme than its own, or options that contradict it. */
LevelId requested_level(const LevelRequest *request, uint64_t seed, int32_t depth);

/* The options to generate that level with. The theme's choices give way to the request's. */
RdOptions requested_options(const LevelRequest *request, uint64_t seed, LevelId id);

#endif
