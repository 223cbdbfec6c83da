/* scout's --find: whatever is accepted names something, at depths that exist. */
#include "fuzz.h"

#include "scout/condition.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = memcpy(memory_new((int32_t)size + 1, 1), data, size);
    Condition condition;
    Failure failure;
    const bool sound = condition_parse(text, LAST_DEPTH, &condition, &failure)
                           ? condition.subject.name[0] &&
                                 condition.side < sides_at(condition.last) &&
                                 condition.least >= 0 && condition.first >= 1 &&
                                 condition.first <= condition.last && condition.last <= LAST_DEPTH
                           : failure.status == STATUS_USAGE;
    if (!sound)
        abort();
    free(text);
    return 0;
}
