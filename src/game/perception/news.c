#include "game/perception/news.h"

#include "game/preview.h"

static bool is_cornered_by(const View *view, const Actor *monster) {
    for (int32_t i = 0; i < monster->mark_count; i++)
        if (point_equal(monster->marks[i], view->at))
            return !view_can_step_clear(view);
    return false;
}

static bool has_met(const Hero *hero, const Actor *monster) {
    return hero->met[monster->kind] && (!monster->elite || hero->met[monster->elite]);
}

static bool has_lost_trail(const Events *events, int32_t actor, const Event *before) {
    for (const Event *event = events->items; event < before; event++)
        if (event->type == EVENT_LOST_TRAIL && event->actor == actor)
            return true;
    return false;
}

/* EVENT_COUNT if there is nothing left to say. */
static EventType as_it_stands(const Game *game, const Events *events, const Event *event) {
    const Actor *actor = &game->actors[event->actor];
    switch (event->type) {
    case EVENT_AFFLICTED:
        if (actor->kind != event->whom)
            return EVENT_COUNT;
        return status_turns(&actor->statuses, event->what) ? event->type : EVENT_AFFLICTED_BRIEFLY;
    case EVENT_LOST_TRAIL:
        return actor->kind && has_met(&game->hero, actor) && mood_is_unaware(actor->mood)
                   ? event->type
                   : EVENT_COUNT;
    case EVENT_NOTICED:
        return has_lost_trail(events, event->actor, event) ? EVENT_COUNT : event->type;
    case EVENT_WINDUP:
        if (actor->mark_count == 0 || game->phase != PHASE_PLAYING)
            return EVENT_COUNT;
        return is_cornered_by(&game->view, actor) ? EVENT_CORNERED : event->type;
    default:
        return event->type;
    }
}

void news_bring_up_to_date(const Game *game, Events *events) {
    /* Backwards, so that each is judged beside the earlier ones as they happened. */
    for (int32_t i = events->count - 1; i >= 0; i--)
        events->items[i].type = as_it_stands(game, events, &events->items[i]);
    int32_t kept = 0;
    for (int32_t i = 0; i < events->count; i++)
        if (events->items[i].type != EVENT_COUNT)
            events->items[kept++] = events->items[i];
    events->count = kept;
}
