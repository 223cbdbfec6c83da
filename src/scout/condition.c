#include "scout/condition.h"

#include "base/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { CONDITION_BYTES = 100, MAX_WORDS = CONDITION_BYTES / 2 + 1, MAX_DIGITS = 4 };

/* The names are those of all that is counted, and then those of the categories. */
enum { NAMES = COUNTED + CATEGORY_COUNT };

/* What is left to read: words[first] to words[end - 1]. */
typedef struct {
    const char *text;
    char copy[CONDITION_BYTES + 1];
    const char *words[MAX_WORDS];
    int32_t first, end;
} Words;

static bool split(Words *words, const char *text, Failure *failure) {
    *words = (Words){.text = text};
    if (snprintf(words->copy, sizeof words->copy, "%s", text) > CONDITION_BYTES)
        return fail_call(failure, "a --find is too long; give each condition a --find of its own");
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

static bool take_last(Words *words, const char *word) {
    const bool found =
        words->end > words->first && strcasecmp(words->words[words->end - 1], word) == 0;
    words->end -= found;
    return found;
}

static bool take_last_number(Words *words, int32_t *number) {
    if (words->end == words->first || !is_number(words->words[words->end - 1]))
        return false;
    *number = number_of(words->words[--words->end]);
    return true;
}

static void read_least(Words *words, Condition *condition) {
    const char *word = words->end ? words->words[0] : "any";
    const bool none = strcasecmp(word, "no") == 0;
    condition->least = none ? 0 : is_number(word) ? number_of(word) : 1;
    words->first = none || is_number(word);
}

static bool read_depths(Words *words, int32_t deepest, Condition *condition, Failure *failure) {
    condition->first = 1;
    condition->last = deepest;
    if (!take_last_number(words, &condition->last))
        return true;
    const bool range = take_last_number(words, &condition->first);
    (void)(take_last(words, "depth") || take_last(words, "level"));
    if (take_last(words, "at") || take_last(words, "on"))
        condition->first = range ? condition->first : condition->last;
    else if (range || !take_last(words, "by"))
        return fail_call(failure,
                         "cannot read the depth in --find '%s'; end it like 'by 3', 'at 3' or "
                         "'at 4-6'",
                         words->text);
    if (condition->first < 1 || condition->first > condition->last || condition->last > deepest)
        return fail_call(failure, "--find '%s' is out of range; use depths from 1 up to %d",
                         words->text, deepest);
    return true;
}

static void list_names(const char *names[NAMES]) {
    names[KIND_NONE] = NULL;
    for (int32_t kind = KIND_NONE + 1; kind < KIND_COUNT; kind++)
        names[kind] = kind_info((Kind)kind)->name;
    names[COUNTED_ROOMS] = "rooms";
    names[COUNTED_LOOPS] = "loops";
    names[COUNTED + CATEGORY_NONE] = "item";
    for (int32_t category = CATEGORY_NONE + 1; category < CATEGORY_COUNT; category++)
        names[COUNTED + category] = category_name((Category)category);
}

static bool name_covers(int32_t name, int32_t counted) {
    if (counted >= KIND_COUNT)
        return name == counted;
    const Kind kind = (Kind)counted;
    if (!kind_can_be_placed(kind))
        return false;
    if (name == COUNTED + CATEGORY_NONE)
        return strcmp(thing_class(kind), "item") == 0;
    return name == counted || name == COUNTED + (int32_t)kind_info(kind)->category;
}

/* A final s may be added or left off. */
static int32_t find_name(const char *const names[NAMES], const char *name) {
    const int length = (int)strlen(name);
    char plural[CONDITION_BYTES + 2], singular[CONDITION_BYTES + 1];
    snprintf(plural, sizeof plural, "%ss", name);
    snprintf(singular, sizeof singular, "%.*s", length - (strchr("sS", name[length - 1]) != NULL),
             name);
    const int32_t found = names_find(names, NAMES, singular);
    return found != NO_NAME
               ? found
               : max32(names_find(names, NAMES, name), names_find(names, NAMES, plural));
}

static bool refuse_name(const char *const names[NAMES], const char *name, Failure *failure) {
    const NameList near = names_nearest(names, NAMES, name);
    if (near.text[0])
        return fail_call(failure, "nothing is called '%s'; did you mean %s?", name, near.text);
    return fail_call(failure,
                     "nothing is called '%s'; write it like '3 loops' or '2 poultices by 4', with "
                     "a name that 'raydelve scout' prints",
                     name);
}

static bool read_name(const Words *words, Condition *condition, Failure *failure) {
    if (words->first == words->end)
        return fail_call(failure, "--find '%s' names nothing; write it like 'awl by 3'",
                         words->text);
    char name[CONDITION_BYTES + 1];
    size_t length = 0;
    for (int32_t i = words->first; i < words->end; i++)
        length += (size_t)snprintf(name + length, sizeof name - length, "%s%s", length ? " " : "",
                                   words->words[i]);
    const char *names[NAMES];
    list_names(names);
    const int32_t found = find_name(names, name);
    if (found == NO_NAME)
        return refuse_name(names, name, failure);
    condition->name = names[found];
    for (int32_t counted = 0; counted < COUNTED; counted++)
        if (name_covers(found, counted))
            condition->counted[condition->counted_count++] = counted;
    return condition->counted_count ||
           fail_call(failure,
                     "no level starts with '%s', which comes only in play; find another thing",
                     condition->name);
}

bool condition_parse(const char *text, int32_t deepest, Condition *condition, Failure *failure) {
    Words words;
    *condition = (Condition){0};
    if (!split(&words, text, failure))
        return false;
    read_least(&words, condition);
    return read_depths(&words, deepest, condition, failure) &&
           read_name(&words, condition, failure);
}

int32_t condition_count(const Condition *condition, const LevelCounts *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < condition->counted_count; i++)
        count += level->of[condition->counted[i]];
    return count;
}

bool condition_holds(const Condition *condition, CountCache *cache, uint64_t seed) {
    const bool adds_up = condition_adds_up(condition);
    const int32_t enough = max32(condition->least, 1);
    int32_t found = 0;
    for (int32_t depth = condition->first; depth <= condition->last && found < enough; depth++)
        found =
            (adds_up ? found : 0) + condition_count(condition, count_cache_get(cache, seed, depth));
    return condition->least ? found >= enough : found == 0;
}
