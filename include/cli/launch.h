/* Sets up the game that a call asks for, hands it to a front end, and says how it ended. */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include "cli/call.h"
#include "play/play.h"

/* Calls play_start once it is ready, and plays until the player leaves. */
typedef bool FrontEnd(Play *play, const Settings *settings, Failure *failure);

/* Plays with `on_screen`, unless the call asks for plain play. */
bool launch_game(const Call *call, FrontEnd *on_screen, Failure *failure);

#endif
