#include "auto/verb.h"

#include "game/preview.h"

static bool can_aim_at(const View *view, const Sighting *monster) {
    return !monster->sensed && kind_is_aimed_at_monsters(view->hero.trade) &&
           view_check_use(view, view->hero.trade, monster->at) == ACCEPTED;
}

Point first_verb_target(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (can_aim_at(view, &view->sightings[i]))
            return view->sightings[i].at;
    return NOWHERE;
}

Point best_verb_target(const View *view) {
    Point best = NOWHERE;
    int32_t most = -1;
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++) {
        if (!can_aim_at(view, monster))
            continue;
        const Preview preview = preview_of(
            view, (Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = monster->at});
        int32_t harm = 0;
        for (int32_t i = 0; i < view->sighting_count; i++)
            harm += min32(preview.outcomes[i].harm, view->sightings[i].health);
        if (harm > most && !preview_hurts_ally(&preview)) {
            most = harm;
            best = monster->at;
        }
    }
    return best;
}
