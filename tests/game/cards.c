/* The rule text of the rows, as cards show it. */
#include "game/level_id.h"
#include "game/rule_text.h"
#include "game/rules/ground/fire.h"
#include "maps.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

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

/* "One" and "once" are left, since they tell a rule's shape more often than its size. */
static bool is_number(const char *word) {
    static const char *const numbers[] = {"two",     "three", "four",   "five",   "six",
                                          "seven",   "eight", "nine",   "ten",    "twice",
                                          "double",  "half",  "halves", "halved", "third",
                                          "quarter", "fifth", "second", "eighth"};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++)
        if (strcasecmp(word, numbers[i]) == 0)
            return true;
    return strpbrk(word, "0123456789") != NULL;
}

TEST(no_rule_spells_out_a_number_that_could_drift_from_its_row) {
    EACH_KIND(kind) {
        char rule[2 * RULE_TEXT_SIZE];
        snprintf(rule, sizeof rule, "%s", kind_info(kind)->rule);
        for (char *rest, *word = strtok_r(rule, " ,.:;", &rest); word;
             word = strtok_r(NULL, " ,.:;", &rest))
            CHECK_THAT(!is_number(word), "%s: %s", kind_info(kind)->name, word);
    }
}

/* What the first blow of a fire takes from a sleeper, or from the player, who stands in it. */
static int32_t burnt(int32_t depth, Kind victim) {
    Game *game = SCENE_AT(depth, HALL("#@........#"));
    scene_sleeper(KIND_FROZEN_OX, 5, 2);
    ignite(game, victim == KIND_PLAYER ? (Point){1, 2} : (Point){5, 2});
    scene_play("..");
    return scene_damage(KIND_FIRE, victim);
}

TEST(a_card_gives_the_damage_that_is_done_at_that_depth) {
    for (int32_t depth = 1; depth < LAST_DEPTH; depth += 3) {
        const int32_t to_player = burnt(depth, KIND_PLAYER), to_foe = burnt(depth, KIND_FROZEN_OX);
        char figure[64];
        snprintf(figure, sizeof figure,
                 to_foe == to_player ? " %d damage each" : " %d damage (%d to monsters) each",
                 to_player, to_foe);
        CHECK_HAS(rule_text(KIND_FIRE, depth).text, figure);
    }
}

TEST(a_number_in_a_rule_comes_with_its_unit) {
    CHECK_HAS(rule_text(KIND_DROP_GATE, 1).text, " 10 turns");
}
