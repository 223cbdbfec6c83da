/* The two maps are stored as grids of numbers, with one legend of spots between them. */
#include "store/save.h"

#include <stdlib.h>

/* More than a level of 80x20 can have, and far fewer than a legend can. */
enum { MAX_STORED_SPOTS = 4096 };

enum { SAVED_MAP_COUNT = 2 };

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

static void describe_flags(Codec *codec, uint8_t *flags) {
    static const char *const names[] = {"visible", "marked",  "seep",   "bolted",
                                        "wedged",  "dropped", "hidden", "mapped"};
    static const uint8_t bits[] = {SPOT_VISIBLE, SPOT_MARKED,  SPOT_SEEP,   SPOT_BOLTED,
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
    codec_names(codec, "sign", ONE(spot->sign),
                ground_is_door(spot->ground) ? NAMES(STORED_LINTELS) : categories);
    codec_numbers(codec, "light", ONE(spot->light), (Range){0, LIGHT_LEVELS - 1});
    describe_flags(codec, &spot->flags);
}

/* Numbers the spots in the order in which they are met, so that the text depends only on what the
 * map holds now. */
static SpotNumber *renumber(const SpotGrid *grid, SpotLegend *legend) {
    const int32_t area = size_area(grid->size);
    SpotNumber *numbers = memory_new(area, sizeof *numbers);
    int32_t *known = memory_new(grid->legend.spots.count, sizeof *known); /* one more, or 0 */
    for (int32_t cell = 0; cell < area; cell++) {
        int32_t *number = &known[grid->numbers[cell]];
        if (*number == 0)
            *number = 1 + legend_number(legend, grid_get(grid, cell));
        numbers[cell] = (SpotNumber)(*number - 1);
    }
    free(known);
    return numbers;
}

static void describe_legend(Codec *codec, SpotLegend *legend, Names kinds) {
    const char *categories[CATEGORY_COUNT] = {[CATEGORY_NONE] = "none"};
    for (Category category = CATEGORY_NONE + 1; category < CATEGORY_COUNT; category++)
        categories[category] = category_name(category);
    const int32_t count = codec_group(codec, "spot", legend->spots.count, MAX_STORED_SPOTS);
    while (legend->spots.count < count)
        LIST_PUSH(legend->spots, (Spot){0});
    for (int32_t i = 0; i < count; i++) {
        codec_next(codec);
        describe_spot(codec, &legend->spots.items[i], kinds, NAMES(categories));
    }
}

void describe_maps(Codec *codec, Game *game, Names kinds) {
    static const char *const keys[SAVED_MAP_COUNT] = {"real", "remembered"};
    SpotGrid *const grids[SAVED_MAP_COUNT] = {&game->spots, &game->view.spots};
    const int32_t area = size_area(game->view.size);
    SpotLegend legend = {0};
    SpotNumber *numbers[SAVED_MAP_COUNT];
    for (int32_t map = 0; map < SAVED_MAP_COUNT; map++)
        numbers[map] = codec_is_reading(codec) ? memory_new(area, sizeof(SpotNumber))
                                               : renumber(grids[map], &legend);
    describe_legend(codec, &legend, kinds);
    codec_record(codec, "maps");
    for (int32_t map = 0; map < SAVED_MAP_COUNT; map++) {
        codec_numbers(codec, keys[map], MANY(numbers[map], area),
                      (Range){0, legend.spots.count - 1});
        if (codec_is_reading(codec) && !codec->fault) {
            const SpotGrid stored = {game->view.size, numbers[map], legend};
            *grids[map] = (SpotGrid){.size = stored.size};
            legend_number(&grids[map]->legend, (Spot){0});
            grids[map]->numbers = renumber(&stored, &grids[map]->legend);
        }
        free(numbers[map]);
    }
    legend_free(&legend);
}
