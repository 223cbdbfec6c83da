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
    destination->walk = steps_to(game, index, here);
    destination->needs = brisk_turns_to(game, index, here);
    if (corridor != NO_CORRIDOR)
        destination->waypoint = waypoint_in_corridor(game, index, corridor);
    else if (destination->rooms == 0 && player_knows(game, there))
        destination->waypoint = there;
    else
        destination->waypoint = waypoint_in_room(game, index, room_at(game, here));
}

/* The warden or boss that carries it, or NULL. */
static const Actor *warden_with(Game *game, const Treasure *treasure) {
    EACH_MONSTER(monster, game)
        if (kind_has(monster->kind, TAG_UNIQUE) && monster->carries.kind == treasure->item.kind)
            return monster;
    return NULL;
}

/* Only for what is one of a kind: whoever has the like of a prize may have found it elsewhere. */
static Kind holder_of(Game *game, const Treasure *treasure) {
    if (treasure->prize || treasure->fate != FATE_TAKEN)
        return KIND_NONE;
    const Actor *warden = warden_with(game, treasure);
    if (warden)
        return warden->kind;
    return hero_owns(&game->hero, treasure->item.kind) ? KIND_PLAYER : KIND_NONE;
}

/* By a warden that has not left its room. */
static bool is_guarded(Game *game, const Treasure *treasure) {
    const Actor *warden = warden_with(game, treasure);
    return warden && room_near(game, warden->at) == room_near(game, treasure->at);
}

/* A warden that is moved to another room guards that one, so the signs must lead there. */
static void follow_warden(Game *game, const Treasure *treasure) {
    const Actor *warden = warden_with(game, treasure);
    if (warden && status_turns(&warden->statuses, KIND_WARDING) > 0 && !is_guarded(game, treasure))
        destination_move(game, treasure->item.kind,
                         game->layout.rooms.items[room_near(game, warden->at)].centre);
}

static Destination describe_treasure(Game *game, Treasure *treasure) {
    if (treasure->fate == FATE_WAITING && !is_guarded(game, treasure) &&
        spot_at(game, treasure->at).item.kind != treasure->item.kind)
        treasure->fate = FATE_TAKEN;
    const bool at_risk = treasure->prize && treasure->fate == FATE_WAITING;
    return (Destination){.type = treasure->prize ? DESTINATION_PRIZE : DESTINATION_KEY,
                         .item = treasure->item,
                         .fate = treasure->fate,
                         .holder = holder_of(game, treasure),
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

/* The key that the player lacks for a lock on the corridor, having fetched the destinations whose
 * bits are set; or else KIND_NONE. */
static Kind missing_key(const Game *game, uint32_t fetched, int32_t corridor) {
    for (int32_t end = 0; end < 2; end++) {
        const Kind key = kind_info(spot_at(game, corridor_end(game, corridor, end)).fixture)->key;
        const int32_t signed_key = signs_find(&game->view.signs, key);
        if (key && !hero_owns(&game->hero, key) &&
            (signed_key == NO_DESTINATION || !(fetched & 1U << signed_key)))
            return key;
    }
    return KIND_NONE;
}

/* A lock stands on a bridge. Of several on the way, the first is the furthest from the end. */
static Kind first_key(const Game *game, uint32_t fetched, Point from, int32_t destination) {
    const RdGraph *graph = &game->layout.graph;
    const int32_t here = room_near(game, from),
                  there = room_near(game, destination_cell(game, destination));
    Kind first = KIND_NONE;
    for (int32_t corridor = 0, furthest = 0; corridor < game->layout.corridors.count; corridor++) {
        if (!rd_is_bridge(graph, corridor) ||
            rd_is_beyond(graph, corridor, here) == rd_is_beyond(graph, corridor, there))
            continue;
        const int32_t *ends = game->layout.corridors.items[corridor].rooms;
        const int32_t rooms =
            max32(rooms_to(game, destination, ends[0]), rooms_to(game, destination, ends[1]));
        if (rooms > furthest && missing_key(game, fetched, corridor)) {
            first = missing_key(game, fetched, corridor);
            furthest = rooms;
        }
    }
    return first;
}

/* Adds the times to a destination to a sum, by way of each signed key that it needs. */
static void add_journey(const Game *game, uint32_t *fetched, Point from, int32_t destination,
                        Destination *sum) {
    const int32_t key = signs_find(&game->view.signs, first_key(game, *fetched, from, destination));
    if (key == NO_DESTINATION) {
        sum->walk += steps_to(game, destination, from);
        sum->needs += brisk_turns_to(game, destination, from);
        return;
    }
    *fetched |= 1U << key;
    add_journey(game, fetched, from, key, sum);
    add_journey(game, fetched, destination_cell(game, key), destination, sum);
}

static void note_locks(Game *game) {
    Signs *signs = &game->view.signs;
    for (int32_t i = 0; i < signs->count; i++) {
        Destination *destination = &signs->destinations[i];
        destination->key = first_key(game, 0, player_at(game), i);
        if (destination->key && destination->fate == FATE_WAITING) {
            destination->walk = destination->needs = 0;
            add_journey(game, &(uint32_t){0}, player_at(game), i, destination);
        }
    }
}

void signs_refresh(Game *game) {
    Signs *signs = &game->view.signs;
    if (game->sandbox)
        return;
    signs->count = destination_count(game);
    signs->signpost_count = 0;
    for (int32_t i = 0; i < game->treasure_count; i++)
        follow_warden(game, &game->treasures[i]);
    seep_plan(game);
    for (int32_t i = 0; i < signs->count; i++) {
        Destination *destination = &signs->destinations[i];
        *destination = i < game->treasure_count
                           ? describe_treasure(game, &game->treasures[i])
                           : (Destination){DESTINATION_STAIR, .side = i - game->treasure_count,
                                           .turns_left = NO_SEEP};
        destination->followed = i == game->chosen_destination;
        destination->chosen = i == game->chosen_stair;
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
