/* Reading drawn plans. */
#include "base/memory.h"
#include "cli/drawings/plan_file.h"
#include "game/generation.h"
#include "support/catalogue.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static RdPlan *plan_from_text(const char *text, size_t length, Failure *failure) {
    FILE *file = tmpfile();
    CHECK(file && fwrite(text, 1, length, file) == length);
    rewind(file);
    RdPlan *plan = plan_read(file, "plan.txt", failure);
    fclose(file);
    return plan;
}

/* The digest of the level; or 0, and the failure says why there is none. */
static uint64_t digest_of(const char *text, size_t length, Failure *failure) {
    RdPlan *plan = plan_from_text(text, length, failure);
    if (!plan)
        return 0;
    RdGenerator *generator = generator_new();
    const RdOptions options = {RD_LAYOUT_PLAN, .loops = 1, .plan = plan};
    const RdLevel *level = generate(generator, &options, 7, 1, NULL, failure);
    const uint64_t digest = level ? catalogue_digest(level) : 0;
    rd_generator_free(generator);
    rd_plan_free(plan);
    return digest;
}

static void check_refused(const char *text, size_t length, const char *words) {
    Failure failure;
    CHECK_THAT(digest_of(text, length, &failure) == 0, "accepted; expected: %s", words);
    CHECK_HAS(failure.text, words);
}

#define CHECK_PLAN_REFUSED(text, words) check_refused(text, sizeof(text) - 1, words)

TEST(only_where_the_floor_lies_matters_in_a_plan) {
    static const char *const forms[] = {
        "...   ..\n...   ..\n\n\n\n  ....\n",
        "\xEF\xBB\xBF...   ..\r\n...   ..\r\n\r\n\r\n\r\n  ....",
        "...   ..\r...   ..\r\r\r\r  ....\r",
        "\n\n    ...   ..  \n    ...   ..\n \n\n\n      ....\n\n\n",
        "##########\n#...###..#\n#...###..#\n##########\n#\n##########\n###....###\n####\n",
    };
    Failure failure;
    const uint64_t clean = digest_of(forms[0], strlen(forms[0]), &failure);
    CHECK(clean != 0);
    for (int32_t i = 1; i < COUNT_OF(forms); i++)
        CHECK_THAT(digest_of(forms[i], strlen(forms[i]), &failure) == clean, "form %d", i);
    CHECK(digest_of("...   ..\n...   ..\n\n\n  ....\n", 27, &failure) != clean);
}

TEST(a_plan_of_one_cell_gets_its_margins) {
    Failure failure;
    RdPlan *plan = plan_from_text("\n  .", 4, &failure);
    CHECK(plan && rd_plan_size(plan).width == 9 && rd_plan_size(plan).height == 9);
    rd_plan_free(plan);
    CHECK(digest_of(".", 1, &failure) != 0);
}

TEST(a_stray_character_is_named_with_its_line_and_column) {
    CHECK_PLAN_REFUSED("Crypt\n...",
                       "plan.txt, line 1, column 1: 'C' is not part of a plan; use '.'");
    CHECK_PLAN_REFUSED("\xEF\xBB\xBF..k", "line 1, column 3: 'k'");
    CHECK_PLAN_REFUSED("..\r\n\r\n#\t.", "line 3, column 2: a tab");
    CHECK_PLAN_REFUSED("..\xE2\x80\xA6", "column 3: '\xE2\x80\xA6' (U+2026)");
    CHECK_PLAN_REFUSED(".\0.", "column 2: byte 0x00 is not text");
    CHECK_PLAN_REFUSED(".\x1b[2J", "column 2: byte 0x1B is not text");
    CHECK_PLAN_REFUSED("\xFF\xFE.\0",
                       "byte 0xFF is not text; save the file as plain ASCII or UTF-8");
    CHECK_PLAN_REFUSED("", "plan.txt has no floor");
    CHECK_PLAN_REFUSED("###\n# #\n###\n", "has no floor");
}

TEST(a_plan_may_be_as_wide_as_the_limit_and_no_wider) {
    char *text = memset(memory_new(RD_PLAN_MAX_SIDE + 1, 1), '.', RD_PLAN_MAX_SIDE + 1);
    Failure failure;
    CHECK(digest_of(text, RD_PLAN_MAX_SIDE, &failure) != 0);
    check_refused(text, RD_PLAN_MAX_SIDE + 1,
                  "column 4089: the floor spreads over more than 4088x4088");
    free(text);
}

TEST(a_folder_is_refused_as_a_plan) {
    FILE *folder = fopen(test_folder(), "r");
    Failure failure;
    CHECK(folder && !plan_read(folder, "maps", &failure));
    CHECK_HAS(failure.text, "cannot read maps: ");
    fclose(folder);
}

TEST(a_plan_past_the_limit_of_bytes_or_stretches_is_refused) {
    const size_t length = RD_PLAN_MAX_BYTES + 1;
    char *text = memset(memory_new((int32_t)length, 1), '\n', length);
    RdError error;
    text[0] = '.';
    CHECK(!rd_plan_parse(text, length, NULL, NULL, &error));
    CHECK_INT(error.code, RD_ERROR_PLAN_BYTES);
    for (size_t i = 0; i < 4 * (size_t)RD_PLAN_MAX_SPANS; i++)
        text[i] = ". \n"[i % 4000 == 3999 ? 2 : i % 2];
    CHECK(!rd_plan_parse(text, 4 * (size_t)RD_PLAN_MAX_SPANS, NULL, NULL, &error));
    CHECK_INT(error.code, RD_ERROR_PLAN_SPANS);
    CHECK_INT(error.line, RD_PLAN_MAX_SPANS / 2000 + 1);
    free(text);
}
