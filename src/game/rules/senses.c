#include "game/rules/senses.h"

#include "base/sight.h"
#include "game/content/themes.h"

enum { DARK_SIGHT = 2 };

void look_around(Game *game) {
    if (!game->sight_stale)
        return;
    game->sight_stale = false;
    EACH_CELL(at, game->sight_box)
        *flags_at(game, at) &= (uint8_t)~CELL_IN_SIGHT;
    Sight sight;
    sight_cast(&sight, world_mask(game, CELL_OPAQUE), player_at(game), MAX_SIGHT_RADIUS);
    Rect box = rect_around(player_at(game), 0);
    for (int32_t i = 0; i < sight.count; i++) {
        game->flags.items[sight.items[i]] |= CELL_IN_SIGHT;
        box = rect_including(box, grid_point(game->size, sight.items[i]));
    }
    game->sight_box = box;
}

/* A room with no lamp is darker than any corridor. */
static int32_t unlit_sight(LevelId level, Ground ground) {
    const int32_t usual = theme_rules(level.theme)->unlit_sight;
    const bool dark = ground_is_in_room(ground) || level.condition == KIND_LAMPS_OUT;
    return dark ? min32(usual, DARK_SIGHT) : usual;
}

bool can_make_out(const Game *game, int32_t index) {
    const Spot spot = grid_get(&game->spots, index);
    return spot.light || spot_is_burning(spot) || kind_has(spot.cover, TAG_RUSTLES) ||
           point_distance(grid_point(game->size, index), player_at(game)) <=
               unlit_sight(game->level, spot.ground);
}

bool player_sees_cell(const Game *game, int32_t index) {
    return (game->flags.items[index] & CELL_IN_SIGHT) && can_make_out(game, index);
}

bool player_sees(const Game *game, Point at) {
    return player_sees_cell(game, grid_index(game->size, at));
}

/* The modifier of a monster that an event names, if it is the one on that cell. */
static Kind elite_at(Game *game, Kind kind, Point at) {
    const bool placed = category_of(kind) == CATEGORY_MONSTER && size_contains(game->size, at);
    const Actor *actor = placed ? actor_at(game, at) : NULL;
    return actor && actor->kind == kind ? actor->elite : KIND_NONE;
}

void announce(Game *game, Event event) {
    if (game->phase == PHASE_DEAD)
        return;
    const Actor *acting = &game->actors[game->acting];
    const bool is_actor = acting->kind == event.who && event.type != EVENT_NOTICED;
    event.who_elite = is_actor ? acting->elite : elite_at(game, event.who, event.at);
    event.acting = game->acting;
    event.players_doing = game->players_doing;
    if (!event.whom_elite)
        event.whom_elite = elite_at(game, event.whom, event.at);
    if (game->events && game->events->count < MAX_EVENTS)
        game->events->items[game->events->count++] = event;
}

/* A warden's, and one that the player brings on a monster that they could sense. */
static bool is_a_noted_death(const Game *game, Event event) {
    return event.type == EVENT_KILLED &&
           (kind_has(event.whom, TAG_WARDEN) ||
            (game->players_doing && game->view.actors[event.actor].kind == event.whom));
}

void witness(Game *game, Event event) {
    if (event.whom == KIND_PLAYER || game->heard_by_all || game->is_dry_run ||
        player_sees(game, event.at) || is_a_noted_death(game, event))
        announce(game, event);
}

/* A run's first screen tells of the goal and the trades, so other cards wait for the first move. */
void meet(Game *game, Kind kind, Point at) {
    if (!kind || game->hero.met[kind] || (game->kits_lie_out && game->turn == 0))
        return;
    game->hero.met[kind] = true;
    announce(game, (Event){.type = EVENT_FIRST_SIGHT, .what = kind, .at = at});
}

void say_about(Game *game, Kind what, Tone tone, const char *text) {
    announce(
        game,
        (Event){
            .type = EVENT_SAID, .what = what, .at = player_at(game), .text = text, .tone = tone});
}

void say(Game *game, Tone tone, const char *text) {
    say_about(game, KIND_NONE, tone, text);
}

void say_of(Game *game, const Actor *monster, Tone tone, const char *text) {
    witness(game, (Event){.type = EVENT_SAID,
                          .who = monster->kind,
                          .at = monster->at,
                          .text = text,
                          .tone = tone});
}
