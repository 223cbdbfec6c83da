/* A wager offers a prize at a price. It is solid furniture that holds its prize
 * in plain view, so nothing takes one but COMMAND_WAGER. It only ever vanishes, and so never shuts
 * a way that was open. All its state is in its cell. */
#ifndef GAME_RULES_WAGER_H
#define GAME_RULES_WAGER_H

#include "game/rules/world.h"

struct Wager {
    const char *prize, *price; /* see Terms; with no prize, it is what the wager holds */
    const char *taken;         /* what is said when it is taken, or opens */
    /* Completes the terms of one option. Returns false if there is no such option now. */
    bool (*quote)(Game *game, Terms *terms);
    /* Exacts the price. The wager has gone by then, and its prize lies in its place. */
    void (*pay)(Game *game, const Terms *terms);
    /* Runs each turn. Returns true to open the wager, and leave its prize to be picked up. */
    bool (*tick)(Game *game, Point at);
    Stake stake;
    int32_t options; /* if more than one */
    Kind serves;     /* a wager elsewhere: this one lasts as long as that, Seep or no */
    Kind scrap;      /* one with a trait lies beside it, so that there is always a use for it */
    bool needs_loop; /* it means nothing on a level that has none */
    bool needs_calm; /* it is refused in a fight */
};

/* NULL once the wager has gone. */
static inline const Wager *wager_at(const Game *game, Point at) {
    return kind_info(spot_at(game, at).fixture)->wager;
}

#define EACH_WAGER(at, game)                                                                       \
    for (const Point *(at) = (game)->wagers; (at) < (game)->wagers + (game)->wager_cell_count;     \
         (at)++)                                                                                   \
        if (wager_at(game, *(at)))

/* Lists the level's wagers. Call once they are all in place. */
void wagers_survey(Game *game);

/* Opens the wagers whose time has come, and ruins those that the Seep has reached. */
void wagers_tick(Game *game);

void wager_take(Game *game, Terms terms);

/* Takes a wager away, with what it holds. */
void wager_remove(Game *game, Point at);

/* The first wager of a kind that still stands, or NOWHERE. */
Point wager_find(const Game *game, Kind kind);

bool wager_is_seen(const Game *game, Point at);
void wager_mark_seen(Game *game, Point at);

/* A wager's own count, from 0 to 254. It stays 0 until the player has seen the wager. */
int32_t wager_count(const Game *game, Point at);
void wager_set_count(Game *game, Point at, int32_t count);

#endif
