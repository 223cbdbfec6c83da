#include "ui/words/kind_names.h"

#include <pthread.h>
#include <stdlib.h>
#include <strings.h>

static Kind sorted[KIND_COUNT];
static size_t sorted_count;

static int compare_name(const void *name, const void *kind) {
    return strcasecmp(name, kind_info(*(const Kind *)kind)->name);
}

static int compare_kinds(const void *a, const void *b) {
    return compare_name(kind_info(*(const Kind *)a)->name, b);
}

static void sort_kinds(void) {
    EACH_KIND(kind) {
        if (family_of(kind))
            sorted[sorted_count++] = kind;
    }
    qsort(sorted, sorted_count, sizeof *sorted, compare_kinds);
}

Kind kind_with_name(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, sort_kinds);
    const Kind *found = bsearch(name, sorted, sorted_count, sizeof *sorted, compare_name);
    return found ? *found : KIND_NONE;
}
