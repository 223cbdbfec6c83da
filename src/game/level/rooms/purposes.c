#include "game/level/rooms/purposes.h"

#include "base/rng.h"
#include "game/level/rooms/set_pieces.h"

#include <stdlib.h>
#include <string.h>

enum { CLOSET_AREA = 24, HALL_AREA = 90, GALLERY_RATIO = 5 };

/* A purpose scores by chance, more if it suits the room, and less each time it is used. */
enum { LUCK = 8, FOR_THE_ENDS = 16, FOR_THE_SIZE = 2, REPEAT = 32, MISFIT = 1 << 20 };

static const Place PLAIN_ROOM = {.name = "room", .about = "Four walls, more or less."};

/* A terminal's cells are twice as tall as they are wide. */
static bool looks_long(Rect box, RdCells cells) {
    if (cells == RD_CELLS_TALL)
        return box.width >= GALLERY_RATIO * box.height || box.height > box.width;
    return 2 * max32(box.width, box.height) >= GALLERY_RATIO * min32(box.width, box.height);
}

static uint32_t sort_of(const RdRoom *room, RdCells cells) {
    const bool long_one = looks_long(room->box, cells);
    const uint32_t size = room->area < CLOSET_AREA  ? ROOM_CLOSET
                          : long_one                ? ROOM_GALLERY
                          : room->area >= HALL_AREA ? ROOM_HALL
                                                    : ROOM_MIDDLING;
    const bool rough = room->shape == RD_SHAPE_IRREGULAR || room->shape == RD_SHAPE_CAVE;
    const uint32_t shape = room->shape == RD_SHAPE_RECT ? ROOM_SQUARE
                           : rough                      ? ROOM_ROUGH
                                                        : ROOM_ROUND;
    return size | shape | (uint32_t)ROOM_START << room->role;
}

static bool misfits_in(uint32_t group, uint32_t suits, uint32_t sort) {
    return (suits & group) && !(suits & group & sort);
}

static int32_t fitness(uint32_t suits, uint32_t sort) {
    const int32_t misfits = misfits_in(ROOM_SIZES, suits, sort) +
                            misfits_in(ROOM_SHAPES, suits, sort) +
                            misfits_in(ROOM_ROLES, suits, sort);
    return -MISFIT * misfits + (suits & sort & (ROOM_START | ROOM_STAIRS) ? FOR_THE_ENDS : 0) +
           (suits & sort & ROOM_SIZES ? FOR_THE_SIZE : 0);
}

void choose_purposes(const Purpose **purposes, const RdLevel *level, uint64_t seed, LevelId id) {
    const Purpose *all = theme_rules(id.theme)->purposes;
    Rng rng = rng_stream(seed, "purposes", level_number(id));
    int32_t uses[MAX_PURPOSES] = {0};
    for (int32_t room = 0; room < level->room_count; room++) {
        const uint32_t sort = sort_of(&level->rooms[room], level->cells);
        int32_t best = 0, best_score = INT32_MIN;
        for (int32_t i = 0; i < MAX_PURPOSES && all[i].name; i++) {
            const int32_t score = fitness(all[i].suits, sort) + rng_below(&rng, LUCK) -
                                  min32(uses[i] * REPEAT, MISFIT / 2);
            if (score > best_score) {
                best = i;
                best_score = score;
            }
        }
        uses[best] += !level->rooms[room].prefab;
        purposes[room] = &all[best];
    }
}

static Place place_of(const Purpose *purpose) {
    return (Place){.name = purpose->name, .about = purpose->about};
}

static Place place_of_piece(const SetPiece *piece) {
    return (Place){.name = piece->name, .about = piece->lore, .prefab = piece->name};
}

/* Any other was drawn by a user, and keeps the name that they gave it. */
static bool is_built_in(const RdPrefab *prefab) {
    const SetPiece *piece = set_piece_named(rd_prefab_name(prefab));
    return piece && piece->prefab == prefab;
}

void level_places(Place *places, const RdLevel *level, uint64_t seed, LevelId id) {
    const Purpose **purposes =
        (const Purpose **)memory_new(level->room_count, sizeof(const Purpose *));
    Rng rng = rng_stream(seed, "darkness", level_number(id));
    choose_purposes(purposes, level, seed, id);
    for (int32_t room = 0; room < level->room_count; room++) {
        const SetPiece *piece = set_piece_in(level, room);
        const RdPrefab *prefab = level->rooms[room].prefab;
        const Lamplight lamps = piece ? piece->lamps : purposes[room]->lamps;
        const bool unlucky = rng_percent(&rng, theme_rules(id.theme)->dark_share);
        places[room] = piece ? place_of_piece(piece) : place_of(purposes[room]);
        if (prefab && !piece && !is_built_in(prefab))
            places[room] = (Place){.name = rd_prefab_name(prefab), .about = PLAIN_ROOM.about};
        places[room].prefab = prefab ? rd_prefab_name(prefab) : NULL;
        places[room].dark = room != level->start_room &&
                            (lamps == LAMPS_OUT || (lamps == LAMPS_BY_CHANCE && unlucky));
    }
    free((void *)purposes);
}

Place place_named(Theme theme, const char *name) {
    const Purpose *all = theme_rules(theme)->purposes;
    for (int32_t i = 0; i < MAX_PURPOSES && all[i].name; i++)
        if (strcmp(all[i].name, name) == 0)
            return place_of(&all[i]);
    const SetPiece *piece = set_piece_named(name);
    return piece ? place_of_piece(piece) : PLAIN_ROOM;
}

static bool theme_lays(const ThemeRules *theme, Kind kind) {
    for (const Purpose *purpose = theme->purposes; purpose < theme->purposes + MAX_PURPOSES;
         purpose++)
        for (int32_t i = 0; i < MAX_LAYERS; i++)
            if (purpose->layers[i].kind == kind)
                return true;
    return theme->element == kind;
}

bool kind_can_be_placed(Kind kind) {
    if (kind_has(kind, TAG_UNDEALT))
        return false;
    if (category_of(kind) != CATEGORY_TERRAIN)
        return family_of(kind) != FAMILY_NONE || category_of(kind) == CATEGORY_TOOL;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (theme_lays(theme_rules(theme), kind))
            return true;
    const SetPieces pieces = set_pieces();
    for (const SetPiece *piece = pieces.items; piece < pieces.items + pieces.count; piece++)
        for (int32_t i = 0; i < piece->slots.count; i++)
            if (piece->slots.items[i].thing.kind == kind)
                return true;
    return false;
}
