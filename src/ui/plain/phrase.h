/* The words of a typed line, and the directions, places and things that they name. */
#ifndef UI_PLAIN_PHRASE_H
#define UI_PLAIN_PHRASE_H

#include "ui/plain.h"

/* A run of words, in lower case. */
typedef struct {
    const char *const *words;
    int32_t count;
} Phrase;

/* Holds the words that a line's phrases point to. */
typedef struct {
    char letters[2 * PLAIN_LINE_BYTES + 1];
    const char *words[PLAIN_LINE_BYTES];
} TokenBuffer;

/* Drops punctuation, little words such as "the", and any comment. "3e" is two words. */
Phrase phrase_split(TokenBuffer *tokens, const char *line);

Phrase phrase_after(Phrase phrase, int32_t skipped);

/* Whether the word is one of those in a list that is separated by spaces. */
bool word_is_among(const char *word, const char *list);

/* Each answers whether the whole phrase is such a thing. */
bool phrase_number(Phrase phrase, int32_t *number);
bool phrase_direction(Phrase phrase, Direction *direction);

/* How well the phrase names a kind: not at all, by the start of its words or its category, or in
 * full. */
typedef enum { MATCH_NONE, MATCH_PARTIAL, MATCH_FULL } NameMatch;
NameMatch phrase_match(Phrase phrase, Kind kind);

/* What the names in a line can stand for. */
typedef struct {
    const View *view;
    const DoorNumbers *numbers;
} ParseContext;

/* An offset, "here", "stairs", "door 2", or the name of a known thing with an optional number. */
bool phrase_target(const ParseContext *context, Phrase phrase, Point *target, Failure *failure);

/* The kind that is best named in a list, which may hold KIND_NONE; or else its place, from 1.
 * `what` says what the list is: "in your pack". */
bool phrase_pick(Phrase phrase, const Kind *kinds, int32_t count, const char *what, int32_t *index,
                 Failure *failure);

typedef struct {
    char text[2 * PLAIN_LINE_BYTES + 1];
} PhraseText;

PhraseText phrase_joined(Phrase phrase);

#endif
