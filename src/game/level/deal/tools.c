#include "game/tools.h"

#include "base/rng.h"

Tools tools_of(uint64_t seed) {
    Rng rng = rng_stream(seed, "tools", 0);
    int32_t left = 0, held = 0;
    const KindId *all = kinds_in(CATEGORY_TOOL);
    while (all[left])
        left++;
    Tools tools = {{KIND_NONE}};
    for (const KindId *kind = all; *kind; kind++)
        if (rng_below(&rng, left--) < TOOLS_HELD - held)
            tools.kinds[held++] = *kind;
    return tools;
}
