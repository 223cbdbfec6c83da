#include "game/earshot.h"

#include "game/common/noise_carry.h"
#include "game/view/damage.h"

/* Also says where the noise would be made. */
static int32_t loudness_of(const View *view, Command command, Point *at) {
    *at = command.type == COMMAND_MOVE ? point_step(view->at, command.direction) : command.target;
    const Kind fixture = view_spot(view, *at).fixture;
    if (command.type == COMMAND_STRIKE) {
        *at = kind_has(view->hero.weapon.kind, TAG_SHOOTS) ? *at : view->at;
        return attack_loudness(view);
    }
    if (command.type == COMMAND_USE) {
        const KindInfo *item = kind_info(hero_item(&view->hero, command.slot).kind);
        *at = item->aim == AIM_NONE ? view->at : *at;
        return item->effect ? item->loudness : 0;
    }
    const bool works_it = command.type == COMMAND_TIP || command.type == COMMAND_PULL ||
                          command.type == COMMAND_WAGER ||
                          (command.type == COMMAND_MOVE && category_of(fixture) == CATEGORY_CHEST);
    return works_it ? kind_info(fixture)->loudness : 0;
}

Earshot view_earshot(const View *view, Command command) {
    Point at;
    Earshot earshot = {.loudness = loudness_of(view, command, &at)};
    if (!view->layout || view->sandbox || earshot.loudness <= 0 || !size_contains(view->size, at))
        return (Earshot){0};
    const Volumes volumes = noise_volumes(view->layout, view->spots, at, earshot.loudness);
    for (int32_t room = 0; room < view->layout->rooms.count; room++)
        earshot.rooms += earshot.hears[room] = volumes.rooms[room] > KEEN_EARS;
    return earshot;
}

bool earshot_covers(const View *view, const Earshot *earshot, Point at) {
    if (earshot->rooms == 0 || spot_is_unseen(view_spot(view, at)))
        return false;
    const int32_t room = layout_room_at(view->layout, at);
    return room != NO_ROOM && earshot->hears[room];
}

void earshot_omit_own_room(const View *view, Earshot *earshot) {
    if (earshot->rooms > 0)
        earshot->hears[layout_room_near(view->layout, view->at)] = false;
}
