/* When a bot throws something, and where. */
#include "parts.h"

enum { WORTH_A_THROW = 13 };

/* The harm that a throw would do to hunters; nothing if it could reach the player. */
static int32_t throw_worth(const View *view, Command throw) {
    const KindInfo *bomb = kind_info(view->hero.pack[throw.slot].kind);
    const Preview preview = preview_of(view, throw);
    const bool spreads_here =
        bomb->element == KIND_FIRE && kind_has(view_spot(view, view->at).cover, TAG_FLAMMABLE);
    if (preview.own_cause || preview_hurts_ally(&preview) || spreads_here)
        return 0;
    int32_t worth = 0;
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const int32_t harm = preview.outcomes[i].harm_by_player;
        if (harm > 0 && monster->mood == MOOD_HUNTING)
            worth += min32(monster->health, harm) + monster->taken / 2;
    }
    return worth;
}

/* It aims at the nearest hunter, or beside it. A throw that would be refused has no victims. */
bool bombard(const View *view, const Danger *danger, Command *command) {
    int32_t best = 2 * danger->toll > view->health ? WORTH_A_THROW / 2 : WORTH_A_THROW;
    bool found = false;
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0 && 2 * danger->toll >= best; slot--) {
        const KindInfo *bomb = kind_info(view->hero.pack[slot].kind);
        for (int32_t way = bomb->radius ? 0 : DIRECTIONS; way <= DIRECTIONS && is_bomb(bomb);
             way++) {
            const Point at = danger->nearest->at,
                        target = way == DIRECTIONS ? at : point_step(at, (Direction)way);
            const Command throw = {.type = COMMAND_USE, .slot = slot, .target = target};
            const int32_t worth =
                point_distance(view->at, target) > bomb->radius ? throw_worth(view, throw) : 0;
            if (worth > best) {
                best = worth;
                found = suggest(command, throw);
            }
        }
    }
    return found;
}

bool pelt(const View *view, const Danger *danger, Command *command) {
    const Sighting *monster = danger->nearest;
    const bool is_shy = sighting_has(monster, TAG_KEEPS_AWAY);
    const bool worthwhile = sighting_has(monster, TAG_BURSTS) || 4 * danger->toll > view->health;
    return point_distance(view->at, monster->at) > 1 &&
           ((worthwhile && use_item(view, is_missile, monster->at, command)) ||
            ((is_shy || danger->toll > view->health) &&
             use_item(view, is_swap, monster->at, command)));
}
