/* The rows that speak for an actor: its kind, modifier and statuses; for the player, gear, traits,
 * relics and the level's condition too. Tags, resistances, modifiers and hooks are all gathered
 * from this one list. */
#ifndef GAME_COMMON_SOURCES_H
#define GAME_COMMON_SOURCES_H

#include "game/view.h"

#include <stddef.h>

/* A piece of gear is its kind, that kind's trait and its own. */
enum { GEAR_SOURCES = 3 };

/* The player's kind, the level's condition, the trade and the rules of the ranks. */
enum { FIXED_SOURCES = 3 + LAST_RANK };

enum { MAX_SOURCES = FIXED_SOURCES + MAX_STATUSES + 2 * GEAR_SOURCES + MAX_OWNED };

typedef struct {
    int32_t count;
    KindId kinds[MAX_SOURCES];
} Sources;

Sources sources_of_monster(Kind kind, Kind elite, const Statuses *statuses);
Sources sources_of_sighting(const Sighting *monster);

Sources sources_of_player(Kind condition, const Hero *hero, const Statuses *statuses);
Sources sources_of_view(const View *view);

/* What has a say in the player's blow with the weapon or a missile. */
Sources sources_of_attack(const View *view, Item item, const Statuses *statuses);

bool sources_have(const Sources *sources, Tag tag);

/* The sum of one modifier over the rows: SOURCES_SUM(&sources, block). */
#define SOURCES_SUM(sources, member) sources_sum(sources, offsetof(KindInfo, member))
int32_t sources_sum(const Sources *sources, size_t offset);

/* The first kind that any of the rows names in a field: SOURCES_KIND(&sources, spills). */
#define SOURCES_KIND(sources, member) sources_kind(sources, offsetof(KindInfo, member))
Kind sources_kind(const Sources *sources, size_t offset);

#endif
