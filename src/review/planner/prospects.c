#include "review/planner/prospects.h"

/* Prospects are in tenths of a point of health. */
enum {
    POINT = 10,
    UNKNOWN_BLOW = 3,
    ITEM_WORTH = 6,
    STEP_TO_EXIT = 25,
    STEP_AWAY = 15,
    FAR_ENOUGH = 8,
    LOST = 60, /* steps, where no way to the exit is known */
};

static Point exit_of(const View *view) {
    if (view->level.depth == LAST_DEPTH && !hero_has_prize(&view->hero))
        return NOWHERE;
    if (!point_equal(view->stairs, NOWHERE) && !view->falls.begun)
        return view_nearest_stair(view);
    return view->signs.count > 0 ? view->signs.destinations[view->signs.count - 1].waypoint
                                 : NOWHERE;
}

void situation_survey(Situation *situation, const View *view) {
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        situation->blows[id] = UNKNOWN_BLOW;
    for (const Sighting *seen = view->sightings; seen < view->sightings + view->sighting_count;
         seen++)
        situation->blows[seen->id] = max32(1, max32(seen->taken, seen->heavy / 3));
    const Point exit = exit_of(view);
    situation->has_exit = !point_equal(exit, NOWHERE);
    if (!situation->has_exit)
        return;
    uint8_t barred[MAX_CELLS];
    for (int32_t cell = 0; cell < size_area(view->size); cell++)
        barred[cell] = !view_can_enter(view, grid_point(view->size, cell));
    field_spread(&situation->to_exit, (Mask){barred, view->size, 1}, exit, NOWHERE);
    situation->has_exit = field_distance(&situation->to_exit, view->at) != UNREACHED;
}

void situation_free(Situation *situation) {
    field_free(&situation->to_exit);
}

/* Healing that is still in the pack counts for part of what it would give. */
static int32_t worth_of_player(const View *view) {
    int32_t worth = POINT * view->health + ITEM_WORTH * view->hero.verb_uses;
    for (const Item *item = view->hero.pack; item < view->hero.pack + PACK_SLOTS; item++)
        worth += item->count *
                 (ITEM_WORTH + POINT * view->max_health * kind_info(item->kind)->heals / 200);
    return worth;
}

typedef struct {
    int32_t toll;    /* about what it would cost to kill them all */
    int32_t nearest; /* at most FAR_ENOUGH */
} Hunters;

static Hunters survey_hunters(const Situation *situation, const DryRun *run) {
    const View *view = dry_run_view(run);
    const int32_t damage = max32(1, view->damage);
    Hunters hunters = {.nearest = FAR_ENOUGH};
    for (int32_t id = PLAYER + 1; id < MAX_ACTORS; id++) {
        const Actor *monster = &dry_run_actors(run)[id];
        if (!monster->kind || monster->mood != MOOD_HUNTING || view_ally_at(view, monster->at))
            continue;
        hunters.toll += POINT * situation->blows[id] * (monster->health + damage) / damage;
        hunters.nearest = min32(hunters.nearest, point_distance(monster->at, view->at));
    }
    return hunters;
}

int32_t prospects_of(const Situation *situation, const DryRun *run, Strategy strategy) {
    const View *view = dry_run_view(run);
    const Hunters hunters = survey_hunters(situation, run);
    const int32_t worth = worth_of_player(view);
    if (strategy == STRATEGY_FIGHT)
        return worth - hunters.toll - hunters.nearest;
    if (!situation->has_exit)
        return worth - hunters.toll / 4 + STEP_AWAY * hunters.nearest;
    return worth - hunters.toll / 8 -
           STEP_TO_EXIT * min32(field_distance(&situation->to_exit, view->at), LOST);
}
