/* Reading the name in a --find. */
#include "scout/subject.h"

#include "base/names.h"
#include "game/things.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* All the names stand in one list, in which the first that fits is taken. Each Kind comes first. */
enum {
    NAME_ROOMS = KIND_COUNT,
    NAME_LOOPS,
    NAME_WARDEN,
    NAME_ITEM,
    FIRST_CATEGORY = NAME_ITEM, /* in the place of CATEGORY_NONE */
    FIRST_THEME = FIRST_CATEGORY + (int32_t)CATEGORY_COUNT,
    FIRST_PLACE = FIRST_THEME + (int32_t)THEME_COUNT
};

typedef LIST(const char *) NameTable;

static NameTable list_names(void) {
    NameTable names = {0};
    LIST_PUSH(names, NULL);
    for (int32_t kind = KIND_NONE + 1; kind < KIND_COUNT; kind++)
        LIST_PUSH(names, kind_info((Kind)kind)->name);
    LIST_PUSH(names, "rooms");
    LIST_PUSH(names, "loops");
    LIST_PUSH(names, "warden");
    LIST_PUSH(names, "item");
    for (int32_t category = CATEGORY_NONE + 1; category < CATEGORY_COUNT; category++)
        LIST_PUSH(names, category_name((Category)category));
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        LIST_PUSH(names, theme_name(theme));
    for (int32_t i = 0; room_name(i); i++)
        if (names_find(names.items + FIRST_PLACE, names.count - FIRST_PLACE, room_name(i)) ==
            NO_NAME)
            LIST_PUSH(names, room_name(i));
    return names;
}

/* A space serves for a hyphen, and an apostrophe may be left out. Returns what is left of the text
 * after the name, or NULL if it does not begin with it. */
static const char *after_name(const char *text, const char *name) {
    for (; *name; name++) {
        if (strncasecmp(text, *name == '-' ? " " : name, 1) == 0)
            text++;
        else if (*name != '\'')
            return NULL;
    }
    return text;
}

static int32_t find_exactly(const NameTable *names, int32_t first, const char *text) {
    for (int32_t i = first; i < names->count; i++) {
        const char *rest = names->items[i] ? after_name(text, names->items[i]) : NULL;
        if (rest && !*rest)
            return i;
    }
    return NO_NAME;
}

/* A final s may be added or left off. */
static int32_t find_name(const NameTable *names, int32_t first, const char *text) {
    char plural[SUBJECT_BYTES + 2], singular[SUBJECT_BYTES + 1];
    const int length = (int)strlen(text);
    snprintf(plural, sizeof plural, "%ss", text);
    snprintf(singular, sizeof singular, "%.*s", length - (strchr("sS", text[length - 1]) != NULL),
             text);
    const char *const spellings[] = {singular, text, plural};
    int32_t found = NO_NAME;
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        const int32_t name = find_exactly(names, first, spellings[i]);
        if (found == NO_NAME || (name != NO_NAME && name < found))
            found = name;
    }
    return found;
}

static int32_t find_theme(const NameTable *names, const char *text) {
    const int32_t theme =
        names_find_part(names->items + FIRST_THEME, THEME_COUNT, text, &(NameList){""});
    return theme == NO_NAME ? NO_NAME : FIRST_THEME + theme;
}

/* If the text has this word and then more, moves on to the rest. */
static bool take_word(const char **text, const char *word) {
    const char *rest = after_name(*text, word);
    if (!rest || *rest != ' ')
        return false;
    *text = rest + 1;
    return true;
}

static bool is_modifier(Kind kind) {
    return category_of(kind) == CATEGORY_TRAIT || category_of(kind) == CATEGORY_ELITE;
}

static bool name_covers(int32_t name, Kind kind) {
    if (name == NAME_WARDEN)
        return kind_has(kind, TAG_WARDEN);
    if (name == NAME_ITEM)
        return strcmp(thing_class(kind), "item") == 0;
    return name == (int32_t)kind || name == FIRST_CATEGORY + (int32_t)category_of(kind);
}

/* For the name of a kind or a class. Returns false if no fresh level has any of it. */
static bool choose_kinds(int32_t name, Subject *subject) {
    const int32_t category =
        name < KIND_COUNT ? (int32_t)category_of((Kind)name) : name - FIRST_CATEGORY;
    subject->type = category == CATEGORY_RELIC       ? SUBJECT_RELIC
                    : category == CATEGORY_CONDITION ? SUBJECT_LEVEL_CONDITION
                                                     : SUBJECT_THING;
    bool any = false;
    EACH_KIND(kind) {
        const bool findable =
            subject->type != SUBJECT_THING || is_modifier(kind) || kind_can_be_placed(kind);
        subject->kinds[kind] = kind != KIND_NONE && findable && name_covers(name, kind);
        any |= subject->kinds[kind];
    }
    return any;
}

static bool choose(const NameTable *names, int32_t name, Subject *subject, Failure *failure) {
    snprintf(subject->name, sizeof subject->name, "%s", names->items[name]);
    if (name >= FIRST_PLACE) {
        subject->type = SUBJECT_PLACE;
    } else if (name >= FIRST_THEME) {
        subject->type = SUBJECT_THEME;
        subject->theme = (Theme)(name - FIRST_THEME);
    } else if (name == NAME_ROOMS || name == NAME_LOOPS) {
        subject->type = name == NAME_ROOMS ? SUBJECT_ROOMS : SUBJECT_LOOPS;
    } else if (!choose_kinds(name, subject)) {
        return fail_usage(failure,
                          "no level starts with '%s', which comes only in play; find another thing",
                          subject->name);
    }
    return true;
}

static bool refuse_name(const NameTable *names, int32_t first, const char *text, Failure *failure) {
    NameList near = names_nearest(names->items + first, names->count - first, text);
    if (!near.text[0] && first <= FIRST_THEME)
        names_find_part(names->items + FIRST_THEME, THEME_COUNT, text, &near);
    if (near.text[0])
        return fail_usage(failure, "nothing is called '%s'; did you mean %s?", text, near.text);
    return fail_usage(failure,
                      "nothing is called '%s'; write it like '3 loops' or '2 poultices by 4', with "
                      "a name that 'raydelve scout' prints",
                      text);
}

static void prefix_name(Subject *subject, const char *word) {
    const Subject plain = *subject;
    snprintf(subject->name, sizeof subject->name, "%.20s %.70s", word, plain.name);
}

/* One name, which may follow a trait or an elite modifier: "shielded crumbler". */
static bool read_name(const NameTable *names, const char *text, Subject *subject,
                      Failure *failure) {
    int32_t name = find_name(names, 0, text);
    if (name == NO_NAME)
        name = find_theme(names, text);
    EACH_KIND(kind)
        if (name == NO_NAME && !subject->trait && is_modifier(kind) &&
            take_word(&text, kind_info(kind)->name)) {
            subject->trait = kind;
            name = find_name(names, 0, text);
        }
    if (name == NO_NAME)
        return refuse_name(names, 0, text, failure);
    if (!choose(names, name, subject, failure))
        return false;
    if (!subject->trait)
        return true;
    const char *trait = kind_info(subject->trait)->name;
    if (subject->type != SUBJECT_THING)
        return fail_usage(failure, "only gear or a monster can be %s, and '%s' is neither", trait,
                          subject->name);
    prefix_name(subject, trait);
    return true;
}

static bool read_prize(const NameTable *names, const char *text, Subject *subject,
                       Failure *failure) {
    if (!read_name(names, text, subject, failure))
        return false;
    bool possible = false;
    EACH_KIND(kind)
        possible |= subject->kinds[kind] &&
                    (family_of(kind) == FAMILY_ITEMS || category_of(kind) == CATEGORY_TRAIT);
    if (!possible)
        return fail_usage(failure, "only an item can be a prize; drop 'prize' from before '%s'",
                          subject->name);
    subject->type = SUBJECT_PRIZE;
    prefix_name(subject, "prize");
    return true;
}

/* A first word can say which of two things with one name is meant. */
static bool read_subject(const NameTable *names, const char *text, Subject *subject,
                         Failure *failure) {
    if (find_name(names, 0, text) != NO_NAME)
        return read_name(names, text, subject, failure);
    if (take_word(&text, "prize"))
        return read_prize(names, text, subject, failure);
    if (take_word(&text, "theme")) {
        const int32_t name = find_theme(names, text);
        return name != NO_NAME
                   ? choose(names, name, subject, failure)
                   : fail_usage(failure, "no theme is called '%s'; use %s", text,
                                names_listed(names->items + FIRST_THEME, THEME_COUNT).text);
    }
    if (take_word(&text, "room")) {
        const int32_t name = find_name(names, FIRST_PLACE, text);
        return name != NO_NAME ? choose(names, name, subject, failure)
                               : refuse_name(names, FIRST_PLACE, text, failure);
    }
    const bool is_condition = take_word(&text, "condition");
    return read_name(names, text, subject, failure) &&
           (!is_condition || subject->type == SUBJECT_LEVEL_CONDITION ||
            fail_usage(failure, "'%s' is not a level's condition; drop 'condition'",
                       subject->name));
}

bool subject_parse(const char *text, Subject *subject, Failure *failure) {
    *subject = (Subject){0};
    const NameTable names = list_names();
    const bool read = read_subject(&names, text, subject, failure);
    free((void *)names.items);
    return read;
}
