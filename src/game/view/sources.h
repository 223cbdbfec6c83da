/* The rows that speak for an actor: its kind and statuses, and the player's gear, traits and
 * relics. Tags, resistances, modifiers and hooks are all gathered from this one list. */
#ifndef GAME_VIEW_SOURCES_H
#define GAME_VIEW_SOURCES_H

#include "game/view.h"

#include <stddef.h>

/* A piece of gear is its kind, that kind's trait and its own. */
enum { GEAR_SOURCES = 3, MAX_SOURCES = 1 + MAX_STATUSES + 2 * GEAR_SOURCES + MAX_OWNED };

typedef struct {
    int32_t count;
    KindId kinds[MAX_SOURCES];
} Sources;

/* `hero` is NULL for a monster. */
Sources sources_of(Kind kind, const Statuses *statuses, const Hero *hero);
Sources sources_of_item(Item item);

bool sources_have(const Sources *sources, Tag tag);

/* The sum of one modifier over the rows: SOURCES_SUM(&sources, block). */
#define SOURCES_SUM(sources, member) sources_sum(sources, offsetof(KindInfo, member))
int32_t sources_sum(const Sources *sources, size_t offset);

#endif
