#include "game/view/damage.h"

enum { SURPRISE = 2, CRAMPED_LOSS = 3, IMMUNITY = 100, SHIELD_SHARE = 3 };

Blow blow_of(Kind source) {
    const KindInfo *row = kind_info(source);
    const bool bites = row->category == CATEGORY_MONSTER;
    return (Blow){source, row->harm, bites ? KIND_NONE : row->element, row->inflicts};
}

Blow heavy_blow_of(Kind monster) {
    const KindInfo *row = kind_info(monster);
    return (Blow){monster, row->heavy, row->element, row->inflicts};
}

static bool has_room_to_swing(const View *view) {
    return ground_is_in_room(view_spot(view, view->at).ground);
}

bool attack_sweeps(const View *view) {
    return has_room_to_swing(view) && view_has(view, TAG_SWEEPS);
}

Blow attack_blow(const View *view, Item item, Mood mood) {
    const Sources sources = sources_of_item(item);
    const bool cramped = sources_have(&sources, TAG_SWEEPS) && !has_room_to_swing(view);
    const int32_t more = view->hero.whettings / 2 - (cramped ? CRAMPED_LOSS : 0);
    const int32_t times = mood_is_unaware(mood) ? SURPRISE + SOURCES_SUM(&sources, surprise) : 1;
    Blow blow = blow_of(item.kind);
    blow.source = KIND_PLAYER;
    blow.harm = (Range){times * max32(1, blow.harm.low + more),
                        times * max32(1, blow.harm.high + more + view->hero.whettings % 2)};
    return blow;
}

/* The way that it faces, and the two beside that. */
static bool is_in_front(const Sighting *monster, Point at) {
    const Point ahead = point_step(monster->at, monster->facing);
    return point_manhattan(ahead, point_step(monster->at, direction_towards(monster->at, at))) <= 1;
}

Blow blow_on_sighting(const View *view, Item item, const Sighting *monster) {
    Blow blow = attack_blow(view, item, monster->mood);
    if (!mood_is_unaware(monster->mood) && sighting_has(monster, TAG_SHIELDED) &&
        is_in_front(monster, view->at))
        blow.harm = (Range){max32(1, blow.harm.low / SHIELD_SHARE),
                            max32(1, blow.harm.high / SHIELD_SHARE)};
    return blow;
}

bool cover_shields(Spot spot, Blow blow) {
    return spot.cover && is_immune(&(Sources){1, {spot.cover}}, blow.element);
}

int32_t attack_loudness(const View *view) {
    const Sources sources = sources_of_item(view->hero.weapon);
    return max32(0, SOURCES_SUM(&sources, loudness));
}

bool blow_is_quenched(Blow blow, Spot spot) {
    return kind_has(blow.element, TAG_BURNING) && spot_is_wet(spot);
}

static Resistance resistance_to(const Sources *victim, Kind against) {
    Resistance total = {.against = against};
    for (int32_t i = 0; against && i < victim->count; i++) {
        const Resistance *resists = kind_info(victim->kinds[i])->resists;
        for (int32_t j = 0; j < MAX_RESISTANCES; j++)
            if (resists[j].against == against) {
                total.percent_off += resists[j].percent_off;
                total.extra += resists[j].extra;
            }
    }
    return total;
}

bool is_immune(const Sources *victim, Kind against) {
    return resistance_to(victim, against).percent_off >= IMMUNITY;
}

/* Armour never takes more than half, so that no monster becomes harmless. */
static int32_t softened(int32_t harm, int32_t block) {
    return harm - min32(block, harm / 2);
}

static int32_t resisted(int32_t harm, Resistance resistance) {
    if (harm == 0 || resistance.percent_off >= IMMUNITY)
        return 0;
    return harm * (IMMUNITY - resistance.percent_off) / IMMUNITY + resistance.extra;
}

Range harm_to(const Sources *victim, Blow blow) {
    /* A status works from within, so armour is no help. */
    if (!blow.element && category_of(blow.source) != CATEGORY_STATUS) {
        const int32_t block = SOURCES_SUM(victim, block);
        return (Range){softened(blow.harm.low, block), softened(blow.harm.high, block)};
    }
    const Resistance resistance = resistance_to(victim, blow.element);
    return (Range){resisted(blow.harm.low, resistance), resisted(blow.harm.high, resistance)};
}

Affliction affliction_of(const Sources *victim, Blow blow) {
    const bool takes = !is_immune(victim, blow.element) && !is_immune(victim, blow.inflicts.kind);
    return takes ? blow.inflicts : (Affliction){0};
}

int32_t healing_of(Kind item, int32_t max_health) {
    return (max_health * kind_info(item)->heals + 99) / 100;
}

static int32_t blows_needed(int32_t health, int32_t first, int32_t later) {
    return 1 + (max32(0, health - first) + later - 1) / max32(1, later);
}

void work_out_odds(const View *view, Sighting *monster) {
    const Sources player = sources_of_view(view);
    const Sources foe = sources_of_sighting(monster);
    Sighting roused = *monster;
    roused.mood = MOOD_HUNTING;
    const Range usual = harm_to(&foe, blow_on_sighting(view, view->hero.weapon, &roused));
    const Range dealt = harm_to(&foe, blow_on_sighting(view, view->hero.weapon, monster));
    const Range taken = harm_to(&player, blow_of(monster->kind));
    monster->dealt = dealt;
    monster->taken = taken;
    monster->heavy = harm_to(&player, heavy_blow_of(monster->kind));
    monster->to_kill = (Range){blows_needed(monster->health, dealt.high, usual.high),
                               blows_needed(monster->health, dealt.low, usual.low)};
    monster->to_die = (Range){blows_needed(view->health, taken.high, taken.high),
                              blows_needed(view->health, taken.low, taken.low)};
}
