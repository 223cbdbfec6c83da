#include "map.h"

#include "export/contents.h"
#include "export/escape.h"

#include <ctype.h>
#include <string.h>

#define PATH(attributes, data) "<path " attributes "d=\"" data "\"/>"
#define SHAPE(data) PATH("", data)
#define PAPER(data) PATH("fill=\"#fff\" stroke-width=\".9\" ", data)
#define FIRE(data) PATH("fill=\"#ffc24a\" stroke-width=\".7\" ", data)
#define INKED(data) PATH("fill=\"" INK "\" ", data)
#define LINE(data) PATH("fill=\"none\" ", data)
#define THIN(data) PATH("fill=\"none\" stroke-width=\".7\" ", data)
#define DISC(x, y, r) "M" #x " " #y "m0-" #r "a" #r " " #r " 0 1 0 .01 0z"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a drawing is several paths */
static const char *const DRAWINGS[DRAWING_COUNT] = {
#include "drawings.def"
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static const char *const TINTS[HUE_COUNT] = {
    [HUE_WHITE] = "#f7f4ec",  [HUE_GREY] = "#d8d5ce",   [HUE_BROWN] = "#dfc39a",
    [HUE_RED] = "#eab0a4",    [HUE_ORANGE] = "#f1c596", [HUE_YELLOW] = "#f0dd96",
    [HUE_GREEN] = "#c3dab0",  [HUE_CYAN] = "#c6e6e6",   [HUE_BLUE] = "#b7d1e8",
    [HUE_VIOLET] = "#d3c3e4", [HUE_PINK] = "#efcad6"};

/* Each category has its own outline, so that the map still reads in black and white. */
typedef struct {
    const char *paths;
    const char *fill; /* NULL for its kind's tint */
    int32_t letter_y; /* of the middle of its letters */
    bool dark;        /* its letters are white */
    bool bare;        /* the first kind to have it needs no letter */
} Figure;

#define GOLD "#ffdf80"
#define STAIRS                                                                                     \
    PATH("fill=\"#fff\" ", "M-9.5-9.5h19v19h-19z")                                                 \
    PATH("stroke-linecap=\"butt\" stroke-width=\"1.9\" ",                                          \
         "M-8-6.5H8M-6.3-3H6.3M-4.6.5H4.6M-2.9 4H2.9M-1.2 7.2H1.2")

static const Figure ANY_ITEM = {.paths = SHAPE("M-7.5-4-3.5-8H7.5V8H-7.5z"), .fill = GOLD};
static const Figure FIGURES[CATEGORY_COUNT] = {
    [CATEGORY_MONSTER] = {.paths = SHAPE(DISC(0, 0, 8.6)), "#9c2319", .dark = true},
    [CATEGORY_WEAPON] = {.paths = SHAPE("M0-10 10 0 0 10-10 0z"), GOLD},
    [CATEGORY_ARMOUR] = {.paths = SHAPE("M-8-8H8V0Q8 6 0 9.5-8 6-8 0z"), GOLD, -1},
    [CATEGORY_CONSUMABLE] = {.paths = SHAPE("M-3-9.5h6l-.6 1.5v3a7.3 7.3 0 1 1-4.8 0v-3z"),
                             GOLD,
                             2},
    [CATEGORY_RELIC] = {.paths = SHAPE("M0-9.5 8.3-4.7V4.7L0 9.5-8.3 4.7V-4.7z"), "#e2c8ff"},
    [CATEGORY_KEY] = {.paths = SHAPE("M1.5-1.5h8v6h-2v-3H6v2H4v-2H1.5a5.6 5.6 0 1 1 0-3z")},
    [CATEGORY_LOCK] = {.paths = PATH("fill=\"none\" stroke-width=\"2\" ",
                                     "M-4-2v-2.5a4 4 0 0 1 8 0V-2") SHAPE("M-7-3H7V8.5H-7z"),
                       NULL,
                       3},
    [CATEGORY_CHEST] = {.paths = SHAPE("M-8 6.5V-2q0-4.5 4-4.5H4q4 0 4 4.5v8.5z")
                            THIN("M-8-1H8M-5-6.3V6.5M5-6.3V6.5") FIRE("M-1.6-2.5h3.2v4.5h-3.2z"),
                        "#d9a05b",
                        .bare = true},
    [CATEGORY_KEYSTONE] = {.paths = SHAPE("M-7.5-6.5Q0-9.5 7.5-6.5L4 7.5Q0 6-4 7.5z")
                               THIN("M-2.5-4.5-1.3 4M2.5-4.5 1.3 4"),
                           "#8fc4b8",
                           .bare = true},
    [CATEGORY_STAIR] = {.paths = STAIRS, NULL},
    [CATEGORY_TRAP] = {.paths = SHAPE("M0 10-10-8H10z"), "#5b3a8c", -2, .dark = true},
    [CATEGORY_FURNITURE] = {.paths = SHAPE("M-7.5-7.5h15v15h-15z") THIN("M-7.5 5.5h15"), NULL, -1},
};

static Figure figure_of(Kind kind) {
    const MapDrawing drawing = kind_info(kind)->drawing;
    if (is_ground(kind) || (drawing != DRAWING_PLAIN && family_of(kind) == FAMILY_FEATURES))
        return (Figure){.paths = DRAWINGS[drawing], .bare = true};
    return FIGURES[category_of(kind)].paths ? FIGURES[category_of(kind)] : ANY_ITEM;
}

bool symbol_turns(Kind kind) {
    static const bool turns[DRAWING_COUNT] = {[DRAWING_BED] = true,
                                              [DRAWING_GATE] = true,
                                              [DRAWING_RACK] = true,
                                              [DRAWING_SHELVES] = true,
                                              [DRAWING_TABLE] = true};
    return turns[kind_info(kind)->drawing];
}

const char *ground_colour(Kind kind) {
    const KindInfo *info = kind_info(kind);
    return info->drawing == DRAWING_PIT ? "#453f3a" : info->wash ? info->wash : TINTS[info->hue];
}

const char *ground_edge(Kind kind) {
    const MapDrawing drawing = kind_info(kind)->drawing;
    if (drawing == DRAWING_PIT)
        return "stroke=\"" INK "\" stroke-width=\"4\"";
    if (drawing == DRAWING_WATER || drawing == DRAWING_ICE || drawing == DRAWING_SLICK)
        return "stroke=\"" INK "\" stroke-width=\"1.6\"";
    return "stroke=\"" INK "\" stroke-width=\"1.4\" stroke-dasharray=\"3 6\"";
}

/* Ever less natural letters for a kind. The last is its number, which nothing else has. */
static void suggest_letters(Kind kind, int32_t attempt, char letters[8]) {
    const KindInfo *info = kind_info(kind);
    const char *space = strrchr(info->name, ' '), *noun = space ? space + 1 : info->name;
    const bool has_own = info->category == CATEGORY_MONSTER && isalpha(info->ascii);
    const int initial = has_own ? info->ascii : toupper((unsigned char)noun[0]);
    const int32_t later = attempt - 2;
    if (attempt == 0 && figure_of(kind).bare)
        letters[0] = '\0';
    else if (attempt == 0 && info->category == CATEGORY_STAIR)
        snprintf(letters, 8, "%s", side_name(1));
    else if (attempt == 0 && lock_number(kind)) /* a lock and its key share their metal's name */
        snprintf(letters, 8, "%c%c", toupper((unsigned char)info->name[0]), info->name[1]);
    else if (attempt <= 1)
        snprintf(letters, 8, "%c", initial);
    else if (later == 0)
        snprintf(letters, 8, "%c%c", toupper((unsigned char)info->name[0]),
                 space ? noun[0] : noun[1]);
    else if (later < (int32_t)strlen(noun))
        snprintf(letters, 8, "%c%c", initial, noun[later]);
    else
        snprintf(letters, 8, "%d", (KindId)kind);
}

static bool has_symbol(const Symbols *symbols, Kind kind) {
    return symbols->listed[kind] && family_of(kind) != FAMILY_NONE;
}

static bool is_taken(const Symbols *symbols, Kind kind) {
    for (Kind other = KIND_NONE + 1; other < kind; other++)
        if (has_symbol(symbols, other) &&
            strcmp(figure_of(other).paths, figure_of(kind).paths) == 0 &&
            strcmp(symbols->letters[other], symbols->letters[kind]) == 0)
            return true;
    return false;
}

void symbols_choose(Symbols *symbols, const Things *things) {
    *symbols = (Symbols){0};
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        if (!thing.inside)
            symbols->listed[thing.kind] = symbols->listed[thing.trait] = true;
        symbols->has_prize |= thing.prize;
    }
    EACH_KIND(kind)
        for (int32_t attempt = 0;
             has_symbol(symbols, kind) && (attempt == 0 || is_taken(symbols, kind)); attempt++)
            suggest_letters(kind, attempt, symbols->letters[kind]);
}

static void write_letters(FILE *out, const char *letters, Point at, int32_t size, bool white) {
    fprintf(out, "<text x=\"%d\" y=\"%.1f\" font-size=\"%d\" fill=\"%s\" stroke=\"none\">", at.x,
            at.y + size * .35, size, white ? "#fff" : INK);
    escape_xml(out, letters);
    fputs("</text>", out);
}

/* Letters in a corner, for a drawing that has no room for them. */
static void write_badge(FILE *out, const char *letters) {
    fputs(PAPER(DISC(6, 6, 4.8)), out);
    write_letters(out, letters, (Point){6, 6}, strlen(letters) > 1 ? 6 : 8, false);
}

static void define_kind(FILE *out, Kind kind, const char *letters) {
    const KindInfo *info = kind_info(kind);
    const Figure figure = figure_of(kind);
    const bool is_key = info->category == CATEGORY_KEY;
    const int32_t size = is_key ? 7 : strlen(letters) > 1 ? 9 : figure.letter_y ? 11 : 12;
    fprintf(out, "<g id=\"k%d\" fill=\"%s\"><title>%s</title>%s", kind,
            figure.fill ? figure.fill : TINTS[info->hue], info->name, figure.paths);
    if (kind_has(kind, TAG_WARDEN))
        fputs(PATH("fill=\"none\" stroke=\"#ffb300\" stroke-width=\"2.4\" ", DISC(0, 0, 8.6))
                  THIN(DISC(0, 0, 10.2)),
              out);
    if (letters[0] && (figure.bare || info->category == CATEGORY_STAIR))
        write_badge(out, letters);
    else if (letters[0])
        write_letters(out, letters, (Point){is_key ? -4 : 0, figure.letter_y}, size, figure.dark);
    fputs("</g>\n", out);
}

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
static const char *const FIXED_SYMBOLS[][2] = {
    {"start", PATH("fill=\"#cfe8c8\" ", "M-9.5-9.5h19v19h-19z")
                  THIN("M-9.5-5h19M-9.5 0h19M-9.5 5h19") INKED("M0-7 5.5 0H2V7H-2V0H-5.5z")},
    {"door", INKED("M-3.5-10.5h7v2.5h-7zM-3.5 8h7v2.5h-7z")
                 PATH("fill=\"#d9b27c\" stroke-width=\"1.4\" ", "M-2.7-7.5h5.4v15h-5.4z")},
    {"lamp", "<circle r=\"7\" fill=\"#fff3c4\" stroke-width=\".5\"/>" THIN(
                 "M-5.6 0H5.6M0-5.6V5.6M-4-4 4 4M4-4-4 4") FIRE(DISC(0, 0, 3))},
    {"dark", PATH(DARK_FILL " stroke-width=\".7\" ", "M-9-9H9V9H-9z")},
    {"prize",
     PATH("fill=\"#ffb300\" stroke-width=\".8\" ",
          "M-8-14.5-6.3-10.3-1.8-10-5.3-7.1-4.2-2.7-8-5.2-11.8-2.7-10.7-7.1-14.2-10-9.7-10.3z")},
    {"elite",
     PATH("fill=\"#ffb300\" stroke-width=\".8\" ", "M-5.5-7-7-13.5-3-11 0-15 3-11 7-13.5 5.5-7z")},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

void symbols_define(FILE *out, const Symbols *symbols, bool two_exits) {
    fputs("<defs>\n", out);
    for (int32_t i = 0; i < COUNT_OF(FIXED_SYMBOLS); i++)
        fprintf(out, "<g id=\"%s\">%s</g>\n", FIXED_SYMBOLS[i][0], FIXED_SYMBOLS[i][1]);
    fputs("<g id=\"exit\">" STAIRS, out);
    if (two_exits)
        write_badge(out, side_name(0));
    fputs("</g>\n", out);
    EACH_KIND(kind)
        if (has_symbol(symbols, kind))
            define_kind(out, kind, symbols->letters[kind]);
    fputs("</defs>\n", out);
}
