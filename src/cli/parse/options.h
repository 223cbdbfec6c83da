/* The tables of subcommands and options. Parsing, --help, the man page and the completions are all
 * made from them. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/names.h"
#include "cli/args.h"

enum { MAX_EXAMPLES = 5, MAX_CHOICES = 32 /* the bits of a set of them */ };

typedef struct {
    const char *args, *about;
} Example;

typedef struct {
    const char *operand; /* "SEED", "FILE" or NULL */
    const char *about;
    const char *details;
    uint32_t formats; /* a bit, 1 << Format, for each that it writes; the lowest is the default */
    Example examples[MAX_EXAMPLES];
} SubcommandInfo;

typedef struct {
    const char *name;
    char letter;          /* of its short form, or 0 */
    const char *value;    /* "N", "FILE", ...; NULL if it takes none */
    uint32_t subcommands; /* a bit, 1 << Subcommand, for each that takes it */
    const char *about;
    bool optional; /* its value may be left out, and so must follow an '=' */
} OptionInfo;

/* A range of options that help lists under one heading. */
typedef struct {
    const char *heading;
    Option first, end;
} OptionGroup;

enum { OPTION_GROUP_COUNT = 4 };

extern const char *const SUBCOMMAND_NAMES[SUBCOMMAND_COUNT];
extern const char *const FORMAT_NAMES[FORMAT_COUNT];
extern const SubcommandInfo SUBCOMMANDS[SUBCOMMAND_COUNT];
extern const OptionGroup OPTION_GROUPS[OPTION_GROUP_COUNT];

OptionInfo option_info(Option option);
bool option_is_repeatable(Option option);
bool option_is_display(Option option);
bool option_applies(Option option, Subcommand subcommand);

/* The subcommands that take it: "play, map or explain". */
NameList option_subcommands(Option option);

/* The words that an option's value may be, each at the index of what it means; NULL between. */
typedef struct {
    const char *names[MAX_CHOICES];
    int32_t count;
} Choices;

/* Whether it takes several of its choices, parted by commas. */
bool option_takes_list(Option option);

Choices option_choices(Option option, Subcommand subcommand);

/* Its value as help shows it: "N", "text|json", or nothing. */
NameList option_value_text(Option option, Subcommand subcommand);

#endif
