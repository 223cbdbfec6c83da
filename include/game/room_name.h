/* What the player may know of the room that a cell is in. */
#ifndef GAME_ROOM_NAME_H
#define GAME_ROOM_NAME_H

#include "game/view.h"

typedef struct {
    const char *name;  /* with no article; NULL if there is none to know */
    const char *about; /* a line; for a set piece, two or three sentences */
} RoomName;

/* A room's name is known once any of its floor has been seen. */
RoomName view_room_name(const View *view, Point at);

#endif
