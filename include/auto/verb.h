/* Choosing the monster at which a trade's verb is aimed. Each gives NOWHERE if there is none. */
#ifndef AUTO_VERB_H
#define AUTO_VERB_H

#include "game/view.h"

/* The nearest that it can be used on. */
Point first_verb_target(const View *view);

/* The one at which it would do the most harm, and none to an ally. */
Point best_verb_target(const View *view);

#endif
