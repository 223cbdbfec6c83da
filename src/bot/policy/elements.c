/* How the careful bot turns its verb, keystones, bells, props, spores and pits on monsters. */
#include "parts.h"

enum { VERB_TARGETS = 3 };

/* The harm, in the bot's own health, that a command would save by hurting or stopping hunters. */
static int32_t harm_saved(const View *view, Command command) {
    const Preview preview = preview_of(view, command);
    if (preview.own_cause || preview.dies || preview_hurts_ally(&preview))
        return 0;
    int32_t worth = 0;
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Outcome *outcome = &preview.outcomes[i];
        const Sighting *monster = outcome->monster;
        if (monster->mood != MOOD_HUNTING || sighting_has(monster, TAG_HELPLESS))
            continue;
        const int32_t blows =
            min32(outcome->harm_by_player, monster->health) / max32(1, monster->dealt);
        const int32_t lost =
            outcome->status == KIND_PUZZLED ? 3 : 2 * kind_has(outcome->status, TAG_HELPLESS);
        worth += (blows + lost) * monster->taken;
    }
    return worth;
}

bool use_verb(const Bot *bot, const View *view, const Danger *danger, Command *command) {
    if (!has_verb(bot, view, view->hero.trade) || danger->toll < WORTH_A_VERB)
        return false;
    const bool is_aimed = kind_info(view->hero.trade)->aim != AIM_NONE;
    int32_t best = 2 * danger->nearest->taken;
    bool found = false;
    for (int32_t i = 0; i < (is_aimed ? min32(view->sighting_count, VERB_TARGETS) : 1); i++) {
        Command use;
        const int32_t saved =
            use_slot(view, VERB_SLOT, is_aimed ? view->sightings[i].at : view->at, &use)
                ? harm_saved(view, use)
                : 0;
        if (saved > best && (found = suggest(command, use)))
            best = saved;
    }
    return found;
}

static bool would_fall(const View *view, const Sighting *monster, int32_t shove) {
    const Direction way = direction_towards(view->at, monster->at);
    Point at = point_step(monster->at, way);
    while (spot_is_open(view_spot(view, at)) && !view_monster_at(view, at) &&
           (--shove > 0 || spot_is_glassy(view_spot(view, at))))
        at = point_step(at, way);
    return spot_has_pit(view_spot(view, at)) && !sighting_has(monster, TAG_MASSIVE);
}

bool use_elements(const Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *monster = danger->nearest;
    for (int32_t i = 0; i < view->offer_count; i++)
        if (kind_has(view->offers[i].what, TAG_KNOCKED) && may_use(bot, TRICK_GROUND) &&
            harm_saved(view, view->offers[i].command) > monster->taken)
            return suggest(command, view->offers[i].command);
    for (int32_t slot = 0; slot < PACK_SLOTS && 3 * danger->toll > view->health; slot++) {
        const KindInfo *item = kind_info(view->hero.pack[slot].kind);
        const bool stops = item->harm == 0 && !item->tags[TAG_SWAPS] &&
                           kind_has(item->inflicts.kind, TAG_HELPLESS);
        Command use;
        if ((stops || item->shove > 0) && item->category == CATEGORY_CONSUMABLE &&
            use_slot(view, slot, monster->at, &use) && is_allowed(bot, view, use) &&
            (stops ? harm_saved(view, use) > monster->taken
                   : would_fall(view, monster, item->shove)))
            return suggest(command, use);
    }
    return false;
}

bool bury(const View *view, Command *command) {
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        if (offer->command.type != COMMAND_PULL)
            continue;
        const Preview preview = preview_of(view, offer->command);
        int32_t victims = 0;
        for (int32_t i = 0; i < view->sighting_count; i++)
            victims += preview.outcomes[i].harm_by_player > 0;
        for (int32_t i = 0; i < view->sighting_count; i++) {
            const Sighting *monster = &view->sightings[i];
            const bool is_last_chance = point_distance(monster->at, view->at) <= 1;
            if (preview.outcomes[i].harm_by_player > 0 &&
                (blows_to_kill(view, monster) > 1 || victims > 1) &&
                (is_last_chance || victims == view->sighting_count))
                return suggest(command, offer->command);
        }
    }
    return false;
}
