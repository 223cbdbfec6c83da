#include "options.h"

#define AS(format) (1U << FORMAT_##format)

const char *const SUBCOMMAND_NAMES[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PLAY] = "play",       [SUBCOMMAND_MAP] = "map",
    [SUBCOMMAND_EXPLAIN] = "explain", [SUBCOMMAND_SCOUT] = "scout",
    [SUBCOMMAND_BOT] = "bot",         [SUBCOMMAND_SCORES] = "scores",
    [SUBCOMMAND_REPLAY] = "replay",   [SUBCOMMAND_CONFIG] = "config",
    [SUBCOMMAND_REVIEW] = "review",   [SUBCOMMAND_PRACTICE] = "practice",
    [SUBCOMMAND_RECORD] = "record",   [SUBCOMMAND_LESSON] = "lesson",
};

const char *const FORMAT_NAMES[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json",   [FORMAT_SVG] = "svg", [FORMAT_DOT] = "dot",
    [FORMAT_TMX] = "tmx",   [FORMAT_STATS] = "stats", [FORMAT_CSV] = "csv", [FORMAT_CAST] = "cast",
};

const SubcommandInfo SUBCOMMANDS[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PLAY] =
        {.operand = "SEED",
         .about = "play the game; the default command",
         .details = "With no seed, it resumes the latest unfinished run, or starts one on a random "
                    "seed. A run is saved as you play, and ? shows the keys. Any generator option "
                    "implies --wander.",
         .examples = {{"", "resume, or start a run"},
                      {"42", "play seed 42"},
                      {"--seed \"red dragon\"", "a phrase is a seed too"},
                      {"42 --size 200x100", "wander through big levels"}}},
    [SUBCOMMAND_MAP] =
        {.operand = "SEED",
         .about = "print or export a level",
         .details =
             "With no generator option but --depth and --side, it is exactly the level that "
             "the game has there. An option replaces the choice of that depth's theme, and the "
             "theme's other choices give way to it.",
         .formats = AS(TEXT) | AS(JSON) | AS(SVG) | AS(DOT) | AS(TMX) | AS(STATS),
         .examples = {{"map 42 --depth 7 --side b", "one of the game's levels"},
                      {"map --theme ice --depth 2", "an easy Ice House"},
                      {"map 42 --size 60x40 -o map.svg", "a map to print"},
                      {"map --from plan.txt --bare", "join rooms that you drew"},
                      {"map 1 --count 1000 --format stats", "means over many levels"}}},
    [SUBCOMMAND_EXPLAIN] =
        {.operand = "SEED",
         .about = "watch a level being built, stage by stage",
         .details = "On a terminal, step through the generator's work forwards and back. Piped or "
                    "with -o, it writes all the stages as one sheet.",
         .formats = AS(TEXT) | AS(SVG),
         .examples = {{"explain 42", "step through the first level"},
                      {"explain 42 --layout bsp", "see the map being split"},
                      {"explain 42 -o stages.svg", "all the stages as a picture"}}},
    [SUBCOMMAND_SCOUT] =
        {.operand = "SEED",
         .about = "list or search what seeds hold",
         .details = "It lists what each seed holds, on both sides of each depth. With --find, it "
                    "prints only the seeds in which one way down meets every condition: [N|no] "
                    "NAME [by D|at D|at D-D|at 3b]. A name may be a thing, a theme, a level's "
                    "condition, a room or a relic. Unless --count is given, a search tries a "
                    "million seeds and stops at ten matches.",
         .formats = AS(TEXT) | AS(JSON) | AS(CSV),
         .examples = {{"scout 42", "what seed 42 holds"},
                      {"scout 1 --find \"awl by 2\" --limit 5", "five seeds with an early awl"},
                      {"scout 1 --find \"ice house at 4b\"", "a theme on one level"}}},
    [SUBCOMMAND_BOT] =
        {.operand = "SEED",
         .about = "let the computer play",
         .details = "The bot sees only what a player would. Its runs leave no save or score.",
         .formats = AS(TEXT) | AS(JSON),
         .examples = {{"bot 42 --watch", "watch it play seed 42"},
                      {"bot 1 --count 100 --policy reckless", "how a hundred runs end"},
                      {"bot 1 --count 100 --by trade,relic", "how each trade and relic fares"}}},
    [SUBCOMMAND_SCORES] = {.about = "list past and unfinished runs",
                           .formats = AS(TEXT) | AS(JSON),
                           .examples = {{"scores --format json", "a line a run, for scripts"}}},
    [SUBCOMMAND_RECORD] = {.about = "show your best runs, dailies, feats and what you have met",
                           .formats = AS(TEXT) | AS(JSON),
                           .examples = {{"record | less", "read all of it"},
                                        {"record --format json", "one object, for scripts"}}},
    [SUBCOMMAND_REPLAY] =
        {.operand = "FILE",
         .about = "watch a run again, the latest by default",
         .details = "With a seed, in place of FILE or after --seed, it shows the latest run on "
                    "that seed. With -o, it writes the run as an asciicast, which asciinema plays.",
         .formats = AS(CAST),
         .examples = {{"replay", "watch the latest run"},
                      {"replay --seed \"red dragon\"", "the latest run on a seed"},
                      {"replay -o run.cast", "save it to share"}}},
    [SUBCOMMAND_REVIEW] =
        {.operand = "SEED",
         .about = "see how you could have lived through your last death",
         .details = "It looks for the latest turn from which some commands, chosen on what you "
                    "knew, escape. With a seed, it takes the last death on that seed.",
         .formats = AS(TEXT) | AS(JSON),
         .examples = {{"review", "the last death, and its way out"},
                      {"review 42 --format json", "the last on seed 42, for scripts"}}},
    [SUBCOMMAND_PRACTICE] =
        {.operand = "SEED",
         .about = "play the level of your last death again, with undo",
         .details = "It begins at the turn of the way out that review finds, and ends with the "
                    "level. It changes no score, record or save.",
         .examples = {{"practice", "try to escape your last death"},
                      {"practice 42 --turn 800", "from that turn of the last on seed 42"}}},
    [SUBCOMMAND_LESSON] =
        {.operand = "N",
         .about = "learn one trick from a small puzzle",
         .details = "Each takes about a minute, can take turns back, and can show its answer. With "
                    "no number, it lists them. It changes no score or save.",
         .examples = {{"lesson", "choose from the list"}, {"lesson 1", "play the first"}}},
    [SUBCOMMAND_CONFIG] =
        {.about = "print a settings file to start from",
         .details = "Settings are read from $XDG_CONFIG_HOME/raydelve/config, which is usually "
                    "~/.config/raydelve/config. Options override them.",
         .examples = {{"config | less", "read about every setting"}}},
};
