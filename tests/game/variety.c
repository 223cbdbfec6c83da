/* What makes one run differ from the next, and lets a player tell its parts apart. */
#include "game/generation.h"
#include "game/level/rooms/set_pieces.h"
#include "support/kinds.h"
#include "test.h"
#include "ui/cells.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void LevelCheck(const RdLevel *level, const Things *things, LevelId id);

static void for_levels(int32_t seeds, Range depths, LevelCheck *check) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    for (uint64_t seed = 0; seed < (uint64_t)seeds; seed++)
        for (int32_t depth = depths.low; depth <= depths.high; depth++)
            for (int32_t side = 0; side < sides_at(depth); side++) {
                const LevelId id = level_id(seed, depth, side);
                const RdOptions options = level_options(seed, id);
                const RdLevel *level =
                    rd_generate(generator, &options, seed, level_number(id), NULL, NULL);
                CHECK(level != NULL);
                furnish(&things, level, seed, id);
                check(level, &things, id);
            }
    free(things.items);
    rd_generator_free(generator);
}

static int32_t prizes, prizes_on_route;

static void count_prizes(const RdLevel *level, const Things *things, LevelId id) {
    (void)id;
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const RdRole role = thing->prize ? level->rooms[rd_room_at(level, thing->at)].role : 0;
        prizes += thing->prize;
        prizes_on_route += thing->prize && role != RD_ROLE_LOOP && role != RD_ROLE_DEAD_END;
    }
}

TEST(fewer_than_one_prize_in_ten_lies_on_the_way_to_the_stairs) {
    for_levels(test_cases(100, 2000), (Range){2, LAST_DEPTH - 1}, count_prizes);
    CHECK_THAT(10 * prizes_on_route < prizes, "%d of %d", prizes_on_route, prizes);
}

static int32_t last_levels, far_stairs, own_rooms;

static void measure_last_level(const RdLevel *level, const Things *things, LevelId id) {
    (void)id;
    const Thing *boss = things->items;
    while (boss->kind != KIND_PLUMBWRIGHT)
        boss++;
    int32_t steps[MAX_SIGNPOSTS] = {0};
    steps[rd_room_at(level, boss->at)] = 1;
    for (int32_t step = 1; step < level->room_count; step++)
        for (int32_t i = 0; i < 2 * level->corridor_count; i++) {
            const int32_t *rooms = level->corridors[i / 2].rooms;
            if (steps[rooms[i % 2]] == step && !steps[rooms[1 - i % 2]])
                steps[rooms[1 - i % 2]] = step + 1;
        }
    last_levels++;
    far_stairs += steps[level->exit_room] - 1 >= 3;
    own_rooms += level->rooms[rd_room_at(level, boss->at)].prefab != NULL;
}

TEST(the_plumbwright_has_a_room_of_his_own_three_corridors_or_more_from_the_stair) {
    for_levels(test_cases(500, 20000), (Range){LAST_DEPTH, LAST_DEPTH}, measure_last_level);
    CHECK_THAT(100 * own_rooms >= 99 * last_levels && 100 * far_stairs >= 97 * last_levels,
               "%d and %d of %d", own_rooms, far_stairs, last_levels);
}

static int32_t pieces_in(const char *folder) {
    const SetPieces pieces = set_pieces();
    int32_t count = 0;
    for (int32_t i = 0; i < pieces.count; i++)
        count += strcmp(pieces.items[i].folder, folder) == 0;
    return count;
}

TEST(there_are_sixty_set_pieces_with_five_a_theme_and_twelve_wagers) {
    CHECK(set_pieces().count >= 60);
    CHECK(pieces_in("wagers") >= 12);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        CHECK_THAT(pieces_in(theme_rules(theme)->folder) >= 5, "%s", theme_name(theme));
}

static bool together[KIND_COUNT][KIND_COUNT];

/* What stands on the level, and whatever that can bring about. */
static void note_company(const RdLevel *level, const Things *things, LevelId id) {
    (void)level;
    bool here[KIND_COUNT] = {[KIND_SCREE] = id.depth == LAST_DEPTH};
    for (int32_t i = 0; i < things->count; i++) {
        const KindInfo *row = kind_info(things->items[i].kind);
        here[things->items[i].kind] = here[row->remains] = here[row->leaves] = true;
        here[row->revives] = here[row->occupant] = here[row->keeper] = here[row->becomes] = true;
    }
    EACH_KIND(kind)
        for (Kind other = KIND_NONE + 1; here[kind] && other < kind; other++)
            together[kind][other] |= here[other];
}

/* Items, traps and locks are drawn by their class, and look mode names them. Smoke is smoke. */
static bool may_look_alike(Kind a, Kind b) {
    const Category category = category_of(a);
    if (category == CATEGORY_TERRAIN && kind_info(a)->lasts && kind_info(b)->lasts)
        return memcmp(kind_info(a)->tags, kind_info(b)->tags, sizeof kind_info(a)->tags) == 0;
    return category == category_of(b) &&
           (family_of(a) == FAMILY_ITEMS || category == CATEGORY_TRAP || category == CATEGORY_LOCK);
}

static bool is_on_map(Kind kind) {
    return family_of(kind) != FAMILY_NONE;
}

TEST(kinds_that_share_a_level_differ_without_colour) {
    for_levels(test_cases(200, 5000), (Range){1, LAST_DEPTH}, note_company);
    int32_t clashes = 0;
    EACH_KIND(a)
        EACH_KIND(b)
            if (together[a][b] && is_on_map(a) && !may_look_alike(a, b) &&
                kind_info(a)->ascii == kind_info(b)->ascii) {
                printf("%s: the %s is drawn as '%c', like the %s at %s\n", row_place(a),
                       kind_info(a)->name, kind_info(a)->ascii, kind_info(b)->name, row_place(b));
                clashes++;
            }
    CHECK_INT(clashes, 0);
}

static Glyph glyph_of(Spot spot) {
    return spot_cell(PALETTE_COLOUR_BLIND, THEME_CELLARS, spot).glyph;
}

TEST(no_kind_is_drawn_as_a_marked_square_or_a_doors_mark) {
    static const Spot reserved[] = {{.ground = GROUND_FLOOR, .flags = SPOT_MARKED},
                                    {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_LOOP},
                                    {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_DEAD_END},
                                    {.ground = GROUND_DOOR_OPEN, .lintel = LINTEL_WAY_ON},
                                    {.ground = GROUND_DOOR_SHUT, .flags = SPOT_BOLTED}};
    EACH_KIND(kind)
        for (int32_t i = 0; i < COUNT_OF(reserved); i++) {
            const Glyph own = kind_cell(PALETTE_COLOUR_BLIND, kind).glyph,
                        taken = glyph_of(reserved[i]);
            CHECK_THAT(own.ascii != taken.ascii && own.unicode != taken.unicode, "%s",
                       kind_info(kind)->name);
        }
}

enum { CROWD = 3 };

static int32_t encounter_levels, answered;

static bool is_an_answer(Kind kind) {
    const KindInfo *row = kind_info(kind);
    return row->effect && row->category != CATEGORY_MONSTER && row->category != CATEGORY_TRAP &&
           (row->harm > 0 || row->element || row->inflicts.kind || kind == KIND_PROP);
}

static void look_for_encounter(const RdLevel *level, const Things *things, LevelId id) {
    bool found = false;
    for (int32_t room = 0; room < level->room_count; room++) {
        int32_t monsters = 0, answers = 0;
        for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
            if (rd_room_at(level, thing->at) != room || thing->inside)
                continue;
            monsters += category_of(thing->kind) == CATEGORY_MONSTER;
            answers += is_an_answer(thing->kind);
        }
        found |= monsters >= CROWD && answers > 0;
    }
    (void)id;
    encounter_levels++;
    answered += found;
}

TEST(nearly_every_level_below_the_first_has_a_crowd_with_an_answer_in_its_room) {
    for_levels(test_cases(40, 2000), (Range){2, LAST_DEPTH - 1}, look_for_encounter);
    CHECK_THAT(100 * answered >= 97 * encounter_levels, "%d of %d levels", answered,
               encounter_levels);
}
