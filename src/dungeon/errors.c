#include "raydelve/dungeon.h"

static const char *const TEXTS[RD_ERROR_COUNT] = {
    [RD_OK] = "no error",
    [RD_ERROR_MEMORY] = "out of memory",
    [RD_ERROR_UNKNOWN_CHOICE] = "the layout, the connector or a shape is unknown",
    [RD_ERROR_MAP_SIZE] = "the size of the map is out of range",
    [RD_ERROR_ROOM_COUNT] = "the number of rooms is out of range",
    [RD_ERROR_LOOP_COUNT] = "the number of loops is negative",
    [RD_ERROR_ROOM_SIZE] = "the least and greatest room sizes allow no room",
    [RD_ERROR_ROOM_EXCEEDS_MAP] = "the smallest room and its walls do not fit in the map",
    [RD_ERROR_TOO_SMALL_FOR_SHAPE] = "the rooms are too small to be circles or hexagons",
    [RD_ERROR_TREE_NEEDS_BSP] = "the tree connector needs the bsp layout",
    [RD_ERROR_NO_PLAN] = "the plan layout needs a plan",
    [RD_ERROR_TOO_FEW_FITTED] = "the rooms do not all fit in the map",
    [RD_ERROR_ROOMS_APART] = "some rooms are too small or too close for doors",
    [RD_ERROR_ROOMS_TOO_SMALL] = "the rooms have too few places for doors to join so many",
    [RD_ERROR_PLAN_CHARACTER] = "the plan has a character other than '.', '#' and space",
    [RD_ERROR_PLAN_EMPTY] = "the plan has no floor",
    [RD_ERROR_PLAN_BYTES] = "the text of the plan is too long",
    [RD_ERROR_PLAN_SIZE] = "the floor of the plan spreads too far",
    [RD_ERROR_PLAN_SPANS] = "the plan has too many separate stretches of floor",
    [RD_ERROR_PLAN_ROOMS] = "the plan has too many rooms",
    [RD_ERROR_PLAN_UNREACHABLE] = "no corridor can reach a room of the plan",
    [RD_ERROR_PREFAB_CHARACTER] = "the prefab has a character other than '.', '#', '+' and space",
    [RD_ERROR_PREFAB_EMPTY] = "the prefab has no floor",
    [RD_ERROR_PREFAB_BYTES] = "the text of the prefab is too long",
    [RD_ERROR_PREFAB_SIZE] = "the floor of the prefab spreads too far",
    [RD_ERROR_PREFAB_PIECES] = "the floor of the prefab is in several pieces",
    [RD_ERROR_PREFAB_DOOR] = "a '+' of the prefab is not in a straight stretch of its outer wall",
    [RD_ERROR_PREFAB_EXCEEDS_MAP] = "the prefab and its walls do not fit in the map",
    [RD_ERROR_PREFABS_CROWDED] = "the map has too little space for the prefabs and their corridors",
    [RD_ERROR_PREFABS_OUTNUMBER] = "there are more prefabs than rooms",
    [RD_ERROR_PREFABS_IN_PLAN] = "a plan has its own rooms, and takes no prefabs",
};

const char *rd_error_text(RdErrorCode code) {
    return (uint32_t)code < RD_ERROR_COUNT ? TEXTS[code] : "unknown error";
}
