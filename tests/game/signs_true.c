#include "game/signs_true.h"

#include "test.h"

#include <stdlib.h>

enum { FAR = 1000 };

static bool is_floor(const Game *game, Point at) {
    const Ground ground = grid_get(&game->spots, grid_index(game->size, at)).ground;
    return ground == GROUND_FLOOR || ground == GROUND_STAIRS;
}

static bool is_gate(const Game *game, Point at) {
    return grid_get(&game->spots, grid_index(game->size, at)).fixture == KIND_GATE;
}

/* For each cell, how many rooms one walks into on the way from there to the goal. */
static int32_t *count_rooms_to(const Game *game, Point goal) {
    const Size size = game->size;
    int32_t *rooms = memory_new(size_area(size), sizeof *rooms);
    for (int32_t i = 0; i < size_area(size); i++)
        rooms[i] = FAR;
    LIST(Point) changed = {0};
    rooms[grid_index(size, goal)] = 0;
    LIST_PUSH(changed, goal);
    for (int32_t i = 0; i < changed.count; i++)
        for (Direction way = NORTH; way <= WEST; way++) {
            const Point to = changed.items[i], from = point_step(to, way);
            const int32_t count =
                rooms[grid_index(size, to)] + (is_floor(game, to) && !is_floor(game, from));
            if (grid_get(&game->spots, grid_index(size, from)).ground >= GROUND_FLOOR &&
                !(is_gate(game, to) && is_floor(game, from)) &&
                count < rooms[grid_index(size, from)]) {
                rooms[grid_index(size, from)] = count;
                LIST_PUSH(changed, from);
            }
        }
    free(changed.items);
    return rooms;
}

/* A door names the goal just if it is as near through the door as from the floor before it. */
static void check_signpost(const Game *game, const Signpost *post, int32_t index,
                           const int32_t *rooms) {
    const Size size = game->size;
    int32_t floors = 0, inside = 0, outside = FAR;
    for (Direction way = NORTH; way <= WEST; way++) {
        const Point at = point_step(post->door, way);
        if (is_floor(game, at))
            floors++, inside = rooms[grid_index(size, at)];
        else
            outside = min32(outside, rooms[grid_index(size, at)]);
    }
    if (floors == 1)
        CHECK_INT(post->rooms[index],
                  inside > 0 && outside == inside && !is_gate(game, post->door) ? inside : 0);
}

static Point true_place(const Game *game, const Destination *destination, int32_t index) {
    if (destination->type == DESTINATION_STAIR) {
        const Point at = destination->side ? game->layout.second_exit : game->layout.exit;
        CHECK_INT(grid_get(&game->spots, grid_index(game->size, at)).ground, GROUND_STAIRS);
        return at;
    }
    const Point at = game->treasures[index].at;
    Kind there = grid_get(&game->spots, grid_index(game->size, at)).item.kind;
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
        if (kind_has(actor->kind, TAG_WARDEN) && kind_has(destination->item.kind, TAG_UNIQUE) &&
            layout_room_near(&game->layout, actor->at) == layout_room_near(&game->layout, at))
            there = actor->carries.kind;
    CHECK_INT(there, destination->item.kind);
    return at;
}

void check_signs(const Game *game) {
    const View *view = &game->view;
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *destination = &view->signs.destinations[i];
        if (destination->fate != FATE_WAITING)
            continue;
        const Point at = true_place(game, destination, i);
        CHECK(point_equal(destination->at, spot_is_unseen(view_spot(view, at)) ? NOWHERE : at));
        CHECK(point_equal(destination->waypoint, NOWHERE) ||
              view_spot(view, destination->waypoint).ground >= GROUND_FLOOR);
        int32_t *rooms = count_rooms_to(game, at);
        if (is_floor(game, view->at))
            CHECK_INT(destination->rooms, rooms[grid_index(view->size, view->at)]);
        for (int32_t post = 0; post < view->signs.signpost_count; post++) {
            CHECK(ground_is_door(view_spot(view, view->signs.signposts[post].door).ground));
            check_signpost(game, &view->signs.signposts[post], i, rooms);
        }
        free(rooms);
    }
}
