/* With square cells, neither axis is favoured. */
#include "game/content/themes.h"
#include "game/generation.h"
#include "game/level/rooms/purposes.h"
#include "game/level_request.h"
#include "support/promises.h"
#include "test.h"

enum { LEVELS = 120, MOST_ROOMS = 64 };

typedef struct {
    int32_t wide, tall, galleries;
} Tally;

static void tally_level(Tally *tally, const RdLevel *level, uint64_t seed, LevelId id) {
    const Purpose *purposes[MOST_ROOMS];
    CHECK(level->room_count <= MOST_ROOMS);
    choose_purposes(purposes, level, seed, id);
    for (int32_t room = 0; room < level->room_count; room++) {
        const Rect box = level->rooms[room].box;
        tally->wide += box.width > box.height;
        tally->tall += box.height > box.width;
        if ((purposes[room]->suits & ROOM_SIZES) == ROOM_GALLERY) {
            CHECK(max32(box.width, box.height) > 2 * min32(box.width, box.height));
            tally->galleries++;
        }
    }
}

TEST(every_theme_has_as_many_tall_rooms_as_wide_and_its_galleries_are_long) {
    RdGenerator *generator = generator_new();
    int32_t galleries = 0;
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const LevelRequest request = {.has_theme = true,
                                      .theme = theme,
                                      .options = {.size = {48, 48}, .cells = RD_CELLS_SQUARE}};
        Tally tally = {0};
        for (uint64_t seed = 0; seed < LEVELS; seed++) {
            const LevelId id = requested_level(&request, seed, 5);
            const RdOptions options = requested_options(&request, seed, id);
            const RdLevel *level = rd_generate(generator, &options, seed, id.depth, NULL, NULL);
            CHECK(level && (seed % 8 || !level_fault(level, &options)));
            tally_level(&tally, level, seed, id);
        }
        CHECK_THAT(4 * tally.wide < 5 * tally.tall && 4 * tally.tall < 5 * tally.wide,
                   "%s: %d wide, %d tall", theme_name(theme), tally.wide, tally.tall);
        galleries += tally.galleries;
    }
    CHECK(galleries > LEVELS);
    rd_generator_free(generator);
}
