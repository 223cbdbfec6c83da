/* A level's cells are stored as grids of numbers. The two maps share one legend of spots. */
#include "fields.h"

#include <string.h>

enum { SAVED_MAP_COUNT = 2 };

/* The different spots of both maps, in the order in which they are met. */
typedef struct {
    int32_t count;
    Spot spots[SAVED_MAP_COUNT * MAX_CELLS];
} Legend;

/* The `grids` record. */
typedef struct {
    int32_t zones[MAX_CELLS]; /* room + 1 on a floor, -(corridor + 1) in a corridor, or else 0 */
    uint8_t haze[MAX_CELLS], kindled[MAX_CELLS];
    uint8_t fixture[MAX_CELLS]; /* the count of whatever is there */
    uint8_t falls[MAX_CELLS];   /* a corridor's count, on its first cell */
} Grids;

const char *const STORED_LINTELS[LINTEL_COUNT] = {
    [LINTEL_NONE] = "none",
    [LINTEL_LOOP] = "loop",
    [LINTEL_DEAD_END] = "dead end",
    [LINTEL_WAY_ON] = "way on",
};
static const char *const GROUNDS[GROUND_COUNT] = {
    [GROUND_UNKNOWN] = "unknown",     [GROUND_ROCK] = "rock",
    [GROUND_WALL] = "wall",           [GROUND_LAMP] = "lamp",
    [GROUND_RUBBLE] = "rubble",       [GROUND_FLOOR] = "floor",
    [GROUND_CORRIDOR] = "corridor",   [GROUND_STAIRS] = "stairs",
    [GROUND_DOOR_SHUT] = "shut door", [GROUND_DOOR_OPEN] = "open door",
    [GROUND_DOORWAY] = "doorway",
};

static void describe_flags(Codec *codec, uint16_t *flags) {
    static const char *const names[] = {"visible", "marked",  "seep",   "bolted",
                                        "wedged",  "dropped", "hidden", "mapped"};
    static const uint16_t bits[] = {SPOT_VISIBLE, SPOT_MARKED,  SPOT_SEEP,   SPOT_BOLTED,
                                    SPOT_WEDGED,  SPOT_DROPPED, SPOT_HIDDEN, SPOT_MAPPED};
    bool set[COUNT_OF(bits)];
    for (int32_t i = 0; i < COUNT_OF(bits); i++)
        set[i] = (*flags & bits[i]) != 0;
    codec_set(codec, "flags", set, NAMES(names));
    for (int32_t i = 0; i < COUNT_OF(bits); i++)
        *flags |= set[i] ? bits[i] : 0;
}

static void describe_spot(Codec *codec, Spot *spot, Names kinds, Names categories) {
    codec_names(codec, "ground", ONE(spot->ground), NAMES(GROUNDS));
    codec_names(codec, "cover", ONE(spot->cover), kinds);
    codec_names(codec, "haze", ONE(spot->haze), kinds);
    codec_names(codec, "fixture", ONE(spot->fixture), kinds);
    describe_item(codec, "item", "item_trait", &spot->item, kinds);
    if (spot->item.count > 1 || codec_is_reading(codec))
        codec_numbers(codec, "item_count", ONE(spot->item.count),
                      (Range){0, SLOT_STACK * PACK_SLOTS});
    if (ground_is_door(spot->ground))
        codec_names(codec, "sign", ONE(spot->lintel), NAMES(STORED_LINTELS));
    else
        codec_names(codec, "sign", ONE(spot->label), categories);
    codec_numbers(codec, "light", ONE(spot->light), (Range){0, LIGHT_LEVELS - 1});
    describe_flags(codec, &spot->flags);
}

/* Adds the spot if it is new. The number of the cell before is tried first. */
static uint16_t legend_number(Legend *legend, Spot spot, uint16_t before) {
    if (before < legend->count && memcmp(&legend->spots[before], &spot, sizeof spot) == 0)
        return before;
    uint16_t number = 0;
    while (number < legend->count && memcmp(&legend->spots[number], &spot, sizeof spot) != 0)
        number++;
    legend->spots[number] = spot;
    legend->count = max32(legend->count, number + 1);
    return number;
}

static void describe_legend(Codec *codec, Legend *legend, Names kinds) {
    const char *categories[CATEGORY_COUNT] = {[CATEGORY_NONE] = "none"};
    for (Category category = CATEGORY_NONE + 1; category < CATEGORY_COUNT; category++)
        categories[category] = category_name(category);
    legend->count = codec_group(codec, "spot", legend->count, COUNT_OF(legend->spots));
    for (int32_t i = 0; i < legend->count; i++) {
        if (codec_is_reading(codec))
            legend->spots[i] = (Spot){0};
        codec_next(codec);
        describe_spot(codec, &legend->spots[i], kinds, NAMES(categories));
    }
}

static void describe_spots(Codec *codec, Game *game, Names kinds) {
    static const char *const keys[SAVED_MAP_COUNT] = {"real", "remembered"};
    SpotGrid *const maps[SAVED_MAP_COUNT] = {&game->spots, &game->memory};
    const int32_t area = size_area(game->size);
    Legend legend;
    legend.count = 0;
    uint16_t numbers[SAVED_MAP_COUNT][MAX_CELLS] = {{0}}, number = 0;
    for (int32_t map = 0; map < SAVED_MAP_COUNT && !codec_is_reading(codec); map++)
        for (int32_t cell = 0; cell < area; cell++)
            numbers[map][cell] = number =
                legend_number(&legend, spot_without_counts(grid_get(maps[map], cell)), number);
    describe_legend(codec, &legend, kinds);
    codec_record(codec, "maps");
    for (int32_t map = 0; map < SAVED_MAP_COUNT; map++) {
        codec_numbers(codec, keys[map], MANY(numbers[map], area), (Range){0, legend.count - 1});
        if (!codec_is_reading(codec) || !codec_require(codec, legend.count > 0, "spot"))
            continue;
        grid_reset(maps[map], game->size);
        for (int32_t cell = 0; cell < area; cell++)
            grid_set(maps[map], cell, legend.spots[numbers[map][cell]]);
    }
}

/* Where a corridor's count is stored; or 0, which is on the border, if that is off the level. */
static int32_t first_cell(const Layout *layout, int32_t corridor) {
    const Point at = layout->paths.items[layout->corridors.items[corridor].first];
    return size_contains(layout->size, at) ? grid_index(layout->size, at) : 0;
}

static void pack_grids(const Game *game, Grids *grids) {
    const Layout *layout = &game->layout;
    for (int32_t cell = 0; cell < size_area(game->size); cell++) {
        const Spot *spot = &game->spots.cells.items[cell];
        grids->zones[cell] = layout->room_at.items[cell] - layout->corridor_at.items[cell];
        grids->haze[cell] = spot->haze_turns;
        grids->kindled[cell] = (spot->flags & SPOT_KINDLED) != 0;
        grids->fixture[cell] = spot->flags & SPOT_WAGER_SEEN
                                   ? (uint8_t)(spot->wager_count + 1)
                                   : spot->times_forced | spot->fixture_turns;
    }
    for (int32_t i = 0; i < layout->corridors.count; i++)
        grids->falls[first_cell(layout, i)] = layout->corridor_states.items[i].turns_to_fall;
}

static void unpack_counts(Spot *spot, const Grids *grids, int32_t cell) {
    const uint8_t count = grids->fixture[cell];
    spot->haze_turns = grids->haze[cell];
    spot->flags |= grids->kindled[cell] ? SPOT_KINDLED : 0;
    if (spot_has_chest(*spot)) {
        spot->times_forced = count;
    } else if (!kind_info(spot->fixture)->wager) {
        spot->fixture_turns = count;
    } else if (count > 0) {
        spot->flags |= SPOT_WAGER_SEEN;
        spot->wager_count = (uint8_t)(count - 1);
    }
}

static void unpack_grids(Game *game, const Grids *grids) {
    Layout *layout = &game->layout;
    const int32_t area = size_area(game->size);
    layout->size = game->size;
    ARRAY_RESET(layout->tiles, area);
    ARRAY_RESET(layout->room_at, area);
    ARRAY_RESET(layout->corridor_at, area);
    for (int32_t cell = 0; cell < area; cell++) {
        Spot *spot = &game->spots.cells.items[cell];
        const int32_t zone = grids->zones[cell];
        layout->room_at.items[cell] = max32(zone, 0) - 1;
        layout->corridor_at.items[cell] = max32(-zone, 0) - 1;
        layout->tiles.items[cell] = zone > 0                      ? RD_TILE_FLOOR
                                    : spot->ground == GROUND_ROCK ? RD_TILE_ROCK
                                                                  : RD_TILE_WALL;
        unpack_counts(spot, grids, cell);
    }
    for (int32_t i = 0; i < layout->corridors.count; i++)
        layout->corridor_states.items[i] = (CorridorState){
            .fallen = grid_get(&game->spots, first_cell(layout, i)).ground == GROUND_RUBBLE,
            .turns_to_fall = grids->falls[first_cell(layout, i)]};
}

void describe_maps(Codec *codec, Game *game, Names kinds) {
    const int32_t area = size_area(game->size);
    Grids grids = {0};
    if (!codec_is_reading(codec))
        pack_grids(game, &grids);
    codec_record(codec, "grids");
    codec_numbers(codec, "zones", MANY(grids.zones, area), (Range){-MAX_CORRIDORS, MAX_ROOMS});
    codec_numbers(codec, "haze_timers", MANY(grids.haze, area), TIMER);
    codec_numbers(codec, "fixture_timers", MANY(grids.fixture, area), TIMER);
    if (game->escaping)
        codec_numbers(codec, "fall_timers", MANY(grids.falls, area), TIMER);
    codec_numbers(codec, "kindled", MANY(grids.kindled, area), (Range){0, 1});
    describe_spots(codec, game, kinds);
    if (codec_is_reading(codec) && !codec->fault)
        unpack_grids(game, &grids);
}
