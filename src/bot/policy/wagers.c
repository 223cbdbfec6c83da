/* Which wagers the careful bot takes. It weighs the terms, and knows none by name. */
#include "parts.h"

/* Prizes and prices are reckoned in health. */
enum {
    BARE_BACK_VALUE = 12,
    ALLY_VALUE = 14,
    VIGOUR_VALUE = 2,  /* for each point of full health */
    TURNS_A_POINT = 8, /* off the Seep's clock, or of being heard */
    FOE_HEALTH_A_POINT = 3,
    LOOP_VALUE = 2,
    TURNS_TO_LEAVE = 40,
};

static int32_t price_of(const View *view, const Terms *terms) {
    const bool worn = terms->loss.kind && terms->loss.kind == view->hero.armour.kind;
    switch (terms->stake) {
    case STAKE_TIME:
    case STAKE_STEALTH:
        return terms->cost / TURNS_A_POINT;
    case STAKE_FIGHT:
        return terms->cost / FOE_HEALTH_A_POINT;
    case STAKE_WOUND:
        return terms->cost / 2;
    case STAKE_MAX_HEALTH:
        return VIGOUR_VALUE * terms->cost;
    case STAKE_GOODS:
        return worn ? BARE_BACK_VALUE + gear_worth(view, terms->loss) : value_of(view, terms->loss);
    case STAKE_LOOPS:
        return LOOP_VALUE * terms->cost;
    default:
        return 0;
    }
}

static bool can_afford(const View *view, const Terms *terms) {
    if (terms->stake == STAKE_WOUND)
        return 2 * (view->health - terms->cost) >= view->max_health || terms->cost == 0;
    if (terms->stake == STAKE_FIGHT || terms->stake == STAKE_STEALTH)
        return 4 * view->health >= 3 * view->max_health;
    return terms->stake != STAKE_TIME || !point_equal(view->stairs, NOWHERE) ||
           view->seep_turns - terms->cost > TURNS_TO_LEAVE;
}

static int32_t profit_of(const View *view, const Terms *terms) {
    if (terms->refusal != ACCEPTED || !can_afford(view, terms))
        return 0;
    const bool lasting = terms->stake == STAKE_GOODS;
    const bool helps = terms->foe && !terms->gain.kind;
    const bool serves = terms->stake == STAKE_NOTHING;
    return value_of(view, terms->gain) + terms->boon * (lasting ? VIGOUR_VALUE : 1) +
           (helps ? ALLY_VALUE : 0) + serves - price_of(view, terms);
}

static const Terms *best_terms(const View *view) {
    const Terms *best = NULL;
    int32_t most = 0;
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++)
        if (profit_of(view, terms) > most) {
            most = profit_of(view, terms);
            best = terms;
        }
    return best;
}

bool take_wager(Bot *bot, const View *view, int32_t budget, Command *command) {
    const Terms *best = view_has_company(view) ? NULL : best_terms(view);
    if (!best)
        return false;
    if (point_distance(view->at, best->at) == 1)
        return suggest(command, wager_command(best));
    return head_beside(bot, view, best->at, budget, command);
}
