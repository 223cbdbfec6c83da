#include "values.h"

#include "game/level_id.h"
#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* One option's value, and where to say what is wrong with it. */
typedef struct {
    const char *name, *text;
    Choices choices;
    Failure *failure;
} Value;

/* The scanners move past what they match. */
static bool scan_number(const char **text, uint64_t low, uint64_t high, uint64_t *number) {
    if (!isdigit((unsigned char)**text))
        return false;
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0 && *number >= low && *number <= high;
}

static bool scan_literal(const char **text, const char *mark) {
    const bool found = strncasecmp(*text, mark, strlen(mark)) == 0;
    *text += found ? strlen(mark) : 0;
    return found;
}

static bool scan_size(const char **text, Size least, Size *size) {
    uint64_t width = 0, height = 0;
    const bool found = scan_number(text, (uint64_t)least.width, RD_MAX_SIDE, &width) &&
                       (scan_literal(text, "x") || scan_literal(text, "\u00d7")) &&
                       scan_number(text, (uint64_t)least.height, RD_MAX_SIDE, &height);
    *size = (Size){(int32_t)width, (int32_t)height};
    return found;
}

static bool read_uint64(Value value, uint64_t low, uint64_t high, uint64_t *number) {
    const char *rest = value.text;
    if (scan_number(&rest, low, high, number) && !*rest)
        return true;
    return fail_usage(value.failure,
                      "--%s cannot be '%.60s'; use a whole number from %" PRIu64 " to %" PRIu64,
                      value.name, value.text, low, high);
}

static bool read_int32(Value value, int32_t low, int32_t high, int32_t *number) {
    uint64_t large = 0;
    const bool read = read_uint64(value, (uint64_t)low, (uint64_t)high, &large);
    *number = (int32_t)large;
    return read;
}

static bool read_size(Value value, Size *size) {
    const char *rest = value.text;
    if (scan_size(&rest, (Size){RD_MIN_WIDTH, RD_MIN_HEIGHT}, size) && !*rest)
        return true;
    return fail_usage(value.failure, "--size cannot be '%.60s'; use WxH, from %dx%d to %dx%d",
                      value.text, RD_MIN_WIDTH, RD_MIN_HEIGHT, RD_MAX_SIDE, RD_MAX_SIDE);
}

static bool read_room_size(Value value, Size *smallest, Size *largest) {
    const Size least = {1, 1};
    const char *rest = value.text;
    const bool begun = scan_size(&rest, least, smallest);
    *largest = *smallest;
    if (!begun || (scan_literal(&rest, "-") && !scan_size(&rest, least, largest)) || *rest)
        return fail_usage(value.failure,
                          "--room-size cannot be '%.60s'; use WxH-WxH with sides from 1 to %d, "
                          "such as 4x3-12x6",
                          value.text, RD_MAX_SIDE);
    if (smallest->width > largest->width || smallest->height > largest->height)
        return fail_usage(
            value.failure,
            "--room-size %.60s has a smallest side above the largest; use %dx%d-%dx%d", value.text,
            min32(smallest->width, largest->width), min32(smallest->height, largest->height),
            max32(smallest->width, largest->width), max32(smallest->height, largest->height));
    return true;
}

static bool read_choice(Value value, int32_t *choice) {
    const int32_t found = names_find(value.choices.names, value.choices.count, value.text);
    if (found == NO_NAME)
        return fail_usage(value.failure, "--%s cannot be '%.60s'; use %s", value.name, value.text,
                          names_listed(value.choices.names, value.choices.count).text);
    *choice = found;
    return true;
}

static bool read_list(Value value, uint32_t *chosen) {
    const char *rest = value.text;
    do {
        rest += strspn(rest, " ");
        char word[sizeof(NameList)];
        const size_t length = strcspn(rest, ",");
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        value.text = word;
        int32_t choice = 0;
        if (!read_choice(value, &choice))
            return false;
        *chosen |= 1U << choice;
    } while (scan_literal(&rest, ","));
    return true;
}

static bool read_path(Value value, const char **path) {
    *path = value.text;
    return **path || fail_usage(value.failure, "--%s is empty; give it a file name", value.name);
}

static bool read_find(Value value, Args *args) {
    if (args->find_count == MAX_CONDITIONS)
        return fail_usage(value.failure, "too many conditions; give --find at most %d times",
                          MAX_CONDITIONS);
    args->finds[args->find_count++] = value.text;
    return true;
}

static bool read_prefab(Value value, Args *args) {
    if (args->prefab_count == RD_MAX_PREFABS)
        return fail_usage(value.failure, "too many prefabs; give --prefab at most %d times",
                          RD_MAX_PREFABS);
    return read_path(value, &args->prefabs[args->prefab_count++]);
}

static bool read_theme(Value value, LevelRequest *request) {
    const char *names[THEME_COUNT];
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        names[theme] = theme_name(theme);
    NameList near;
    const int32_t found = names_find_part(names, THEME_COUNT, value.text, &near);
    if (found != NO_NAME) {
        request->theme = (Theme)found;
        request->has_theme = true;
        return true;
    }
    if (near.text[0])
        return fail_usage(value.failure, "--theme cannot be '%.60s'; did you mean %s?", value.text,
                          near.text);
    return fail_usage(value.failure, "--theme cannot be '%.60s'; use %s", value.text,
                      names_listed(names, THEME_COUNT).text);
}

static void keep_choice(Args *args, Option option, int32_t choice) {
    LevelRequest *request = &args->request;
    if (option == OPTION_POLICY)
        args->policy = (Policy)choice;
    else if (option == OPTION_TRADE)
        args->start.trade = choice;
    else if (option == OPTION_FORMAT)
        args->format = (Format)choice;
    else if (option == OPTION_SIDE)
        request->side = choice;
    else if (option == OPTION_CELLS)
        request->options.cells = (RdCells)choice;
    else if (option == OPTION_LAYOUT)
        request->options.layout = (RdLayout)choice;
    else
        request->options.connector = (RdConnector)choice;
}

bool value_read(Args *args, Option option, const char *text, Failure *failure) {
    if (option_is_display(option))
        return setting_choose(&args->display, (Setting)(option - OPTION_DISPLAY), text, failure);
    const Value value = {option_info(option).name, text, option_choices(option, args->subcommand),
                         failure};
    int32_t choice = 0;
    switch (option) {
    case OPTION_SEED:
        return seed_parse(text, &args->seed, failure);
    case OPTION_SEED_COUNT:
        return read_uint64(value, 1, UINT64_MAX, &args->count);
    case OPTION_TURN:
        return read_int32(value, 0, INT32_MAX, &args->turn);
    case OPTION_LIMIT:
        return read_uint64(value, 1, UINT64_MAX, &args->limit);
    case OPTION_FIND:
        return read_find(value, args);
    case OPTION_THREADS:
        return read_int32(value, 1, MAX_THREADS, &args->threads);
    case OPTION_OUTPUT:
        return read_path(value, &args->output);
    case OPTION_PREFAB:
        return read_prefab(value, args);
    case OPTION_FROM:
        return read_path(value, &args->from);
    case OPTION_DEPTH:
        return read_int32(value, 1, LAST_DEPTH, &args->depth);
    case OPTION_THEME:
        return read_theme(value, &args->request);
    case OPTION_SIZE:
        return read_size(value, &args->request.options.size);
    case OPTION_ROOMS:
        return read_int32(value, 1, RD_MAX_ROOMS, &args->request.options.rooms);
    case OPTION_ROOM_SIZE:
        return read_room_size(value, &args->request.options.room_min,
                              &args->request.options.room_max);
    case OPTION_SHAPES:
        return read_list(value, &args->request.options.shapes);
    case OPTION_WITHOUT:
        return read_list(value, &args->without);
    case OPTION_BY:
        return read_list(value, &args->by);
    case OPTION_LOOPS:
        return read_int32(value, 0, INT32_MAX, &args->request.options.loops);
    case OPTION_RANK:
        return read_int32(value, 0, LAST_RANK, &args->start.rank);
    case OPTION_TRADE:
    case OPTION_POLICY:
    case OPTION_FORMAT:
    case OPTION_SIDE:
    case OPTION_CELLS:
    case OPTION_LAYOUT:
    case OPTION_CONNECT:
        if (!read_choice(value, &choice))
            return false;
        keep_choice(args, option, choice);
        return true;
    default:
        return true;
    }
}

/* Every format's own name is an extension too. */
static const char *const OTHER_EXTENSIONS[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "txt", [FORMAT_JSON] = "jsonl", [FORMAT_DOT] = "gv"};

bool value_infer_format(Args *args, Failure *failure) {
    const Choices choices = option_choices(OPTION_FORMAT, args->subcommand);
    const char *slash = strrchr(args->output, '/');
    const char *dot = strrchr(slash ? slash : args->output, '.');
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        const char *const extensions[] = {FORMAT_NAMES[format], OTHER_EXTENSIONS[format]};
        if (choices.names[format] &&
            (!dot || names_find(extensions, COUNT_OF(extensions), dot + 1) != NO_NAME)) {
            args->format = format;
            return true;
        }
    }
    return fail_usage(failure,
                      "%s cannot write '%.60s' files; change the extension, or add --format %s",
                      SUBCOMMAND_NAMES[args->subcommand], dot ? dot : "",
                      names_listed(choices.names, choices.count).text);
}
