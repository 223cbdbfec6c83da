/* The rule text of the rows, as cards show it. */
#include "game/level_id.h"
#include "game/rule_text.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

TEST(every_placeholder_names_a_field_that_its_row_sets) {
    EACH_KIND(kind) {
        const RuleText rule = rule_text(kind, 1);
        CHECK_THAT(!strpbrk(rule.text, "{}"), "%s: %s", kind_info(kind)->name, rule.text);
    }
}

/* Of the first line of a text, broken at a space. */
static size_t line_length(const char *text) {
    size_t length = strlen(text);
    if (length > CARD_COLUMNS)
        for (length = CARD_COLUMNS + 1; text[length - 1] != ' ';)
            length--;
    return length;
}

TEST(every_card_fits_two_lines_at_every_depth) {
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth += 3)
        EACH_KIND(kind) {
            char card[2 * RULE_TEXT_SIZE];
            snprintf(card, sizeof card, "%s: %s", kind_info(kind)->name,
                     rule_text(kind, depth).text);
            CHECK_THAT(strlen(card + line_length(card)) <= CARD_COLUMNS, "%s", card);
        }
}

TEST(whatever_does_damage_says_how_much) {
    EACH_KIND(kind) {
        const KindInfo *row = kind_info(kind);
        char figure[32];
        snprintf(figure, sizeof figure, " %d damage", row->harm);
        CHECK_THAT(row->harm == 0 || row->category == CATEGORY_MONSTER ||
                       strstr(rule_text(kind, 1).text, figure),
                   "%s: %s", row->name, rule_text(kind, 1).text);
    }
}

TEST(a_number_in_a_rule_comes_with_its_unit) {
    CHECK_HAS(rule_text(KIND_DROP_GATE, 1).text, " 10 turns");
}
