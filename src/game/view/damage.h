/* How much a blow does. These read nothing secret. */
#ifndef GAME_VIEW_DAMAGE_H
#define GAME_VIEW_DAMAGE_H

#include "game/common/sources.h"

/* An item's, trap's, status's or terrain's own blow, or a monster's ordinary one. */
Blow blow_of(Kind source);
Blow heavy_blow_of(Kind monster);

/* The player's blow with the weapon or a missile, from where they stand, on a monster in a mood. */
Blow attack_blow(const View *view, Item item, Mood mood);

typedef struct {
    Blow blow;
    bool surprise;
    DamageSteps steps; /* all but the last */
} Attack;

/* The same on one monster, with its shield and every bonus. */
Attack attack_on(const View *view, Item item, const Sighting *monster);

/* Whether what covers the floor keeps a blow from whoever stands on it, as ice does the Seep. */
bool cover_shields(Spot spot, Blow blow);

/* The cells that the wielded weapon hits when it lands on one, furthest first. Returns how many. */
int32_t attack_cells(const View *view, Point target, Point cells[DIRECTIONS]);

int32_t attack_loudness(const View *view);

/* Fire does not reach whoever stands in water. */
bool blow_is_quenched(Blow blow, Spot spot);

/* `against` is an element or a status. */
bool is_immune(const Sources *victim, Kind against);

/* The blow as it lands on a foe at that depth. */
Blow blow_on_foe(Blow blow, int32_t depth);

/* What is left of a blow when it reaches the victim. */
int32_t harm_to(const Sources *victim, Blow blow);

/* The status that a blow would leave on the victim; zeros for none. */
Affliction affliction_of(const Sources *victim, Blow blow);

int32_t healing_of(Kind item, int32_t max_health);

/* Fills in the damage both ways. */
void work_out_damage(const View *view, Sighting *monster);

#endif
