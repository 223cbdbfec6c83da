#include "game/room_name.h"

#include "game/layout.h"

RoomName view_room_name(const View *view, Point at) {
    if (!view->layout || spot_is_unseen(view_spot(view, at)))
        return (RoomName){0};
    const int32_t room = layout_room_at(view->layout, at);
    return room == NO_ROOM ? (RoomName){0} : view->layout->room_states.items[room].called;
}
