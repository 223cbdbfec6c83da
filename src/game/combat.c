#include "combat.h"

#include "motion.h"
#include "noise.h"
#include "senses.h"

enum { SURPRISE = 2, OILSKIN_BURN = 2, CRAMPED_LOSS = 3, SLAM_STUN = 1 };

static Range range_plus(Range range, int32_t more) {
    return (Range){max32(1, range.low + more), max32(1, range.high + more)};
}

static Range range_times(Range range, int32_t times) {
    return (Range){range.low * times, range.high * times};
}

Blow blow_of(Kind source) {
    const Content *row = content(source);
    return (Blow){source, row->info.harm, row->health ? KIND_NONE : row->element};
}

Blow heavy_blow_of(Kind monster) {
    const Content *row = content(monster);
    return (Blow){monster, row->heavy, row->element};
}

/* Armour never takes more than half, so that no monster becomes harmless. */
static int32_t softened(int32_t harm, int32_t block) {
    return harm - min32(block, harm / 2);
}

/* What is left of a blow when it reaches the victim. */
static Range harm_to(const Game *game, Blow blow, const Actor *victim) {
    const Kind armour = game->view.hero.armour;
    if (blow.harm.high == 0 || (blow.element && blow.element == content(victim->kind)->proof))
        return (Range){0, 0};
    if (!is_player(victim))
        return blow.harm;
    const int32_t block = content(armour)->armour.block;
    if (!blow.element)
        return (Range){softened(blow.harm.low, block), softened(blow.harm.high, block)};
    if (armour != KIND_OILSKIN)
        return blow.harm;
    return blow.element == KIND_FIRE ? range_plus(blow.harm, OILSKIN_BURN)
                                     : (Range){blow.harm.low / 2, blow.harm.high / 2};
}

static void kill_player(Game *game, Kind cause) {
    game->view.phase = PHASE_DEAD;
    game->view.cause = cause;
    announce(game,
             (Event){.type = EVENT_DIED, .who = cause, .whom = KIND_PLAYER, .at = player_at(game)});
}

static void kill_monster(Game *game, Actor *monster, Kind cause) {
    Actor body = *monster;
    *monster = (Actor){0};
    *flags_at(game, body.at) &= (uint8_t)~CELL_OCCUPIED;
    game->view.hero.kills++;
    witness(game, (Event){.type = EVENT_KILLED,
                          .who = cause,
                          .whom = body.kind,
                          .what = body.carries,
                          .at = body.at});
    if (body.carries)
        item_drop(game, body.carries, body.at, false);
    if (content(body.kind)->on_death)
        content(body.kind)->on_death(game, &body);
}

static void wound(Game *game, Blow blow, Actor *victim, EventType type) {
    const Range range = harm_to(game, blow, victim);
    int32_t amount = rng_between(&game->rng, range.low, range.high);
    const bool spared = is_player(victim) && game->began_unhurt && amount >= victim->health;
    amount = spared ? victim->health - 1 : amount;
    if (amount == 0 || phase_is_over(game->view.phase))
        return;
    victim->health = max32(0, victim->health - amount);
    witness(game, (Event){.type = type,
                          .who = blow.source,
                          .whom = victim->kind,
                          .what = blow.element,
                          .amount = amount,
                          .at = victim->at});
    if (spared)
        announce(game, (Event){.type = EVENT_LAST_GASP, .whom = KIND_PLAYER, .at = victim->at});
    if (victim->health > 0 && victim->mood == MOOD_ASLEEP && !is_player(victim))
        victim->mood = MOOD_WANDERING;
    else if (victim->health == 0 && is_player(victim))
        kill_player(game, blow.source);
    else if (victim->health == 0)
        kill_monster(game, victim, blow.source);
}

void hurt(Game *game, Blow blow, Actor *victim) {
    wound(game, blow, victim, EVENT_HIT);
}

void heal(Game *game, Actor *actor, int32_t amount) {
    amount = min32(amount, actor->max_health - actor->health);
    actor->health += amount;
    if (amount > 0)
        witness(
            game,
            (Event){.type = EVENT_HEALED, .whom = actor->kind, .amount = amount, .at = actor->at});
}

static bool has_room_to_swing(const Game *game) {
    return room_at(game, player_at(game)) != NO_ROOM;
}

Range weapon_harm(const Game *game) {
    const Content *weapon = content(game->view.hero.weapon);
    const bool cramped = weapon->weapon.sweeps && !has_room_to_swing(game);
    return range_plus(weapon->info.harm, game->view.hero.edge - (cramped ? CRAMPED_LOSS : 0));
}

static Range with_surprise(Range harm, Kind weapon, const Actor *monster) {
    const int32_t times = max32(SURPRISE, content(weapon)->weapon.surprise);
    return range_times(harm, is_unaware(monster) ? times : 1);
}

static void player_hit(Game *game, Kind weapon, Range harm, Actor *monster) {
    const Blow blow = {.source = KIND_PLAYER, .harm = with_surprise(harm, weapon, monster)};
    const bool ambush = is_unaware(monster);
    wound(game, blow, monster, ambush ? EVENT_AMBUSH : EVENT_HIT);
    if (monster->kind)
        alert(game, monster, player_at(game));
}

void player_pelt(Game *game, Kind missile, Actor *monster) {
    player_hit(game, missile, range_plus(kind_info(missile)->harm, game->view.hero.edge), monster);
}

static void shove(Game *game, Actor *monster) {
    const Point behind = point_step(monster->at, direction_towards(player_at(game), monster->at));
    if (is_vacant(game, behind))
        actor_throw(game, monster, behind);
    else
        actor_stun(game, monster, SLAM_STUN);
}

static void weapon_hit(Game *game, Point at) {
    Actor *monster = actor_at(game, at);
    if (monster)
        player_hit(game, game->view.hero.weapon, weapon_harm(game), monster);
}

/* A shot stops at whatever is first in its way, known to the player or not. */
static Point shot_end(Game *game, const Flight *flight) {
    for (int32_t i = 0; i < flight->length - 1; i++) {
        const Point at = flight->path[i];
        if (actor_at(game, at) ||
            (!player_sees(game, at) && spot_at(game, at)->ground == GROUND_DOOR_SHUT))
            return at;
    }
    return flight->path[flight->length - 1];
}

void player_attack(Game *game, Point target) {
    Hero *hero = &game->view.hero;
    const Content *weapon = content(hero->weapon);
    const Point from = player_at(game);
    const bool shoots = weapon->weapon.shoots && point_distance(from, target) > 1;
    Flight flight;
    view_aim(&game->view, hero->weapon, target, &flight);
    target = shot_end(game, &flight);
    if (shoots)
        announce(game, (Event){.type = EVENT_FLIGHT,
                               .who = KIND_PLAYER,
                               .what = KIND_BRICKBAT,
                               .from = from,
                               .at = flight.path[flight.length - 1]});
    if (weapon->weapon.sweeps && has_room_to_swing(game))
        for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++)
            weapon_hit(game, point_step(from, way));
    else
        weapon_hit(game, target);
    Actor *survivor = actor_at(game, target);
    const bool shoves =
        weapon->weapon.shoves && !hero->reloading && survivor && !content(survivor->kind)->massive;
    if (shoves)
        shove(game, survivor);
    hero->reloading = shoots || shoves;
    make_noise(game, shoots ? target : from, weapon->loudness);
}

void monster_attack(Game *game, Actor *monster) {
    hurt(game, blow_of(monster->kind), &game->actors[PLAYER]);
    if (content(monster->kind)->after_hit && game->view.phase == PHASE_PLAYING)
        content(monster->kind)->after_hit(game, monster);
}

static int32_t blows_needed(int32_t health, int32_t first, int32_t later) {
    return 1 + (max32(0, health - first) + later - 1) / max32(1, later);
}

void combat_forecast(const Game *game, const Actor *monster, Sighting *sighting) {
    const Actor *player = &game->actors[PLAYER];
    const Range usual = weapon_harm(game);
    const Range dealt = with_surprise(usual, game->view.hero.weapon, monster);
    const Range taken = harm_to(game, blow_of(monster->kind), player);
    sighting->dealt = dealt;
    sighting->taken = taken;
    sighting->heavy = harm_to(game, heavy_blow_of(monster->kind), player);
    sighting->to_kill = (Range){blows_needed(monster->health, dealt.high, usual.high),
                                blows_needed(monster->health, dealt.low, usual.low)};
    sighting->to_die = (Range){blows_needed(player->health, taken.high, taken.high),
                               blows_needed(player->health, taken.low, taken.low)};
}
