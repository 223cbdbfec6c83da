/* The examples in docs/scout.md are true. */
#include "support/program.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

#define PROMPT "    $ raydelve "
#define INDENT "    "

enum { LINE_SIZE = 400 };

TEST(each_condition_in_the_scout_manual_finds_a_seed) {
    FILE *manual = fopen("docs/scout.md", "r");
    CHECK(manual != NULL);
    int32_t tried = 0;
    bool in_table = false;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, manual);) {
        in_table = strstr(line, "| Condition |") || (in_table && line[0] == '|');
        char *rest = NULL;
        for (char *piece = strtok_r(line, "`", &rest); in_table && piece; tried++) {
            const char *condition = strtok_r(NULL, "`", &rest);
            if (!condition || (piece != line && strchr(piece, '|')))
                break;
            const Ran ran =
                RUN("scout", "1", "--find", condition, "--count", "2000", "--limit", "1");
            CHECK_THAT(*ran.out, "no seed has %s", condition);
            piece = strtok_r(NULL, "`", &rest);
        }
    }
    fclose(manual);
    CHECK(tried >= 7);
}

TEST(the_scout_manual_shows_what_its_commands_print) {
    FILE *manual = fopen("docs/scout.md", "r");
    CHECK(manual != NULL);
    const char *unmatched = NULL;
    int32_t shown = 0;
    for (char line[LINE_SIZE], command[LINE_SIZE + 16]; fgets(line, sizeof line, manual);) {
        const char *text = line + strlen(INDENT);
        if (strncmp(line, PROMPT, strlen(PROMPT)) == 0) {
            snprintf(command, sizeof command, "$RAYDELVE %s", line + strlen(PROMPT));
            unmatched = program_shell(command).out;
        } else if (line[0] == '\n' || strcmp(line, INDENT "...\n") == 0) {
            CHECK(!unmatched || !*unmatched || line[0] != '\n');
            unmatched = NULL;
        } else if (unmatched) {
            CHECK_THAT(!strncmp(unmatched, text, strlen(text)),
                       "docs/scout.md is out of date; run make generated. %sprints\n%s", command,
                       unmatched);
            unmatched += strlen(text);
            shown++;
        }
    }
    fclose(manual);
    CHECK(shown > 10);
}
