/* Any bytes are refused as a prefab, or give a level that keeps every promise. */
#include "fuzz.h"
#include "support/promises.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    RdPrefab *prefab =
        rd_prefab_parse_with((const char *)data, size, "room", (uint32_t)(size / 4 % 128),
                             &(RdSymbols){"k", "L"}, NULL, NULL);
    if (!prefab)
        return 0;
    const RdOptions options = {(RdLayout)(size % RD_LAYOUT_PLAN), .size = {80, 20}, .loops = 2,
                               .prefabs = {prefab}};
    RdGenerator *generator = rd_generator_new(NULL);
    const RdLevel *level = rd_generate(generator, &options, size, 1, NULL, NULL);
    if (level && level_fault(level, &options))
        abort();
    rd_generator_free(generator);
    rd_prefab_free(prefab);
    return 0;
}
