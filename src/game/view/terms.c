/* What the view knows of wagers and allies. */
#include "game/view.h"

#include <stddef.h>

const Terms *view_terms(const View *view, Command command) {
    for (int32_t i = 0; command.type == COMMAND_WAGER && i < view->terms_count; i++)
        if (point_equal(view->terms[i].at, command.target) && view->terms[i].option == command.slot)
            return &view->terms[i];
    return NULL;
}

const Sighting *view_ally_at(const View *view, Point at) {
    for (int32_t i = 0; i < view->ally_count; i++)
        if (point_equal(view->allies[i].at, at))
            return &view->allies[i];
    return NULL;
}
