#include "ui/words/build.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/trade.h"

#include <stdio.h>
#include <string.h>

static void describe_figures(const View *view, EntryWriter *line, void *context) {
    char text[3 * WORDS_SIZE], usual[WORDS_SIZE];
    snprintf(text, sizeof text,
             "Your hit does %d damage from here, or %d when you surprise a monster.", view->damage,
             view->ambush);
    line(context, KIND_NONE, "Damage", text);
    if (view->shove > 0) {
        snprintf(text, sizeof text, "Every other turn, your hit pushes the monster back %s.",
                 amount_of(view->shove, "square").text);
        line(context, KIND_NONE, "Push", text);
    }
    snprintf(text, sizeof text,
             view->block ? "%d of %d HP. Your armour blocks up to %d damage of each hit, but never "
                           "more than half."
                         : "%d of %d HP. You have no armour.",
             view->health, view->max_health, view->block);
    line(context, KIND_NONE, "Health", text);
    snprintf(text, sizeof text,
             "At this depth, fire, cold, sparks, pushes, traps and your trade skill do %d times "
             "their damage to monsters. Cards show the real numbers.",
             dungeon_strength(view->level.depth));
    if (dungeon_strength(view->level.depth) > 1)
        line(context, KIND_NONE, "The dungeon", text);
    snprintf(text, sizeof text, "A sleeping monster wakes when you have taken %s within %s of it.",
             amount_of(view->quiet_steps, "step").text, amount_of(view->tread, "square").text);
    line(context, KIND_NONE, "Stealth", text);
    const Earshot blow = view_earshot(view, (Command){.type = COMMAND_STRIKE, .target = view->at});
    line(context, KIND_NONE, "Your hits", blow.rooms ? earshot_words(&blow, usual) : "Silent.");
}

/* Adds what a row's bonus is worth where the player stands. */
static const char *with_edge(const View *view, Item item, char text[2 * WORDS_SIZE]) {
    const int32_t more = view_bonus_of(view, item.kind) + view_bonus_of(view, item.trait);
    const size_t used = strlen(item_words(view, item, text));
    if (more > 0)
        snprintf(text + used, WORDS_SIZE, " Where you stand now: +%d damage.", more);
    return text;
}

void build_describe(const View *view, EntryWriter *line, void *context) {
    const Hero *hero = &view->hero;
    char text[2 * WORDS_SIZE];
    describe_figures(view, line, context);
    snprintf(text, sizeof text,
             "%s %d of %s left on this level. Kill %d monsters in one turn, not with your weapon, "
             "to get one back.",
             rule_text(hero->trade, view->level.depth).text, hero->verb_uses,
             amount_of(hero_verb_limit(hero), "use").text, KILLS_FOR_A_USE);
    if (hero->trade)
        line(context, hero->trade, kind_info(hero->trade)->name, text);
    const Item gear[] = {hero->weapon, hero->armour};
    for (int32_t i = 0; i < COUNT_OF(gear); i++)
        if (gear[i].kind)
            line(context, gear[i].kind, item_name(gear[i]).text, with_edge(view, gear[i], text));
    for (int32_t i = 0; i < hero->owned_count; i++)
        line(context, hero->owned[i], kind_info(hero->owned[i])->name,
             with_edge(view, one_of(hero->owned[i]), text));
    for (int32_t i = 0; i < view->statuses.count; i++) {
        const Affliction status = view->statuses.items[i];
        snprintf(text, sizeof text, "%s It ends in %s.",
                 rule_text(status.kind, view->level.depth).text,
                 amount_of(status.turns, "turn").text);
        line(context, status.kind, kind_info(status.kind)->name, text);
    }
    for (int32_t rank = 1; rank <= hero->rank; rank++) {
        snprintf(text, sizeof text, "Rank %d", rank);
        line(context, rank_rule(rank), text, rule_text(rank_rule(rank), view->level.depth).text);
    }
}
