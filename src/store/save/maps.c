/* A map has few different spots, so it is stored as a legend of them and a grid of numbers. */
#include "store/save.h"

#include <stdlib.h>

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

typedef struct {
    LIST(Spot) spots;
    int32_t guesses[GROUND_COUNT][LIGHT_LEVELS][2][2];
} Legend;

static bool same_spot(const Spot *a, const Spot *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

/* Spots are mostly told apart by these, so the last one found with the same is tried first. */
static int32_t *guess_for(Legend *legend, const Spot *spot) {
    const int32_t seen = (spot->flags & SPOT_VISIBLE) != 0, bare = !spot->cover && !spot->fixture;
    return &legend->guesses[spot->ground][spot->light][seen][bare];
}

static int32_t enter_in_legend(Legend *legend, const Spot *spot) {
    int32_t *guess = guess_for(legend, spot);
    if (*guess < legend->spots.count && same_spot(&legend->spots.items[*guess], spot))
        return *guess;
    for (*guess = 0; *guess < legend->spots.count; ++*guess)
        if (same_spot(&legend->spots.items[*guess], spot))
            return *guess;
    LIST_PUSH(legend->spots, *spot);
    return *guess;
}

static void number_spots(Legend *legend, const Spot *spots, int32_t *numbers, int32_t area) {
    for (int32_t i = 0; i < area;) {
        const Spot spot = spots[i];
        const int32_t number = enter_in_legend(legend, &spot);
        do
            numbers[i++] = number;
        while (i < area && same_spot(&spots[i], &spot));
    }
}

static Spot *look_up_spots(const Legend *legend, const int32_t *numbers, int32_t area) {
    Spot *spots = memory_new(area, sizeof *spots);
    for (int32_t i = 0; i < area; i++)
        spots[i] = legend->spots.items[numbers[i]];
    return spots;
}

static void describe_legend(Codec *codec, Legend *legend, int32_t limit, Names kinds) {
    const char *categories[CATEGORY_COUNT] = {[CATEGORY_NONE] = "none"};
    for (Category category = CATEGORY_NONE + 1; category < CATEGORY_COUNT; category++)
        categories[category] = category_name(category);
    const int32_t count = codec_group(codec, "spot", legend->spots.count, limit);
    while (legend->spots.count < count)
        LIST_PUSH(legend->spots, (Spot){0});
    for (int32_t i = 0; i < count; i++) {
        codec_next(codec);
        if (codec_begin_part(codec, SAVED_SPOTS + i, SLICE_OF(&legend->spots.items[i], 1),
                             NO_SLICE)) {
            describe_spot(codec, &legend->spots.items[i], kinds, NAMES(categories));
            codec_end_part(codec);
        }
    }
}

void describe_maps(Codec *codec, Game *game, Names kinds) {
    const int32_t area = size_area(game->view.size);
    int32_t *real = memory_new(2 * area, sizeof *real);
    int32_t *remembered = real + area;
    Legend legend = {0};
    LIST_RESERVE(legend.spots, 1);
    if (!codec_is_reading(codec)) {
        number_spots(&legend, game->spots, real, area);
        number_spots(&legend, game->view.spots, remembered, area);
    }
    describe_legend(codec, &legend, 2 * area, kinds);
    codec_record(codec, "maps");
    if (codec_begin_part(codec, SAVED_REAL_MAP, SLICE_OF(real, area), NO_SLICE)) {
        codec_numbers(codec, "real", MANY(real, area), (Range){0, legend.spots.count - 1});
        codec_end_part(codec);
    }
    codec_numbers(codec, "remembered", MANY(remembered, area), (Range){0, legend.spots.count - 1});
    if (codec_is_reading(codec) && !codec->fault) {
        game->spots = look_up_spots(&legend, real, area);
        game->view.spots = look_up_spots(&legend, remembered, area);
    }
    free(legend.spots.items);
    free(real);
}
