#include "base/journal.h"

#include "base/geom.h"
#include "base/text.h"

#include <string.h>

void journal_add(Journal *journal, int32_t turn, Tone tone, const char *text) {
    JournalLine line = {.tone = tone, .turn = turn, .repeats = 1};
    text_copy_printable(line.text, sizeof line.text, text);
    if (journal->added > 0) {
        JournalLine *newest = &journal->ring[(journal->added - 1) % JOURNAL_LINES];
        if (strcmp(newest->text, line.text) == 0) {
            newest->turn = turn;
            newest->repeats++;
            return;
        }
    }
    journal->ring[journal->added++ % JOURNAL_LINES] = line;
}

int32_t journal_count(const Journal *journal) {
    return min32(journal->added, JOURNAL_LINES);
}

const JournalLine *journal_line(const Journal *journal, int32_t index) {
    return &journal->ring[(journal->added - journal_count(journal) + index) % JOURNAL_LINES];
}

const JournalLine *journal_latest(const Journal *journal, Tone tone, int32_t first_turn) {
    for (int32_t i = journal_count(journal) - 1; i >= 0; i--) {
        const JournalLine *line = journal_line(journal, i);
        if (line->turn < first_turn)
            break;
        if (line->tone == tone)
            return line;
    }
    return NULL;
}
