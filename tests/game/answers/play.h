/* A monster's own scene, played with its answer or with the fight key alone. */
#ifndef TESTS_GAME_ANSWERS_PLAY_H
#define TESTS_GAME_ANSWERS_PLAY_H

#include "support/scene.h"

enum { ANSWER_ROWS = 10 };

/* In the drawing, 1 is the monster and 2 its friend, who both hunt; z is that friend asleep; and x
 * is the thing. In the script, a letter of hjklyubn is a step and . a wait. T, S and P, with the
 * letter of a step, tip, shut and pull. A throws the item at the monster, and U at a cell that
 * is given by two hexadecimal digits. > says that the player has reached the stairs. */
typedef struct {
    Kind monster;
    const char *script;
    const char *drawing[ANSWER_ROWS];
    Kind friend, thing, item;
    bool dark;
} Answer;

/* The health that the scene costs, with the fight key pressed to the end once the script is over.
 * The player has the blow that is usual in the monster's act. */
int32_t cost_of_scene(const Answer *answer, const char *script);

#endif
