/* Every file in assets/rooms, alone and in place; and how they are dealt. */
#include "game/level/rooms/set_pieces.h"
#include "game/generation.h"
#include "support/furnishing.h"
#include "support/promises.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { ALONE = 3 }; /* rooms: the piece, the start and the stairs */

#define EACH_PIECE(piece)                                                                          \
    for (const SetPiece *(piece) = set_pieces().items;                                             \
         (piece) < set_pieces().items + set_pieces().count; (piece)++)

TEST(every_set_piece_has_a_name_of_its_own_and_its_lore) {
    EACH_PIECE(piece) {
        int32_t sentences = 0;
        for (const char *letter = piece->lore; *letter; letter++)
            sentences += strchr(".?", *letter) && (letter[1] == ' ' || !letter[1]);
        CHECK_THAT(sentences == 2 || sentences == 3, "%s needs two or three sentences",
                   set_piece_path(piece));
        for (Theme theme = 0; theme < THEME_COUNT; theme++)
            CHECK_THAT(!(piece->themes >> theme & 1) ||
                           place_named(theme, piece->name).about == piece->lore,
                       "%s: two rooms are called %s", set_piece_path(piece), piece->name);
    }
}

/* Each kind that the legend names must be on its cell. */
static bool is_stamped(const SetPiece *piece, const RdRoom *room, const Things *things) {
    int32_t missing = 0;
    for (const Slot *slot = piece->slots.items; slot < piece->slots.items + piece->slots.count;
         slot++) {
        bool found = slot->thing.type != PICK_KIND;
        for (int32_t i = 0; i < things->count && !found; i++)
            found = things->items[i].kind == slot->thing.kind &&
                    point_equal(things->items[i].at, rd_prefab_cell(room, slot->at));
        missing += !found;
    }
    return missing == 0;
}

/* Fails at the place in the piece's file of the first thing whose removal mends the level. */
static void blame(const SetPiece *piece, const RdLevel *level, const RdRoom *room, Things *things,
                  const char *fault) {
    for (const Slot *slot = piece->slots.items; slot < piece->slots.items + piece->slots.count;
         slot++)
        for (Thing *thing = things->items; thing < things->items + things->count; thing++) {
            const Thing suspect = *thing;
            if (!point_equal(suspect.at, rd_prefab_cell(room, slot->at)))
                continue;
            *thing = things->items[--things->count];
            CHECK_THAT(furnishing_fault(level, things), "%s:%d:%d: the %s is misplaced: %s",
                       set_piece_path(piece), piece->header_lines + slot->at.y + 1, slot->at.x + 1,
                       kind_info(suspect.kind)->name, fault);
            things->count++;
            *thing = suspect;
        }
}

/* Returns a bit for the way in which the piece was mirrored. */
static uint32_t try_piece(RdGenerator *generator, const SetPiece *piece, uint64_t seed, LevelId id,
                          int32_t rooms) {
    Things things = {0};
    Failure failure;
    RdOptions options = theme_options(id.theme);
    options.prefabs[0] = piece->prefab;
    options.rooms = rooms;
    const RdLevel *level = generate(generator, &options, seed, id.depth, NULL, &failure);
    CHECK_THAT(level, "%s: %s", set_piece_path(piece), failure.text);
    const RdRoom *room = level->rooms;
    while (room->prefab != piece->prefab)
        CHECK_THAT(++room < level->rooms + level->room_count, "%s did not fit",
                   set_piece_path(piece));
    furnish(&things, level, seed, id);
    const char *fault = level_fault(level, &options);
    if (!fault && (fault = furnishing_fault(level, &things)) != NULL)
        blame(piece, level, room, &things, fault);
    /* With no loop, a wager that needs one has another wager in its place. */
    const bool stands_in = piece->needs_loop && level->corridor_count < level->room_count;
    if (!fault && !stands_in && set_piece_in(level, (int32_t)(room - level->rooms)) &&
        !is_stamped(piece, room, &things))
        fault = "it is not as drawn";
    CHECK_THAT(!fault, "%s in the %s: %s", set_piece_path(piece), theme_name(id.theme), fault);
    free(things.items);
    return 1U << ((room->mirror.x < 0) + 2 * (room->mirror.y < 0));
}

TEST(every_set_piece_works_alone_and_in_place_mirrored_and_in_each_theme) {
    RdGenerator *generator = generator_new();
    EACH_PIECE(piece) {
        uint32_t mirrored = 0;
        Theme theme = 0;
        for (int32_t i = 0; i < test_cases(60, 1000); i++) {
            do
                theme = (theme + 1) % THEME_COUNT;
            while (!(piece->themes >> theme & 1));
            const LevelId id = {.depth = piece->depths.low, .theme = theme};
            mirrored |= try_piece(generator, piece, (uint64_t)i, id, i % 10 ? 0 : ALONE);
        }
        CHECK_THAT(mirrored == (piece->flags & RD_PREFAB_MIRROR_X ? 15U : 1U),
                   "%s is not mirrored as its file says", set_piece_path(piece));
    }
    rd_generator_free(generator);
}

TEST(every_set_piece_is_dealt_and_none_again_within_three_depths) {
    EACH_PIECE(piece) {
        int32_t dealt = 0;
        for (uint64_t seed = 0; seed < 400 && dealt < 8; seed++)
            for (int32_t i = 0, last = -LAST_DEPTH; i < SIDES * LAST_DEPTH; i++) {
                const int32_t depth = 1 + i / SIDES;
                const RdOptions options = level_options(seed, level_id(seed, depth, i % SIDES));
                for (int32_t j = 0; j < RD_MAX_PREFABS && i % SIDES < sides_at(depth); j++)
                    if (options.prefabs[j] == piece->prefab) {
                        CHECK_THAT(depth - last > 3, "%s comes again too soon",
                                   set_piece_path(piece));
                        last = depth;
                        dealt++;
                    }
            }
        CHECK_THAT(dealt > 0, "%s never appears", set_piece_path(piece));
    }
}

static const char *refusal_of(const char *text) {
    static Failure failure;
    SetPiece piece;
    const bool read = set_piece_read(&piece, "shared", text, &failure);
    set_piece_free(&piece);
    return read ? "" : failure.text;
}

TEST(a_set_piece_file_is_read_as_saved_or_refused_by_its_line) {
    SetPiece piece;
    Failure failure;
    CHECK(set_piece_read(&piece, "shared",
                         "\xEF\xBB\xBFname: nook \r\nlore: One.\r\nlore: Two.\r\n"
                         "a: chest with 3 brickbat, water\r\n \r\n#####\r\n+..a#\r\n#####",
                         &failure));
    CHECK_TEXT(piece.name, "nook");
    CHECK_TEXT(piece.lore, "One. Two.");
    CHECK_INT(piece.slots.count, 2);
    const Slot slot = piece.slots.items[0];
    CHECK(slot.thing.kind == KIND_CHEST && slot.inside.kind == KIND_BRICKBAT);
    CHECK(slot.inside.count == 3 && point_equal(slot.at, (Point){3, 1}));
    set_piece_free(&piece);
    CHECK_HAS(refusal_of("name: a\nlore: b\nx: dragon\n\n..."), "line 3: nothing is called");
    CHECK_HAS(refusal_of("name: a\nlore: b\ndepths: 9-2\n\n..."), "line 3: depths");
    CHECK_HAS(refusal_of("name: a\nlore: b\nthemes: moon\n\n..."), "line 3: no theme");
    CHECK_HAS(refusal_of("name: a\nlore: b\n\n...\n.x."), "line 5, column 2");
    CHECK_HAS(refusal_of("name: a\n\n..."), "a name and lore");
    CHECK_HAS(refusal_of("name: a\nlore: b"), "no drawing");
    CHECK_HAS(refusal_of("name: a\nlore: b\nc: crumbler, tattle, keg ram\nd: sot, draught, picker\n"
                         "e: tiptoe\n\ncde"),
              "line 5: one kind of monster too many");
}

TEST(each_set_piece_is_found_by_its_name) {
    const SetPieces all = set_pieces();
    for (const SetPiece *piece = all.items; piece < all.items + all.count; piece++)
        CHECK_THAT(set_piece_named(piece->name) == piece, "%s is not found", set_piece_path(piece));
    CHECK(set_piece_named("lore") == NULL);
}
