/* A game as it once stood, and the commands that were accepted since. Play has no dice, so these
 * give back any turn in between. */
#ifndef GAME_TIMELINE_H
#define GAME_TIMELINE_H

#include "base/memory.h"
#include "game/command.h"
#include "game/kind.h"

typedef LIST(Command) CommandList;

/* All zeros is an empty one. */
typedef struct {
    Game *start;
    CommandList commands;
} Timeline;

/* Other commands, given in place of all but the first `from` of a timeline's. */
typedef struct {
    int32_t from;
    CommandList commands;
} Branch;

/* Empties the timeline, and starts it from a copy of the game, which may not be a wander. */
void timeline_begin(Timeline *timeline, const Game *game);
void timeline_free(Timeline *timeline);

/* Replaces the list's commands with the first `count` of another's. */
void commands_copy(CommandList *copy, const CommandList *commands, int32_t count);

/* The game after the first `count` commands. Release it with game_free. */
Game *timeline_game(const Timeline *timeline, int32_t count);

#endif
