/* The messages of one turn share rows, newest at the bottom. */
#include "ui/screen/hud/messages.h"

#include "ui/screen/hud/card.h"
#include "ui/screen/hud/moments.h"
#include "ui/screen/hud/opening.h"
#include "ui/screen/placing.h"
#include "ui/words/cards.h"
#include "ui/words/lore.h"
#include "ui/words/stop_reasons.h"

#include <stdio.h>
#include <string.h>

enum { MOST_BORROWED_ROWS = 6, FIGHT_MARGIN = 2, MESSAGE_SIZE = JOURNAL_TEXT_SIZE + 24 };

/* The whole journal, a card and a note. */
enum { FEED_LINES = JOURNAL_LINES + 2 };

/* The lines to show, oldest first. */
typedef struct {
    Rect area;
    bool may_borrow;         /* rows of the map */
    const JournalLine *note; /* among the lines, or NULL */
    int32_t count;
    const JournalLine *lines[FEED_LINES];
} Feed;

/* Its lines first to last, which share a row; or one long line, which takes several. */
typedef struct {
    int32_t first, last, rows;
} Paragraph;

/* A line as it is shown. */
typedef struct {
    int32_t length;
    char text[MESSAGE_SIZE];
} Message;

/* A count after "No monster is in sight." would seem to belong to the news before it. */
static Message message_of(const JournalLine *line) {
    Message message;
    char *end = stpcpy(message.text, line->text);
    message.length = (int32_t)(end - message.text);
    if (line->repeats > 1 && !is_stop_line(line->text))
        message.length +=
            snprintf(end, (size_t)(MESSAGE_SIZE - message.length), " (x%d)", line->repeats);
    return message;
}

int32_t draw_message(Canvas *canvas, Rect area, Palette palette, const JournalLine *line) {
    const Message message = message_of(line);
    return canvas_wrap(canvas, area, tone_ink(palette, line->tone), message.text);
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
        canvas_wrap(scene->canvas, area, ink, message.text);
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
    const Rect map = scene->regions.map, clear = area_to_keep_clear(scene);
    return max32(0, min32(rows - margin, map.y + map.height - clear.y - clear.height));
}

/* Fills the rows from the bottom. Returns how many of the feed's first lines are left out, or cut
 * short. */
static int32_t lay_out(const Scene *scene, const Feed *feed, bool draws) {
    const Rect area = feed->area;
    int32_t y = area.y + area.height;
    int32_t last = feed->count - 1;
    while (last >= 0) {
        Paragraph paragraph = paragraph_ending(scene, feed, last);
        int32_t top = area.y;
        if (y - paragraph.rows < top && feed->may_borrow && is_fresh(scene, feed->lines[last]))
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
    CLAIM_ECHO, /* it says only what the footer or a card does */
    CLAIM_ROUTINE,
    CLAIM_CARD,
    CLAIM_WARNING,
    CLAIM_HARM,
    CLAIM_LATEST, /* it may be the answer to a key */
    CLAIM_SEEP_CARD,
    CLAIM_NOTE,
    CLAIM_COUNT
} Claim;

static Claim claim_of(const Feed *feed, int32_t index) {
    const JournalLine *line = feed->lines[index];
    const bool is_latest = index == feed->count - 1;
    if (line == feed->note)
        return CLAIM_NOTE;
    if (is_stop_for_a_sight(line->text))
        return CLAIM_ECHO;
    if (!tone_is_news(line->tone))
        return card_subject(line) == KIND_SEEP ? CLAIM_SEEP_CARD : CLAIM_CARD;
    if (is_latest)
        return CLAIM_LATEST;
    return line->tone == TONE_BAD       ? CLAIM_HARM
           : line->tone == TONE_WARNING ? CLAIM_WARNING
                                        : CLAIM_ROUTINE;
}

static Feed wanted_lines(const Feed *feed, const bool *wanted) {
    Feed some = {.area = feed->area, .may_borrow = feed->may_borrow};
    for (int32_t i = 0; i < feed->count; i++)
        if (wanted[i])
            some.lines[some.count++] = feed->lines[i];
    return some;
}

/* As many of the lines from `first` on as fit, by their claims and then the newest; at least one.
 */
static Feed choose_lines(const Scene *scene, const Feed *feed, int32_t first) {
    bool wanted[FEED_LINES] = {0};
    for (int32_t claim = CLAIM_COUNT - 1; claim >= 0; claim--)
        for (int32_t i = feed->count - 1; i >= first; i--) {
            if ((int32_t)claim_of(feed, i) != claim)
                continue;
            wanted[i] = true;
            const Feed tried = wanted_lines(feed, wanted);
            wanted[i] = tried.count == 1 || lay_out(scene, &tried, false) == 0;
        }
    return wanted_lines(feed, wanted);
}

/* Two keys that are refused by turns would fill the rows with the same two lines. */
static bool is_stop_told_again(const Journal *journal, int32_t index) {
    const JournalLine *line = journal_line(journal, index);
    for (int32_t i = index + 1;
         i < journal_count(journal) && journal_line(journal, i)->turn == line->turn; i++)
        if (strcmp(journal_line(journal, i)->text, line->text) == 0)
            return is_any_stop(line->text);
    return false;
}

static void add_news(Feed *feed, const Journal *journal) {
    for (int32_t i = 0; i < journal_count(journal); i++)
        if (tone_is_news(journal_line(journal, i)->tone) && !is_stop_told_again(journal, i))
            feed->lines[feed->count++] = journal_line(journal, i);
}

void draw_log(const Scene *scene) {
    Feed feed = {.area = scene->regions.messages};
    add_news(&feed, scene->journal);
    lay_out(scene, &feed, true);
}

/* Where the room's line has no row of its own, it has the top one in the calm, if the news from
 * `first_fresh` on can do without. */
static void share_with_room_line(const Scene *scene, Feed *feed, int32_t first_fresh) {
    const Rect all = feed->area;
    char text[WORDS_SIZE];
    if (scene->regions.room_line.height > 0 || view_is_in_fight(scene->view) || scene_lesson(scene))
        return;
    const int32_t length = (int32_t)strlen(room_words(scene->view, scene->view->at, text));
    if (length == 0 || length > all.width - 1)
        return;
    Feed rest = *feed;
    rest.area = (Rect){all.x, all.y + 1, all.width, all.height - 1};
    rest.may_borrow = false;
    if (lay_out(scene, &rest, false) > first_fresh)
        return;
    *feed = rest;
    draw_room_words(scene, (Point){all.x + 1, all.y}, text);
}

/* The map's last rows are left to any news that needs them. */
static const JournalLine *draw_cards_above(const Scene *scene, const Feed *feed,
                                           int32_t first_fresh) {
    Feed own_rows = *feed;
    own_rows.may_borrow = false;
    if (!feed->may_borrow || lay_out(scene, &own_rows, false) <= first_fresh)
        return draw_cards_on_map(scene);
    Scene above = *scene;
    above.regions.map.height -= rows_to_borrow(scene);
    return draw_cards_on_map(&above);
}

int32_t draw_messages(const Scene *scene, const char *note) {
    Feed feed = {.area = scene->regions.messages, .may_borrow = scene->regions.card.height == 0};
    add_news(&feed, scene->journal);
    const int32_t count = feed.count;
    int32_t first_fresh = count;
    while (first_fresh > 0 && is_fresh(scene, feed.lines[first_fresh - 1]))
        first_fresh--;
    JournalLine card, extra = {.tone = TONE_WARNING, .turn = scene->fresh_turn, .repeats = 1};
    if (note) {
        snprintf(extra.text, sizeof extra.text, "%s", note);
        feed.note = feed.lines[feed.count++] = &extra;
    }
    const JournalLine *left_over = draw_cards_above(scene, &feed, first_fresh);
    if (left_over) {
        card = *left_over;
        card.turn = scene->fresh_turn;
        feed.lines[feed.count++] = &card;
    }
    if (feed.count == 0 && is_first_frame(scene))
        draw_first_rules(scene);
    share_with_room_line(scene, &feed, first_fresh);
    if (first_fresh == feed.count || lay_out(scene, &feed, false) <= first_fresh) {
        lay_out(scene, &feed, true);
        return 0;
    }
    const Feed chosen = choose_lines(scene, &feed, first_fresh);
    int32_t unread = count - first_fresh;
    for (int32_t i = lay_out(scene, &chosen, true); i < chosen.count; i++)
        unread -= chosen.lines[i] != &extra && chosen.lines[i] != &card;
    return unread;
}
