#include "ui/plain/phrase.h"

#include "ui/plain/survey.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_DIGITS = 4 };

static const char *const DIRECTION_WORDS[DIRECTIONS] = {
    [NORTH] = "north n up",
    [EAST] = "east e right",
    [SOUTH] = "south s down",
    [WEST] = "west w left",
    [NORTH_EAST] = "north-east northeast ne",
    [SOUTH_EAST] = "south-east southeast se",
    [SOUTH_WEST] = "south-west southwest sw",
    [NORTH_WEST] = "north-west northwest nw",
};

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool is_gap(char letter) {
    return (uint8_t)letter <= ' ' || strchr(",:;\"", letter) != NULL;
}

bool word_is_among(const char *word, const char *list) {
    for (size_t length; (length = strcspn(list, " ")) > 0; list += length + (list[length] == ' '))
        if (strlen(word) == length && strncmp(word, list, length) == 0)
            return true;
    return false;
}

Phrase phrase_split(TokenBuffer *tokens, const char *line) {
    const char *end = line + min32(PLAIN_LINE_BYTES, (int32_t)strcspn(line, "#"));
    char *letter = tokens->letters;
    int32_t count = 0;
    while (line < end) {
        if (is_gap(*line)) {
            line++;
            continue;
        }
        char *word = letter;
        for (const bool digits = is_digit(*line);
             line < end && !is_gap(*line) && is_digit(*line) == digits; line++)
            *letter++ = (char)(*line >= 'A' && *line <= 'Z' ? *line - 'A' + 'a' : *line);
        letter -= letter - word > 1 && letter[-1] == '.';
        *letter++ = '\0';
        if (count == 0 || !word_is_among(word, "the a an to and ."))
            tokens->words[count++] = word;
    }
    return (Phrase){tokens->words, count};
}

Phrase phrase_after(Phrase phrase, int32_t skipped) {
    skipped = min32(skipped, phrase.count);
    return (Phrase){phrase.words + skipped, phrase.count - skipped};
}

PhraseText phrase_joined(Phrase phrase) {
    PhraseText joined = {""};
    char *end = joined.text;
    for (int32_t i = 0; i < phrase.count; i++)
        end = stpcpy(stpcpy(end, i > 0 ? " " : ""), phrase.words[i]);
    return joined;
}

bool phrase_number(Phrase phrase, int32_t *number) {
    if (phrase.count != 1 || !is_digit(phrase.words[0][0]) || strlen(phrase.words[0]) > MAX_DIGITS)
        return false;
    *number = (int32_t)strtol(phrase.words[0], NULL, 10);
    return true;
}

bool phrase_direction(Phrase phrase, Direction *direction) {
    const PhraseText joined = phrase_joined(phrase);
    char hyphenated[sizeof "north-east"];
    if (strlen(joined.text) >= sizeof hyphenated)
        return false;
    for (size_t i = 0; i <= strlen(joined.text); i++)
        hyphenated[i] = (char)(joined.text[i] == ' ' ? '-' : joined.text[i]);
    for (*direction = 0; *direction < (Direction)DIRECTIONS; ++*direction)
        if (word_is_among(hyphenated, DIRECTION_WORDS[*direction]))
            return true;
    return false;
}

/* Pairs of a number and a direction, where the number may be left out or, if alone, come last. */
static bool read_offset(Phrase phrase, Point from, Point *target) {
    if (phrase.count == 2 && is_digit(phrase.words[1][0]) && !is_digit(phrase.words[0][0]))
        return read_offset((Phrase){(const char *[]){phrase.words[1], phrase.words[0]}, 2}, from,
                           target);
    for (*target = from; phrase.count > 0; phrase = phrase_after(phrase, 1)) {
        int32_t steps = 1;
        Direction direction;
        if (phrase.count > 1 && phrase_number((Phrase){phrase.words, 1}, &steps))
            phrase = phrase_after(phrase, 1);
        if (!phrase_direction((Phrase){phrase.words, 1}, &direction))
            return false;
        const Point step = point_step((Point){0, 0}, direction);
        *target = (Point){target->x + steps * step.x, target->y + steps * step.y};
    }
    return true;
}

NameMatch phrase_match(Phrase phrase, Kind kind) {
    if (kind == KIND_NONE || phrase.count == 0)
        return MATCH_NONE;
    const PhraseText joined = phrase_joined(phrase);
    const char *name = kind_info(kind)->name;
    if (strcasecmp(joined.text, name) == 0)
        return MATCH_FULL;
    for (const char *at = name; *at; at++)
        if ((at == name || at[-1] == ' ') && strncasecmp(at, joined.text, strlen(joined.text)) == 0)
            return MATCH_PARTIAL;
    return strcmp(joined.text, category_name(kind_info(kind)->category)) == 0 ? MATCH_PARTIAL
                                                                              : MATCH_NONE;
}

static bool find_thing(const View *view, Phrase name, int32_t number, Point *target) {
    const KnownThings things = known_things(view);
    NameMatch best = MATCH_PARTIAL;
    for (int32_t i = 0; i < things.count; i++)
        if (phrase_match(name, things.items[i].kind) == MATCH_FULL)
            best = MATCH_FULL;
    *target = NOWHERE;
    for (int32_t i = 0; i < things.count; i++)
        if (phrase_match(name, things.items[i].kind) == best && --number == 0)
            *target = things.items[i].at;
    free(things.items);
    return !point_equal(*target, NOWHERE);
}

#define NO_SUCH_DOOR "You know no such door here. Type look for the doors."

static bool find_numbered_door(const ParseContext *context, int32_t number, Point *target,
                               Failure *failure) {
    const DoorNumbers *numbers = context->numbers;
    if (numbers->depth != context->view->level.depth || number < 1 || number > numbers->count)
        return fail(failure, NO_SUCH_DOOR);
    *target = numbers->doors[number - 1];
    return true;
}

static bool find_nearest_door(const View *view, Point *target, Failure *failure) {
    const Surroundings place = surroundings_of(view);
    *target = place.doors[0];
    for (int32_t i = 1; i < place.door_count; i++)
        if (point_distance(view->at, place.doors[i]) < point_distance(view->at, *target))
            *target = place.doors[i];
    return place.door_count > 0 || fail(failure, NO_SUCH_DOOR);
}

bool phrase_target(const ParseContext *context, Phrase phrase, Point *target, Failure *failure) {
    const View *view = context->view;
    if (phrase.count == 0)
        return fail(failure, "Say where: a name, door 2, or an offset such as 3 east 1 north.");
    if (phrase.count == 1 && word_is_among(phrase.words[0], "here me myself"))
        phrase.count = 0;
    if (read_offset(phrase, view->at, target))
        return size_contains(view->size, *target) || fail(failure, "That is outside the level.");
    int32_t number = 1;
    Phrase name = phrase;
    const bool numbered =
        phrase.count > 1 && phrase_number(phrase_after(phrase, phrase.count - 1), &number);
    name.count -= numbered;
    if (name.count == 1 && word_is_among(name.words[0], "door doorway"))
        return numbered ? find_numbered_door(context, number, target, failure)
                        : find_nearest_door(view, target, failure);
    if (phrase.count == 1 && word_is_among(phrase.words[0], "stairs stair")) {
        *target = view_nearest_stair(view);
        return !point_equal(*target, NOWHERE) ||
               fail(failure, "You have not found the stairs yet.");
    }
    return find_thing(view, name, number, target) ||
           fail(failure, "You know of no \"%.60s\". Type look for what is in sight, or known.",
                phrase_joined(phrase).text);
}

bool phrase_pick(Phrase phrase, const Kind *kinds, int32_t count, const char *what, int32_t *index,
                 Failure *failure) {
    int32_t number = 0;
    if (phrase_number(phrase, &number) && number >= 1 && number <= count && kinds[number - 1]) {
        *index = number - 1;
        return true;
    }
    NameMatch best = MATCH_NONE;
    Kind rival = KIND_NONE;
    for (int32_t i = 0; i < count; i++) {
        const NameMatch match = phrase_match(phrase, kinds[i]);
        if (match > best)
            best = match, *index = i, rival = KIND_NONE;
        else if (match == best && best != MATCH_NONE && kinds[i] != kinds[*index])
            rival = kinds[i];
    }
    if (phrase.count == 0)
        return fail(failure, "Name something %s.", what);
    if (best == MATCH_NONE)
        return fail(failure, "There is no \"%.60s\" %s.", phrase_joined(phrase).text, what);
    return rival == KIND_NONE || fail(failure, "Which: the %s or the %s?",
                                      kind_info(kinds[*index])->name, kind_info(rival)->name);
}
