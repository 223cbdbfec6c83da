#include "game/rule_text.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/view/damage.h"

#include <stdlib.h>
#include <string.h>

enum { PLACEHOLDER_SIZE = 48 };

typedef enum { UNIT_BARE, UNIT_COUNTED, UNIT_DAMAGE, UNIT_PERCENT, UNIT_EARSHOT } Unit;

typedef struct {
    const char *name;
    int32_t value;
    Unit unit;
    const char *noun;    /* of what is counted */
    int32_t to_monsters; /* of damage that they can suffer too */
} Figure;

static Resistance first_resistances(const KindInfo *row) {
    Resistance first = {0};
    for (int32_t i = MAX_RESISTANCES - 1; i >= 0; i--) {
        const Resistance one = row->resists[i];
        if (one.percent_off)
            first.percent_off = one.percent_off;
        if (one.extra)
            first.extra = one.extra;
    }
    return first;
}

/* Its value is 0 if there is none of that name. */
static Figure figure_named(const char *name, Kind kind, int32_t depth) {
    const KindInfo *row = kind_info(kind);
    const int32_t harm_to_monsters = blow_on_foe(blow_of(kind), depth).harm;
    const int32_t harm = kind == KIND_SEEP ? seep_harm(depth) : row->harm;
    const Figure figures[] = {
        {"harm", harm, UNIT_DAMAGE, NULL, harm_to_monsters},
        {"harm to monsters", harm_to_monsters, UNIT_DAMAGE, NULL, 0},
        {"harm to you", row->harm, UNIT_DAMAGE, NULL, 0},
        {"heavy", row->heavy, UNIT_DAMAGE, NULL, blow_on_foe(heavy_blow_of(kind), depth).harm},
        {"heavy to you", row->heavy, UNIT_DAMAGE, NULL, 0},
        {"bonus", row->bonus.more, UNIT_DAMAGE, NULL, 0},
        {"block", row->block, UNIT_DAMAGE, NULL, 0},
        {"weakness", first_resistances(row).extra, UNIT_DAMAGE, NULL, 0},
        {"inflicts", row->inflicts.turns, UNIT_COUNTED, "turn", 0},
        {"lasts", row->lasts, UNIT_COUNTED, "turn", 0},
        {"recovery", row->recovery, UNIT_COUNTED, "turn", 0},
        {"period", row->period, UNIT_COUNTED, "turn", 0},
        {"rest", row->tags[TAG_SLOW] ? SLOW_REST_EVERY : 0, UNIT_COUNTED, "turn", 0},
        {"door", row->tags[TAG_PAWED] ? PAWED_DOOR_TURNS : 0, UNIT_COUNTED, "turn", 0},
        {"radius", row->radius, UNIT_COUNTED, "square", 0},
        {"range", row->range, UNIT_COUNTED, "square", 0},
        {"shove", row->shove, UNIT_COUNTED, "square", 0},
        {"tread", row->tread, UNIT_COUNTED, "square", 0},
        {"distance", row->distance, UNIT_COUNTED, "square", 0},
        {"stealth", row->stealth, UNIT_COUNTED, "step", 0},
        {"uses", row->uses, UNIT_COUNTED, "use", 0},
        {"loudness", row->loudness, UNIT_COUNTED, "room", 0},
        {"surprise", SURPRISE_TIMES + row->surprise, UNIT_COUNTED, "time", 0},
        {"heals", row->heals, UNIT_PERCENT, NULL, 0},
        {"percent", row->percent, UNIT_PERCENT, NULL, 0},
        {"cap", row->block > 0 ? ARMOUR_CAP_PERCENT : 0, UNIT_PERCENT, NULL, 0},
        {"resists", first_resistances(row).percent_off, UNIT_PERCENT, NULL, 0},
        {"heard", row->loudness, UNIT_EARSHOT, NULL, 0},
        {"amount", row->amount, UNIT_BARE, NULL, 0},
        {"health", row->health, UNIT_BARE, NULL, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(figures); i++)
        if (strcmp(figures[i].name, name) == 0)
            return figures[i];
    return (Figure){0};
}

static void append_figure(char text[RULE_TEXT_SIZE], Figure figure) {
    const int32_t value = abs(figure.value);
    if (figure.unit == UNIT_COUNTED)
        text_append(text, RULE_TEXT_SIZE, "%s", amount_of(value, figure.noun).text);
    else if (figure.unit == UNIT_EARSHOT && value == 1)
        text_append(text, RULE_TEXT_SIZE, "only in this room");
    else if (figure.unit == UNIT_EARSHOT)
        text_append(text, RULE_TEXT_SIZE, "up to %s away", amount_of(value - 1, "room").text);
    else
        text_append(text, RULE_TEXT_SIZE, "%d%s", value,
                    figure.unit == UNIT_DAMAGE    ? " damage"
                    : figure.unit == UNIT_PERCENT ? "%"
                                                  : "");
    if (figure.unit == UNIT_DAMAGE && figure.to_monsters > value)
        text_append(text, RULE_TEXT_SIZE, " (%d to monsters)", figure.to_monsters);
}

static Kind row_named(const char *name, Kind own) {
    if (strcmp(name, "trait") == 0)
        return kind_info(own)->trait;
    EACH_KIND(kind)
        if (strcmp(kind_info(kind)->name, name) == 0)
            return kind;
    return KIND_NONE;
}

/* Takes what stands between the braces. Returns whether it could be filled. */
static bool append_placeholder(char text[RULE_TEXT_SIZE], char *placeholder, Kind own,
                               int32_t depth) {
    const bool bare = placeholder[0] == '#';
    char *name = placeholder + bare, *colon = strchr(name, ':');
    Kind kind = own;
    if (colon) {
        *colon = '\0';
        kind = row_named(name, own);
        name = colon + 1;
    }
    if (kind && kind != own && strcmp(name, "rule") == 0) {
        text_append(text, RULE_TEXT_SIZE, "%s", rule_text(kind, depth).text);
        return true;
    }
    Figure figure = figure_named(name, kind, depth);
    if (!kind || figure.value == 0)
        return false;
    figure.unit = bare ? UNIT_BARE : figure.unit;
    append_figure(text, figure);
    return true;
}

RuleText rule_text_from(const char *pattern, Kind kind, int32_t depth) {
    RuleText rule = {""};
    for (const char *rest = pattern; *rest;) {
        const bool is_placeholder = *rest == '{' && strchr(rest, '}');
        const int length = (int)strcspn(rest + 1, is_placeholder ? "}" : "{") + 1 + is_placeholder;
        char placeholder[PLACEHOLDER_SIZE] = "";
        if (is_placeholder)
            text_append(placeholder, sizeof placeholder, "%.*s", length - 2, rest + 1);
        if (!is_placeholder || !append_placeholder(rule.text, placeholder, kind, depth))
            text_append(rule.text, sizeof rule.text, "%.*s", length, rest);
        rest += length;
    }
    return rule;
}

RuleText rule_text(Kind kind, int32_t depth) {
    return rule_text_from(kind_info(kind)->rule, kind, depth);
}
