/* What every monster does with its turn, and the moves that tactics are made of. */
#ifndef GAME_MONSTERS_AI_H
#define GAME_MONSTERS_AI_H

#include "game/rules/world.h"

void monster_turn(Game *game, Actor *monster);

/* A slow monster takes no step on each turn whose number is a multiple of this; 0 for any other. */
int32_t rest_period(const Game *game, const Actor *monster);

static inline int32_t distance_to_player(const Game *game, const Actor *monster) {
    return point_distance(monster->at, player_at(game));
}

/* Hunting, with its special move at the ready. */
static inline bool special_is_ready(const Actor *monster) {
    return monster->mood == MOOD_HUNTING && monster->cooldown == 0;
}

/* Hunting a player whom it sees, no further off than the range, and not next to it. */
bool has_player_in_range(const Game *game, const Actor *monster, int32_t range);

/* Whether it could step onto a cell that is next to it. */
bool can_step(const Game *game, const Actor *monster, Point to);

/* Each of these returns whether it spent the turn. */
bool walk_towards(Game *game, Actor *monster, Point goal);
bool walk_round(Game *game, Actor *monster, Point goal, Point shunned);
bool walk_up_to(Game *game, Actor *monster, Point furniture);
bool back_away(Game *game, Actor *monster);

/* A journey may lead out of the player's sight, so each of its steps is chosen a turn ahead, and is
 * then no secret. A planner chooses one with plan_step, which keeps off a cell unless that is
 * NOWHERE. */
typedef void Planner(Game *game, Actor *monster);
void plan_step(Game *game, Actor *monster, Point goal, Point shunned);

/* Takes the chosen step, and chooses the next. Returns false if there is no way. */
bool journey(Game *game, Actor *monster, Planner *plan);

/* Marks squares for a heavy attack on its next turn. Returns true. */
bool wind_up(Game *game, Actor *monster, const Point *squares, int32_t count);

/* Applies the monster's effect to each square that it marked. */
void strike_marks(Game *game, Actor *monster);

/* Sends something along the marked squares, to hit whoever is first. Returns that one, if alive. */
Actor *strike_first(Game *game, Actor *monster);

/* Lists the marked squares that lead from one of them back to the monster. Returns how many. */
int32_t marks_back_from(const Actor *monster, Point from, Point path[MAX_MARKS]);

/* Makes the monster wait before its next special move. */
void spend_special(Actor *monster);

/* Says that its marked attack has hit nobody. */
void tell_miss(Game *game, const Actor *monster);

#endif
