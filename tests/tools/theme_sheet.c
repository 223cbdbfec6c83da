/* theme_sheet: writes four seeds of each theme as one small SVG picture, in the game's colours. */
#include "base/canvas.h"
#include "game/generation.h"
#include "game/things.h"
#include "ui/cells.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 4, GAP = 4, TITLE = 7, CELL_HEIGHT = 2, SCALE = 4 };
enum {
    WIDTH = MAP_DEFAULT_WIDTH,
    CELLS = WIDTH * MAP_DEFAULT_HEIGHT,
    PANEL_WIDTH = WIDTH + GAP,
    PANEL_HEIGHT = MAP_DEFAULT_HEIGHT * CELL_HEIGHT + TITLE,
};
enum { BARE = 0, FLOOR_COLOUR = 236, CORRIDOR_COLOUR = 241, MONSTER_COLOUR = 196 };

static void paint(uint8_t colours[CELLS], const RdLevel *level, const Things *things, Theme theme) {
    const uint8_t grounds[RD_TILE_COUNT] = {[RD_TILE_WALL] = theme_stone(theme)->wall[1],
                                            [RD_TILE_FLOOR] = FLOOR_COLOUR,
                                            [RD_TILE_DOOR] = CORRIDOR_COLOUR,
                                            [RD_TILE_CORRIDOR] = CORRIDOR_COLOUR};
    for (int32_t i = 0; i < CELLS; i++)
        colours[i] = grounds[level->tiles[i]];
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        const Category category = category_of(thing->kind);
        uint8_t *colour = &colours[grid_index(level->size, thing->at)];
        if (category == CATEGORY_MONSTER)
            *colour = MONSTER_COLOUR;
        else if (category >= CATEGORY_FURNITURE && category <= CATEGORY_TERRAIN &&
                 *colour == FLOOR_COLOUR)
            *colour = kind_cell(PALETTE_STANDARD, thing->kind).ink.fore;
    }
}

/* One path for each colour, with a stroke for each run along a row. */
static void write_runs(const uint8_t colours[CELLS], uint8_t colour) {
    Point pen = {0, 0};
    bool begun = false;
    for (int32_t i = 0; i < CELLS; i++) {
        if (colours[i] != colour)
            continue;
        const Point start = {i % WIDTH, i / WIDTH * CELL_HEIGHT + 1};
        int32_t length = 1;
        for (; start.x + length < WIDTH && colours[i + 1] == colour; i++)
            length++;
        if (!begun)
            printf("<path stroke=\"#%06x\" d=\"", (unsigned)colour_rgb(colour));
        printf("m%d %dh%d", start.x - pen.x, start.y - pen.y, length);
        pen = (Point){start.x + length, start.y};
        begun = true;
    }
    fputs(begun ? "\"/>" : "", stdout);
}

static void write_level(RdGenerator *generator, Theme theme, int32_t column) {
    const uint64_t seed = (uint64_t)column + 1;
    const int32_t depth = min32(LAST_DEPTH, 3 * ((int32_t)theme / SIDES + 1));
    LevelId id = level_id(seed, depth, 0);
    id = id.theme == theme ? id : level_id(seed, depth, 1);
    const RdOptions options = level_options(seed, id);
    const RdLevel *level = rd_generate(generator, &options, seed, level_number(id), NULL, NULL);
    Things things = {0};
    uint8_t colours[CELLS];
    furnish(&things, level, seed, id);
    paint(colours, level, &things, theme);
    free(things.items);
    printf("<g transform=\"translate(%d %d)\">", GAP + column * PANEL_WIDTH,
           TITLE + (int32_t)theme * PANEL_HEIGHT);
    for (int32_t colour = BARE + 1; colour <= UINT8_MAX; colour++)
        write_runs(colours, (uint8_t)colour);
    puts("</g>");
}

int main(void) {
    const Size size = {GAP + SEEDS * PANEL_WIDTH, THEME_COUNT * PANEL_HEIGHT + GAP};
    RdGenerator *generator = generator_new();
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
           "%d\" stroke-width=\"%d\" shape-rendering=\"crispEdges\" font-family=\"sans-serif\" "
           "font-size=\"4\">\n<title>Seeds 1 to %d of each theme</title>\n"
           "<rect width=\"100%%\" height=\"100%%\" fill=\"#0c0c0c\"/>\n",
           SCALE * size.width, SCALE * size.height, size.width, size.height, CELL_HEIGHT, SEEDS);
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        printf("<text x=\"%d\" y=\"%d\" fill=\"#ddd\">%s</text>\n", GAP,
               TITLE - 1 + (int32_t)theme * PANEL_HEIGHT, theme_name(theme));
        for (int32_t column = 0; column < SEEDS; column++)
            write_level(generator, theme, column);
    }
    puts("</svg>");
    rd_generator_free(generator);
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
