#include "game/perception/countdown.h"

#include "game/generation.h"
#include "game/perception/knowledge.h"
#include "game/rules/graph/escape.h"
#include "game/rules/graph/way_out.h"
#include "game/rules/memory.h"
#include "game/view/damage.h"

/* From its first door to the floor beyond its last. A step can cut each of its corners. */
static int32_t steps_through(const Game *game, int32_t corridor) {
    const Point *cells = corridor_cells(game, corridor);
    const int32_t length = game->layout.corridors.items[corridor].length;
    int32_t steps = 0;
    for (int32_t i = 0; i < length; steps++)
        i += i + 2 < length && point_distance(cells[i], cells[i + 2]) == 1 ? 2 : 1;
    return steps;
}

static void show_doors(Game *game, const WayOut *way, int32_t corridor) {
    Falls *falls = &game->view.falls;
    const int32_t length = game->layout.corridors.items[corridor].length;
    Fall fall = {.corridor = corridor,
                 .turns = *corridor_count_of(game, corridor),
                 .shuts = way->shuts[corridor]};
    fall.too_late =
        corridor != corridor_at(game, player_at(game)) &&
        way_out_reaches(game, way, corridor) > fall.turns - steps_through(game, corridor);
    fall.way_out = way_out_uses(game, way, corridor);
    for (int32_t i = 0; i < length && falls->count < MAX_FALLS; i += max32(1, length - 1)) {
        fall.door = corridor_cells(game, corridor)[i];
        if (player_knows(game, fall.door))
            falls->doors[falls->count++] = fall;
    }
}

static void mark_corridor(Game *game, int32_t corridor) {
    for (int32_t i = 0; i < game->layout.corridors.items[corridor].length; i++)
        view_show_mark(game, corridor_cells(game, corridor)[i]);
}

static Point next_door(const Game *game, const WayOut *way) {
    Point door = NOWHERE;
    for (int32_t i = way->path.count - 1; i >= 0 && player_knows(game, way->path.items[i]); i--) {
        door = way->path.items[i];
        if (ground_is_door(spot_at(game, door).ground))
            break;
    }
    return door;
}

/* The first corridor that it takes, other than the one that the player is in. */
static int32_t next_corridor(const Game *game, const WayOut *way) {
    for (int32_t i = way->path.count - 1; i >= 0; i--) {
        const int32_t corridor = corridor_at(game, way->path.items[i]);
        if (corridor != NO_CORRIDOR && corridor != corridor_at(game, player_at(game)))
            return corridor;
    }
    return NO_CORRIDOR;
}

static Way sum_up(const Game *game, const WayOut *way) {
    return (Way){next_door(game, way), way->path.count, way->scree};
}

static void show_fork(Game *game, const WayOut *way) {
    Falls *falls = &game->view.falls;
    if (way->scree == 0)
        return;
    WayOut other = way_out_find(game, true);
    const Way round = sum_up(game, &other);
    if (other.scree < way->scree && !point_equal(round.waypoint, NOWHERE) &&
        next_corridor(game, &other) != next_corridor(game, way))
        falls->round = round;
    way_out_free(&other);
}

static void point_the_way(Game *game, const WayOut *way) {
    Falls *falls = &game->view.falls;
    falls->quick = sum_up(game, way);
    if (point_equal(falls->quick.waypoint, NOWHERE))
        return;
    game->view.signs.destinations[game->treasure_count].waypoint = falls->quick.waypoint;
    const int32_t corridor = corridor_at(game, falls->quick.waypoint);
    falls->next = corridor == NO_CORRIDOR ? 0 : *corridor_count_of(game, corridor);
    falls->next_shuts = corridor != NO_CORRIDOR && way->shuts[corridor];
    show_fork(game, way);
}

void countdown_refresh(Game *game) {
    Falls *falls = &game->view.falls;
    *falls = (Falls){.begun = falls->begun};
    if (!game->escaping)
        return;
    WayOut way = way_out_find(game, false);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        if (*corridor_count_of(game, corridor) > 0)
            show_doors(game, &way, corridor);
        if (*corridor_count_of(game, corridor) == 1)
            mark_corridor(game, corridor);
    }
    point_the_way(game, &way);
    way_out_free(&way);
}
