/* Each line of the input is one word of a command line. */
#include "cli/call.h"
#include "fuzz.h"
#include "game/level_id.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64 };

static bool is_sound(const Call *call) {
    const Size size = call->request.options.size;
    const bool sized = size.width >= RD_MIN_WIDTH && size.height >= RD_MIN_HEIGHT &&
                       size.width <= RD_MAX_SIDE && size.height <= RD_MAX_SIDE;
    return call->depth >= 1 && call->depth <= LAST_DEPTH && call->count >= 1 &&
           call->seed.value + (call->count - 1) >= call->seed.value &&
           sized == call->given[OPTION_SIZE] && call->find_count <= MAX_CONDITIONS &&
           call->threads <= MAX_THREADS && call->format < FORMAT_COUNT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), *rest = text;
    char *argv[MOST_WORDS + 1] = {"raydelve"};
    int argc = 1;
    while (rest && *rest && argc < MOST_WORDS)
        argv[argc++] = strsep(&rest, "\n");
    Call call;
    Failure failure = {0};
    const bool parsed = call_parse(&call, argc, argv, &failure);
    if (parsed
            ? !is_sound(&call)
            : failure.status != STATUS_WRONG_CALL || !failure.text[0] || strchr(failure.text, '\n'))
        abort();
    free(text);
    return 0;
}
