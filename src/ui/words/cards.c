#include "ui/words/cards.h"

#include "base/text.h"
#include "game/rule_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *card_words(const View *view, Kind kind, char text[JOURNAL_TEXT_SIZE]) {
    const char *name = kind_info(kind)->name;
    text[0] = '\0';
    text_append(text, JOURNAL_TEXT_SIZE, "%c%s: %s", toupper((unsigned char)name[0]), name + 1,
                rule_text(kind, view->level.depth).text);
    return text;
}

Kind card_subject(const JournalLine *line) {
    const size_t length = strcspn(line->text, ":");
    if (line->text[length] == '\0')
        return KIND_NONE;
    EACH_KIND(kind) {
        const char *name = kind_info(kind)->name;
        if (strncasecmp(name, line->text, length) == 0 && name[length] == '\0')
            return kind;
    }
    return KIND_NONE;
}

bool is_met_with_a_moment(Kind kind) {
    return kind_has(kind, TAG_WARDEN);
}

const char *trick_words(Kind trade) {
    static const char *const tricks[TRADE_COUNT] = {
        "drops roofs on monsters", "digs tunnels and trenches", "slips past foes and doors",
        "dazzles a whole room"};
    return tricks[trade_number(trade)];
}
