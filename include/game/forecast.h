/* The judge of danger: what a command could bring about, at worst, by all that the player can know.
 *
 * Automatic moves, previews, warnings and bots all ask here, and so do the rules: a turn that is
 * judged unable to kill does not, even if something unseen takes a hand in it. */
#ifndef GAME_FORECAST_H
#define GAME_FORECAST_H

#include "game/view.h"

/* A monster in sight that the command would strike, and for how much. */
typedef struct {
    const Sighting *monster;
    int32_t harm;
    int32_t by_relics; /* how much of that is their own */
    Affliction inflicts;
} Victim;

typedef struct {
    int32_t victim_count;
    Victim victims[MAX_MONSTERS];
    Point end;      /* where the player would stand */
    Kind hazard;    /* the known trap or fire that the player would be put in */
    bool catches;   /* the player's own throw would hit them, for own_harm */
    bool may_catch; /* or it might, by a way that is out of sight */
    int32_t own_harm;
    int32_t worst; /* the most that the whole turn could deal */
    Kind cause;    /* of the largest part of that */
    bool could_kill;
} Forecast;

/* Any command is safe to pass, whatever its fields hold. */
void view_forecast(const View *view, Command command, Forecast *forecast);

bool view_could_kill(const View *view, Command command);

/* Whether COMMAND_TAKE would change the gear in use for what lies underfoot, the pack being full.
 */
bool view_would_swap(const View *view);

/* Whether a monster in sight is aware of the player, or a square is marked. */
bool view_is_in_fight(const View *view);

/* The most that this turn could deal to a player who spent it on that cell. */
int32_t view_danger_at(const View *view, Point at);

/* The known fire on a cell, or a known trap that the player would spring; or else KIND_NONE. */
Kind view_hazard_at(const View *view, Point at);

/* Where a step would end; NOWHERE if it would be an attack, or refused. */
Point view_step_end(const View *view, Direction direction);

/* Whether some step ends on a square that is not marked. */
bool view_can_step_clear(const View *view);

#endif
