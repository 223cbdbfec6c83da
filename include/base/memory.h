/* Allocation. Running out of memory ends the program with one line, so callers never see NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

/* Zeroed room for `count` elements. Release it with free. */
void *memory_new(int32_t count, size_t size) __attribute__((returns_nonnull));

/* As strdup. */
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));

/* As realloc. */
void *memory_resize(void *block, size_t size) __attribute__((returns_nonnull));

/* Moves `items` to room for at least `needed` elements, and updates the capacity. */
void *memory_grow(void *items, int32_t *capacity, int32_t needed, size_t size)
    __attribute__((returns_nonnull));

/* A growable array. All zeros is an empty one; release it with free(list.items). */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be bracketed */          \
        int32_t count, capacity;                                                                   \
    }

#define LIST_RESERVE(list, needed)                                                                 \
    ((list).items && (needed) <= (list).capacity                                                   \
         ? (void)0                                                                                 \
         : (void)((list).items =                                                                   \
                      memory_grow((list).items, &(list).capacity, needed, sizeof *(list).items)))

/* LIST_PUSH(points, (Point){1, 2}); */
#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        LIST_RESERVE(list, (list).count + 1);                                                      \
        (list).items[(list).count] = __VA_ARGS__;                                                  \
        (list).count++;                                                                            \
    } while (0)

#endif
