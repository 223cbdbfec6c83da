/* How the bots fight: the first of its habits that applies decides the turn. */
#include "parts.h"

#include "game/forecast.h"

enum {
    THREAT_RANGE = 7,
    PATROL_BERTH = 4,
    LONGEST_STALL = 8,
    DOORWAY_BUDGET = 14,
    FLIGHT_BUDGET = 70,
    WORTH_A_THROW = 13
};

static bool is_threat(const View *view, const Sighting *monster) {
    const bool cannot_reach = sighting_has(monster, TAG_SHORT_REACH) &&
                              view_spot(view, view->at).ground != GROUND_FLOOR &&
                              point_distance(view->at, monster->at) > 1;
    return !monster->sensed && monster->mood == MOOD_HUNTING && !cannot_reach &&
           !is_best_outrun(monster) && point_distance(view->at, monster->at) <= THREAT_RANGE;
}

static Danger assess(const View *view) {
    Danger danger = {.worst_turn = view_danger_at(view, view->at)};
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        if (!is_threat(view, monster))
            continue;
        danger.nearest = danger.nearest ? danger.nearest : monster;
        danger.count++;
        danger.toll += (monster->to_kill.low + monster->to_kill.high - 1) *
                       (monster->taken.low + monster->taken.high) / 4;
        danger.favour_rooms |= monster->heavy.high > 0 && !sighting_has(monster, TAG_BURSTS);
    }
    return danger;
}

static bool mend(const View *view, const Danger *danger, Command *command) {
    /* The stairs heal for nothing, so the last few are kept for when they are needed. */
    int32_t stock = 0;
    for (const Item *item = view->hero.pack; item < view->hero.pack + PACK_SLOTS; item++)
        stock += is_healing(kind_info(item->kind)) ? item->count : 0;
    const bool failing = view->health <= danger->worst_turn + 2 ||
                         (stock >= SLOT_STACK ? 2 : 4) * view->health <= view->max_health;
    return failing && 3 * view->health <= 2 * view->max_health &&
           use_item(view, is_healing, view->at, command);
}

static bool dodge(const View *view, const Danger *danger, Command *command) {
    const Spot here = view_spot(view, view->at);
    if (view_has(view, TAG_ROOTED) || (!(here.flags & SPOT_MARKED) && !spot_is_burning(here)))
        return false;
    /* Twice the harm, so that nearness to the enemy only breaks ties. */
    int32_t least = 2 * danger->worst_turn - 2;
    bool found = false;
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point end = view_step_end(view, way);
        if (point_equal(end, NOWHERE))
            continue;
        const bool nears =
            danger->nearest && point_distance(end, danger->nearest->at) <
                                   max32(2, point_distance(view->at, danger->nearest->at));
        const Kind struck = view_slide_hits(view, view->at, way);
        const int32_t score =
            2 * (view_danger_at(view, end) + kind_info(struck)->harm.high) - nears;
        if (score < least) {
            least = score;
            found = step(command, way);
        }
    }
    return found;
}

/* The harm that a throw would do to hunters; nothing if it could reach the player. */
static int32_t throw_worth(const View *view, Command throw) {
    const KindInfo *bomb = kind_info(view->hero.pack[throw.slot].kind);
    Forecast forecast;
    view_forecast(view, throw, &forecast);
    const bool spreads_here = kind_has(bomb->element, TAG_BURNING) &&
                              kind_has(view_spot(view, view->at).cover, TAG_FLAMMABLE);
    if (forecast.catches || forecast.may_catch || spreads_here)
        return 0;
    int32_t worth = 0;
    for (const Victim *victim = forecast.victims; victim < forecast.victims + forecast.victim_count;
         victim++) {
        const int32_t harm =
            victim->harm.low + victim->inflicts.turns * kind_info(victim->inflicts.kind)->harm.low;
        if (harm > 0 && victim->monster->mood == MOOD_HUNTING)
            worth += min32(victim->monster->health, harm) + victim->monster->taken.high / 2;
    }
    return worth;
}

/* It aims at the nearest hunter, or beside it. A throw that would be refused has no victims. */
static bool bombard(const View *view, const Danger *danger, Command *command) {
    int32_t best = 2 * danger->toll > view->health ? WORTH_A_THROW / 2 : WORTH_A_THROW;
    bool found = false;
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0 && 2 * danger->toll >= best; slot--) {
        const KindInfo *bomb = kind_info(view->hero.pack[slot].kind);
        for (int32_t way = bomb->radius ? 0 : DIRECTIONS; way <= DIRECTIONS && is_bomb(bomb);
             way++) {
            const Point at = danger->nearest->at,
                        target = way == DIRECTIONS ? at : point_step(at, (Direction)way);
            const Command throw = {.type = COMMAND_USE, .slot = slot, .target = target};
            const int32_t worth =
                point_distance(view->at, target) > bomb->radius ? throw_worth(view, throw) : 0;
            if (worth > best) {
                best = worth;
                found = suggest(command, throw);
            }
        }
    }
    return found;
}

static bool pelt(const View *view, const Danger *danger, Command *command) {
    const Sighting *monster = danger->nearest;
    const bool is_shy = sighting_has(monster, TAG_KEEPS_AWAY);
    const bool worthwhile = sighting_has(monster, TAG_BURSTS) || 4 * danger->toll > view->health;
    return point_distance(view->at, monster->at) > 1 &&
           ((worthwhile && use_item(view, is_missile, monster->at, command)) ||
            ((is_shy || danger->toll > view->health) &&
             use_item(view, is_swap, monster->at, command)));
}

/* Wedges, or at least shuts, a door that stands between the player and a pursuer. */
static bool shut_out(const View *view, const Sighting *pursuer, Command *command) {
    Command shut;
    if (!take_offer(view, COMMAND_SHUT, &shut) ||
        view_spot(view, shut.target).sign == LINTEL_WAY_ON ||
        view_spot(view, view->at).ground != GROUND_FLOOR ||
        view_spot(view, pursuer->at).ground != GROUND_CORRIDOR)
        return false;
    return use_item(view, is_wedge, shut.target, command) || suggest(command, shut);
}

bool is_safer(const View *view, const Danger *danger, Command move) {
    return move.type != COMMAND_MOVE ||
           (!view_monster_at(view, point_step(view->at, move.direction)) &&
            view_danger_at(view, view_landing(view, view->at, move.direction)) <
                max32(1, danger->worst_turn));
}

static bool get_clear(const View *view, const Danger *danger, Command *command) {
    const Point monster = danger->nearest->at;
    if (point_distance(view->at, monster) > 1)
        return false;
    return (point_distance(view->last_doorway, monster) > PATROL_BERTH &&
            use_item(view, is_recall, view->at, command)) ||
           (!sighting_has(danger->nearest, TAG_MASSIVE) &&
            use_item(view, is_shove, monster, command));
}

/* When the fight looks lost: any way out of it. */
static bool escape(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const int32_t reserve = slot_for(view, is_healing) == NO_SLOT ? 0 : view->max_health / 3;
    const Sighting *monster = danger->nearest;
    if (danger->toll < view->health + reserve || view_has(view, TAG_ROOTED) || !may_leave(view))
        return false;
    return use_item(view, is_decoy, monster->at, command) || get_clear(view, danger, command) ||
           shut_out(view, monster, command) ||
           (head_for_stairs(bot, view, FLIGHT_BUDGET, command) &&
            is_safer(view, danger, *command)) ||
           (danger->count > 1 && use_item(view, is_smoke, monster->at, command));
}

static bool is_clear_of_patrols(const View *view, Point at, const void *context) {
    (void)context;
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (sighting_has(&view->sightings[i], TAG_PATROLS) &&
            point_distance(at, view->sightings[i].at) <= PATROL_BERTH)
            return false;
    return true;
}

/* It soon goes back to its round. */
static bool give_way(Bot *bot, const View *view, Command *command) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (sighting_has(&view->sightings[i], TAG_PATROLS) &&
            view->sightings[i].mood == MOOD_HUNTING)
            return head_for(bot, view, is_clear_of_patrols, FLIGHT_BUDGET, command) &&
                   !view_monster_at(view, point_step(view->at, command->direction));
    return false;
}

static bool is_narrow(const View *view, Point at, const void *context) {
    (void)context;
    const Ground ground = view_spot(view, at).ground;
    return (ground == GROUND_CORRIDOR || ground == GROUND_DOOR_OPEN || ground == GROUND_DOORWAY) &&
           !view_monster_at(view, at);
}

static bool is_roomy(const View *view, Point at, const void *context) {
    (void)context;
    return view_spot(view, at).ground == GROUND_FLOOR && !view_monster_at(view, at);
}

/* A doorway against a crowd; a room against anything that marks a line. */
static bool take_ground(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const bool wants_room = danger->favour_rooms || sighting_has(danger->nearest, TAG_SHIELDED) ||
                            sighting_has(danger->nearest, TAG_BOSS) || view_has(view, TAG_SWEEPS);
    const bool has_easy_kill =
        danger->nearest->to_kill.low == 1 && point_distance(view->at, danger->nearest->at) == 1;
    if (view_has(view, TAG_ROOTED) || sighting_has(danger->nearest, TAG_KEEPS_AWAY) ||
        has_easy_kill || bot->stalling >= LONGEST_STALL || (!wants_room && danger->count < 2) ||
        !head_for(bot, view, wants_room ? is_roomy : is_narrow, DOORWAY_BUDGET, command) ||
        !is_safer(view, danger, *command))
        return false;
    bot->stalling++;
    return true;
}

static bool is_best_left(const View *view, const Sighting *monster) {
    const bool has_reach =
        kind_info(view->hero.weapon.kind)->range > kind_info(monster->kind)->radius;
    return sighting_has(monster, TAG_AVOIDABLE) ||
           (sighting_has(monster, TAG_BURSTS) && !has_reach);
}

/* Hits whichever monster in reach stops doing the most harm soonest. */
static bool strike_best(const View *view, bool sure_kill, Command *command) {
    int32_t best = 0;
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const bool left_alone = is_best_outrun(monster) ||
                                (monster->mood != MOOD_HUNTING && is_best_left(view, monster));
        const int32_t urgency = 1 + (kind_info(monster->kind)->raises ? 24 : 12) *
                                        monster->taken.high / monster->to_kill.high;
        const bool fits = !sure_kill || (monster->to_kill.high == 1 && monster->winding_up);
        if (!monster->sensed && !left_alone && fits && urgency > best &&
            attack(view, monster, command))
            best = urgency;
    }
    return best > 0;
}

/* Whoever steps up to the other is hit first. */
static bool stand_ready(Bot *bot, const View *view, const Danger *danger, Command *command) {
    const Sighting *monster = danger->nearest;
    if (sighting_has(monster, TAG_KEEPS_AWAY) || sighting_has(monster, TAG_HELPLESS) ||
        view->mark_count > 0 || monster->winding_up || bot->stalling >= LONGEST_STALL ||
        (view_spot(view, view->at).flags & SPOT_SEEP))
        return false;
    bot->stalling++;
    return stand(command);
}

static bool advance(Bot *bot, const View *view, const Sighting *monster, Command *command) {
    if (!close_in(bot, view, monster, command))
        return false;
    const Point end = view_landing(view, view->at, command->direction);
    const bool unsafe =
        (view_spot(view, end).flags & ~view_spot(view, view->at).flags & SPOT_MARKED) ||
        spot_is_burning(view_spot(view, end));
    return !unsafe || stand(command);
}

/* One that is about to notice the player is better ambushed; the rest are crept past. */
static const Sighting *pick_prey(const Bot *bot, const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const int32_t distance = point_distance(view->at, monster->at);
        const bool cheap = 3 * (monster->to_kill.high - 1) * monster->taken.high < view->health &&
                           monster->mood != MOOD_FLEEING;
        const bool in_the_way = distance <= view->tread + 1 || monster->carries.kind ||
                                point_equal(monster->at, bot->quarry);
        if (sighting_has(monster, TAG_BOSS) ||
            (!monster->sensed && cheap && in_the_way && !is_best_left(view, monster)))
            return monster;
    }
    return NULL;
}

bool fight_carefully(Bot *bot, const View *view, Command *command) {
    const Danger danger = assess(view);
    const bool marked = view_spot(view, view->at).flags & SPOT_MARKED;
    if ((marked && danger.count == 1 && strike_best(view, true, command)) ||
        dodge(view, &danger, command) || (!view->falls.begun && bury(view, command)) ||
        mend(view, &danger, command) || (!view->falls.begun && lure(bot, view, &danger, command)))
        return true;
    if (!danger.nearest) {
        const bool robs =
            take_offer(view, COMMAND_ROB, command) && slot_for(view, is_empty) != NO_SLOT;
        return robs || strike_best(view, false, command) ||
               (!view->falls.begun && advance(bot, view, pick_prey(bot, view), command));
    }
    if (view->falls.begun)
        return use_elements(view, &danger, command) || bombard(view, &danger, command) ||
               strike_best(view, false, command);
    return give_way(bot, view, command) || give_the_slip(bot, view, &danger, command) ||
           escape(bot, view, &danger, command) || use_elements(view, &danger, command) ||
           prepare_ground(view, &danger, command) || bombard(view, &danger, command) ||
           take_ground(bot, view, &danger, command) || flank(view, danger.nearest, command) ||
           strike_best(view, false, command) || pelt(view, &danger, command) ||
           stand_ready(bot, view, &danger, command) || advance(bot, view, danger.nearest, command);
}

bool fight_recklessly(Bot *bot, const View *view, Command *command) {
    const Sighting *nearest = view_has_company(view) ? &view->sightings[0] : NULL;
    return (nearest && attack(view, nearest, command)) || close_in(bot, view, nearest, command);
}

bool stay_alive(const View *view, Command *command) {
    const Danger danger = assess(view);
    return dodge(view, &danger, command) || mend(view, &danger, command);
}

/* As the fight key does, it lets a hunter take the last step. */
bool fight_lazily(Bot *bot, const View *view, Command *command) {
    const Danger danger = assess(view);
    if (stay_alive(view, command))
        return true;
    const Sighting *nearest = view_has_company(view) ? &view->sightings[0] : NULL;
    const bool is_coming =
        nearest && nearest == danger.nearest && point_distance(view->at, nearest->at) == 2;
    return (nearest && attack(view, nearest, command)) ||
           (is_coming && stand_ready(bot, view, &danger, command)) ||
           advance(bot, view, nearest, command);
}
