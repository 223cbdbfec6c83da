/* The message log of a run, kept as text so that a saved log reads the same in any release. */
#ifndef BASE_JOURNAL_H
#define BASE_JOURNAL_H

#include <stdint.h>

enum { JOURNAL_LINES = 200, JOURNAL_TEXT_SIZE = 160 };

typedef enum { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_WARNING, TONE_LESSON, TONE_COUNT } Tone;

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

#endif
