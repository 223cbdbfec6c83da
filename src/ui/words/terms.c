#include "ui/words/terms.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static void append_slot(char text[WORDS_SIZE], const char *slot, const Terms *terms) {
    const KindInfo *foe = kind_info(terms->foe);

    if (text_starts_with(slot, "{gain}") || text_starts_with(slot, "{loss}"))
        text_append(text, WORDS_SIZE, "%s",
                    stack_name(text_starts_with(slot, "{gain}") ? terms->gain : terms->loss).text);
    else if (text_starts_with(slot, "{foe}"))
        text_append(text, WORDS_SIZE, "%s", foe->name);
    else if (text_starts_with(slot, "{odds}"))
        text_append(text, WORDS_SIZE, "%d HP, %d damage a hit", foe->health, foe->harm);
    else if (text_starts_with(slot, "{turns}"))
        text_append(text, WORDS_SIZE, "%s", amount_of(terms->figure, "turn").text);
    else if (text_starts_with(slot, "{boon}"))
        text_append(text, WORDS_SIZE, "%d", terms->boon);
    else if (text_starts_with(slot, "{n}"))
        text_append(text, WORDS_SIZE, "%d", terms->figure);
    else
        text_append(text, WORDS_SIZE, "%s", rule_text_from(slot, terms->fixture, 1).text);
}

static void append_phrase(char text[WORDS_SIZE], const char *pattern, const Terms *terms) {
    while (*pattern) {
        const bool is_slot = *pattern == '{';
        const size_t length = strcspn(pattern, is_slot ? "}" : "{") + is_slot;
        char part[WORDS_SIZE];
        snprintf(part, sizeof part, "%.*s", (int)length, pattern);
        if (is_slot)
            append_slot(text, part, terms);
        else
            text_append(text, WORDS_SIZE, "%s", part);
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
    text_append(text, WORDS_SIZE, ".");
    return text;
}

const char *gain_words(const View *view, const Terms *terms, char text[WORDS_SIZE]) {
    text[0] = '\0';
    return terms->gain.kind ? item_words(view, terms->gain, text) : text;
}

const char *other_terms_words(const View *view, Point at, char text[WORDS_SIZE]) {
    const Terms *last = NULL;
    text[0] = '\0';
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++) {
        if (!point_equal(terms->at, at))
            continue;
        if (last && last->prize == terms->prize && last->gain.kind == terms->gain.kind &&
            last->gain.trait == terms->gain.trait) {
            text_append(text, WORDS_SIZE, "%s", text[0] ? " or " : "Or, as the price: ");
            append_phrase(text, terms->price, terms);
        } else if (last) {
            text_append(text, WORDS_SIZE, "%sOr: ", text[0] ? ". " : "");
            append_phrase(text, terms->prize, terms);
            text_append(text, WORDS_SIZE, ". Price: ");
            append_phrase(text, terms->price, terms);
        }
        last = terms;
    }
    return text;
}

const char *wager_words(const View *view, Kind fixture, char text[WORDS_SIZE]) {
    const Terms *first = NULL, *last = NULL;
    char words[WORDS_SIZE];
    bool more = false;
    snprintf(text, WORDS_SIZE, "The %s offers", kind_info(fixture)->name);
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++) {
        if (terms->fixture != fixture)
            continue;
        if (last && point_equal(last->at, terms->at))
            more = true;
        else
            text_append(text, WORDS_SIZE, "%s %s", first ? ", or" : ":",
                        offered_words(terms, words));
        first = first ? first : terms;
        last = terms;
    }
    text_append(text, WORDS_SIZE, ". %s%s", first ? price_words(first, words) : "",
                more ? " It has other offers too." : "");
    return text;
}
