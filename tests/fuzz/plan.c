/* Any bytes are refused as a plan, or give a level that keeps every promise. */
#include "cli/drawings/plan_file.h"
#include "fuzz.h"
#include "support/promises.h"

#include <stdlib.h>
#include <string.h>

static void build(const RdPlan *plan, size_t seed, bool stairs) {
    const RdOptions options = {RD_LAYOUT_PLAN, (RdConnector)(seed % 2), .loops = 3, .plan = plan};
    RdGenerator *generator = rd_generator_new(NULL);
    const RdLevel *level = rd_generate(generator, &options, seed, 1, NULL, NULL);
    const bool drawn = stairs || rd_plan_has_corridors(plan);
    if (level && (drawn ? drawn_level_fault(level) : level_fault(level, &options)))
        abort();
    rd_generator_free(generator);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = size ? fmemopen((void *)data, size, "r") : NULL;
    if (!file)
        return 0;
    Failure failure;
    RdPlan *plan = plan_read(file, "plan", &failure);
    fclose(file);
    if (plan)
        build(plan, size, memchr(data, '<', size) || memchr(data, '>', size));
    rd_plan_free(plan);
    return 0;
}
