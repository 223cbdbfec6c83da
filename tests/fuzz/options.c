/* Each line of the input is one word of a command line. */
#include "cli/args.h"
#include "fuzz.h"
#include "game/level_id.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64 };

static bool is_sound(const Args *args) {
    const Size size = args->request.options.size;
    const bool sized = size.width >= RD_MIN_WIDTH && size.height >= RD_MIN_HEIGHT &&
                       size.width <= RD_MAX_SIDE && size.height <= RD_MAX_SIDE;
    return args->depth >= 1 && args->depth <= LAST_DEPTH && args->count >= 1 &&
           args->seed.value + (args->count - 1) >= args->seed.value &&
           sized == args->given[OPTION_SIZE] && args->find_count <= MAX_CONDITIONS &&
           args->threads <= MAX_THREADS && args->format < FORMAT_COUNT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), *rest = text;
    char *argv[MOST_WORDS + 1] = {"raydelve"};
    int argc = 1;
    while (rest && *rest && argc < MOST_WORDS)
        argv[argc++] = strsep(&rest, "\n");
    Args args;
    Failure failure = {0};
    const bool parsed = args_parse(&args, argc, argv, &failure);
    if (parsed ? !is_sound(&args)
               : failure.status != STATUS_USAGE || !failure.text[0] || strchr(failure.text, '\n'))
        abort();
    free(text);
    return 0;
}
