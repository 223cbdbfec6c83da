/* The wall scan, one cell at a step, in the order in which the generator found the runs. */
#include "draw.h"

#define GLYPH_SCANNER GLYPH_PLAIN('@')
#define GLYPH_EDGE GLYPH_PLAIN('=')

static const struct {
    Glyph arrow;
    const char *side;
} FACINGS[STRAIGHT_DIRECTIONS] = {[NORTH] = {{0x2191, '^'}, "top"},
                                  [EAST] = {{0x2192, '>'}, "right"},
                                  [SOUTH] = {{0x2193, 'v'}, "bottom"},
                                  [WEST] = {{0x2190, '<'}, "left"}};

static int32_t count_run_cells(const Trace *trace) {
    int32_t cells = 0;
    for (int32_t i = 0; i < trace->runs.count; i++)
        cells += trace->runs.items[i].length;
    return cells;
}

/* The run's first so many cells. */
static Rect cells_of(RdRun run, int32_t count) {
    const bool lying = run.facing.y != 0;
    return (Rect){run.start.x, run.start.y, lying ? count : 1, lying ? 1 : count};
}

static void draw_run(const Drawing *drawing, RdRun run) {
    const Rect cells = cells_of(run, run.length);
    if (run.kind == RD_RUN_USABLE)
        canvas_fill(drawing->map, cells, FACINGS[direction_of(run.facing)].arrow,
                    room_ink(drawing, run.room));
    else
        canvas_fill(drawing->map, cells, run.kind == RD_RUN_SHORT ? GLYPH_CROSS : GLYPH_EDGE,
                    INK_QUIET);
}

/* Rubs out the walls that belong to no room before this one. */
static void hide_walls_from(const Drawing *drawing, int32_t first_room) {
    const RdLevel *level = drawing->level;
    for (int32_t cell = 0; cell < size_area(level->size); cell++) {
        bool hidden = drawing->trace->tiles[cell] == RD_TILE_WALL;
        EACH_DIRECTION(way) {
            const Point next = point_step(grid_point(level->size, cell), way);
            if (hidden && size_contains(level->size, next) && rd_room_at(level, next) != RD_NONE)
                hidden = rd_room_at(level, next) >= first_room;
        }
        if (hidden)
            drawing->map->cells[cell] = (Cell){GLYPH_BLANK, INK_PLAIN};
    }
}

static void draw_scanner(const Drawing *drawing, RdRun run, int32_t scanned) {
    static const char *const endings[] = {
        [RD_RUN_USABLE] = "The run ends here, and is kept as a place for a door.",
        [RD_RUN_SHORT] = "The run ends here. It is too short, so it is set aside.",
        [RD_RUN_FACES_EDGE] =
            "The run ends here. It faces the edge of the map, so it is set aside.",
    };
    const Rect cells = cells_of(run, scanned);
    drawing->slide->focus = (Point){cells.x + cells.width - 1, cells.y + cells.height - 1};
    if (scanned < run.length)
        canvas_fill(drawing->map, cells, GLYPH_WALL, INK_STRONG);
    canvas_put(drawing->map, drawing->slide->focus, GLYPH_SCANNER, ink_inverted(INK_STRONG));
    set_caption(drawing, "Along the %s of room %s: %s of rock with floor behind. %s",
                FACINGS[direction_of(run.facing)].side, room_label(run.room).text,
                amount_of(scanned, "cell").text, scanned < run.length ? "" : endings[run.kind]);
    add_legend(drawing, GLYPH_SCANNER, ink_inverted(INK_STRONG), "scan");
}

static void draw_runs(const Drawing *drawing) {
    const RdRun *runs = drawing->trace->runs.items;
    int32_t whole = 0, rest = drawing->done, counts[RD_RUN_FACES_EDGE + 1] = {0};
    for (; whole < drawing->trace->runs.count && runs[whole].length <= rest; whole++) {
        rest -= runs[whole].length;
        counts[runs[whole].kind]++;
    }
    draw_rooms(drawing);
    if (whole < drawing->trace->runs.count)
        hide_walls_from(drawing, runs[whole].room);
    /* Kept runs go on top, as a corner can be in two runs. */
    for (int32_t kind = RD_RUN_FACES_EDGE; kind >= RD_RUN_USABLE; kind--)
        for (int32_t i = 0; i < whole; i++)
            if ((int32_t)runs[i].kind == kind)
                draw_run(drawing, runs[i]);
    set_counts(drawing, "%s kept, %d set aside", amount_of(counts[RD_RUN_USABLE], "run").text,
               whole - counts[RD_RUN_USABLE]);
    if (!drawing->is_single)
        set_caption(drawing, "A scan goes along each side of each room, and turns the rock there "
                             "into wall. Each straight stretch is a run, where a door could go.");
    else if (rest > 0)
        draw_scanner(drawing, runs[whole], rest);
    else
        draw_scanner(drawing, runs[whole - 1], runs[whole - 1].length);
    add_legend(drawing, FACINGS[NORTH].arrow, room_ink(drawing, 0), "run facing up");
    add_legend(drawing, GLYPH_CROSS, INK_QUIET, "too short");
    add_legend(drawing, GLYPH_EDGE, INK_QUIET, "faces the edge");
    add_legend(drawing, GLYPH_WALL, INK_QUIET, "other wall");
}

const StageInfo RUNS_STAGE = {
    .name = "Wall scan",
    .count = count_run_cells,
    .draw = draw_runs,
    .sums_up = true,
    .step_time = TIME_TO_SWEEP,
    .about = "A room is scanned as a stack of rectangles: above, below, left and right of each. A "
             "run faces away from its room. A run of one cell is used only if nothing else will "
             "do. A prefab keeps only the runs in which its author drew places for doors."};
