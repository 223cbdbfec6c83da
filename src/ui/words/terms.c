#include "ui/words/terms.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void append(char text[WORDS_SIZE], const char *format,
                                                         ...) {
    const size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, WORDS_SIZE - used, format, arguments);
    va_end(arguments);
}

static void append_item(char text[WORDS_SIZE], Item item) {
    append(text, "%s", item_name(item).text);
    if (item.count > 1)
        append(text, " x%d", item.count);
}

static bool starts(const char *pattern, const char *slot) {
    return strncmp(pattern, slot, strlen(slot)) == 0;
}

static void append_slot(char text[WORDS_SIZE], const char *slot, const Terms *terms) {
    const KindInfo *foe = kind_info(terms->foe);
    char harm[WORDS_SIZE];
    if (starts(slot, "{gain}") || starts(slot, "{loss}"))
        append_item(text, starts(slot, "{gain}") ? terms->gain : terms->loss);
    else if (starts(slot, "{foe}"))
        append(text, "%s", foe->name);
    else if (starts(slot, "{odds}"))
        append(text, "%d HP, hits for %s", foe->health, range_words(foe->harm, harm));
    else if (starts(slot, "{turns}"))
        append(text, "%s", amount_of(terms->figure, "turn").text);
    else if (starts(slot, "{lasts}"))
        append(text, "%d", kind_info(terms->fitting)->lasts);
    else
        append(text, "%d", starts(slot, "{boon}") ? terms->boon : terms->figure);
}

static void append_phrase(char text[WORDS_SIZE], const char *pattern, const Terms *terms) {
    while (*pattern) {
        const bool is_slot = *pattern == '{';
        const size_t length = strcspn(pattern, is_slot ? "}" : "{") + is_slot;
        if (is_slot)
            append_slot(text, pattern, terms);
        else
            append(text, "%.*s", (int)length, pattern);
        pattern += length;
    }
}

const char *offered_words(const Terms *terms, char text[WORDS_SIZE]) {
    text[0] = '\0';
    append_phrase(text, terms->prize, terms);
    return text;
}

const char *price_words(const Terms *terms, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "Price: ");
    append_phrase(text, terms->price, terms);
    append(text, ".");
    return text;
}

const char *gain_words(const Terms *terms, char text[WORDS_SIZE]) {
    text[0] = '\0';
    return terms->gain.kind ? item_words(terms->gain, text) : text;
}

const char *other_terms_words(const View *view, Point at, char text[WORDS_SIZE]) {
    const Terms *last = NULL;
    text[0] = '\0';
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++) {
        if (!point_equal(terms->at, at))
            continue;
        if (last && last->prize == terms->prize && last->gain.kind == terms->gain.kind &&
            last->gain.trait == terms->gain.trait) {
            append(text, "%s", text[0] ? " or " : "Or, as the price: ");
            append_phrase(text, terms->price, terms);
        } else if (last) {
            append(text, "%sOr: ", text[0] ? ". " : "");
            append_phrase(text, terms->prize, terms);
            append(text, ". Price: ");
            append_phrase(text, terms->price, terms);
        }
        last = terms;
    }
    return text;
}

const char *wager_words(const View *view, Kind fitting, char text[WORDS_SIZE]) {
    const Terms *first = NULL, *last = NULL;
    char words[WORDS_SIZE];
    bool more = false;
    snprintf(text, WORDS_SIZE, "The %s offers", kind_info(fitting)->name);
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++) {
        if (terms->fitting != fitting)
            continue;
        if (last && point_equal(last->at, terms->at))
            more = true;
        else
            append(text, "%s %s", first ? ", or" : ":", offered_words(terms, words));
        first = first ? first : terms;
        last = terms;
    }
    append(text, ". %s%s", first ? price_words(first, words) : "",
           more ? " It has other terms too." : "");
    return text;
}
