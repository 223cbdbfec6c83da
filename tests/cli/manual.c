#include "support/manual.h"
#include "base/version.h"
#include "cli/parse/options.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static char *read_source(const char *path) {
    FILE *file = fopen(path, "r");
    char *text = NULL;
    CHECK_THAT(file && getdelim(&text, &(size_t){0}, '\0', file) > 0, "cannot read %s", path);
    fclose(file);
    return text;
}

TEST(the_man_page_completions_and_content_page_follow_their_tables) {
    for (int32_t i = 0; i < MANUAL_FILE_COUNT; i++) {
        char *fresh = NULL, *kept = read_source(MANUAL_FILES[i].path);
        size_t size = 0;
        FILE *out = open_memstream(&fresh, &size);
        MANUAL_FILES[i].write(out);
        fclose(out);
        CHECK_THAT(strcmp(fresh, kept) == 0, "%s is out of date; run make generated",
                   MANUAL_FILES[i].path);
        free(fresh);
        free(kept);
    }
}

static bool mentions(const char *text, const char *before, Option option) {
    char word[40];
    const int length = snprintf(word, sizeof word, "%s--%s", before, option_info(option).name);
    for (; (text = strstr(text, word)) != NULL; text += length)
        if (strchr(" [=`", text[length]))
            return true;
    return false;
}

TEST(the_reference_names_every_option) {
    char *reference = read_source("docs/commands.md");
    for (Option option = 0; option < OPTION_COUNT; option++)
        CHECK_THAT(mentions(reference, "`", option), "docs/commands.md lacks --%s",
                   option_info(option).name);
    free(reference);
}

TEST(each_commands_help_lists_its_options_within_80_columns) {
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++) {
        const Ran ran = RUN(SUBCOMMAND_NAMES[subcommand], "--help");
        CHECK(ran.status == 0 && !*ran.err);
        for (Option option = 0; option < OPTION_COUNT; option++) {
            const bool listed =
                mentions(ran.out, option_info(option).letter ? ", " : "\n      ", option);
            CHECK_THAT(listed == option_applies(option, subcommand), "%s --%s",
                       SUBCOMMAND_NAMES[subcommand], option_info(option).name);
        }
        for (const char *line = ran.out; *line; line += strcspn(line, "\n") + 1)
            CHECK(strcspn(line, "\n") < 80);
    }
    CHECK_TEXT(RUN("help", "map").out, RUN("map", "--size", "1x1", "-h").out);
}

TEST(every_example_is_a_call_that_parses) {
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        for (const Example *example = SUBCOMMANDS[subcommand].examples;
             example < SUBCOMMANDS[subcommand].examples + MAX_EXAMPLES && example->args;
             example++) {
            char command[200], *argv[16] = {"raydelve"};
            snprintf(command, sizeof command, "for word in %.*s; do echo \"$word\"; done",
                     (int)strcspn(example->args, "|"), example->args);
            char *words = strdup(program_shell(command).out);
            int argc = 1;
            for (char *word = strtok(words, "\n"); word; word = strtok(NULL, "\n"))
                argv[argc++] = word;
            Args args;
            Failure failure;
            CHECK_THAT(args_parse(&args, argc, argv, &failure), "%s", failure.text);
            CHECK_INT(args.subcommand, subcommand);
            free(words);
        }
}

TEST(the_version_gives_the_release_dungeon_and_file_formats) {
    const char *version = RUN("--version").out;
    CHECK_HAS(version, "raydelve " RELEASE "\ndungeon version ");
    CHECK_HAS(version, "file formats: save ");
}
