#include "game/room_name.h"

#include "game/rules/world.h"

RoomName view_room_name(const View *view, Point at) {
    if (!view->game || spot_is_unseen(view_spot(view, at)) || room_at(view->game, at) == NO_ROOM)
        return (RoomName){0};
    return view->game->room_states.items[room_at(view->game, at)].called;
}
