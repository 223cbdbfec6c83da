#include "options.h"

#include "base/text.h"

#include <stdio.h>

enum {
    PLAY = 1 << SUBCOMMAND_PLAY,
    MAP = 1 << SUBCOMMAND_MAP,
    EXPLAIN = 1 << SUBCOMMAND_EXPLAIN,
    SCOUT = 1 << SUBCOMMAND_SCOUT,
    BOT = 1 << SUBCOMMAND_BOT,
    SCORES = 1 << SUBCOMMAND_SCORES,
    RECORD = 1 << SUBCOMMAND_RECORD,
    REPLAY = 1 << SUBCOMMAND_REPLAY,
    REVIEW = 1 << SUBCOMMAND_REVIEW,
    PRACTICE = 1 << SUBCOMMAND_PRACTICE,
    LESSON = 1 << SUBCOMMAND_LESSON,
    GENERATING = PLAY | MAP | EXPLAIN,
    SEEDED = GENERATING | SCOUT | BOT,
    ON_SCREEN = PLAY | PRACTICE | LESSON | EXPLAIN | BOT | REPLAY,
    WRITING = REVIEW | MAP | EXPLAIN | SCOUT | BOT | SCORES | RECORD | REPLAY,
    ALL = (1 << SUBCOMMAND_COUNT) - 1,
};

#define ROW(long_name, short_name, placeholder, taken_by, text)                                    \
    {                                                                                              \
        .name = (long_name), .letter = (short_name), .value = (placeholder),                       \
        .subcommands = (taken_by), .about = (text)                                                 \
    }

static const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = ROW("seed", 's', "SEED", SEEDED | REPLAY | REVIEW | PRACTICE,
                        "a number, or a phrase with a letter in it"),
    [OPTION_NEW] = ROW("new", 0, NULL, SEEDED, "use a fresh random seed"),
    [OPTION_DAILY] = ROW("daily", 0, NULL, SEEDED,
                         "use today's seed, trade and rank (UTC), the same for everyone"),
    [OPTION_TRADE] =
        ROW("trade", 0, "TRADE", PLAY | BOT, "the trade of a new run; mason by default"),
    [OPTION_RANK] = ROW("rank", 0, "N", PLAY | BOT,
                        "from 0 to 5; each makes a new run harder by one more rule"),
    [OPTION_WANDER] = ROW("wander", 0, NULL, PLAY, "walk the bare levels, with no save or score"),
    [OPTION_PLAIN] = ROW("plain", 0, NULL, PLAY | PRACTICE | LESSON,
                         "play line by line, for screen readers and scripts"),
    [OPTION_TURN] = ROW("turn", 0, "N", PRACTICE, "begin at this turn of the last level"),
    [OPTION_SEED_COUNT] = ROW("count", 0, "N", MAP | SCOUT | BOT, "go through N consecutive seeds"),
    [OPTION_FIND] = ROW("find", 0, "CONDITION", SCOUT,
                        "such as \"awl by 3\" or \"3 loops at 4\"; give it again to ask for more"),
    [OPTION_LIMIT] = ROW("limit", 0, "N", SCOUT, "stop after N matches"),
    [OPTION_POLICY] = ROW("policy", 0, "POLICY", BOT, "how to play; careful by default"),
    [OPTION_WITHOUT] = ROW("without", 0, "TRICKS", BOT, "forbid the bot any of these"),
    [OPTION_BY] =
        ROW("by", 0, "SUBJECTS", BOT,
            "sum up the runs by any of these; trade and rank play each seed with every one"),
    [OPTION_WATCH] = ROW("watch", 0, NULL, BOT, "show the run on screen"),
    [OPTION_THREADS] = ROW("threads", 0, "N", SCOUT | BOT, "use N threads; one a core by default"),
    [OPTION_FORMAT] =
        ROW("format", 0, "FORMAT", WRITING, "by default, the extension after -o decides"),
    [OPTION_OUTPUT] = ROW("output", 'o', "FILE", WRITING, "write to a file, whole or not at all"),

    [OPTION_DEPTH] =
        ROW("depth", 0, "N", GENERATING | SCOUT, "the level, from 1 to 13; scout looks down to it"),
    [OPTION_SIDE] = ROW("side", 0, "SIDE", GENERATING,
                        "which of the two levels at a depth from 2 to 12; a by default"),
    [OPTION_THEME] = ROW("theme", 0, "NAME", GENERATING, "that theme, at any depth"),
    [OPTION_SIZE] = ROW("size", 0, "WxH", GENERATING, "from 16x8 to 4096x4096; 80x20 by default"),
    [OPTION_ROOMS] =
        ROW("rooms", 0, "N", GENERATING, "exactly N rooms; by default, as suits the area"),
    [OPTION_ROOM_SIZE] =
        ROW("room-size", 0, "WxH-WxH", GENERATING, "the smallest and the largest floor"),
    [OPTION_LAYOUT] = ROW("layout", 0, "LAYOUT", GENERATING, "how the rooms are placed"),
    [OPTION_SHAPES] =
        ROW("shapes", 0, "SHAPES", GENERATING, "the shapes of the rooms: any of these"),
    [OPTION_CELLS] =
        ROW("cells", 0, "CELLS", GENERATING,
            "proportions for a terminal, which is the default, or for paper and tiles"),
    [OPTION_CONNECT] = ROW("connect", 0, "CONNECTOR", GENERATING,
                           "the order in which corridors are chosen; tree needs the bsp layout"),
    [OPTION_LOOPS] =
        ROW("loops", 0, "N", GENERATING, "at most N corridors beyond the spanning tree"),
    [OPTION_PREFAB] = ROW("prefab", 0, "FILE", GENERATING,
                          "add the room that a text file draws: . is floor, + a door or a place "
                          "for one, > the stairs; up to 8"),
    [OPTION_FROM] = ROW("from", 0, "FILE", GENERATING,
                        "join the rooms of a text file in which . is floor, or of a map that "
                        "map printed; - is standard input"),
    [OPTION_BARE] = ROW("bare", 0, NULL, GENERATING, "the same level without its things"),
    [OPTION_PLAYERS] = ROW("players", 0, NULL, MAP, "leave out what players must not see"),

    [OPTION_HELP] = ROW("help", 'h', NULL, ALL, "show the command's options"),
    [OPTION_VERSION] =
        ROW("version", 'V', NULL, ALL, "show the release, dungeon and file versions"),
};

static const char *const SIDE_NAMES[SIDES] = {"a", "b"};

/* One word of each theme's name, for help and the completions. Any other part of it will do. */
static const char *const THEME_WORDS[THEME_COUNT] = {
    "cellars", "beds", "laundry", "ice", "works", "foundry", "registry", "galleries", "plumb"};

const OptionGroup OPTION_GROUPS[OPTION_GROUP_COUNT] = {
    {"Options", OPTION_SEED, OPTION_DEPTH},
    {"Generator options", OPTION_DEPTH, OPTION_DISPLAY},
    {"Display options", OPTION_DISPLAY, OPTION_HELP},
    {"Other options", OPTION_HELP, OPTION_COUNT},
};

bool option_is_repeatable(Option option) {
    return option == OPTION_FIND || option == OPTION_PREFAB;
}

bool option_takes_list(Option option) {
    return option == OPTION_SHAPES || option == OPTION_BY || option == OPTION_WITHOUT;
}

bool option_is_display(Option option) {
    return option >= OPTION_DISPLAY && option < OPTION_HELP;
}

OptionInfo option_info(Option option) {
    if (!option_is_display(option))
        return OPTIONS[option];
    const Setting setting = (Setting)(option - OPTION_DISPLAY);
    const SettingInfo *info = setting_info(setting);
    const bool suits_text = setting == SETTING_COLOUR || setting == SETTING_ASCII;
    return (OptionInfo){.name = info->name,
                        .value = info->choices,
                        .subcommands = suits_text ? ON_SCREEN | MAP : ON_SCREEN,
                        .about = info->about,
                        .optional = info->implied != NULL};
}

bool option_applies(Option option, Subcommand subcommand) {
    return (option_info(option).subcommands >> subcommand & 1) != 0;
}

NameList option_subcommands(Option option) {
    const char *takers[SUBCOMMAND_COUNT];
    for (Subcommand subcommand = 0; subcommand < SUBCOMMAND_COUNT; subcommand++)
        takers[subcommand] =
            option_applies(option, subcommand) ? SUBCOMMAND_NAMES[subcommand] : NULL;
    return names_listed(takers, SUBCOMMAND_COUNT);
}

static Choices choices_among(const char *const names[], int32_t count, uint32_t allowed) {
    Choices choices = {.count = count};
    for (int32_t i = 0; i < count; i++)
        choices.names[i] = allowed >> i & 1 ? names[i] : NULL;
    return choices;
}

static Choices trade_choices(void) {
    Choices choices = {.count = TRADE_COUNT};
    for (int32_t i = 0; i < TRADE_COUNT; i++)
        choices.names[i] = kind_info(trade_kind(i))->name;
    return choices;
}

Choices option_choices(Option option, Subcommand subcommand) {
    switch (option) {
    case OPTION_TRADE:
        return trade_choices();
    case OPTION_POLICY:
        return choices_among(POLICY_NAMES, POLICY_COUNT, ~0U);
    case OPTION_WITHOUT:
        return choices_among(TRICK_NAMES, TRICK_COUNT, ~0U);
    case OPTION_BY:
        return choices_among(BY_NAMES, BY_COUNT, ~0U);
    case OPTION_FORMAT:
        return choices_among(FORMAT_NAMES, FORMAT_COUNT, SUBCOMMANDS[subcommand].formats);
    case OPTION_SIDE:
        return choices_among(SIDE_NAMES, SIDES, ~0U);
    case OPTION_THEME:
        return choices_among(THEME_WORDS, THEME_COUNT, ~0U);
    case OPTION_LAYOUT:
        return choices_among(RD_LAYOUT_NAMES, RD_LAYOUT_COUNT, ~(1U << RD_LAYOUT_PLAN));
    case OPTION_SHAPES:
        return choices_among(RD_SHAPE_NAMES, RD_SHAPE_COUNT, ~(1U << RD_SHAPE_IRREGULAR));
    case OPTION_CELLS:
        return choices_among(RD_CELL_NAMES, RD_CELLS_COUNT, ~0U);
    case OPTION_CONNECT:
        return choices_among(RD_CONNECTOR_NAMES, RD_CONNECT_COUNT, ~0U);
    default:
        return (Choices){0};
    }
}

NameList option_value_text(Option option, Subcommand subcommand) {
    const Choices choices = option_choices(option, subcommand);
    const char *separator = option_takes_list(option) ? "," : "|";
    NameList list = {""};
    for (int32_t i = 0; i < choices.count; i++) {
        if (choices.names[i])
            text_append(list.text, sizeof list.text, "%s%s", list.text[0] ? separator : "",
                        choices.names[i]);
    }
    const char *placeholder = option_info(option).value;
    if (!list.text[0] && placeholder)
        snprintf(list.text, sizeof list.text, "%s", placeholder);
    return list;
}
