#include "game/perception/signposts.h"

#include "game/rules/graph/distances.h"
#include "game/rules/ground/seep.h"
#include "game/rules/memory.h"
#include "game/things.h"

#include <string.h>

void signs_label_stairs(Game *game) {
    View *view = &game->view;
    memset(view->signs.below, 0, sizeof view->signs.below);
    for (int32_t side = 0; side < SIDES && game->level.depth < LAST_DEPTH && !game->sandbox;
         side++) {
        const LevelId below = level_id(game->seed.value, game->level.depth + 1, side);
        view->signs.below[side] = (StairLabel){below, level_prizes(game->seed.value, below)};
    }
}

/* As far along the corridor, towards one of its rooms, as is known; and then into that room. */
static Point along_corridor(const Game *game, int32_t corridor, int32_t room) {
    const RdCorridor *ends = &game->layout.corridors.items[corridor];
    const Point *cells = corridor_cells(game, corridor);
    const int32_t stride = ends->rooms[1] == room ? 1 : -1,
                  last = stride > 0 ? ends->length - 1 : 0;
    int32_t i = 0;
    while (i < ends->length - 1 && !point_equal(cells[i], player_at(game)))
        i++;
    if (i == last)
        return floor_inside(game, cells[i], room);
    do
        i += stride;
    while (i != last && player_knows(game, cells[i + stride]));
    return cells[i];
}

static Point waypoint_in_corridor(const Game *game, int32_t destination, int32_t corridor) {
    const int32_t *rooms = game->layout.corridors.items[corridor].rooms;
    const int32_t first = rooms_to(game, destination, rooms[0]),
                  second = rooms_to(game, destination, rooms[1]);
    const int32_t nearer =
        first == second ? room_near(game, player_at(game)) : rooms[second < first];
    return along_corridor(game, corridor, nearer);
}

static bool leads_nearer(const Game *game, int32_t destination, int32_t corridor, int32_t room) {
    const int32_t next = rd_other_room(&game->layout.corridors.items[corridor], room);
    return rooms_to(game, destination, next) < rooms_to(game, destination, room) &&
           corridor_leads_out(game, corridor, room);
}

/* Of the known doors whose signs name it, the one that makes the shortest walk. */
static Point waypoint_in_room(const Game *game, int32_t destination, int32_t room) {
    Point best = NOWHERE;
    int32_t least = INT32_MAX;
    EACH_EXIT(way, &game->layout.graph, room) {
        const Point door = corridor_door(game, way->corridor, room);
        const int32_t walk =
            point_distance(player_at(game), door) + steps_to(game, destination, door);
        if (walk < least && player_knows(game, door) &&
            leads_nearer(game, destination, way->corridor, room)) {
            best = door;
            least = walk;
        }
    }
    return best;
}

static void locate(const Game *game, int32_t index, Destination *destination) {
    const Point here = player_at(game), there = destination_cell(game, index);
    const int32_t corridor = corridor_at(game, here);
    destination->at = player_knows(game, there) ? there : NOWHERE;
    destination->rooms = rooms_to(game, index, room_near(game, here));
    destination->needs = brisk_turns_to(game, index, here);
    if (destination->rooms == 0 && player_knows(game, there))
        destination->waypoint = there;
    else if (corridor != NO_CORRIDOR)
        destination->waypoint = waypoint_in_corridor(game, index, corridor);
    else
        destination->waypoint = waypoint_in_room(game, index, room_at(game, here));
}

static Destination describe_treasure(Game *game, Treasure *treasure) {
    const Actor *holder = actor_at(game, treasure->at);
    const bool held =
        holder && holder->kind == KIND_PLUMBWRIGHT && holder->carries.kind == treasure->item.kind;
    if (treasure->fate == FATE_WAITING && !held &&
        spot_at(game, treasure->at).item.kind != treasure->item.kind)
        treasure->fate = FATE_TAKEN;
    const bool at_risk = treasure->prize && treasure->fate == FATE_WAITING;
    return (Destination){.type = treasure->prize ? DESTINATION_PRIZE : DESTINATION_KEY,
                         .item = treasure->item,
                         .fate = treasure->fate,
                         .turns_left = at_risk ? seep_turns_to(game, room_near(game, treasure->at))
                                               : NO_SEEP};
}

static void add_signpost(Game *game, int32_t corridor, int32_t room) {
    Signs *signs = &game->view.signs;
    const Point door = corridor_door(game, corridor, room);
    if (signs->signpost_count == MAX_SIGNPOSTS || !player_knows(game, door))
        return;
    Signpost *post = &signs->signposts[signs->signpost_count++];
    *post = (Signpost){.door = door};
    for (int32_t i = 0; i < signs->count; i++)
        if (signs->destinations[i].fate == FATE_WAITING && leads_nearer(game, i, corridor, room))
            post->rooms[i] = (uint8_t)min32(rooms_to(game, i, room), UINT8_MAX);
}

/* A lone door in a shared wall is read from whichever of its rooms the player is nearer to. */
static void add_signposts(Game *game, int32_t corridor) {
    const RdCorridor *ends = &game->layout.corridors.items[corridor];
    if (ends->length > 1) {
        add_signpost(game, corridor, ends->rooms[0]);
        add_signpost(game, corridor, ends->rooms[1]);
        return;
    }
    const Point door = corridor_cells(game, corridor)[0], here = player_at(game);
    const bool second = room_at(game, here) != ends->rooms[0] &&
                        (room_at(game, here) == ends->rooms[1] ||
                         point_manhattan(here, floor_inside(game, door, ends->rooms[1])) <
                             point_manhattan(here, floor_inside(game, door, ends->rooms[0])));
    add_signpost(game, corridor, ends->rooms[second]);
}

static void describe_sluice(Game *game) {
    Signs *signs = &game->view.signs;
    signs->drowned_rooms = 0;
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        signs->drowned_rooms += game->layout.room_states.items[room].sluice == SLUICE_DROWNS;
    for (int32_t i = 0; i < MAX_DESTINATIONS; i++) {
        const bool at_risk = i < game->treasure_count && game->treasures[i].prize &&
                             game->treasures[i].fate == FATE_WAITING;
        const SluiceRole role =
            at_risk ? game->layout.room_states.items[room_near(game, game->treasures[i].at)].sluice
                    : SLUICE_NONE;
        signs->kept[i] = role == SLUICE_KEEPS;
        signs->drowned[i] = role == SLUICE_DROWNS;
    }
}

/* The key that the player lacks for a lock on the corridor; or else KIND_NONE. */
static Kind missing_key(const Game *game, int32_t corridor) {
    for (int32_t end = 0; end < 2; end++) {
        const Point door =
            corridor_door(game, corridor, game->layout.corridors.items[corridor].rooms[end]);
        const Kind key = kind_info(spot_at(game, door).fixture)->key;
        if (key && !hero_owns(&game->hero, key))
            return key;
    }
    return KIND_NONE;
}

/* A lock stands on a bridge. Of several on the way, the first is the furthest from the end. */
static void note_locks(Game *game) {
    Signs *signs = &game->view.signs;
    const int32_t here = room_near(game, player_at(game));
    int32_t furthest[MAX_DESTINATIONS] = {0};
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        const Kind key =
            rd_is_bridge(&game->layout.graph, corridor) ? missing_key(game, corridor) : KIND_NONE;
        for (int32_t i = 0; key && i < signs->count; i++) {
            const int32_t there = room_near(game, destination_cell(game, i));
            const int32_t *ends = game->layout.corridors.items[corridor].rooms;
            const int32_t rooms = max32(rooms_to(game, i, ends[0]), rooms_to(game, i, ends[1]));
            if (rooms > furthest[i] && rd_is_beyond(&game->layout.graph, corridor, here) !=
                                           rd_is_beyond(&game->layout.graph, corridor, there)) {
                signs->destinations[i].key = key;
                furthest[i] = rooms;
            }
        }
    }
}

void signs_refresh(Game *game) {
    Signs *signs = &game->view.signs;
    if (game->sandbox)
        return;
    signs->count = destination_count(game);
    signs->signpost_count = 0;
    seep_plan(game);
    for (int32_t i = 0; i < signs->count; i++) {
        Destination *destination = &signs->destinations[i];
        *destination = i < game->treasure_count
                           ? describe_treasure(game, &game->treasures[i])
                           : (Destination){DESTINATION_STAIR, .side = i - game->treasure_count,
                                           .turns_left = NO_SEEP};
        destination->at = destination->waypoint = NOWHERE;
        if (destination->fate == FATE_WAITING)
            locate(game, i, destination);
    }
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        if (!corridor_has_fallen(game, corridor))
            add_signposts(game, corridor);
    note_locks(game);
    describe_sluice(game);
}
