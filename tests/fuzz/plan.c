/* Any bytes are refused as a plan, or give a level that keeps every promise. */
#include "dungeon/plan.h"

#include "dungeon/generate.h"
#include "fuzz.h"
#include "support/promises.h"

#include <stdlib.h>

static void build(const Plan *plan, size_t seed) {
    const DungeonOptions options = {LAYOUT_PLAN, (Connector)(seed % 2), .loops = 3, .plan = plan};
    Generator *generator = generator_new();
    Failure failure;
    const Level *level = generate(generator, &options, seed, 1, NULL, &failure);
    if (level && level_fault(level, &options))
        abort();
    generator_free(generator);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = size ? fmemopen((void *)data, size, "r") : NULL;
    if (!file)
        return 0;
    Failure failure;
    Plan *plan = plan_read(file, "plan", &failure);
    fclose(file);
    if (plan)
        build(plan, size);
    plan_free(plan);
    return 0;
}
