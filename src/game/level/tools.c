#include "game/tools.h"

#include "base/rng.h"

Tools tools_of(uint64_t seed) {
    Rng rng = rng_stream(seed, "tools", 0);
    int32_t left = 0, held = 0;
    EACH_KIND(kind)
        left += category_of(kind) == CATEGORY_TOOL;
    Tools tools = {{KIND_NONE}};
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_TOOL && rng_below(&rng, left--) < TOOLS_HELD - held)
            tools.kinds[held++] = kind;
    return tools;
}
