#include "game/view/forecast/side_blows.h"

#include "game/common/grid_geometry.h"
#include "game/view/damage.h"
#include "game/view/forecast/victims.h"

/* A direct hit, and what follows from it. */
typedef struct {
    const View *view;
    Victim struck;
    Kind relic;
    bool alone; /* nothing else that the hit sets off can come first */
} Hit;

static void add_side_blow(const Hit *hit, const Sighting *monster, bool sure, Forecast *forecast) {
    Blow blow = blow_of(hit->relic);
    const Sources sources = sources_of_sighting(monster);
    if (cover_shields(view_spot(hit->view, monster->at), blow) || harm_to(&sources, blow) == 0)
        return;

    if (!sure || status_turns(&monster->statuses, KIND_BRACED))
        blow.inflicts = (Affliction){0};
    const Victim *known = forecast_victim(forecast, monster);
    const int32_t before = known ? known->harm : 0;
    Victim *victim = forecast_add_harm(monster, blow, forecast);

    victim->by_relics += victim->harm - before;
}

/* Through the pool that the victim wades in, or that a dripping weapon may make round it. */
static void add_arc(const Hit *hit, bool drips, Forecast *forecast) {
    const Point at = hit->struck.monster->at;
    if (!drips && !spot_is_wet(view_spot(hit->view, at)))
        return;
    Flight pool;
    grid_spread(hit->view->spots, at, drips, true, &pool);
    bool sure = hit->alone && pool.blast_count < MAX_BLAST;
    for (int32_t i = 1; i < pool.blast_count; i++) {
        const Sighting *wader = view_monster_at(hit->view, pool.blast[i]);
        sure = sure && (view_spot(hit->view, pool.blast[i]).flags & SPOT_VISIBLE);
        if (wader)
            add_side_blow(hit, wader, sure, forecast);
    }
}

/* To the first monster in the way of the victim, as it is shoved and as it slides on. */
static void add_collision(const Hit *hit, Direction way, int32_t distance, Forecast *forecast) {
    const Sighting *shoved = hit->struck.monster;
    if (distance == 0 || hit->struck.harm >= shoved->health || sighting_has(shoved, TAG_MASSIVE))
        return;
    bool sure = hit->alone && hit->struck.harm < shoved->health;
    const bool slides = !sighting_has(shoved, TAG_SURE_FOOTED);
    for (Point at = shoved->at;
         distance-- > 0 || (slides && spot_is_glassy(view_spot(hit->view, at)));) {
        at = point_step(at, way);
        const Spot spot = view_spot(hit->view, at);
        if (view_monster_at(hit->view, at)) {
            add_side_blow(hit, view_monster_at(hit->view, at), sure, forecast);
            return;
        }
        if (!spot_is_open(spot) || point_equal(at, hit->view->at) || spot_knocked(spot))
            return;
        sure = sure && (spot.flags & SPOT_VISIBLE) && !spot_has_trap(spot);
    }
}

static void add_shove(const Hit *hit, const Sources *player, Item item, Forecast *forecast) {
    const Point from = hit->view->at, at = hit->struck.monster->at;
    const bool pulls =
        !item.kind && sources_have(player, TAG_PULLS) && point_distance(from, at) > 1;
    const int32_t by_weapon = hit->view->hero.reloading ? 0 : SOURCES_SUM(player, shove) + pulls;
    add_collision(hit, pulls ? direction_towards(at, from) : direction_towards(from, at),
                  item.kind ? kind_info(item.kind)->shove : by_weapon, forecast);
}

/* Whether a blow sets off anything but the relic's own hook, or the shove that it waits for. */
static bool has_rival(const Sources *player, Kind relic, Victim struck) {
    const Sources victim = sources_of_sighting(struck.monster);
    const bool may_die = struck.harm >= struck.monster->health;
    for (int32_t i = 0; may_die && i < victim.count; i++) {
        const KindInfo *row = kind_info(victim.kinds[i]);
        if (kind_hook(victim.kinds[i], ON_DEATH) || row->spills || row->tags[TAG_BURSTS])
            return true;
    }
    for (int32_t i = 0; i < player->count; i++) {
        const KindInfo *row = kind_info(player->kinds[i]);
        const bool awaited = kind_hook(relic, ON_COLLISION) && (row->shove || row->tags[TAG_PULLS]);
        if (kind_hook(player->kinds[i], ON_BLOW) && player->kinds[i] != relic && !awaited)
            return true;
    }
    return false;
}

static bool drips(const Sources *player) {
    for (int32_t i = 0; i < player->count; i++) {
        const KindInfo *row = kind_info(player->kinds[i]);
        if (kind_hook(player->kinds[i], ON_BLOW) && kind_has(row->leaves, TAG_WET))
            return true;
    }
    return false;
}

void forecast_side_blows(const View *view, Item item, Forecast *forecast) {
    const int32_t count = forecast->victim_count;
    if (count == 0)
        return;
    const Sources player = sources_of_view(view);
    for (int32_t i = 0; i < player.count; i++) {
        const KindInfo *row = kind_info(player.kinds[i]);
        const bool arcs = !item.kind && kind_hook(player.kinds[i], ON_BLOW) &&
                          kind_has(row->element, TAG_CONDUCTED);
        for (int32_t j = 0; j < count && (arcs || kind_hook(player.kinds[i], ON_COLLISION)); j++) {
            Hit hit = {.view = view, .struck = forecast->victims[j], .relic = player.kinds[i]};
            hit.alone = count == 1 && !has_rival(&player, hit.relic, hit.struck);
            if (arcs)
                add_arc(&hit, drips(&player), forecast);
            else
                add_shove(&hit, &player, item, forecast);
        }
    }
}
