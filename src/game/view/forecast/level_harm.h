/* The most that ground, roof, marks and statuses could do to anyone, player or monster. */
#ifndef GAME_VIEW_FORECAST_LEVEL_HARM_H
#define GAME_VIEW_FORECAST_LEVEL_HARM_H

#include "game/view/forecast/turn.h"

Harm worst_ground_harm(const Turn *turn, const Sources *victim, Rect area);

Harm status_harm(const Sources *victim, const Statuses *statuses);

/* Each attacker's marks stand together in the view, and it hits at most once. */
Harm marked_harm(const Turn *turn, const Sources *victim, const Rect *places, int32_t count);

/* What goes off where a monster dies; KIND_NONE for nothing. The row gives its radius. */
Blow last_blow_of(const Sighting *monster);

/* From loose roof, anywhere in the area, whose prop may go. */
Harm roof_harm(const Turn *turn, const Sources *victim, Rect area);

#endif
