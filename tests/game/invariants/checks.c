#include "checks.h"

#include "game/signs_true.h"
#include "store/save.h"
#include "test.h"

#include <string.h>

static const int32_t AROUND[] = {-1,         1,          -WIDTH,    WIDTH,
                                 -WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1};

void flood(const Game *game, int32_t from, int32_t barred, const bool *keys, bool *reached) {
    int32_t queue[CELLS], count = 1;
    memset(reached, 0, CELLS);
    queue[0] = from;
    reached[from] = true;
    for (int32_t i = 0; i < count; i++)
        for (int32_t way = 0; way < COUNT_OF(AROUND); way++) {
            const int32_t next = queue[i] + AROUND[way];
            const Spot spot = grid_get(&game->spots, next);
            if (reached[next] || next == barred || spot.ground < GROUND_FLOOR)
                continue;
            const Category fixture = spot.fixture ? category_of(spot.fixture) : CATEGORY_NONE;
            const bool locked =
                keys && fixture == CATEGORY_LOCK && !keys[kind_info(spot.fixture)->key];
            reached[next] = !locked && fixture != CATEGORY_FURNITURE && fixture != CATEGORY_CHEST;
            if (reached[next])
                queue[count++] = next;
        }
}

void check_way_out(const Game *game) {
    bool have[KIND_COUNT] = {false}, reached[CELLS];
    for (int32_t i = 0; i < game->hero.owned_count; i++)
        have[game->hero.owned[i]] = true;
    for (bool gained = true; gained;) {
        bool had[KIND_COUNT];
        memcpy(had, have, sizeof have);
        flood(game, cell_of(game->view.at), NO_CELL, have, reached);
        for (int32_t i = 0; i < CELLS; i++)
            have[grid_get(&game->spots, i).item.kind] |= reached[i];
        for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
            have[actor->carries.kind] |= actor->kind && reached[cell_of(actor->at)];
        gained = memcmp(had, have, sizeof have) != 0;
    }
    CHECK(reached[cell_of(game->layout.exit)]);
    CHECK(game->level.depth < LAST_DEPTH || have[KIND_PLUMB]);
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        bool entered = false;
        for (int32_t i = 0; i < CELLS && !entered; i++)
            entered = reached[i] && game->layout.room_at.items[i] == room;
        CHECK(entered);
    }
}

/* Bars the door, and sees what the player then cannot reach. */
static Lintel true_lintel(const Game *game, int32_t door) {
    bool reached[CELLS];
    flood(game, cell_of(game->view.at), door, NULL, reached);
    bool bypassed = true;
    for (int32_t way = 0; way < STRAIGHT_DIRECTIONS; way++)
        bypassed &= grid_get(&game->spots, door + AROUND[way]).ground < GROUND_FLOOR ||
                    reached[door + AROUND[way]];
    return bypassed                              ? LINTEL_LOOP
           : reached[cell_of(game->layout.exit)] ? LINTEL_DEAD_END
                                                 : LINTEL_WAY_ON;
}

void check_lintels(const Game *game) {
    for (int32_t i = 0; i < CELLS; i++)
        if (grid_get(&game->memory, i).ground >= GROUND_DOOR_SHUT && i != cell_of(game->view.at))
            CHECK_INT(grid_get(&game->memory, i).lintel, true_lintel(game, i));
}

static void check_actors(const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++) {
        if (!actor->kind)
            continue;
        const Spot spot = grid_get(&game->spots, cell_of(actor->at));
        CHECK_THAT(spot.ground >= GROUND_FLOOR && spot.ground != GROUND_DOOR_SHUT,
                   "turn %d: the %s is on ground %d", game->turn, kind_info(actor->kind)->name,
                   spot.ground);
        CHECK(actor->health <= actor->max_health &&
              (actor->health > 0 || game->phase == PHASE_DEAD));
        for (int32_t i = 0; i < actor->mark_count; i++)
            for (int32_t j = 0; j < i; j++)
                CHECK(!point_equal(actor->marks[i], actor->marks[j]));
        for (const Actor *other = game->actors; other < actor; other++)
            CHECK(!other->kind || !point_equal(other->at, actor->at));
    }
}

void check_level(const Game *game) {
    CHECK_THAT(!save_find_flaw(game), "a save would be refused for its %s", save_find_flaw(game));
    check_actors(game);
    check_way_out(game);
    check_lintels(game);
    check_signs(game);
}
