/* Each format is read back by code that knows only docs/formats.md, and set beside the JSON. */
#include "base/geom.h"
#include "base/memory.h"
#include "support/program.h"
#include "support/svg_path.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 100 * 140, MOST_THINGS = 4000 };

typedef struct {
    char kind[16], name[32];
    Point at;
    bool inside;
} Listed;

typedef struct {
    char seed[16], depth[16];
    const char *size_text, *shapes, *json;
    Size size;
    char tiles[MOST_CELLS];
    Point start, exit;
    int32_t rooms, thing_count;
    Listed things[MOST_THINGS];
} Sample;

static const char *exported(const Sample *sample, const char *format) {
    const Ran ran = RUN("map", sample->seed, "--depth", sample->depth, "--size", sample->size_text,
                        sample->shapes, "--format", format);
    CHECK_THAT(ran.status == 0, "%s", ran.err);
    return ran.out;
}

static const char *after(const char *text, const char *mark) {
    CHECK_HAS(text, mark);
    return strstr(text, mark) + strlen(mark);
}

/* Reads the next whole number, and moves past it. */
static int32_t next_number(const char **text) {
    char *end = NULL;
    const long number = strtol(*text + strcspn(*text, "0123456789"), &end, 10);
    *text = end;
    return (int32_t)number;
}

static Point next_point(const char **text) {
    const int32_t x = next_number(text);
    return (Point){x, next_number(text)};
}

static Point point_after(const char *text, const char *mark) {
    text = after(text, mark);
    return next_point(&text);
}

static int32_t occurrences(const char *text, const char *part) {
    int32_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text++)
        count++;
    return count;
}

static void read_json(Sample *sample) {
    const char *json = sample->json = exported(sample, "json");
    const Point size = point_after(json, "\"width\":");
    sample->size = (Size){size.x, size.y};
    const char *row = after(json, "\"tiles\":[\"");
    for (int32_t y = 0; y < size.y; y++, row += size.x + 3)
        memcpy(&sample->tiles[y * size.x], row, (size_t)size.x);
    sample->start = point_after(json, "\"start\":");
    sample->exit = point_after(json, "\"exit\":");
    sample->rooms = occurrences(json, "{\"id\":");
    sample->thing_count = 0;
    for (const char *at = json; (at = strstr(at, "{\"kind\":")) != NULL;) {
        CHECK(sample->thing_count < MOST_THINGS);
        Listed *thing = &sample->things[sample->thing_count++];
        CHECK_INT(
            sscanf(at, "{\"kind\":\"%15[^\"]\",\"name\":\"%31[^\"]", thing->kind, thing->name), 2);
        thing->at = next_point(&at);
        thing->inside = strncmp(at, ",\"inside\":true", 14) == 0;
    }
    CHECK(sample->rooms > 1 && sample->thing_count > 0 && occurrences(json, "\n") == 1);
}

static void for_samples(void (*check)(const Sample *sample)) {
    static const char *const sizes[] = {"80x20", "40x140", "33x17"};
    static const char *const shapes[] = {"--shapes=rect,cross", "--shapes=circle,hex,ring,apse",
                                         "--layout=cave", "--layout=merge"};
    Sample *sample = memory_new(1, sizeof *sample);
    for (int32_t seed = 0; seed < test_cases(8, 390); seed++) {
        snprintf(sample->seed, sizeof sample->seed, "%d", seed);
        snprintf(sample->depth, sizeof sample->depth, "%d", 1 + seed * 4 % 13);
        sample->size_text = sizes[seed % COUNT_OF(sizes)];
        sample->shapes = shapes[seed % COUNT_OF(shapes)];
        read_json(sample);
        check(sample);
    }
    free(sample);
}

static void check_text(const Sample *sample) {
    const char *text = exported(sample, "text");
    const Size lines = {sample->size.width + 1, sample->size.height};
    CHECK_INT(strlen(text), size_area(lines));
    CHECK(text[grid_index(lines, sample->start)] == '<' &&
          text[grid_index(lines, sample->exit)] == '>');
    bool covered[MOST_CELLS] = {false};
    covered[grid_index(sample->size, sample->start)] =
        covered[grid_index(sample->size, sample->exit)] = true;
    for (int32_t i = 0; i < sample->thing_count; i++)
        covered[grid_index(sample->size, sample->things[i].at)] = true;
    for (int32_t cell = 0; cell < size_area(sample->size); cell++)
        CHECK_INT(text[grid_index(lines, grid_point(sample->size, cell))] != sample->tiles[cell],
                  covered[cell]);
}

TEST(text_is_the_tiles_with_the_things_on_top) {
    for_samples(check_text);
}

static void check_tmx(const Sample *sample) {
    const char *tmx = exported(sample, "tmx"), *at = after(tmx, "encoding=\"csv\">");
    for (int32_t cell = 0; cell < size_area(sample->size); cell++)
        CHECK_INT("? #.+,"[next_number(&at)], sample -> tiles[cell]);
    CHECK(strncmp(at, "\n  </data>", 10) == 0);
    CHECK_INT(occurrences(tmx, "type=\"room\""), sample->rooms);
    CHECK_INT(occurrences(tmx, "<polyline"), occurrences(sample->json, "\"path\""));
    CHECK_INT(occurrences(tmx, " gid=\""),
              sample->thing_count + 2 + occurrences(tmx, "name=\"lamp\""));
    CHECK_INT(occurrences(tmx, " gid=\"0\""), 0);
    for (int32_t i = 0; i < sample->thing_count; i++) {
        const Listed *thing = &sample->things[i];
        char name[100], place[40];
        snprintf(name, sizeof name, "name=\"%s\" type=\"%s\" gid=", thing->name, thing->kind);
        const int length =
            snprintf(place, sizeof place, "%d\" y=\"%d\"", thing->at.x * 16, thing->at.y * 16 + 16);
        const char *object = at;
        do
            object = after(after(object, name), " x=\"");
        while (strncmp(object, place, (size_t)length) != 0);
    }
}

TEST(tmx_has_the_tiles_rooms_and_things) {
    for_samples(check_tmx);
}

static void check_dot(const Sample *sample) {
    const char *dot = exported(sample, "dot");
    CHECK_INT(occurrences(dot, "[pos="), sample->rooms);
    CHECK_INT(occurrences(dot, " -- "), occurrences(sample->json, "\"path\""));
    const char *at = after(sample->json, "\"corridors\":");
    while ((at = strstr(at, "\"rooms\":")) != NULL) {
        const Point rooms = next_point(&at);
        char edge[40];
        snprintf(edge, sizeof edge, "\n  %d -- %d [", rooms.x, rooms.y);
        CHECK_HAS(dot, edge);
    }
    for (int32_t i = 0; i < sample->thing_count; i++)
        CHECK_HAS(dot, sample->things[i].name);
}

TEST(dot_has_the_room_graph_and_the_things) {
    for_samples(check_dot);
}

static bool is_open(const Sample *sample, int32_t cell) {
    return strchr(".+,", sample->tiles[cell]) != NULL;
}

static bool has_use(const char *svg, const char *id, Point at, Point shift) {
    char plain[100], moved[100];
    const Point middle = {at.x * 20 + 10 + shift.x, at.y * 20 + 10 + shift.y};
    snprintf(plain, sizeof plain, "%s\" x=\"%d\" y=\"%d\"/>\n", id, middle.x, middle.y);
    snprintf(moved, sizeof moved, "%s\" transform=\"translate(%d %d) ", id, middle.x, middle.y);
    return strstr(svg, plain) || strstr(svg, moved);
}

/* Without its tags and line breaks, since a name may be wrapped. Free it. */
static char *words_of(const char *markup) {
    char *words = memory_new((int32_t)strlen(markup) + 1, 1), *end = words;
    for (bool in_tag = false; *markup; markup++) {
        if (!in_tag && *markup != '<' && *markup != '\n')
            *end++ = *markup;
        in_tag = *markup == '<' || (in_tag && *markup != '>');
    }
    return words;
}

static void check_svg(const Sample *sample) {
    const char *svg = exported(sample, "svg");
    int8_t floor[MOST_CELLS];
    path_windings(after(svg, "<path id=\"floor0\" d=\""), sample->size, floor);
    const bool square = !strstr(sample->json, "\"circle\"") && !strstr(sample->json, "\"hex\"") &&
                        !strstr(sample->json, "\"ring\"") && !strstr(sample->json, "\"apse\"");
    const bool caves = strstr(sample->json, "\"cave\"");
    for (int32_t cell = 0; cell < size_area(sample->size); cell++) {
        const Point at = grid_point(sample->size, cell);
        /* A curve may take in part of the wall, but never leaves out floor. */
        if (square || sample->tiles[cell] != '#')
            CHECK_THAT((floor[cell] != 0) == is_open(sample, cell), "seed %s: %d,%d", sample->seed,
                       at.x, at.y);
        if (sample->tiles[cell] == '+' && !caves)
            CHECK(has_use(svg, "#door", at, (Point){0, 0}));
    }
    CHECK(has_use(svg, "#start", sample->start, (Point){0, 0}));
    CHECK(has_use(svg, "#exit", sample->exit, (Point){0, 0}));
    char *legend = words_of(after(svg, "id=\"legend\""));
    for (const Listed *thing = sample->things; thing < sample->things + sample->thing_count;
         thing++) {
        CHECK_HAS(legend, thing->name);
        if (strcmp(thing->kind, "terrain") != 0 &&
            sample->tiles[grid_index(sample->size, thing->at)] != '+')
            CHECK(has_use(svg, "", thing->at, (Point){0, 0}));
    }
    free(legend);
}

TEST(svg_has_the_floor_doors_and_things) {
    for_samples(check_svg);
}

static void check_mean(const char *stats, const char *name, int32_t sum, int32_t count) {
    const double error = strtod(after(stats, name), NULL) - (double)sum / count;
    CHECK_THAT(error > -0.0051 && error < 0.0051, "%s is not %d/%d in\n%s", name, sum, count,
               stats);
}

static void check_stats(const Sample *sample) {
    const char *stats = exported(sample, "stats");
    int32_t tiles = 0, bends = 0;
    for (int32_t cell = 0; cell < size_area(sample->size); cell++)
        if (sample->tiles[cell] == ',') {
            tiles++;
            bends += is_open(sample, cell - 1) != is_open(sample, cell + 1);
        }
    const int32_t corridors = occurrences(sample->json, "\"path\"");
    check_mean(stats, "rooms", sample->rooms, 1);
    check_mean(stats, "corridors", corridors, 1);
    check_mean(stats, "tiles a room", tiles, sample->rooms);
    check_mean(stats, "bends", bends, 1);
    check_mean(stats, "loops", corridors - sample->rooms + 1, 1);
}

TEST(stats_count_what_the_json_shows) {
    for_samples(check_stats);
}
