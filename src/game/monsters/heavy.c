/* Heavy attacks: a monster marks squares in one turn, and strikes them in the next. */
#include "game/monsters/ai.h"
#include "game/rules/fight/combat.h"
#include "game/rules/ground/knock.h"
#include "game/rules/senses.h"

static bool has_marked(const Actor *monster, Point at) {
    for (int32_t i = 0; i < monster->mark_count; i++)
        if (point_equal(monster->marks[i], at))
            return true;
    return false;
}

/* A heavy attack is told of if the monster or any of its marks is in sight. */
static void witness_heavy(Game *game, const Actor *monster, Event event) {
    event.who = player_sees(game, monster->at) ? monster->kind : KIND_NONE;
    event.at = monster->at;
    for (int32_t i = 0; i < monster->mark_count && !player_sees(game, event.at); i++)
        event.at = monster->marks[i];
    witness(game, event);
}

void tell_miss(Game *game, const Actor *monster) {
    witness_heavy(game, monster, (Event){.type = EVENT_MISSED});
}

/* A square is marked once, however often it is listed, and so is struck once. */
bool wind_up(Game *game, Actor *monster, const Point *squares, int32_t count) {
    monster->mark_count = 0;
    for (int32_t i = 0; i < count && monster->mark_count < MAX_MARKS; i++)
        if (!has_marked(monster, squares[i]))
            monster->marks[monster->mark_count++] = squares[i];
    const Sources player = actor_sources(game, &game->actors[PLAYER]);
    witness_heavy(game, monster,
                  (Event){.type = EVENT_WINDUP,
                          .amount = harm_to(&player, heavy_blow_of(monster->kind)),
                          .actor = actor_id(game, monster)});
    return true;
}

void strike_marks(Game *game, Actor *monster) {
    /* The monster may die of what it sets off, so work from a copy. */
    const Actor striker = *monster;
    const KindInfo *row = kind_info(striker.kind);
    bool hit = false;
    for (int32_t i = 0; row->effect && i < striker.mark_count; i++) {
        const Point at = striker.marks[i];
        if (point_equal(at, striker.at))
            continue;
        hit |= actor_at(game, at) != NULL;
        witness(game, (Event){.type = EVENT_BURST,
                              .what = row->element ? row->element : KIND_ROCKFALL,
                              .at = at});
        row->effect(game, heavy_blow_of(striker.kind), at);
    }
    if (!hit)
        tell_miss(game, &striker);
}

Actor *strike_first(Game *game, Actor *monster) {
    int32_t last = 0;
    while (last < monster->mark_count - 1 && !actor_at(game, monster->marks[last]) &&
           spot_lets_shots_by(spot_at(game, monster->marks[last])))
        last++;
    const Point end = monster->marks[last];
    Actor *victim = actor_at(game, end);
    if (player_sees(game, monster->at))
        witness(game, (Event){.type = EVENT_FLIGHT,
                              .who = monster->kind,

                              .from = monster->at,
                              .at = end});
    if (victim)
        hurt(game, heavy_blow_of(monster->kind), victim);
    else
        tell_miss(game, monster);
    knock(game, end);
    return victim && victim->health > 0 ? victim : NULL;
}

int32_t marks_back_from(const Actor *monster, Point from, Point path[MAX_MARKS]) {
    int32_t length = 0;
    for (int32_t i = monster->mark_count - 1; i > 0; i--)
        if (length > 0 || point_equal(monster->marks[i], from))
            path[length++] = monster->marks[i - 1];
    return length;
}
