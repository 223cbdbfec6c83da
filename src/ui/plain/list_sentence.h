/* Prints "Heading: a; b; c." if it is given any entry, and otherwise nothing. */
#ifndef UI_PLAIN_LIST_SENTENCE_H
#define UI_PLAIN_LIST_SENTENCE_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *out;
    const char *heading, *joint;
    int32_t count;
} ListSentence;

/* Returns where to write the entry. */
static inline FILE *next_entry(ListSentence *sentence) {
    fputs(sentence->count++ == 0 ? sentence->heading : sentence->joint, sentence->out);
    return sentence->out;
}

static inline void end_sentence(const ListSentence *sentence) {
    if (sentence->count > 0)
        fputs(".\n", sentence->out);
}

#endif
