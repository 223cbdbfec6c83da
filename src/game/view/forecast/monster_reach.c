#include "game/view/forecast/monster_reach.h"

#include "base/memory.h"
#include "game/common/grid_geometry.h"
#include "game/view/forecast/victims.h"

/* A step and a slide. */
enum { LONGEST_STEP = 2 };

bool is_stopped(const Turn *turn, int32_t id) {
    for (int32_t i = 0; i < turn->forecast->victim_count; i++) {
        const Victim *victim = &turn->forecast->victims[i];
        if (victim->monster->id == id)
            return (victim->harm >= victim->monster->health ||
                    kind_has(victim->inflicts.kind, TAG_HELPLESS)) &&
                   !another_may_spill(turn->forecast, victim);
    }
    return false;
}

/* Whether another's marked attack may drag or throw it. Marks out of sight are not known. */
static bool may_be_displaced(const View *view, const Sighting *monster) {
    for (const MarkedSquare *mark = view->marks; mark < view->marks + view->mark_count; mark++)
        if ((monster->sensed || point_equal(mark->at, monster->at)) &&
            mark->attacker != monster->id && kind_has(mark->blow.source, TAG_DISPLACES))
            return true;
    return false;
}

bool may_strike(const Turn *turn, const Sighting *monster) {
    const bool moved = may_be_displaced(turn->view, monster) ||
                       ((turn->fells || turn->pulls) && forecast_victim(turn->forecast, monster));
    return (moved || (may_be_within(turn, monster->at, 1) && !monster->winding_up)) &&
           !mood_is_unaware(monster->mood) && !sighting_has(monster, TAG_HELPLESS) &&
           !is_stopped(turn, monster->id);
}

Rect range_of(const Turn *turn, const Sighting *monster) {
    const View *view = turn->view;
    const bool still = monster->mood == MOOD_ASLEEP || sighting_has(monster, TAG_HELPLESS);
    const bool struck = forecast_victim(turn->forecast, monster) != NULL;
    const bool marked = view_spot(view, monster->at).flags & SPOT_MARKED;
    const int32_t stride = sighting_has(monster, TAG_SURE_FOOTED) ? 1 : LONGEST_STEP;
    Rect area = rect_around(monster->at, 0);
    if (struck && point_equal(turn->forecast->end, monster->at))
        area = rect_including(area, view->at);
    const int32_t moves[] = {struck ? turn->shove : 0, marked ? LONGEST_STEP : 0,
                             still && !struck ? 0 : stride,
                             !still && sighting_has(monster, TAG_SWIFT) ? stride : 0};
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        area = moves[i] ? grid_over_ice(view->spots, rect_grown(area, moves[i])) : area;
    return area;
}
