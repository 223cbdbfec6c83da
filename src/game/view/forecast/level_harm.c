#include "game/view/forecast/level_harm.h"

#include "game/common/grid_geometry.h"
#include "game/view/damage.h"
#include "game/view/forecast/monster_reach.h"
#include "game/view/forecast/victims.h"

/* No prop holds roof that is further from it. */
enum { ROOF_REACH = 2 };

/* Fire, the Seep, scree, and for one who has just come there, a trap. */
static Harm ground_harm(const Turn *turn, const Sources *victim, Point at) {
    const View *view = turn->view;
    const Spot spot = view_spot(view, at);
    const bool is_player = victim->kinds[0] == KIND_PLAYER;
    Harm harm = {0};
    if (spot.haze)
        harm = worst_of_blow(victim, blow_of(spot.haze));
    if ((spot.flags & SPOT_SEEP) && (view->turn + 1) % SEEP_BITE_EVERY == 0)
        harm = harm_both(harm, worst_of_blow(victim, blow_of(KIND_SEEP)));
    if (spot_has_trap(spot) && !sources_have(victim, TAG_LIGHT_FOOTED) &&
        !(is_player && point_equal(at, view->at)))
        harm = harm_both(harm, worst_of_blow(victim, blow_of(spot.fixture)));
    /* Once the corridors are falling, any square that is out of sight may have filled. */
    const Kind cover = view->falls.begun && !(spot.flags & SPOT_VISIBLE) ? KIND_SCREE : spot.cover;
    if (is_player && cover_grazes(cover, turn->health, view->max_health))
        harm = harm_both(harm, worst_of_blow(victim, blow_of(cover)));
    return harm;
}

Harm worst_ground_harm(const Turn *turn, const Sources *victim, Rect area) {
    Harm worst = {0};
    EACH_CELL(at, area)
        worst = harm_either(worst, ground_harm(turn, victim, at));
    return worst;
}

Harm status_harm(const Sources *victim, const Statuses *statuses) {
    Harm harm = {0};
    for (int32_t i = 0; i < statuses->count; i++)
        harm = harm_both(harm, worst_of_blow(victim, blow_of(statuses->items[i].kind)));
    return harm;
}

Harm marked_harm(const Turn *turn, const Sources *victim, const Rect *places, int32_t count) {
    Harm harm = {0};
    int32_t counted = -1;
    for (const MarkedSquare *mark = turn->view->marks;
         mark < turn->view->marks + turn->view->mark_count; mark++)
        for (int32_t i = 0; i < count && mark->attacker != counted; i++)
            if (rect_contains(places[i], mark->at) && !is_stopped(turn, mark->attacker)) {
                harm = harm_both(harm, worst_of_blow(victim, mark->blow));
                counted = mark->attacker;
            }
    return harm;
}

Blow last_blow_of(const Sighting *monster) {
    const Sources sources = sources_of_sighting(monster);
    if (sources_have(&sources, TAG_BURSTS))
        return heavy_blow_of(monster->kind);
    return blow_of(SOURCES_KIND(&sources, spills));
}

static bool may_knock(const Turn *turn, const Sighting *monster, Point at) {
    const Rect beside = rect_around(at, 1), range = range_of(turn, monster);
    const Kind burst = last_blow_of(monster).source;
    const bool shoved = turn->shove > 0 && forecast_victim(turn->forecast, monster);
    if (burst && rect_contains(rect_grown(range, kind_info(burst)->radius), at))
        return true;
    return rect_overlaps(range, beside) &&
           (shoved || grid_has(turn->view->spots, beside, spot_is_slippery));
}

static bool is_marked_or_burning(Spot spot) {
    return (spot.flags & SPOT_MARKED) || spot_is_burning(spot);
}

/* By anything but a direct hit from the player, which is among the command's own results. */
static bool may_be_knocked(const Turn *turn, Point at) {
    if (rect_contains(turn->tossed, at) ||
        grid_has(turn->view->spots, rect_around(at, 1), is_marked_or_burning))
        return true;
    EACH_SIGHTING(monster, turn->view)
        if (may_knock(turn, monster, at))
            return true;
    return false;
}

static bool may_be_prop(Spot spot) {
    return spot_has_prop(spot) || spot_is_unseen(spot);
}

Harm roof_harm(const Turn *turn, const Sources *victim, Rect area) {
    EACH_CELL(at, area) {
        const Spot spot = view_spot(turn->view, at);
        const Rect near = rect_around(at, ROOF_REACH);
        if (!spot_is_under_roof(spot))
            continue;
        EACH_CELL(prop, near)
            if (may_be_prop(view_spot(turn->view, prop)) && may_be_knocked(turn, prop))
                return worst_of_blow(victim, blow_of(spot.fixture));
    }
    return (Harm){0};
}
