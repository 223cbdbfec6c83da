#include "effects.h"

#include "combat.h"
#include "fire.h"
#include "motion.h"
#include "noise.h"
#include "senses.h"

/* The descriptions in items.c and features.c give these numbers to the player. */
enum { WEDGE_TURNS = 60, GATE_TURNS = 10, TONIC_HEALTH = 4 };
enum { SOOT_TURNS = 12, SHOCK_STUN = 1, SWAP_STUN = 2 };

void set_off(Game *game, Kind kind, Point at) {
    const Content *row = content(kind);
    Flight flight;
    chart_blast(world_chart(game), at, row->info.radius, row->element == KIND_SPARKS, &flight);
    if (row->info.radius > 0)
        witness(game,
                (Event){.type = EVENT_BURST, .what = kind, .amount = row->info.radius, .at = at});
    for (int32_t i = 0; row->effect && i < flight.blast_count; i++)
        row->effect(game, blow_of(kind), flight.blast[i]);
    make_noise(game, at, row->loudness);
}

void cover_with(Game *game, Kind cover, Point at) {
    Spot *spot = spot_at(game, at);
    const bool bare = spot->ground == GROUND_FLOOR || spot->ground == GROUND_CORRIDOR;
    if (cover == KIND_WATER && spot->haze == KIND_FIRE)
        make_steam(game, at);
    else if (bare && !spot_is_solid(*spot) && spot->cover != KIND_WATER && spot->haze != KIND_FIRE)
        spot->cover = (uint8_t)cover;
}

void effect_strike(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    if (victim)
        hurt(game, blow, victim);
}

void effect_pelt(Game *game, Blow blow, Point at) {
    player_pelt(game, blow.source, actor_at(game, at));
}

void effect_shock(Game *game, Blow blow, Point at) {
    effect_strike(game, blow, at);
    Actor *victim = actor_at(game, at);
    if (victim && !is_player(victim) && content(victim->kind)->proof != KIND_SPARKS)
        actor_stun(game, victim, SHOCK_STUN);
}

/* The last cell that darts cross, or are seen to, going one way along a row. */
static Point lane_end(const Game *game, Point at, Direction way, bool seen_only) {
    for (;;) {
        const Point next = point_step(at, way);
        if (room_at(game, at) == NO_ROOM || !spot_is_open(*spot_at(game, next)) ||
            (seen_only && !player_sees(game, next)))
            return at;
        at = next;
    }
}

void effect_darts(Game *game, Blow blow, Point at) {
    if (player_sees(game, at))
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .what = blow.source,
                               .from = lane_end(game, at, WEST, true),
                               .at = lane_end(game, at, EAST, true)});
    const Point last = lane_end(game, at, EAST, false);
    for (Point cell = lane_end(game, at, WEST, false); cell.x <= last.x; cell.x++)
        effect_strike(game, blow, cell);
}

void effect_fire(Game *game, Blow blow, Point at) {
    const bool wet = spot_at(game, at)->cover == KIND_WATER;
    ignite(game, at);
    if (!wet)
        effect_strike(game, blow, at);
}

void effect_water(Game *game, Blow blow, Point at) {
    (void)blow;
    cover_with(game, KIND_WATER, at);
}

void effect_grease(Game *game, Blow blow, Point at) {
    (void)blow;
    cover_with(game, KIND_GREASE, at);
}

void effect_soot(Game *game, Blow blow, Point at) {
    (void)blow;
    Actor *monster = actor_at(game, at);
    if (monster && !is_player(monster) && monster->mood == MOOD_HUNTING)
        lose_trail(game, monster);
    set_haze(game, at, KIND_SOOT, SOOT_TURNS);
}

void effect_decoy(Game *game, Blow blow, Point at) {
    make_decoy(game, at, content(blow.source)->loudness);
}

void effect_wedge(Game *game, Blow blow, Point at) {
    (void)blow;
    spot_at(game, at)->ground = GROUND_DOOR_SHUT;
    spot_at(game, at)->flags |= SPOT_WEDGED;
    timers_at(game, at)->fixture = WEDGE_TURNS;
    spot_changed(game, at);
}

void effect_gate(Game *game, Blow blow, Point at) {
    (void)blow;
    const int32_t room = room_near(game, at);
    for (int32_t i = 0; i < game->graph.nodes[room].exit_count; i++)
        door_bolt(game, corridor_door(game, graph_exit(&game->graph, room, i), room), GATE_TURNS);
}

void effect_recall(Game *game, Blow blow, Point at) {
    (void)blow;
    const Point to = nearest_cell(game, game->last_doorway, is_vacant);
    if (!point_equal(to, NOWHERE))
        actor_throw(game, actor_at(game, at), to);
}

void effect_swap(Game *game, Blow blow, Point at) {
    (void)blow;
    Actor *monster = actor_at(game, at);
    actor_stun(game, monster, SWAP_STUN);
    actors_swap(game, &game->actors[PLAYER], monster);
}

void effect_heal(Game *game, Blow blow, Point at) {
    (void)blow;
    Actor *patient = actor_at(game, at);
    heal(game, patient, (patient->max_health + 1) / 2);
}

void effect_toughen(Game *game, Blow blow, Point at) {
    (void)blow;
    Actor *drinker = actor_at(game, at);
    drinker->max_health += TONIC_HEALTH;
    drinker->health += TONIC_HEALTH;
}

void effect_sharpen(Game *game, Blow blow, Point at) {
    (void)blow, (void)at;
    game->view.hero.edge++;
}
