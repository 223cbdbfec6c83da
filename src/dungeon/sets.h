/* Disjoint sets of the numbers from 0 (union-find). A set is known by its smallest member.
 * `parents` holds, for each number, a smaller member of its set or else itself. */
#ifndef DUNGEON_SETS_H
#define DUNGEON_SETS_H

#include "base/geom.h"

static inline int32_t set_of(int32_t *parents, int32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

static inline void join_sets(int32_t *parents, int32_t a, int32_t b) {
    a = set_of(parents, a);
    b = set_of(parents, b);
    parents[max32(a, b)] = min32(a, b);
}

#endif
