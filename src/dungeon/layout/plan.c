/* A drawn plan, which is one large mask. Only where its floor cells lie relative to each other
 * matters. The text is read twice: to check and measure it, and then to fill the mask. */
#include "layout.h"
#include "reader.h"

struct RdPlan {
    const RdAllocator *allocator;
    Rect box;       /* bounds the floor, in the text's own columns and lines */
    uint8_t *cells; /* a grid the size of the box */
    char *name;
};

/* Checks the text, and finds the box round its floor. */
static RdError measure(Reader reader, Rect *box) {
    int32_t spans = 0;
    for (; find_cell(&reader); reader.offset++, reader.at.x++) {
        const char *cell = &reader.text[reader.offset];
        const Point at = reader.at;
        if (*cell == '#' || *cell == ' ')
            continue;
        if (*cell != '.')
            return (RdError){RD_ERROR_PLAN_CHARACTER, .line = at.y, .column = at.x,
                             .offset = reader.offset};
        *box = spans == 0 ? (Rect){at.x, at.y, 1, 1} : rect_including(*box, at);
        if (box->width > RD_PLAN_MAX_SIDE || box->height > RD_PLAN_MAX_SIDE)
            return (RdError){RD_ERROR_PLAN_SIZE, .line = at.y, .column = at.x};
        if ((at.x == 1 || cell[-1] != '.') && ++spans > RD_PLAN_MAX_SPANS)
            return (RdError){RD_ERROR_PLAN_SPANS, .line = at.y};
    }
    return (RdError){.code = spans > 0 ? RD_OK : RD_ERROR_PLAN_EMPTY};
}

static void fill_cells(RdPlan *plan, Reader reader) {
    const Size size = {plan->box.width, plan->box.height};
    memset(plan->cells, RD_TILE_ROCK, (size_t)size_area(size));
    for (; find_cell(&reader); reader.offset++, reader.at.x++)
        if (reader.text[reader.offset] == '.') {
            const Point cell = {reader.at.x - plan->box.x, reader.at.y - plan->box.y};
            plan->cells[grid_index(size, cell)] = RD_TILE_FLOOR;
        }
    rd_join_corners(plan->cells, size, (Rect){0, 0, size.width, size.height});
}

static RdPlan *new_plan(Rect box, const char *name, const RdAllocator *allocator) {
    RdPlan *plan = rd_array_reserve(allocator, NULL, 1, sizeof *plan);
    if (!plan)
        return NULL;
    const size_t name_bytes = strlen(name) + 1;
    *plan = (RdPlan){.allocator = allocator, .box = box};
    plan->cells = rd_array_reserve(allocator, NULL, box.width * box.height, 1);
    plan->name = rd_array_reserve(allocator, NULL, 1, name_bytes);
    if (!plan->cells || !plan->name) {
        rd_plan_free(plan);
        return NULL;
    }
    memcpy(plan->name, name, name_bytes);
    return plan;
}

RdPlan *rd_plan_parse(const char *text, size_t length, const char *name,
                      const RdAllocator *allocator, RdError *error) {
    const bool too_long = length > RD_PLAN_MAX_BYTES;
    const Reader reader = {text, too_long ? RD_PLAN_MAX_BYTES : (int32_t)length, .at = {1, 1}};
    Rect box = {0};
    RdError result = measure(reader, &box);
    /* A fault within the limit says more than the length does. */
    if (too_long && (result.code == RD_OK || result.code == RD_ERROR_PLAN_EMPTY))
        result.code = RD_ERROR_PLAN_BYTES;
    RdPlan *plan = result.code == RD_OK ? new_plan(box, name ? name : "", allocator) : NULL;
    if (plan)
        fill_cells(plan, reader);
    else if (result.code == RD_OK)
        result.code = RD_ERROR_MEMORY;
    if (error)
        *error = result;
    return plan;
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
    return (Size){plan->box.width + 2 * RD_PLAN_MARGIN, plan->box.height + 2 * RD_PLAN_MARGIN};
}

Point rd_plan_position(const RdPlan *plan, Point cell) {
    return (Point){cell.x - RD_PLAN_MARGIN + plan->box.x, cell.y - RD_PLAN_MARGIN + plan->box.y};
}

/* The mask needs no anchor, as the rooms of a plan are known only from the grid. */
void rd_layout_plan(RdGenerator *generator, const RdPlan *plan) {
    const RdMask mask = {.size = {plan->box.width, plan->box.height}, .cells = plan->cells};
    rd_stamp_mask(&generator->level, &mask, (Point){RD_PLAN_MARGIN, RD_PLAN_MARGIN});
}
