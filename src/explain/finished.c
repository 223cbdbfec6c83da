/* The last stage: the level, bare and then furnished. */
#include "draw.h"

#include <stdlib.h>

static int32_t count_furnishings(const Trace *trace) {
    return trace->exported.things.count > 0;
}

static void draw_things(const Drawing *drawing) {
    KindId *kinds = exported_level_top_kinds(&drawing->trace->exported);
    bool shown[KIND_COUNT] = {false};
    for (int32_t i = 0; i < size_area(drawing->level->size); i++)
        if (kinds[i]) {
            drawing->map->cells[i] = kind_cell(drawing->palette, (Kind)kinds[i]);
            shown[kinds[i]] = true;
        }
    free(kinds);
    EACH_KIND(kind)
        if (shown[kind] && category_of(kind) != CATEGORY_STAIR) {
            const Cell cell = kind_cell(drawing->palette, kind);
            add_legend(drawing, cell.glyph, cell.ink, kind_info(kind)->name);
        }
}

static void draw_finished(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    const ExportedLevel *exported = &drawing->trace->exported;
    const Cell tiles[RD_TILE_COUNT] = {
        [RD_TILE_ROCK] = {GLYPH_BLANK, INK_PLAIN},
        [RD_TILE_WALL] = {GLYPH_WALL, theme_ink(exported->id.theme)},
        [RD_TILE_FLOOR] = {GLYPH_DOT, INK_QUIET},
        [RD_TILE_DOOR] = {GLYPH_DOOR, INK_STRONG},
        [RD_TILE_CORRIDOR] = {{0x2591, ','}, INK_PLAIN},
    };
    const Ink stairs = ink_inverted(hue_ink(drawing->palette, HUE_GREEN));
    add_legend(drawing, GLYPH_PLAIN(START_CHARACTER), stairs, "start");
    add_legend(drawing, GLYPH_PLAIN(EXIT_CHARACTER), stairs, "stairs");
    add_legend(drawing, GLYPH_DOOR, INK_STRONG, "door");
    add_legend(drawing, tiles[RD_TILE_CORRIDOR].glyph, INK_PLAIN, "corridor");
    for (int32_t i = 0; i < size_area(level->size); i++)
        drawing->map->cells[i] = tiles[level->tiles[i]];
    if (drawing->done)
        draw_things(drawing);
    canvas_put(drawing->map, level->start, GLYPH_PLAIN(START_CHARACTER), stairs);
    canvas_put(drawing->map, level->exit, GLYPH_PLAIN(EXIT_CHARACTER), stairs);
    set_counts(drawing, "%s, %s, %s", amount_of(level->room_count, "room").text,
               amount_of(level->corridor_count, "corridor").text,
               amount_of(drawing->done ? exported->things.count : 0, "thing").text);
    set_caption(drawing,
                "The start and the stairs go in rooms that are a long walk apart. The game "
                "then uses the graph to place monsters, items, locks and keys.");
}

const StageInfo FINISHED_STAGE = {
    .name = "The level",
    .count = count_furnishings,
    .draw = draw_finished,
    .step_time = TIME_TO_READ,
    .about = "The start is the room farthest from a random one, and the stairs are in the room "
             "farthest from the start, or nearer if that leaves more rooms off the way to explore. "
             "The generator's work ends there. Furnishing is the game's, and changes no wall."};
