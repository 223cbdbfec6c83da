/* Disjoint sets of the numbers from 0 (union-find). A set is known by its smallest member. */
#ifndef DUNGEON_SETS_H
#define DUNGEON_SETS_H

#include "base/geom.h"
#include "base/memory.h"

/* For each number, a smaller member of its set, or itself. */
typedef LIST(int32_t) Sets;

static inline void sets_reset(Sets *sets, int32_t count) {
    LIST_RESERVE(*sets, count);
    sets->count = count;
    for (int32_t i = 0; i < count; i++)
        sets->items[i] = i;
}

static inline int32_t sets_find(const Sets *sets, int32_t member) {
    int32_t *parent = sets->items;
    while (parent[member] != member)
        member = parent[member] = parent[parent[member]];
    return member;
}

static inline void sets_join(Sets *sets, int32_t a, int32_t b) {
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    sets->items[max32(a, b)] = min32(a, b);
}

#endif
