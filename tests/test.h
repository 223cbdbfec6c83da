/* The test harness. TEST(name) { ... } defines a test; the first failed check ends it. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Test {
    const char *file;
    const char *name;
    void (*run)(void);
    struct Test *next;
} Test;

#define TEST(title)                                                                                \
    static void title(void);                                                                       \
    __attribute__((constructor)) static void add_##title(void) {                                   \
        static Test test = {.file = __FILE__, .name = #title, .run = (title)};                     \
        test_add(&test);                                                                           \
    }                                                                                              \
    static void title(void)

#define FAIL(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)
#define CHECK(condition) ((condition) ? (void)0 : FAIL("%s", #condition))
#define CHECK_THAT(condition, ...) ((condition) ? (void)0 : FAIL(__VA_ARGS__))
#define CHECK_INT(got, want) test_int(__FILE__, __LINE__, #got, (int64_t)(got), (int64_t)(want))
#define CHECK_TEXT(got, want) test_text(__FILE__, __LINE__, got, want, true)
#define CHECK_HAS(got, part) test_text(__FILE__, __LINE__, got, part, false)

/* How many cases to try: `quick` under `make test`, `thorough` under `make soak`. */
int32_t test_cases(int32_t quick, int32_t thorough);
/* The absolute path of the real binary. Tests run in the root of the source tree. */
const char *test_program(void);
/* An empty folder of this test's own, removed after it. HOME and the XDG variables point into it.
 */
const char *test_folder(void);
_Noreturn void test_skip(const char *reason);

void test_add(Test *test);
_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void test_int(const char *file, int line, const char *what, int64_t got, int64_t want);
void test_text(const char *file, int line, const char *got, const char *want, bool whole);

#endif
