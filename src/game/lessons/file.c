/* Reading a lesson: lines of "key: value", a blank line, and a drawing. */
#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"
#include "game/lessons/stage.h"
#include "game/level/rooms/cutting.h"
#include "game/trade.h"

#include <stdlib.h>

enum { USUAL_TURNS = 60, LARGEST_NUMBER = 999 };

static const char FIXED_SYMBOLS[] = " #.,+'@>";

typedef struct {
    Lesson *lesson;
    int32_t line, text_lines;
    Failure *failure;
} Reader;

static bool refuse(const Reader *reader, const char *what, const char *text) {
    return fail(reader->failure, *text ? "%s:%d: %s \"%s\"" : "%s:%d: %s%s", reader->lesson->path,
                reader->line, what, text);
}

static bool read_words(Reader *reader, char field[LESSON_LINE_SIZE], const char *text) {
    if (strlen(text) >= LESSON_LINE_SIZE)
        return refuse(reader, "one line of the screen has no room for", text);
    text_append(field, LESSON_LINE_SIZE, "%s", text);
    return true;
}

static bool read_text(Reader *reader, char *text) {
    Lesson *lesson = reader->lesson;
    char line[LESSON_LINE_SIZE] = "";
    if (++reader->text_lines > LESSON_TEXT_LINES)
        return refuse(reader, "one line of text too many is", text);
    return read_words(reader, line, text) &&
           text_append(lesson->text, sizeof lesson->text, "%s%s", *lesson->text ? " " : "", line);
}

static bool read_number(Reader *reader, int32_t *number, const char *text) {
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    if (*end || value < 1 || value > LARGEST_NUMBER)
        return refuse(reader, "a number from 1 to 999 is needed, not", text);
    *number = (int32_t)value;
    return true;
}

static bool read_kind(Reader *reader, Kind *kind, Category category, const char *text) {
    *kind = kind_with_name(text);
    if (!*kind)
        return refuse(reader, "nothing is called", text);
    return !category || category_of(*kind) == category ||
           refuse(reader, "this line has no use for", text);
}

static bool read_trade(Reader *reader, const char *text) {
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
        if (strcmp(kind_info(trade_kind(trade))->name, text) == 0) {
            reader->lesson->trade = trade_kind(trade);
            return true;
        }
    return refuse(reader, "no trade is called", text);
}

/* Sets the bit of the name's place in the list. */
static bool read_flag(uint32_t *flags, const char *const *names, int32_t count, const char *text) {
    const int32_t place = names_find(names, count, text);
    *flags |= place == NO_NAME ? 0U : 1U << place;
    return place != NO_NAME;
}

static bool read_aim(Reader *reader, char *text) {
    static const char *const names[] = {"stairs", "kills", "prizes"};
    return read_flag(&reader->lesson->aims, names, COUNT_OF(names), text) ||
           refuse(reader, "pass takes stairs, kills or prizes, not", text);
}

static bool read_limit(Reader *reader, char *text) {
    static const char *const names[] = {"hurt", "noticed"};
    return read_flag(&reader->lesson->limits, names, COUNT_OF(names), text) ||
           refuse(reader, "fail takes hurt or noticed, not", text);
}

static bool read_occasion(Reader *reader, char *text) {
    static const char *const names[] = {"marks", "crowd", "any"};
    Kind cause = KIND_NONE;
    if (read_flag(&reader->lesson->occasions, names, COUNT_OF(names), text))
        return true;
    if (!read_kind(reader, &cause, CATEGORY_NONE, text))
        return false;
    reader->lesson->suits[cause] = true;
    return true;
}

static bool read_carried(Reader *reader, char *text) {
    Kind *pack = reader->lesson->pack;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (!pack[slot])
            return read_kind(reader, &pack[slot], CATEGORY_CONSUMABLE, text);
    return refuse(reader, "the pack has no room for", text);
}

static bool read_step(Reader *reader, char *text) {
    Lesson *lesson = reader->lesson;
    if (lesson->step_count == MAX_LESSON_STEPS)
        return refuse(reader, "the answer has no room for", text);
    LessonStep *step = &lesson->answer[lesson->step_count++];
    const char *times = cut(text, " x");
    *step = (LessonStep){.times = 1, .line = reader->line};
    return read_words(reader, step->text, text) &&
           (!times || read_number(reader, &step->times, times));
}

static bool read_list(Reader *reader, char *text, bool (*read)(Reader *reader, char *text)) {
    for (char *rest = NULL; text; text = rest) {
        rest = cut(text, ",");
        if (!read(reader, trimmed(text)))
            return false;
    }
    return true;
}

static bool can_be_drawn(Kind kind) {
    return family_of(kind) == FAMILY_ITEMS || category_of(kind) == CATEGORY_MONSTER ||
           (category_of(kind) >= CATEGORY_CHEST && category_of(kind) <= CATEGORY_TERRAIN);
}

static bool read_piece(Reader *reader, const char *symbol, char *text) {
    if ((uint8_t)*symbol >= LESSON_SYMBOLS || strchr(FIXED_SYMBOLS, *symbol))
        return refuse(reader, "a legend cannot use", symbol);
    LessonPiece *piece = &reader->lesson->legend[(uint8_t)*symbol];
    const char *under = cut(text, " in ");
    piece->hunting = skip(&text, "hunting ");
    piece->prize = skip(&text, "prize ");
    piece->elite = skip(&text, "ironclad ") ? KIND_IRONCLAD : KIND_NONE;
    const Category holder =
        under && strcmp(under, "chest") == 0 ? CATEGORY_CHEST : CATEGORY_TERRAIN;
    return read_kind(reader, &piece->kind, CATEGORY_NONE, text) &&
           (can_be_drawn(piece->kind) || refuse(reader, "no square can hold", text)) &&
           (!under || read_kind(reader, &piece->under, holder, under));
}

static bool read_line(Reader *reader, char *line) {
    Lesson *lesson = reader->lesson;
    char *key, *value;
    if (!cut_setting(line, &key, &value))
        return refuse(reader, COLON_IS_MISSING, line);
#define IS(name) (strcmp(key, name) == 0)
    return strlen(key) == 1 ? read_piece(reader, key, value)
           : IS("name")     ? read_words(reader, lesson->name, value)
           : IS("goal")     ? read_words(reader, lesson->goal, value)
           : IS("text")     ? read_text(reader, value)
           : IS("pass")     ? read_list(reader, value, read_aim)
           : IS("fail")     ? read_list(reader, value, read_limit)
           : IS("after")    ? read_list(reader, value, read_occasion)
           : IS("pack")     ? read_list(reader, value, read_carried)
           : IS("answer")   ? read_list(reader, value, read_step)
           : IS("turns")    ? read_number(reader, &lesson->turns, value)
           : IS("uses")     ? read_number(reader, &lesson->uses, value)
           : IS("seep")     ? read_number(reader, &lesson->seep_pace, value)
           : IS("trade")    ? read_trade(reader, value)
           : IS("weapon")   ? read_kind(reader, &lesson->weapon, CATEGORY_WEAPON, value)
                            : refuse(reader, "there is no setting", key);
#undef IS
}

static bool read_row(Reader *reader, char *row) {
    Lesson *lesson = reader->lesson;
    if (*trimmed(row) == '\0')
        return true;
    const int32_t width = (int32_t)strlen(row);
    if (width > DRAWN_WIDTH || lesson->size.height == DRAWN_HEIGHT)
        return refuse(reader, "the drawing is larger than 48 by 16", "");
    for (const char *cell = row; *cell; cell++)
        if ((uint8_t)*cell >= LESSON_SYMBOLS ||
            (!strchr(FIXED_SYMBOLS, *cell) && !lesson->legend[(uint8_t)*cell].kind))
            return refuse(reader, "the legend lacks", (char[]){*cell, '\0'});
    memcpy(lesson->rows[lesson->size.height++], row, (size_t)width);
    lesson->size.width = max32(lesson->size.width, width);
    return true;
}

static bool read_drawing(Reader *reader, char *text) {
    int32_t first_line = reader->line;
    for (char *rest = NULL; text; text = rest) {
        rest = cut(text, "\n");
        reader->line++;
        first_line = reader->lesson->size.height == 0 ? reader->line : first_line;
        if (!read_row(reader, text))
            return false;
    }
    Size *size = &reader->lesson->size;
    if (size->height > 0 && size->height < DRAWN_HEIGHT &&
        strchr(reader->lesson->rows[size->height - 1], ','))
        size->height++; /* the rock under a corridor need not be drawn */
    DrawnLevel *drawn = memory_new(1, sizeof *drawn);
    Point where;
    const char *fault = lesson_draw(reader->lesson, drawn, &where);
    free(drawn);
    return !fault || fail(reader->failure, "%s:%d:%d: %s", reader->lesson->path,
                          first_line + where.y, where.x + 1, fault);
}

static bool check_heading(Reader *reader) {
    Lesson *lesson = reader->lesson;
    const char *missing = !*lesson->name        ? "name"
                          : !*lesson->goal      ? "goal"
                          : !*lesson->text      ? "text"
                          : !lesson->aims       ? "pass"
                          : !lesson->step_count ? "answer"
                                                : NULL;
    if (!lesson->weapon)
        lesson->weapon = kind_info(trade_kit(lesson->trade))->holds[0].kind;
    return !missing || refuse(reader, "the lines above this lack", missing);
}

static bool read_all(Reader *reader, char *text) {
    for (char *rest = NULL; text; text = rest) {
        rest = cut(text, "\n");
        char *line = trimmed(text);
        reader->line++;
        if (!*line && rest)
            return check_heading(reader) && read_drawing(reader, rest);
        if (*line && !read_line(reader, line))
            return false;
    }
    return refuse(reader, "a blank line and a drawing should follow", "");
}

bool lesson_read(Lesson *lesson, const char *path, const char *text, Failure *failure) {
    *lesson = (Lesson){.path = path, .turns = USUAL_TURNS, .trade = trade_kind(0)};
    char *copy = memory_copy_text(text), *start = copy;
    skip(&start, TEXT_BYTE_ORDER_MARK);
    const bool read = read_all(&(Reader){.lesson = lesson, .failure = failure}, start);
    free(copy);
    return read;
}
