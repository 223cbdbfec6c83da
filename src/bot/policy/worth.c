/* What things are worth to a bot. Each row has a rough figure, and each seed gives the bot tastes
 * of its own, so that over many seeds every relic, weapon and stair gets its turn. */
#include "parts.h"

#include "base/rng.h"
#include "game/relic_offer.h"

/* In health. */
enum {
    RELIC_VALUE = 10,
    UPGRADE_VALUE = 16,
    NEEDED_VALUE = 50,
    GEAR_VALUE = 4, /* for each point of worth over what is in use */
};

/* How far tastes differ, in points of worth. */
enum { GEAR_TASTE = 3, CHOICE_TASTE = 6, STAIR_TASTE = 12 };

/* From 0 to one less than the spread. */
static int32_t taste(const View *view, int32_t subject, int32_t spread) {
    Rng rng = rng_stream(view->seed.value, "taste", subject);
    return rng_below(&rng, spread);
}

int32_t gear_worth(const View *view, Item gear) {
    const bool was_found = gear.kind && !kind_has(gear.kind, TAG_UNDEALT);
    return kind_info(gear.kind)->worth + kind_info(gear.trait)->worth + (gear.trait != KIND_NONE) +
           (was_found ? taste(view, gear.kind, GEAR_TASTE) : 0);
}

int32_t value_of(const View *view, Item item) {
    const KindInfo *row = kind_info(item.kind);
    const Item used = row->category == CATEGORY_WEAPON ? view->hero.weapon : view->hero.armour;
    switch (row->category) {
    case CATEGORY_WEAPON:
    case CATEGORY_ARMOUR:
        return GEAR_VALUE * max32(0, gear_worth(view, item) - gear_worth(view, used));
    case CATEGORY_RELIC:
        return hero_owns(&view->hero, item.kind) ? 0 : RELIC_VALUE + 2 * row->worth;
    case CATEGORY_UPGRADE:
        return UPGRADE_VALUE;
    case CATEGORY_KEY:
    case CATEGORY_PRIZE:
        return NEEDED_VALUE;
    default:
        return max32(1, row->worth) * item.count;
    }
}

static int32_t appeal_of(const View *view, const StairLabel *stair) {
    int32_t appeal = kind_info(stair->level.condition)->worth +
                     taste(view, KIND_COUNT + level_number(stair->level), STAIR_TASTE);
    for (int32_t i = 0; i < stair->prizes.count; i++)
        appeal += value_of(view, stair->prizes.items[i]);
    return appeal;
}

int32_t better_side(const View *view) {
    return appeal_of(view, &view->signs.below[1]) > appeal_of(view, &view->signs.below[0]);
}

/* One that may not use its verb has no use for a better one. The expert keeps its health up with
 * the depth. */
static int32_t worth_of_choice(const Bot *bot, const View *view, Kind kind) {
    const bool is_for_verb = kind_info(kind)->trade || kind == KIND_SPARE_TOOL;
    if (is_for_verb && !may_use(bot, TRICK_VERB))
        return -CHOICE_TASTE;
    if (kind == KIND_MARROW_TONIC && is_expert(bot) &&
        view->max_health < 20 + 2 * view->level.depth)
        return kind_info(kind)->worth + CHOICE_TASTE / 2;
    return kind_info(kind)->worth + (relic_partner(&view->hero, kind) != KIND_NONE);
}

Command choose_offer(const Bot *bot, const View *view) {
    Command command = {.type = COMMAND_CHOOSE};
    for (int32_t slot = 0, most = INT32_MIN; slot < RELIC_CHOICES && view->choices[slot]; slot++) {
        const Kind kind = view->choices[slot];
        const int32_t appeal =
            worth_of_choice(bot, view, kind) +
            taste(view, (int32_t)kind + KIND_COUNT * (1 + view->level.depth), CHOICE_TASTE);
        if (appeal > most) {
            most = appeal;
            command.slot = slot;
        }
    }
    return command;
}
