#include "game/kind.h"

#include <ctype.h>
#include <pthread.h>
#include <strings.h>

/* The kinds with each initial are chained, since frames and set pieces ask for many names. */
static KindId first_with[UINT8_MAX + 1], next_after[KIND_COUNT];

static KindId *chain_for(const char *name) {
    return &first_with[tolower((uint8_t)name[0])];
}

static void chain_kinds(void) {
    EACH_KIND(kind) {
        if (!family_of(kind))
            continue;
        KindId *first = chain_for(kind_info(kind)->name);
        next_after[kind] = *first;
        *first = (KindId)kind;
    }
}

Kind kind_with_name(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, chain_kinds);
    Kind kind = *chain_for(name);
    while (kind && strcasecmp(kind_info(kind)->name, name) != 0)
        kind = next_after[kind];
    return kind;
}
