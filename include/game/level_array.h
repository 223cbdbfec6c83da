/* An array that belongs to one level. A run's level fits in the array's own room, and so is copied
 * with whatever holds it. A wander's level may be far larger, and then lies on the heap. */
#ifndef GAME_LEVEL_ARRAY_H
#define GAME_LEVEL_ARRAY_H

#include <stddef.h>
#include <stdint.h>

/* The most that a run's level can have. */
enum { MAX_CELLS = 80 * 20, MAX_ROOMS = 64, MAX_CORRIDORS = 128 };

/* All zeros is an empty one. */
#define LEVEL_ARRAY(Type, most)                                                                    \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        int32_t count;                                                                             \
        Type own[most];                                                                            \
    }

/* Replaces the contents with so many zeros. With a length of 0, it frees the array. */
#define ARRAY_RESET(array, length)                                                                 \
    ((array).count = (length),                                                                     \
     (array).items = array_reset((array).items, (array).own, sizeof(array).own, (array).count,     \
                                 sizeof *(array).own))

#define ARRAY_FILL(array, source, length)                                                          \
    (ARRAY_RESET(array, length), array_fill((array).items, source, length, sizeof *(array).own))

/* After an assignment, points the copy at its own items. */
#define ARRAY_RELINK(array) ((array).items = (array).own)

void *array_reset(void *items, void *own, size_t own_size, int32_t length, size_t size);
void array_fill(void *items, const void *source, int32_t length, size_t size);

#endif
