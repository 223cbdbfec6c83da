#include "scout/search.h"

#include "print.h"

enum { LEVELS_PER_BATCH = 100 };

/* Roughly, the levels that it makes. */
static int32_t cost(const Condition *condition) {
    if (condition->subject.type < SUBJECT_ROOMS)
        return condition->subject.type == SUBJECT_PLACE;
    return (condition->last - condition->first + 1) * (condition->side == EITHER_SIDE ? SIDES : 1);
}

static void insert_in_order(Scout *scout, int32_t newest) {
    const Condition *conditions = scout->conditions;
    int32_t place = newest;
    for (; place > 0 && cost(&conditions[scout->order[place - 1]]) > cost(&conditions[newest]);
         place--)
        scout->order[place] = scout->order[place - 1];
    scout->order[place] = newest;
}

bool scout_init(Scout *scout, const char *const conditions[], int32_t count, int32_t depth,
                ScoutFormat format, Failure *failure) {
    const int32_t deepest = depth ? depth : LAST_DEPTH;
    *scout = (Scout){.format = format, .condition_count = count};
    for (int32_t i = 0; i < count; i++) {
        if (!condition_parse(conditions[i], deepest, &scout->conditions[i], failure))
            return false;
        insert_in_order(scout, i);
        scout->deepest = max32(scout->deepest, scout->conditions[i].last);
    }
    if (!count || depth)
        scout->deepest = deepest;
    return true;
}

static void scout_seed(const void *context, void *cache, uint64_t seed, FILE *text, void *result) {
    (void)result;
    const Scout *scout = context;
    count_cache_begin(cache, seed);
    for (int32_t i = 0; i < scout->condition_count; i++)
        if (!descent_may_meet(&scout->conditions[scout->order[i]], cache))
            return;
    Descent descent;
    if (!descent_find(scout->conditions, scout->condition_count, cache, &descent))
        return;
    if (scout->format == SCOUT_JSON)
        scout_print_json(text, cache, scout->deepest);
    else if (scout->format == SCOUT_CSV)
        scout_print_csv(text, cache, scout->deepest);
    else if (scout->condition_count)
        scout_print_match(text, cache, &descent, scout->conditions, scout->condition_count);
    else
        scout_print_text(text, cache, scout->deepest);
}

static void *new_cache(void) {
    return count_cache_new();
}

static void free_cache(void *cache) {
    count_cache_free(cache);
}

bool scout_run(Scout *scout, Job job, Progress *progress, Failure *failure) {
    job.batch = LEVELS_PER_BATCH / scout->deepest;
    job.context = scout;
    job.new_scratch = new_cache;
    job.free_scratch = free_cache;
    job.work = scout_seed;
    if (scout->format == SCOUT_CSV)
        fputs(SCOUT_CSV_HEADING, job.out);
    return parallel_run(&job, progress, failure);
}
