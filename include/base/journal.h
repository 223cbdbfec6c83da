/* The message log of a run, kept as text so that a saved log reads the same in any release. */
#ifndef BASE_JOURNAL_H
#define BASE_JOURNAL_H

#include <stdbool.h>
#include <stdint.h>

enum { JOURNAL_LINES = 200, JOURNAL_TEXT_SIZE = 160 };

typedef enum {
    TONE_PLAIN,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    /* These are not news, and the screen has places for them apart from the log. */
    TONE_LESSON, /* a card */
    TONE_ROOM,   /* a room's line */
    TONE_MOMENT, /* a new theme, a relic or a warden */
    TONE_COUNT
} Tone;

static inline bool tone_is_news(Tone tone) {
    return tone < TONE_LESSON;
}

typedef struct {
    char text[JOURNAL_TEXT_SIZE];
    Tone tone;
    int32_t turn;    /* when it was last said */
    int32_t repeats; /* at least 1 */
} JournalLine;

/* All zeros is an empty journal. */
typedef struct {
    JournalLine ring[JOURNAL_LINES];
    int32_t added; /* lines ever added; the newest is ring[(added - 1) % JOURNAL_LINES] */
} Journal;

/* Adds a line, or counts a repeat if it is the same as the newest. */
void journal_add(Journal *journal, int32_t turn, Tone tone, const char *text);

int32_t journal_count(const Journal *journal);

/* Line 0 is the oldest that is still kept. */
const JournalLine *journal_line(const Journal *journal, int32_t index);

/* The newest line of a tone, from that turn on; NULL if there is none. */
const JournalLine *journal_latest(const Journal *journal, Tone tone, int32_t first_turn);

#endif
