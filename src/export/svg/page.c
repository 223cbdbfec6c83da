#include "page.h"

/* What both A4 and US Letter can hold, in millimetres. */
enum { LONG_SIDE = 279, SHORT_SIDE = 210 };

/* The long side in the page's units: the more, the smaller the type. It starts at nine points. */
enum { FEWEST_UNITS = 1060, COMFORTABLE_UNITS = 1350, GAP = 14 };

/* Squares stay this many millimetres across, on a larger sheet if need be, up to what viewers can
 * hold as pixels. */
enum { LEAST_SQUARE = 1, LONGEST_SIDE = 1050 };

typedef struct {
    Size cells;
    const KeyEntries *entries;
    int32_t column;
    PageLayout best;
    double score;
} PageSearch;

/* Large squares and large type count alike, until the type is hard to read. */
static void consider(PageSearch *search, PageLayout page) {
    const double across = (double)page.map.width / search->cells.width;
    const double down = (double)page.map.height / search->cells.height;
    const double units = max32(page.size.width, page.size.height);
    page.square = across < down ? across : down;
    double score = page.square / units / units;
    if (units > (double)COMFORTABLE_UNITS)
        score *= (double)COMFORTABLE_UNITS / units;
    if (score > search->score) {
        search->best = page;
        search->score = score;
    }
}

static void try_sheet(PageSearch *search, Size millimetres, int32_t units) {
    const Size size = {units * millimetres.width / LONG_SIDE,
                       units * millimetres.height / LONG_SIDE};
    const Rect body = {PAGE_MARGIN, PAGE_MARGIN + TITLE_HEIGHT, size.width - 2 * PAGE_MARGIN,
                       size.height - 2 * PAGE_MARGIN - TITLE_HEIGHT - FOOTER_HEIGHT};
    const int32_t most = body.width / search->column;
    const int32_t below = key_height(search->entries, body.width, most);
    consider(search, (PageLayout){millimetres,
                                  size,
                                  {body.x, body.y, body.width, body.height - below - GAP},
                                  {body.x, body.y + body.height - below, body.width, below},
                                  most,
                                  0});
    for (int32_t columns = 1; columns < most; columns++) {
        const int32_t width = columns * search->column;
        const int32_t height = key_height(search->entries, width, columns);
        if (height <= body.height) {
            consider(search, (PageLayout){millimetres,
                                          size,
                                          {body.x, body.y, body.width - width - GAP, body.height},
                                          {body.x + body.width - width, body.y, width, height},
                                          columns,
                                          0});
            return;
        }
    }
}

PageLayout page_choose(Size cells, const KeyEntries *entries, int32_t narrowest_column) {
    PageSearch search = {.cells = cells, .entries = entries, .column = narrowest_column};
    for (int32_t units = FEWEST_UNITS; units < 3 * FEWEST_UNITS || search.score <= 0;
         units += units / 25) {
        try_sheet(&search, (Size){LONG_SIDE, SHORT_SIDE}, units);
        try_sheet(&search, (Size){SHORT_SIDE, LONG_SIDE}, units);
    }
    PageLayout page = search.best;
    const double square = page.square * page.millimetres.width / page.size.width;
    const int32_t side =
        clamp32((int32_t)(LONG_SIDE * LEAST_SQUARE / square), LONG_SIDE, LONGEST_SIDE);
    page.millimetres = (Size){page.millimetres.width * side / LONG_SIDE,
                              page.millimetres.height * side / LONG_SIDE};
    return page;
}
