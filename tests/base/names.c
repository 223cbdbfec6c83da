#include "base/names.h"
#include "base/memory.h"
#include "test.h"

#include <string.h>

static const char *const NAMES[] = {"map", NULL, "scout", "scores", "grease pot", "grease", NULL};

static NameList near(const char *word) {
    return names_nearest(NAMES, COUNT_OF(NAMES), word);
}

TEST(names_are_found_in_any_case_but_only_whole) {
    CHECK_INT(names_find(NAMES, COUNT_OF(NAMES), "SCout"), 2);
    CHECK_INT(names_find(NAMES, COUNT_OF(NAMES), "scou"), NO_NAME);
    CHECK_INT(names_find(NAMES, COUNT_OF(NAMES), ""), NO_NAME);
}

TEST(names_are_listed_as_in_a_sentence) {
    CHECK_TEXT(names_listed(NAMES, 0).text, "");
    CHECK_TEXT(names_listed(NAMES, 2).text, "map");
    CHECK_TEXT(names_listed(NAMES, COUNT_OF(NAMES)).text,
               "map, scout, scores, grease pot or grease");
}

TEST(slips_and_parts_suggest_the_nearest_names) {
    CHECK_TEXT(near("mpa").text, "map");
    CHECK_TEXT(near("Scoot").text, "scout");
    CHECK_TEXT(near("score").text, "scores");
    CHECK_TEXT(near("greas").text, "grease");
    CHECK_TEXT(near("gre").text, "grease pot or grease");
    CHECK_TEXT(near("dragon").text, "");
    CHECK_TEXT(near("").text, "");
    char huge[1000] = {0};
    memset(huge, 'a', sizeof huge - 1);
    CHECK_TEXT(near(huge).text, "");
}
