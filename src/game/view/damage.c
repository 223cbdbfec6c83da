#include "game/view/damage.h"

#include "game/view/bonuses.h"

enum { IMMUNITY = 100 };

Blow blow_of(Kind source) {
    const KindInfo *row = kind_info(source);
    const bool bites = row->category == CATEGORY_MONSTER;
    return (Blow){source, row->harm, bites ? KIND_NONE : row->element, row->inflicts};
}

Blow heavy_blow_of(Kind monster) {
    const KindInfo *row = kind_info(monster);
    return (Blow){monster, row->heavy, row->element, row->inflicts};
}

/* Whether it is the dungeon's harm, which grows with depth; see dungeon_strength. */
static bool blow_grows(Blow blow) {
    const Category source = category_of(blow.source);
    if (source == CATEGORY_MONSTER)
        return blow.element != KIND_NONE;
    return source != CATEGORY_PLAYER && source != CATEGORY_WEAPON && source != CATEGORY_STATUS &&
           source != CATEGORY_KEYSTONE && blow.source != KIND_SEEP && blow.source != KIND_ICE &&
           !kind_has(blow.source, TAG_MISSILE);
}

static bool has_room_to_swing(const View *view) {
    return ground_is_in_room(view_spot(view, view->at).ground);
}

int32_t attack_cells(const View *view, Point target, Point cells[DIRECTIONS]) {
    int32_t count = 0;
    if (has_room_to_swing(view) && view_has(view, TAG_SWEEPS)) {
        EACH_DIRECTION(way)
            cells[count++] = point_step(view->at, way);
        return count;
    }
    if (view_has(view, TAG_PIERCES) && size_contains(view->size, cell_behind(view, target)))
        cells[count++] = cell_behind(view, target);
    cells[count++] = target;
    return count;
}

static int32_t divided_if(bool holds, int32_t harm, Kind rule) {
    return holds ? max32(1, harm / kind_info(rule)->amount) : harm;
}

/* Bonuses add up, and then a surprise multiplies once, however many reasons there are for one. */
static Attack attack_with(const View *view, Item item, Mood mood, const Sighting *monster) {
    const Sources sources = sources_of_attack(view, item, &view->statuses);
    const Bonus bonus = bonuses_sum(view, &sources, monster);
    const bool cramped = sources_have(&sources, TAG_SWEEPS) && !has_room_to_swing(view);

    const bool wary = monster && status_turns(&monster->statuses, KIND_WARY) > 0;
    Attack attack = {.blow = blow_of(item.kind),
                     .surprise = !wary && (bonus.surprises || mood_is_unaware(mood))};
    const int32_t times = attack.surprise ? SURPRISE_TIMES + SOURCES_SUM(&sources, surprise) : 1;
    const bool shielded = monster && !attack.surprise && sighting_has(monster, TAG_SHIELDED) &&
                          way_round(monster, view->at) <= EDGE_OF_FRONT;
    const bool too_close =
        monster && kind_has(item.kind, TAG_SHOOTS) && point_distance(monster->at, view->at) == 1;
    const bool tough = monster && !shielded && sighting_has(monster, TAG_TOUGH);
    const bool on_guard = monster && status_turns(&monster->statuses, KIND_WARDING) > 0;
    const int32_t warded = on_guard ? kind_info(KIND_WARDING)->percent : 0;

    int32_t *after = attack.steps.after;
    after[DAMAGE_WEAPON] = attack.blow.harm;
    after[DAMAGE_WHETSTONES] = after[DAMAGE_WEAPON] + view->hero.whetstones;
    after[DAMAGE_BONUS] = after[DAMAGE_WHETSTONES] + bonus.more;
    after[DAMAGE_CRAMPED] =
        max32(1, after[DAMAGE_BONUS] - (cramped ? kind_info(KIND_SWEEPING)->amount : 0));
    after[DAMAGE_TOO_CLOSE] = divided_if(too_close, after[DAMAGE_CRAMPED], item.kind);
    after[DAMAGE_SHIELD] = divided_if(shielded, after[DAMAGE_TOO_CLOSE], KIND_SHIELDED);
    after[DAMAGE_TOUGH] = divided_if(tough, after[DAMAGE_SHIELD], KIND_IRONCLAD);
    after[DAMAGE_GUARD] = after[DAMAGE_TOUGH] - after[DAMAGE_TOUGH] * warded / 100;
    after[DAMAGE_SURPRISE] = times * after[DAMAGE_GUARD];
    attack.blow.source = KIND_PLAYER;
    attack.blow.harm = after[DAMAGE_SURPRISE];
    return attack;
}

Blow attack_blow(const View *view, Item item, Mood mood) {
    return attack_with(view, item, mood, NULL).blow;
}

Attack attack_on(const View *view, Item item, const Sighting *monster) {
    return attack_with(view, item, monster->mood, monster);
}

bool cover_shields(Spot spot, Blow blow) {
    return spot.cover && is_immune(&(Sources){1, {spot.cover}}, blow.element);
}

int32_t attack_loudness(const View *view) {
    const Sources sources = sources_of_attack(view, view->hero.weapon, &(Statuses){0});
    return max32(0, SOURCES_SUM(&sources, loudness));
}

bool blow_is_quenched(Blow blow, Spot spot) {
    return blow.element == KIND_FIRE && spot_is_wet(spot);
}

/* Each takes its share of what the others leave, so two halves do not make an immunity. */
static Resistance resistance_to(const Sources *victim, Kind against) {
    Resistance total = {.against = (KindId)against};
    for (int32_t i = 0; against && i < victim->count; i++) {
        const Resistance *resists = kind_info(victim->kinds[i])->resists;
        for (int32_t j = 0; j < MAX_RESISTANCES; j++)
            if (resists[j].against == against) {
                const int32_t more_off = (IMMUNITY - total.percent_off) * resists[j].percent_off;
                total.percent_off = (int16_t)(total.percent_off + more_off / IMMUNITY);
                total.extra = (int16_t)(total.extra + resists[j].extra);
            }
    }
    return total;
}

bool is_immune(const Sources *victim, Kind against) {
    return resistance_to(victim, against).percent_off >= IMMUNITY;
}

static int32_t softened(int32_t harm, int32_t block) {
    return harm - min32(block, harm * ARMOUR_CAP_PERCENT / 100);
}

static int32_t resisted(int32_t harm, Resistance resistance) {
    if (harm == 0 || resistance.percent_off >= IMMUNITY)
        return 0;
    return max32(1, harm * (IMMUNITY - resistance.percent_off) / IMMUNITY) + resistance.extra;
}

Blow blow_on_foe(Blow blow, int32_t depth) {
    if (blow_grows(blow))
        blow.harm *= dungeon_strength(depth);
    return blow;
}

int32_t harm_to(const Sources *victim, Blow blow) {
    if (is_immune(victim, blow.source) && category_of(blow.source) == CATEGORY_TERRAIN)
        return 0;
    /* A status works from within, so armour is no help. */
    if (!blow.element && category_of(blow.source) != CATEGORY_STATUS)
        return softened(blow.harm, SOURCES_SUM(victim, block));
    return resisted(blow.harm, resistance_to(victim, blow.element));
}

Affliction affliction_of(const Sources *victim, Blow blow) {
    const bool takes = !is_immune(victim, blow.element) && !is_immune(victim, blow.inflicts.kind);
    return takes ? blow.inflicts : (Affliction){0};
}

int32_t healing_of(Kind item, int32_t max_health) {
    return (max_health * kind_info(item)->heals + 99) / 100;
}

DamageSteps view_damage_steps(const View *view, const Sighting *monster) {
    const Sources foe = sources_of_sighting(monster);
    Attack attack = attack_on(view, view->hero.weapon, monster);
    attack.steps.after[DAMAGE_DEFENCE] = harm_to(&foe, attack.blow);
    attack.steps.element = attack.blow.element;
    return attack.steps;
}

void work_out_damage(const View *view, Sighting *monster) {
    const Sources player = sources_of_view(view);
    monster->dealt = view_damage_steps(view, monster).after[DAMAGE_DEFENCE];
    monster->taken = harm_to(&player, blow_of(monster->kind));
    monster->heavy = harm_to(&player, heavy_blow_of(monster->kind));
}

bool sighting_is_immune(const Sighting *monster, Kind against) {
    const Sources sources = sources_of_sighting(monster);
    return against && is_immune(&sources, against);
}

bool view_is_quenched(const View *view, Kind thing, Point at) {
    return blow_is_quenched(blow_of(thing), view_spot(view, at));
}
