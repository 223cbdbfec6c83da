#include "counters.h"

enum { LAST_MOMENT_TURNS = 5 };

static bool is_monster(Kind kind) {
    return category_of(kind) == CATEGORY_MONSTER;
}

static bool is_wound(const Event *event) {
    return event->type == EVENT_HIT || event->type == EVENT_AMBUSH;
}

static bool is_affliction(const Event *event) {
    return event->type == EVENT_AFFLICTED || event->type == EVENT_AFFLICTED_BRIEFLY;
}

/* The wound that a death came of; NULL for any other event, or a death with no wound. */
static const Event *killing_wound(const PlayedTurn *turn, const Event *death) {
    if (death->type != EVENT_KILLED || death == turn->events->items)
        return NULL;
    const Event *wound = death - 1;
    return is_wound(wound) && wound->actor == death->actor ? wound : NULL;
}

int32_t count_kills_by(const PlayedTurn *turn, Kind subject) {
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += event->type == EVENT_KILLED && event->who == subject;
    return count;
}

int32_t count_kills_with_element(const PlayedTurn *turn, Kind subject) {
    int32_t count = 0;
    EACH_EVENT(event, turn) {
        const Event *wound = killing_wound(turn, event);
        count += wound && wound->what == subject && event->players_doing;
    }
    return count;
}

int32_t count_hurt_by(const PlayedTurn *turn, Kind subject) {
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += is_wound(event) && event->who == subject && is_monster(event->whom);
    return count;
}

int32_t count_afflicted_by(const PlayedTurn *turn, Kind subject) {
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += is_affliction(event) && event->who == subject && is_monster(event->whom);
    return count;
}

int32_t count_given_status(const PlayedTurn *turn, Kind subject) {
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += is_affliction(event) && event->what == subject && is_monster(event->whom);
    return count;
}

int32_t count_kills(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    return turn->after->hero.kills - turn->before->hero.kills;
}

int32_t count_surprise_kills(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    int32_t count = 0;
    EACH_EVENT(event, turn) {
        const Event *wound = killing_wound(turn, event);
        count += wound && wound->type == EVENT_AMBUSH;
    }
    return count;
}

static bool was_ally(const PlayedTurn *turn, int32_t actor) {
    for (int32_t i = 0; i < turn->before->ally_count; i++)
        if (turn->before->allies[i].id == actor)
            return true;
    return false;
}

/* One that dies in its own turn, as a bursting one does, was not killed by another. */
int32_t count_kills_by_monsters(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += event->type == EVENT_KILLED && is_monster(event->who) &&
                 event->actor != event->acting && !was_ally(turn, event->actor) &&
                 !was_ally(turn, event->acting);
    return count;
}

int32_t count_verb_kills_by_monsters(const PlayedTurn *turn, Kind subject) {
    const bool uses_verb = turn->command.type == COMMAND_USE && turn->command.slot == VERB_SLOT;
    return uses_verb ? count_kills_by_monsters(turn, subject) : 0;
}

int32_t count_lost_trails(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    int32_t count = 0;
    EACH_EVENT(event, turn)
        count += event->type == EVENT_LOST_TRAIL;
    return count;
}

int32_t count_robberies(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    return turn->command.type == COMMAND_ROB;
}

int32_t count_wagers(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    return turn->command.type == COMMAND_WAGER;
}

int32_t count_stairs(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    return turn->after->level.depth > turn->before->level.depth || turn->after->phase == PHASE_WON;
}

/* Whether this destination of the signs is a prize that was taken in this turn. */
static bool takes_prize(const PlayedTurn *turn, int32_t destination) {
    const Destination *was = &turn->before->signs.destinations[destination];
    return !count_stairs(turn, KIND_NONE) && was->type == DESTINATION_PRIZE &&
           was->fate == FATE_WAITING &&
           turn->after->signs.destinations[destination].fate == FATE_TAKEN;
}

int32_t count_prizes(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    int32_t count = 0;
    for (int32_t i = 0; i < turn->before->signs.count; i++)
        count += takes_prize(turn, i);
    return count;
}

int32_t count_late_prizes(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    int32_t count = 0;
    for (int32_t i = 0; i < turn->before->signs.count; i++) {
        const int32_t left = turn->before->signs.destinations[i].turns_left;
        count += takes_prize(turn, i) && left != NO_SEEP && left <= LAST_MOMENT_TURNS;
    }
    return count;
}

int32_t count_emptied_levels(const PlayedTurn *turn, Kind subject) {
    const Signs *signs = &turn->after->signs;
    for (int32_t i = 0; i < signs->count; i++)
        if (signs->destinations[i].type == DESTINATION_PRIZE &&
            signs->destinations[i].fate != FATE_TAKEN)
            return 0;
    return count_prizes(turn, subject) > 0;
}

int32_t count_wins_by_the_dungeon(const PlayedTurn *turn, Kind subject) {
    (void)subject;
    const Hero *hero = &turn->after->hero;
    return turn->after->phase == PHASE_WON && 2 * hero->dungeon_kills > hero->kills;
}

bool is_hurt(const PlayedTurn *turn) {
    EACH_EVENT(event, turn)
        if (is_wound(event) && event->whom == KIND_PLAYER)
            return true;
    return false;
}

bool is_hunted(const PlayedTurn *turn) {
    for (int32_t i = 0; i < turn->after->sighting_count; i++)
        if (turn->after->sightings[i].mood == MOOD_HUNTING)
            return true;
    return false;
}

bool strikes_a_blow(const PlayedTurn *turn) {
    return count_hurt_by(turn, KIND_PLAYER) > 0;
}

bool uses_a_poultice(const PlayedTurn *turn) {
    return turn->command.type == COMMAND_USE &&
           hero_item(&turn->before->hero, turn->command.slot).kind == KIND_POULTICE;
}
