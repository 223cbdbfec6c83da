/* From text to a plan. The text is read twice: to check and measure it, and to fill the grid. */
#include "dungeon/reader.h"
#include "plan.h"

static const Size USUAL_MAP = {80, 20};

/* What each byte stands for: an RdTile, or one of the CELL_ values. */
typedef struct {
    uint8_t cells[UINT8_MAX + 1];
} Alphabet;

/* What the first reading learns, in columns and lines. */
typedef struct {
    Rect open;    /* bounds all that is not solid */
    Rect written; /* bounds all the characters */
    int32_t characters, spans, lines;
    RdError too_large; /* where `open` grew too large to be given a margin, if it did */
} Survey;

static void define(Alphabet *alphabet, const char *symbols, uint8_t cell) {
    for (; symbols && *symbols; symbols++)
        alphabet->cells[(uint8_t)*symbols] = cell;
}

static Alphabet alphabet_with(const RdSymbols *symbols) {
    Alphabet alphabet;
    memset(alphabet.cells, CELL_UNKNOWN, sizeof alphabet.cells);
    define(&alphabet, "-|", RD_TILE_WALL);
    if (symbols) {
        define(&alphabet, symbols->things, CELL_THING);
        define(&alphabet, symbols->doors, CELL_DOOR_THING);
    }
    define(&alphabet, " ", RD_TILE_ROCK);
    define(&alphabet, "#", RD_TILE_WALL);
    define(&alphabet, ".<>", RD_TILE_FLOOR);
    define(&alphabet, "+", RD_TILE_DOOR);
    define(&alphabet, ",", RD_TILE_CORRIDOR);
    return alphabet;
}

static RdErrorCode note_symbol(RdPlan *plan, char symbol, uint8_t cell, Point at) {
    if (cell == CELL_UNKNOWN)
        return RD_ERROR_PLAN_CHARACTER;
    if (cell >= CELL_THING && (at.x == 1 || at.y == 1))
        return RD_ERROR_PLAN_STRAY;
    if ((symbol == '<' && plan->start_count == 1) || (symbol == '>' && plan->exit_count == 2))
        return RD_ERROR_PLAN_STAIRS;
    if (symbol == '<') {
        plan->start = at;
        plan->start_count++;
    } else if (symbol == '>') {
        plan->exits[plan->exit_count++] = at;
    }
    plan->has_corridors |= is_dug(cell) || cell == CELL_DOOR_THING;
    return RD_OK;
}

static Rect including(Rect box, Point at) {
    return box.width == 0 ? (Rect){at.x, at.y, 1, 1} : rect_including(box, at);
}

static RdError survey_text(Reader reader, const Alphabet *alphabet, RdPlan *plan, Survey *survey) {
    for (bool was_open = false; find_cell(&reader); pass_cell(&reader)) {
        const uint8_t cell = alphabet->cells[(uint8_t)cell_of(&reader)];
        const bool begins_span = !was_open || reader.at.x == 1;
        survey->characters++;
        if (!rect_contains(survey->written, reader.at))
            survey->written = including(survey->written, reader.at);
        was_open = is_open(cell);
        if (!was_open)
            continue;
        const RdErrorCode code = note_symbol(plan, cell_of(&reader), cell, reader.at);
        if (code != RD_OK)
            return error_at(&reader, code);
        if (begins_span && ++survey->spans > RD_PLAN_MAX_SPANS)
            return (RdError){RD_ERROR_PLAN_SPANS, .line = reader.at.y};
        if (rect_contains(survey->open, reader.at))
            continue;
        survey->open = including(survey->open, reader.at);
        const int32_t side = max32(survey->open.width, survey->open.height);
        if (side > RD_PLAN_MAX_SIDE && !survey->too_large.code)
            survey->too_large = error_at(&reader, RD_ERROR_PLAN_SIZE);
        if (side > RD_MAX_SIDE)
            return survey->too_large;
    }
    survey->lines = reader.at.y - (reader.at.x == 1);
    return (RdError){.code = survey->spans > 0 ? RD_OK : RD_ERROR_PLAN_EMPTY};
}

/* Trimmed lines no longer tell how wide the map was, but one of the usual height had the usual
 * width. */
static Rect trimmed_page(const Survey *survey) {
    const int32_t least = survey->lines == USUAL_MAP.height ? USUAL_MAP.width : 0;
    return (Rect){1, 1, max32(survey->written.width, least), survey->lines};
}

/* A printed map keeps its size and its place on the page, even if an editor has trimmed its lines.
 * Any other plan is cropped, and given a margin. */
static RdError choose_frame(RdPlan *plan, const Survey *survey) {
    const Rect written = survey->written, walls = rect_grown(survey->open, 1);
    const bool is_block = (int64_t)written.width * written.height == survey->characters;
    const bool is_usual = written.width == USUAL_MAP.width && survey->lines == USUAL_MAP.height;
    const Rect page = is_block && !is_usual ? written : trimmed_page(survey);
    const Rect frame = rect_bounding(page, walls);
    const bool is_map = plan->start_count > 0 && (is_block || plan->has_corridors) &&
                        frame.x == page.x && frame.y == page.y && frame.width >= RD_MIN_WIDTH &&
                        frame.height >= RD_MIN_HEIGHT &&
                        max32(frame.width, frame.height) <= RD_MAX_SIDE;
    plan->frame = is_map ? frame : rect_grown(survey->open, RD_PLAN_MARGIN);
    return is_map ? (RdError){.code = RD_OK} : survey->too_large;
}

static Point in_frame(const RdPlan *plan, Point at) {
    return (Point){at.x - plan->frame.x, at.y - plan->frame.y};
}

/* Walls that are drawn as lines are told apart until their corners have been found. */
static uint8_t line_cell(char symbol, uint8_t cell) {
    if (cell != RD_TILE_WALL || symbol == '#')
        return cell;
    return symbol == '-' ? CELL_ACROSS : CELL_UPRIGHT;
}

static bool has_passages(const uint8_t *cells, int32_t area) {
    for (int32_t i = 0; i < area; i++)
        if (is_dug(cells[i]) || cells[i] == CELL_DOOR_THING)
            return true;
    return false;
}

static RdError fill_cells(RdPlan *plan, Reader text, const Alphabet *alphabet) {
    const Size size = rd_plan_size(plan);
    const int32_t area = size_area(size);
    uint8_t *cells = plan->cells;
    memset(cells, RD_TILE_ROCK, (size_t)area);
    for (Reader reader = text; find_cell(&reader); pass_cell(&reader))
        if (cell_of(&reader) != ' ' && rect_contains(plan->frame, reader.at))
            cells[grid_index(size, in_frame(plan, reader.at))] =
                line_cell(cell_of(&reader), alphabet->cells[(uint8_t)cell_of(&reader)]);
    if (rd_join_lines(cells, size))
        plan->has_corridors = has_passages(cells, area);
    const int32_t stray = rd_find_ground(cells, size);
    if (stray != RD_NONE) {
        const Point cell = grid_point(size, stray);
        while (find_cell(&text) && !point_equal(in_frame(plan, text.at), cell))
            pass_cell(&text);
        return error_at(&text, RD_ERROR_PLAN_STRAY);
    }
    /* Walls are worked out afresh. */
    for (int32_t i = 0; i < area; i++)
        cells[i] = cells[i] == RD_TILE_WALL ? (uint8_t)RD_TILE_ROCK : cells[i];
    plan->start = in_frame(plan, plan->start);
    for (int32_t i = 0; i < plan->exit_count; i++)
        plan->exits[i] = in_frame(plan, plan->exits[i]);
    return (RdError){.code = RD_OK};
}

static RdError read_plan(RdPlan *plan, const char *text, size_t length, const char *name,
                         const RdSymbols *symbols) {
    const bool too_long = length > RD_PLAN_MAX_BYTES;
    const Reader reader = reader_of(text, too_long ? RD_PLAN_MAX_BYTES : (int32_t)length);
    const Alphabet alphabet = alphabet_with(symbols);
    Survey survey = {0};
    RdError error = survey_text(reader, &alphabet, plan, &survey);
    if (error.code == RD_OK)
        error = choose_frame(plan, &survey);
    /* A fault within the limit says more than the length does. */
    if (too_long && (error.code == RD_OK || error.code == RD_ERROR_PLAN_EMPTY))
        error.code = RD_ERROR_PLAN_BYTES;
    if (error.code != RD_OK)
        return error;
    plan->cells = rd_array_reserve(plan->allocator, NULL, size_area(rd_plan_size(plan)), 1);
    plan->name = rd_array_of_text(plan->allocator, name);
    if (!plan->cells || !plan->name)
        return (RdError){.code = RD_ERROR_MEMORY};
    return fill_cells(plan, reader, &alphabet);
}

RdPlan *rd_plan_parse_with(const char *text, size_t length, const char *name,
                           const RdSymbols *symbols, const RdAllocator *allocator, RdError *error) {
    RdPlan *plan = rd_array_reserve(allocator, NULL, 1, sizeof *plan);
    RdError result = {.code = RD_ERROR_MEMORY};
    if (plan) {
        *plan = (RdPlan){.allocator = allocator};
        result = read_plan(plan, text, length, name ? name : "", symbols);
    }
    if (error)
        *error = result;
    if (result.code == RD_OK)
        return plan;
    rd_plan_free(plan);
    return NULL;
}

RdPlan *rd_plan_parse(const char *text, size_t length, const char *name,
                      const RdAllocator *allocator, RdError *error) {
    return rd_plan_parse_with(text, length, name, NULL, allocator, error);
}

void rd_plan_free(RdPlan *plan) {
    if (!plan)
        return;
    rd_array_free(plan->allocator, plan->cells);
    rd_array_free(plan->allocator, plan->name);
    rd_array_free(plan->allocator, plan);
}

const char *rd_plan_name(const RdPlan *plan) {
    return plan->name;
}

RdSize rd_plan_size(const RdPlan *plan) {
    return (Size){plan->frame.width, plan->frame.height};
}

bool rd_plan_has_corridors(const RdPlan *plan) {
    return plan->has_corridors;
}
