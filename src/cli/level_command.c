#include "level_command.h"

#include "base/memory.h"
#include "parse/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef LIST(char) CommandLine;

static void append(CommandLine *line, const char *text) {
    for (; *text; text++)
        LIST_PUSH(*line, *text);
}

static bool needs_quotes(const char *word) {
    for (; *word; word++)
        if (!isalnum((uint8_t)*word) && !strchr("-_./,", *word))
            return true;
    return false;
}

/* Shells differ over a backslash inside quotes, so it goes outside them, as a quote must. */
static void append_word(CommandLine *line, const char *word) {
    const char *quote = needs_quotes(word) ? "'" : "";
    append(line, quote);
    for (; *word; word++)
        append(line, *word == '\''   ? "'\\''"
                     : *word == '\\' ? "'\\\\'"
                                     : (const char[]){*word, '\0'});
    append(line, quote);
}

/* The value is NULL for an option that takes none. */
static void append_option(CommandLine *line, Option option, const char *value) {
    append(line, " --");
    append(line, option_info(option).name);
    if (value) {
        append(line, strncmp(value, "--", 2) == 0 ? "=" : " ");
        append_word(line, value);
    }
}

/* Only ASCII survives every terminal. Any other phrase gives way to its number. */
static bool is_plain(const char *phrase) {
    for (const char *at = phrase; *at; at++)
        if ((uint8_t)*at < ' ' || (uint8_t)*at > '~')
            return false;
    return *phrase != '\0';
}

static void append_seed(CommandLine *line, const Seed *seed) {
    char number[sizeof " 18446744073709551615"];
    snprintf(number, sizeof number, " %" PRIu64, seed->value);
    if (is_plain(seed->phrase))
        append_option(line, OPTION_SEED, seed->phrase);
    else
        append(line, number);
}

char *call_level_command(const Args *args, const Seed *seed) {
    CommandLine line = {0};
    append(&line, "raydelve");
    if (args->subcommand != SUBCOMMAND_PLAY) {
        append(&line, " ");
        append(&line, SUBCOMMAND_NAMES[args->subcommand]);
    }
    append_seed(&line, seed);
    if (args->wander)
        append_option(&line, OPTION_WANDER, NULL);
    for (Option option = OPTION_DEPTH; option <= OPTION_PLAYERS; option++)
        if (args->given[option] && option != OPTION_PREFAB)
            append_option(&line, option, args->texts[option]);
    for (int32_t i = 0; i < args->prefab_count; i++)
        append_option(&line, OPTION_PREFAB, args->prefabs[i]);
    LIST_PUSH(line, '\0');
    return line.items;
}
