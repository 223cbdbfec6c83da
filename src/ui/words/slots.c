#include "ui/words/slots.h"

#include "base/text.h"
#include "game/rule_text.h"
#include "ui/words/crowd.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    char text[JOURNAL_TEXT_SIZE];
    size_t length;
    bool plural;   /* of the latest subject; "you" takes the same verbs */
    int32_t depth; /* for the numbers in a rule */
    int32_t crowd; /* how many monsters it befalls, if it is said of them all at once; or 0 */
} SentenceText;

static void append(SentenceText *line, const char *text) {
    while (*text && line->length + 1 < sizeof line->text)
        line->text[line->length++] = *text++;
}

static void append_kind(SentenceText *line, Kind kind, Kind elite) {
    line->plural = kind == KIND_PLAYER;
    append(line, kind && kind != KIND_PLAYER ? kind_the(kind) : "");
    append(line, kind ? monster_name(kind, elite).text : "something");
}

static bool hits_its_own_kind(const Event *event) {
    return event->type == EVENT_HIT && event->who == event->whom && event->who != KIND_PLAYER &&
           event->who != KIND_NONE && event->who_elite == event->whom_elite;
}

static void append_another(SentenceText *line, Kind kind, Kind elite) {
    line->plural = false;
    append(line, "another ");
    append(line, monster_name(kind, elite).text);
}

static void append_crowd(SentenceText *line) {
    line->plural = true;
    append(line, amount_of(line->crowd, "monster").text);
}

static void append_lowered(SentenceText *line, const char *text) {
    append(line, (char[]){(char)tolower((unsigned char)text[0]), '\0'});
    append(line, text + 1);
}

/* NULL if the slot is not for a verb, or the ending of one. */
static const char *verb_for(const char *slot, bool plural, Kind what) {
    const char *own = kind_info(what)->verb;
    if (strcmp(slot, "hit") == 0)
        return own ? own : "hit";
    if (strcmp(slot, "tip") == 0)
        return own ? own : "tip over";
    if (strcmp(slot, "is") == 0)
        return plural ? "are" : "is";
    if (strcmp(slot, "s") == 0 || strcmp(slot, "es") == 0)
        return plural ? "" : slot;
    return NULL;
}

static const char *article_of(Kind kind, Kind trait) {
    return kind_article(trait ? trait : kind);
}

static void append_slot(SentenceText *line, const char *slot, const Event *event) {
    char number[12];
    snprintf(number, sizeof number, "%d", event->amount);
    if (line->crowd > 0 && strcmp(slot, is_about_its_doer(event) ? "who" : "whom") == 0)
        append_crowd(line);
    else if (strcmp(slot, "whom") == 0 && hits_its_own_kind(event))
        append_another(line, event->whom, event->whom_elite);
    else if (strcmp(slot, "who") == 0 || strcmp(slot, "whom") == 0)
        append_kind(line, slot[3] ? event->whom : event->who,
                    slot[3] ? event->whom_elite : event->who_elite);
    else if (strcmp(slot, "what") == 0)
        append_kind(line, event->what, event->trait);
    else if (strcmp(slot, "about") == 0)
        append(line, rule_text(event->what, line->depth).text);
    else if (strcmp(slot, "does") == 0)
        append_lowered(line, rule_text(event->what, line->depth).text);
    else if (strcmp(slot, "cause") == 0)
        append(line, kind_info(event->who)->name);
    else if (strcmp(slot, "turns") == 0)
        append(line, amount_of(event->amount, "turn").text);
    else if (strcmp(slot, "n") == 0)
        append(line, number);
    else if (verb_for(slot, line->plural, event->what))
        append(line, verb_for(slot, line->plural, event->what));
    else {
        append(line, strcmp(slot, "a") == 0 ? article_of(event->what, event->trait) : "");
        append(line, monster_name(event->what, event->trait).text);
    }
}

const char *fill_slots(const View *view, const char *pattern, const Event *event, int32_t crowd,
                       char text[JOURNAL_TEXT_SIZE]) {
    SentenceText line = {.depth = view->level.depth, .crowd = crowd};
    while (*pattern) {
        char part[JOURNAL_TEXT_SIZE] = "";
        const bool is_slot = *pattern == '{';
        const size_t length = strcspn(pattern + is_slot, "{}");
        memcpy(part, pattern + is_slot, length);
        if (is_slot)
            append_slot(&line, part, event);
        else
            append(&line, part);
        pattern += length + (is_slot ? 2 : 0);
    }
    line.text[0] = (char)toupper((unsigned char)line.text[0]);
    return memcpy(text, line.text, JOURNAL_TEXT_SIZE);
}
