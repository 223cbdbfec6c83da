/* The parsed command line arguments: every value is in range and applies to the subcommand. */
#ifndef CLI_ARGS_H
#define CLI_ARGS_H

#include "base/seed.h"
#include "bot/trials/breakdown.h"
#include "game/level_request.h"
#include "scout/search.h"
#include "ui/settings.h"

typedef enum {
    SUBCOMMAND_PLAY,
    SUBCOMMAND_MAP,
    SUBCOMMAND_EXPLAIN,
    SUBCOMMAND_SCOUT,
    SUBCOMMAND_BOT,
    SUBCOMMAND_SCORES,
    SUBCOMMAND_RECORD,
    SUBCOMMAND_REPLAY,
    SUBCOMMAND_REVIEW,
    SUBCOMMAND_PRACTICE,
    SUBCOMMAND_LESSON,
    SUBCOMMAND_CONFIG,
    SUBCOMMAND_COUNT
} Subcommand;

typedef enum {
    OPTION_SEED, /* also set by a bare number */
    OPTION_NEW,
    OPTION_DAILY,
    OPTION_TRADE,
    OPTION_RANK,
    OPTION_WANDER,
    OPTION_PLAIN,
    OPTION_TURN,
    OPTION_SEED_COUNT,
    OPTION_FIND,
    OPTION_LIMIT,
    OPTION_POLICY,
    OPTION_WITHOUT,
    OPTION_BY,
    OPTION_WATCH,
    OPTION_THREADS,
    OPTION_FORMAT,
    OPTION_OUTPUT,

    OPTION_DEPTH, /* the generator's options run from here to OPTION_BARE */
    OPTION_SIDE,
    OPTION_THEME,
    OPTION_SIZE,
    OPTION_ROOMS,
    OPTION_ROOM_SIZE,
    OPTION_LAYOUT,
    OPTION_SHAPES,
    OPTION_CELLS,
    OPTION_CONNECT,
    OPTION_LOOPS,
    OPTION_PREFAB,
    OPTION_FROM,
    OPTION_BARE,
    OPTION_PLAYERS,

    OPTION_DISPLAY, /* one for each Setting */
    OPTION_HELP = OPTION_DISPLAY + SETTING_COUNT,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_SVG,
    FORMAT_DOT,
    FORMAT_TMX,
    FORMAT_STATS,
    FORMAT_CSV,
    FORMAT_CAST,
    FORMAT_COUNT
} Format;

enum { MAX_THREADS = 256 };

/* One invocation of the program. Its strings point into argv. */
typedef struct {
    const char *texts[OPTION_COUNT]; /* the value of each option as it was typed, or NULL */
    Subcommand subcommand;
    bool given[OPTION_COUNT]; /* an option with no value, such as --watch, is read from here */
    bool seed_random;         /* so it must be shown */
    bool wander;              /* asked for, or implied by a generator option */

    Seed seed;      /* as given, today's with --daily, or else picked at random */
    uint64_t count; /* consecutive seeds; 1 unless given. seed + count - 1 does not overflow. */
    uint64_t limit; /* 0 unless given */
    Start start;    /* as given, or else the day's with --daily */
    int32_t turn;   /* at which practice begins, if given */
    int32_t lesson; /* 0 unless given */
    Policy policy;
    uint32_t without; /* a bit for each Trick */
    uint32_t by;      /* a bit for each By */
    const char *finds[MAX_CONDITIONS];
    int32_t find_count;

    Format format;      /* as given, or by the extension of the output, or text */
    const char *output; /* NULL unless given; for output_open */
    const char *file;   /* replay's recording; NULL unless given */

    const char *from;
    const char *prefabs[RD_MAX_PREFABS];
    LevelRequest request; /* but for what is in files, which args_levels reads */
    int32_t prefab_count;
    int32_t depth; /* 1 unless given */

    int32_t threads;        /* 0 unless given */
    SettingChoices display; /* for settings_load */
} Args;

/* Reads no file and prints nothing. */
bool args_parse(Args *args, int argc, char **argv, Failure *failure);

/* If the seed was picked at random, names it on standard error. */
void args_show_random_seed(const Args *args);

#endif
