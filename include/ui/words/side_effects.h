/* What a command's preview would leave a player to guess. Each function replaces `text`, and
 * returns it; it may be empty. */
#ifndef UI_WORDS_SIDE_EFFECTS_H
#define UI_WORDS_SIDE_EFFECTS_H

#include "game/preview.h"
#include "ui/words/descriptions.h"

/* Those that a thing would reach, and do nothing to: "Unharmed: flue hog (immune to fire)." */
const char *unharmed_words(const View *view, Command command, const Preview *preview,
                           char text[WORDS_SIZE]);

/* "The fire would then spread to 12 more squares." */
const char *spread_words(const View *view, Command command, char text[WORDS_SIZE]);

#endif
