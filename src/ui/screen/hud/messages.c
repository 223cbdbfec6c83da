/* The messages of one turn share rows, newest at the bottom. */
#include "ui/screen/hud/messages.h"

#include "ui/words/descriptions.h"

#include <stdio.h>
#include <string.h>

enum { MOST_BORROWED_ROWS = 6, FIGHT_MARGIN = 2, MESSAGE_SIZE = JOURNAL_TEXT_SIZE + 24 };

/* The whole journal, and a note. */
enum { FEED_LINES = JOURNAL_LINES + 1 };

/* The lines to show, oldest first. */
typedef struct {
    int32_t count;
    const JournalLine *lines[FEED_LINES];
} Feed;

/* Its lines first to last, which share a row; or one long line, which takes several. */
typedef struct {
    int32_t first, last, rows;
} Paragraph;

/* What a lesson such as "Keg ram: ..." is about, so that its glyph can point it out on the map. */
static Kind lesson_subject(const JournalLine *line) {
    const char *colon = line->tone == TONE_LESSON ? strchr(line->text, ':') : NULL;
    if (!colon)
        return KIND_NONE;
    char name[JOURNAL_TEXT_SIZE] = "";
    memcpy(name, line->text, (size_t)(colon - line->text));
    return kind_with_name(name);
}

/* A line as it is shown. */
typedef struct {
    Kind subject; /* its glyph comes first */
    int32_t length;
    char text[MESSAGE_SIZE];
} Message;

static Message message_of(const JournalLine *line) {
    Message message = {.subject = lesson_subject(line)};
    char *end = stpcpy(stpcpy(message.text, message.subject ? "? " : ""), line->text);
    message.length = (int32_t)(end - message.text);
    if (line->repeats > 1)
        message.length +=
            snprintf(end, (size_t)(MESSAGE_SIZE - message.length), " (x%d)", line->repeats);
    return message;
}

static int32_t write_message(Canvas *canvas, Rect area, Palette palette, const Message *message,
                             Ink ink) {
    const int32_t rows = canvas_wrap(canvas, area, ink, message->text);
    if (message->subject) {
        const Cell cell = kind_cell(palette, message->subject);
        canvas_put(canvas, (Point){area.x, area.y}, cell.glyph, cell.ink);
    }
    return rows;
}

int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line) {
    const Message message = message_of(line);
    return write_message(canvas, area, palette, &message, tone_ink(palette, line->tone));
}

static bool is_fresh(const Scene *scene, const JournalLine *line) {
    return line->turn >= scene->fresh_turn;
}

static int32_t batch_of(const Scene *scene, const JournalLine *line) {
    return min32(line->turn, scene->fresh_turn);
}

static Paragraph paragraph_ending(const Scene *scene, const Feed *feed, int32_t last) {
    const int32_t width = scene->regions.messages.width - 2;
    const int32_t batch = batch_of(scene, feed->lines[last]);
    const Message message = message_of(feed->lines[last]);
    int32_t used = message.length;
    const int32_t rows =
        used <= width ? 1
                      : canvas_wrap(scene->canvas, (Rect){0, 0, width, 0}, INK_PLAIN, message.text);
    int32_t first = last;
    for (; first > 0 && batch_of(scene, feed->lines[first - 1]) == batch; first--) {
        used += 1 + message_of(feed->lines[first - 1]).length;
        if (used > width)
            break;
    }
    return (Paragraph){first, last, rows};
}

static void draw_paragraph(const Scene *scene, const Feed *feed, Paragraph paragraph, Rect area) {
    for (int32_t i = paragraph.first; i <= paragraph.last; i++) {
        const JournalLine *line = feed->lines[i];
        const Message message = message_of(line);
        const Ink ink = is_fresh(scene, line) ? tone_ink(scene->palette, line->tone) : INK_QUIET;
        write_message(scene->canvas, area, scene->palette, &message, ink);
        area.x += message.length + 1;
    }
}

static bool row_in_sight(const Scene *scene, int32_t y) {
    for (int32_t i = 0; i < scene->view->sighting_count; i++)
        if (scene->view->sightings[i].at.y == y)
            return true;
    for (int32_t x = 0; x < scene->regions.map.width; x++) {
        const Spot spot = view_spot(scene->view, (Point){scene->camera.x + x, y});
        if ((spot.flags & (SPOT_VISIBLE | SPOT_MARKED)) && ground_is_walkable(spot.ground))
            return true;
    }
    return false;
}

static int32_t rows_to_borrow(const Scene *scene) {
    const int32_t margin = scene->view->sighting_count > 0 ? FIGHT_MARGIN : 0;
    const int32_t bottom = scene->camera.y + scene->regions.map.height - 1;
    int32_t rows = 0;
    while (rows < MOST_BORROWED_ROWS + margin && !row_in_sight(scene, bottom - rows))
        rows++;
    return max32(0, rows - margin);
}

/* Fills the rows from the bottom. Returns how many of the feed's first lines are left out, or cut
 * short. */
static int32_t lay_out(const Scene *scene, const Feed *feed, bool draws) {
    const Rect area = scene->regions.messages;
    int32_t y = area.y + area.height;
    int32_t last = feed->count - 1;
    while (last >= 0) {
        Paragraph paragraph = paragraph_ending(scene, feed, last);
        int32_t top = area.y;
        if (y - paragraph.rows < top && is_fresh(scene, feed->lines[last]))
            top -= rows_to_borrow(scene);
        if (y - paragraph.rows < top && last != feed->count - 1)
            break;
        const bool cut_short = paragraph.rows > y - top;
        paragraph.rows = min32(paragraph.rows, y - top);
        y -= paragraph.rows;
        if (draws && y < area.y)
            canvas_fill(scene->canvas, (Rect){area.x, y, area.width, paragraph.rows}, GLYPH_BLANK,
                        INK_PLAIN);
        if (draws)
            draw_paragraph(scene, feed, paragraph,
                           (Rect){area.x + 1, y, area.width - 2, paragraph.rows});
        if (cut_short)
            break;
        last = paragraph.first - 1;
    }
    return last + 1;
}

/* What wins the rows when the news does not all fit, from the least claim to the greatest. */
typedef enum {
    CLAIM_ECHO, /* it says only what the footer or a lesson does */
    CLAIM_ROUTINE,
    CLAIM_LESSON,
    CLAIM_WARNING,
    CLAIM_HARM,
    CLAIM_LATEST, /* it may be the answer to a key */
    CLAIM_COUNT
} Claim;

static Claim claim_of(const JournalLine *line, bool is_latest) {
    if (is_stop_for_a_sight(line->text))
        return CLAIM_ECHO;
    if (line->tone == TONE_LESSON)
        return CLAIM_LESSON;
    if (is_latest)
        return CLAIM_LATEST;
    return line->tone == TONE_BAD       ? CLAIM_HARM
           : line->tone == TONE_WARNING ? CLAIM_WARNING
                                        : CLAIM_ROUTINE;
}

static Feed wanted_lines(const Feed *feed, const bool *wanted) {
    Feed some = {0};
    for (int32_t i = 0; i < feed->count; i++)
        if (wanted[i])
            some.lines[some.count++] = feed->lines[i];
    return some;
}

/* As many of the lines from `first` on as fit, by their claims and then the newest; at least one.
 * On the first frame the oldest win, which are the goal and the trades. */
static Feed choose_lines(const Scene *scene, const Feed *feed, int32_t first) {
    bool wanted[FEED_LINES] = {0};
    for (int32_t claim = CLAIM_COUNT - 1; claim >= 0; claim--)
        for (int32_t n = first; n < feed->count; n++) {
            const int32_t i = scene->view->turn == 0 ? n : feed->count - 1 - (n - first);
            if ((int32_t)claim_of(feed->lines[i], i == feed->count - 1) != claim)
                continue;
            wanted[i] = true;
            const Feed tried = wanted_lines(feed, wanted);
            wanted[i] = tried.count == 1 || lay_out(scene, &tried, false) == 0;
        }
    return wanted_lines(feed, wanted);
}

int32_t draw_messages(const Scene *scene, const char *note) {
    Feed feed = {0};
    for (int32_t i = 0; i < journal_count(scene->journal); i++)
        feed.lines[feed.count++] = journal_line(scene->journal, i);
    const int32_t count = feed.count;
    int32_t first_fresh = count;
    while (first_fresh > 0 && is_fresh(scene, feed.lines[first_fresh - 1]))
        first_fresh--;
    JournalLine extra = {.tone = TONE_WARNING, .turn = scene->fresh_turn, .repeats = 1};
    if (note) {
        snprintf(extra.text, sizeof extra.text, "%s", note);
        feed.lines[feed.count++] = &extra;
    }
    if (first_fresh == feed.count || lay_out(scene, &feed, false) <= first_fresh) {
        lay_out(scene, &feed, true);
        return 0;
    }
    const Feed chosen = choose_lines(scene, &feed, first_fresh);
    int32_t unread = count - first_fresh;
    for (int32_t i = lay_out(scene, &chosen, true); i < chosen.count; i++)
        unread -= chosen.lines[i] != &extra;
    return unread;
}
