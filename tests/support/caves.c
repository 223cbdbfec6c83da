#include "support/caves.h"

#include "base/memory.h"
#include "base/rng.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static int32_t floor_around(const char *cell, int32_t width) {
    int32_t count = 0;
    for (const char *row = cell - width; row <= cell + width; row += width)
        count += (row[-1] == '.') + (row[0] == '.') + (row[1] == '.');
    return count;
}

RdPlan *caves_plan(Size size, int32_t smoothings, uint64_t seed) {
    Rng rng = rng_stream(seed, "caves", 0);
    const int32_t area = size_area(size);
    char *text = memory_new(area, 1);
    char *before = memory_new(area, 1);
    const Rect inside = {1, 1, size.width - 2, size.height - 2};
    for (int32_t i = 0; i < area; i++)
        text[i] = rect_contains(inside, grid_point(size, i)) && rng_percent(&rng, 44) ? '.' : '#';
    for (; smoothings > 0; smoothings--) {
        memcpy(before, text, (size_t)area);
        for (int32_t i = size.width + 1; i < area - size.width - 1; i++)
            text[i] = floor_around(&before[i], size.width) >= 5 ? '.' : '#';
    }
    for (int32_t end = size.width - 1; end < area; end += size.width)
        text[end] = '\n';
    RdError error;
    RdPlan *plan = rd_plan_parse(text, (size_t)area, "caves", NULL, &error);
    free(text);
    free(before);
    CHECK_THAT(plan, "%s", rd_error_text(error.code));
    return plan;
}
