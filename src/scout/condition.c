#include "scout/condition.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { CONDITION_BYTES = SUBJECT_BYTES, MAX_WORDS = CONDITION_BYTES / 2 + 1, MAX_DIGITS = 4 };

/* What is left to read: words[first] to words[end - 1]. */
typedef struct {
    const char *text;
    char copy[CONDITION_BYTES + 1];
    char *words[MAX_WORDS];
    int32_t first, end;
} ConditionWords;

static bool split(ConditionWords *words, const char *text, Failure *failure) {
    *words = (ConditionWords){.text = text};
    if (snprintf(words->copy, sizeof words->copy, "%s", text) > CONDITION_BYTES)
        return fail_usage(failure, "a --find is too long; give each condition a --find of its own");
    char *rest = NULL;
    for (char *word = words->copy; (word = strtok_r(word, " \t\r\n_-", &rest)) != NULL; word = NULL)
        words->words[words->end++] = word;
    return true;
}

static bool is_number(const char *word) {
    return strspn(word, "0123456789") == strlen(word) && strlen(word) <= MAX_DIGITS;
}

static int32_t number_of(const char *word) {
    return (int32_t)strtol(word, NULL, 10);
}

static bool take_last(ConditionWords *words, const char *word) {
    const bool found =
        words->end > words->first && strcasecmp(words->words[words->end - 1], word) == 0;
    words->end -= found;
    return found;
}

static bool take_last_number(ConditionWords *words, int32_t *number) {
    if (words->end == words->first || !is_number(words->words[words->end - 1]))
        return false;
    *number = number_of(words->words[--words->end]);
    return true;
}

static void read_least(ConditionWords *words, Condition *condition) {
    const char *word = words->end ? words->words[0] : "any";
    const bool none = strcasecmp(word, "no") == 0;
    condition->least = none ? 0 : is_number(word) ? number_of(word) : 1;
    words->first = none || is_number(word);
}

/* "3b" loses its letter, and is then read as a depth. */
static int32_t take_side(ConditionWords *words) {
    if (words->end == words->first)
        return EITHER_SIDE;
    char *word = words->words[words->end - 1];
    char *letter = word + strspn(word, "0123456789");
    const int32_t side = tolower((uint8_t)*letter) - 'a';
    if (letter == word || side < 0 || side >= SIDES || letter[1])
        return EITHER_SIDE;
    *letter = '\0';
    return side;
}

static bool check_side(const ConditionWords *words, const Condition *condition, Failure *failure) {
    if (condition->side >= sides_at(condition->last))
        return fail_usage(failure, "depth %d has only side a; drop the letter from --find '%s'",
                          condition->last, words->text);
    return condition->side == EITHER_SIDE || condition->first == condition->last ||
           fail_usage(failure,
                      "a side goes with one depth in --find '%s'; end it like 'at 3b' or 'by 3'",
                      words->text);
}

static bool read_depths(ConditionWords *words, int32_t deepest, Condition *condition,
                        Failure *failure) {
    condition->first = 1;
    condition->last = deepest;
    condition->side = take_side(words);
    if (!take_last_number(words, &condition->last))
        return true;
    const bool range = take_last_number(words, &condition->first);
    (void)(take_last(words, "depth") || take_last(words, "level"));
    if (take_last(words, "at") || take_last(words, "on"))
        condition->first = range ? condition->first : condition->last;
    else if (range || !take_last(words, "by"))
        return fail_usage(
            failure,
            "cannot read the depth in --find '%s'; end it like 'by 3', 'at 3', 'at 3b' or "
            "'at 4-6'",
            words->text);
    if (condition->first < 1 || condition->first > condition->last || condition->last > deepest)
        return fail_usage(failure, "--find '%s' is out of range; use depths from 1 up to %d",
                          words->text, deepest);
    return check_side(words, condition, failure);
}

static bool read_name(const ConditionWords *words, Condition *condition, Failure *failure) {
    if (words->first == words->end)
        return fail_usage(failure, "--find '%s' names nothing; write it like 'awl by 3'",
                          words->text);
    char name[CONDITION_BYTES + 1];
    size_t length = 0;
    for (int32_t i = words->first; i < words->end; i++)
        length += (size_t)snprintf(name + length, sizeof name - length, "%s%s", length ? " " : "",
                                   words->words[i]);
    return subject_parse(name, &condition->subject, failure);
}

bool condition_parse(const char *text, int32_t deepest, Condition *condition, Failure *failure) {
    ConditionWords words;
    *condition = (Condition){0};
    if (!split(&words, text, failure))
        return false;
    read_least(&words, condition);
    return read_depths(&words, deepest, condition, failure) &&
           read_name(&words, condition, failure);
}
