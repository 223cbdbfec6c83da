#include "ui/screen/alarm.h"

#include "ui/screen/hud/health.h"

ViewSnapshot take_snapshot(const View *view) {
    ViewSnapshot snapshot = {.at = view->at, .phase = view->phase, .health = view->health};
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++)
        snapshot.monsters[snapshot.monster_count++] = view->sightings[i].id;
    return snapshot;
}

static bool has_newcomer(const ViewSnapshot *before, const ViewSnapshot *now) {
    for (int32_t i = 0; i < now->monster_count; i++) {
        bool known = false;
        for (int32_t j = 0; j < before->monster_count; j++)
            known = known || before->monsters[j] == now->monsters[i];
        if (!known)
            return true;
    }
    return false;
}

bool is_alarming(const ViewSnapshot *before, const View *view) {
    const ViewSnapshot now = take_snapshot(view);
    const bool failing = now.health < before->health && health_is_low(view);
    return failing || now.phase != before->phase || has_newcomer(before, &now) ||
           (view_spot(view, view->at).flags & SPOT_MARKED);
}
