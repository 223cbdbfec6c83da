/* How a run begins: its trade and its rank. */
#ifndef GAME_TRADE_H
#define GAME_TRADE_H

#include "game/kind.h"

enum { TRADE_COUNT = 4, LAST_RANK = 5 };

/* So many kills by the dungeon in one turn give back a use of the verb. */
enum { KILLS_FOR_A_USE = 2 };

/* All zeros is the first trade, at the first rank. */
typedef struct {
    int32_t trade; /* from 0 to TRADE_COUNT - 1 */
    int32_t rank;
    bool trade_is_fixed; /* no other kits are laid out */
} Start;

/* In the order in which they are offered. */
Kind trade_kind(int32_t trade);
int32_t trade_number(Kind trade);
Kind trade_kit(Kind trade);

/* Everyone's for that day, in UTC: the trades take turns, and the weekend is harder. */
Start start_daily(int64_t unix_time);

/* "thief", or "thief, rank 2" */
ItemName start_name(Start start);

/* The rule that a rank adds; KIND_NONE for rank 0. */
Kind rank_rule(int32_t rank);

/* A rank keeps the rules of those before it. */
bool rank_has_rule(int32_t rank, Kind rule);

#endif
