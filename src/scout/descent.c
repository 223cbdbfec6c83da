#include "descent.h"

/* What the condition has found, once one more level is added to `found`. */
static int32_t with_level(const Condition *condition, int32_t found, CountCache *cache,
                          int32_t depth, int32_t side) {
    const int32_t here = subject_count(&condition->subject, cache, depth, side);
    return condition_adds_up(condition) ? found + here : max32(found, here);
}

/* A condition that asks for none is never met early: a later level may break it. */
static bool has_enough(const Condition *condition, int32_t found) {
    return condition->least > 0 && found >= condition->least;
}

static bool is_met(const Condition *condition, int32_t found) {
    return condition->least > 0 ? found >= condition->least : found == 0;
}

/* The better side is taken at each depth. */
bool descent_may_meet(const Condition *condition, CountCache *cache) {
    if (condition->side != EITHER_SIDE)
        return is_met(condition,
                      with_level(condition, 0, cache, condition->first, condition->side));
    int32_t found = 0;
    for (int32_t depth = condition->first; depth <= condition->last; depth++) {
        int32_t best = with_level(condition, found, cache, depth, 0);
        for (int32_t side = 1; side < sides_at(depth) && !is_met(condition, best); side++) {
            const int32_t other = with_level(condition, found, cache, depth, side);
            best = condition->least > 0 ? max32(best, other) : min32(best, other);
        }
        found = best;
        if (found >= max32(condition->least, 1))
            break;
    }
    return is_met(condition, found);
}

typedef struct {
    const Condition *conditions;
    int32_t count;
    CountCache *cache;
    uint32_t named[LAST_DEPTH + 1]; /* a bit for each side that a condition names */
    Descent *descent;
} DescentSearch;

/* What each condition has found on the way to some depth. */
typedef struct {
    int32_t of[MAX_CONDITIONS];
} Found;

static bool looks_at(const Condition *condition, int32_t found, int32_t depth) {
    return condition->side == EITHER_SIDE && depth >= condition->first &&
           depth <= condition->last && !has_enough(condition, found);
}

/* Adds a level to what is found. Returns false if a condition can then no longer be met. */
static bool pass_through(const DescentSearch *search, int32_t depth, int32_t side, Found *found) {
    for (int32_t i = 0; i < search->count; i++) {
        const Condition *condition = &search->conditions[i];
        if (!looks_at(condition, found->of[i], depth))
            continue;
        found->of[i] = with_level(condition, found->of[i], search->cache, depth, side);
        if ((condition->least == 0 || depth == condition->last) && !is_met(condition, found->of[i]))
            return false;
    }
    return true;
}

static bool has_found_more(const DescentSearch *search, const Found *found, const Found *other) {
    for (int32_t i = 0; i < search->count; i++)
        if (found->of[i] > other->of[i])
            return true;
    return false;
}

/* Depth first. A side that finds no more than one that has failed already is not followed. */
static bool go_down(const DescentSearch *search, int32_t depth, const Found *above) {
    if (depth > LAST_DEPTH)
        return true;
    Found failed;
    bool has_failed = false;
    for (int32_t side = 0; side < sides_at(depth); side++) {
        Found found = *above;
        if ((search->named[depth] && !(search->named[depth] >> side & 1)) ||
            !pass_through(search, depth, side, &found) ||
            (has_failed && !has_found_more(search, &found, &failed)))
            continue;
        search->descent->sides[depth] = side;
        if (go_down(search, depth + 1, &found))
            return true;
        failed = found;
        has_failed = true;
    }
    return false;
}

bool descent_find(const Condition *conditions, int32_t count, CountCache *cache, Descent *descent) {
    DescentSearch search = {
        .conditions = conditions, .count = count, .cache = cache, .descent = descent};
    for (int32_t i = 0; i < count; i++)
        if (conditions[i].side != EITHER_SIDE)
            search.named[conditions[i].first] |= 1U << conditions[i].side;
    return go_down(&search, 1, &(Found){0});
}
