#include "game/rules/fight/attack.h"

#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/knock.h"
#include "game/rules/hooks.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

/* A blow of the player's, worked out before any lands, so that each is as it was shown. */
typedef struct {
    Actor *victim;
    Point at;
    Attack attack;
    bool killed;
} Stroke;

static Stroke stroke_at(const Game *game, Item item, Actor *monster) {
    const Sighting target = {.kind = monster->kind,
                             .elite = monster->elite,
                             .at = monster->at,
                             .mood = monster->mood,
                             .facing = monster->facing,
                             .statuses = monster->statuses};
    return (Stroke){
        .victim = monster, .at = monster->at, .attack = attack_on(&game->view, item, &target)};
}

static void land(Game *game, Stroke *stroke) {
    Actor *monster = stroke->victim;
    cure(&game->actors[PLAYER], TAG_SPENT_BY_BLOW);
    stroke->killed = wound(game, stroke->attack.blow, monster,
                           stroke->attack.surprise ? EVENT_AMBUSH : EVENT_HIT);
    if (stroke->killed || !monster->kind)
        return;
    alert(game, monster, player_at(game));
    if (stroke->attack.surprise)
        status_set(&monster->statuses, KIND_WARY, 1);
}

static void run_blow_hooks(Game *game, Kind item, const Stroke *stroke) {
    const HookCall call = {.bearer = &game->actors[PLAYER],
                           .other = stroke->killed ? NULL : stroke->victim,
                           .at = stroke->at,
                           .cause = item,
                           .surprise = stroke->attack.surprise};
    if (category_of(item) == CATEGORY_WEAPON)
        call_hooks(game, ON_BLOW, call);
    if (stroke->killed)
        call_hooks(game, ON_KILL, call);
}

void player_pelt(Game *game, Item missile, Actor *monster) {
    Stroke stroke = stroke_at(game, missile, monster);
    land(game, &stroke);
    run_blow_hooks(game, missile.kind, &stroke);
}

static void swing(Game *game, Point target) {
    const Item weapon = game->hero.weapon;
    Point cells[DIRECTIONS];
    Stroke strokes[DIRECTIONS];
    const int32_t reached = attack_cells(&game->view, target, cells);
    int32_t count = 0, landed = 0;
    for (int32_t i = 0; i < reached; i++) {
        Actor *monster = actor_at(game, cells[i]);
        if (monster && !is_player(monster) && !is_ally(game, monster))
            strokes[count++] = stroke_at(game, weapon, monster);
    }
    for (Stroke *stroke = strokes; stroke < strokes + count; stroke++) {
        if (actor_at(game, stroke->at) != stroke->victim)
            continue;
        const Sources sources = actor_sources(game, stroke->victim);
        const Kind barbs = SOURCES_KIND(&sources, barbs);
        land(game, stroke);
        if (barbs && point_distance(stroke->at, player_at(game)) == 1)
            hurt(game, blow_of(barbs), &game->actors[PLAYER]);
        strokes[landed++] = *stroke;
    }
    for (int32_t i = 0; i < landed; i++)
        run_blow_hooks(game, weapon.kind, &strokes[i]);
}

/* A shot stops at whatever is first in its way, known to the player or not. */
static Point shot_end(Game *game, const Flight *flight) {
    for (int32_t i = 0; i < flight->length - 1; i++) {
        const Point at = flight->path[i];
        if ((actor_at(game, at) && !is_ally(game, actor_at(game, at))) ||
            (!player_sees(game, at) && spot_at(game, at).ground == GROUND_DOOR_SHUT))
            return at;
    }
    return flight->path[flight->length - 1];
}

void player_attack(Game *game, Point target) {
    Hero *hero = &game->hero;
    const Kind weapon = hero->weapon.kind;
    const Point from = player_at(game);
    const bool shoots = kind_has(weapon, TAG_SHOOTS) && point_distance(from, target) > 1;
    Flight flight;
    view_aim(&game->view, weapon, target, &flight);
    target = shot_end(game, &flight);
    if (shoots)
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .who = KIND_PLAYER,
                               .what = weapon,
                               .from = from,
                               .at = flight.path[flight.length - 1]});
    swing(game, target);
    knock(game, target);
    hero->reloading |= shoots;
    make_noise(game, shoots ? target : from, attack_loudness(&game->view));
}

static int32_t fellows_beside_player(Game *game, const Actor *monster) {
    int32_t count = 0;
    EACH_MONSTER(other, game) {
        count += other != monster && other->kind == monster->kind &&
                 point_distance(other->at, player_at(game)) == 1;
    }
    return count;
}

void monster_attack(Game *game, Actor *monster) {
    Actor *player = &game->actors[PLAYER];
    Blow blow = blow_of(monster->kind);
    if (kind_has(monster->kind, TAG_MOBS))
        blow.harm += fellows_beside_player(game, monster);
    hurt(game, blow, player);
    run_hooks(game, ON_BLOW, monster, player, player->at);
    run_hooks(game, ON_STRUCK, player, monster, player->at);
}
