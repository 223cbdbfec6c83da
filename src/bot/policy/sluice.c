/* When the careful bot turns a sluice. */
#include "parts.h"

enum { SLUICE_DETOUR = 10 };

static bool has_sluice_within(const View *view, Point centre, int32_t reach) {
    const Rect area = rect_around(centre, reach);
    EACH_CELL(at, area)
        if (view_spot(view, at).fixture == KIND_SLUICE)
            return true;
    return false;
}

static bool is_by_sluice(const View *view, Point at, const void *context) {
    (void)context;
    return has_sluice_within(view, at, 1);
}

bool work_sluice(Bot *bot, const View *view, Command *command) {
    int32_t gain = view->signs.drowned_rooms > 0;
    for (int32_t i = 0; i < view->signs.count; i++) {
        const bool in_time = destination_is_in_time(&view->signs.destinations[i]);
        if (view->signs.kept[i] || (view->signs.drowned[i] && in_time))
            gain += (view->signs.kept[i] ? 1 : -2) * destination_value(bot, view, i);
    }
    if (gain <= 0 || !has_sluice_within(view, view->at, SLUICE_DETOUR))
        return false;
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (offer->what == KIND_SLUICE) {
            bot->errand.destination = NO_ERRAND;
            return suggest(command, offer->command);
        }
    return head_for(bot, view, is_by_sluice, SLUICE_DETOUR, command);
}
