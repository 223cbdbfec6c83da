#include "game/rules/graph/escape.h"

#include "game/generation.h"
#include "game/rules/fight/combat.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/distances.h"
#include "game/rules/graph/way_out.h"
#include "game/rules/memory.h"
#include "game/rules/pursuit.h"
#include "game/rules/senses.h"

/* A corridor lasts this much longer than it takes to walk there and through it. */
enum { SPARE_TURNS = 6, SPARE_PERCENT = 25, LEAST_TURNS = 3 };

static void set_count(Game *game, int32_t corridor, int32_t turns) {
    *corridor_count_of(game, corridor) = (uint8_t)clamp32(turns, LEAST_TURNS, UINT8_MAX);
}

/* The longest corridor of the shortest way that was built on a loop goes before the player can
 * get there. If the loop has been kept, there is a way round; if not, there is scree. */
static void doom_short_way(Game *game) {
    RdGraph built = {0};
    graph_build(&built, game->layout.rooms.count, game->layout.corridors.items,
                game->layout.corridors.count, NULL, 0);
    WayOut way = way_out_find(game);
    int32_t doomed = NO_CORRIDOR, longest = 0;
    for (int32_t i = 0; i < way.path.count; i++) {
        const int32_t corridor = corridor_at(game, way.path.items[i]);
        if (corridor != NO_CORRIDOR && corridor != corridor_at(game, player_at(game)) &&
            !rd_is_bridge(&built, corridor) &&
            game->layout.corridors.items[corridor].length >= longest) {
            doomed = corridor;
            longest = game->layout.corridors.items[corridor].length;
        }
    }
    if (doomed != NO_CORRIDOR)
        set_count(game, doomed, way_out_reaches(game, &way, doomed) - 1);
    way_out_free(&way);
    rd_graph_free(&built);
}

/* The rest go in a wave that spreads from the player, a little slower than a walk. */
static void start_wave(Game *game) {
    WayOut way = way_out_find(game);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        const int32_t walk = min32(way_out_reaches(game, &way, corridor), UINT8_MAX) +
                             game->layout.corridors.items[corridor].length;
        if (!corridor_has_fallen(game, corridor) && *corridor_count_of(game, corridor) == 0)
            set_count(game, corridor, SPARE_TURNS + walk * (100 + SPARE_PERCENT) / 100);
    }
    way_out_free(&way);
}

void drain_seep(Game *game) {
    if (!game->seep_risen && game->seep_turns == NO_SEEP)
        return;
    say(game, TONE_GOOD, "The floor cracks, and the Seep drains away. It will not return.");
    game->seep_risen = false;
    game->seep_turns = NO_SEEP;
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        game->layout.room_states.items[room].flooded = false;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        grid_clear_flags(&game->spots, i, SPOT_SEEP);
        grid_clear_flags(&game->memory, i, SPOT_SEEP);
    }
}

static void begin(Game *game) {
    game->escaping = true;
    drain_seep(game);
    doom_short_way(game);
    start_wave(game);
    say(game, TONE_WARNING, "The corridors are starting to fall. Go to the last stair!");
    say(game, TONE_WARNING,
        "Each door shows the turns until its corridor falls. Travel picks a safe way.");
}

static void choke(Game *game, int32_t corridor) {
    const Point *cells = corridor_cells(game, corridor);
    const int32_t length = game->layout.corridors.items[corridor].length;
    for (int32_t i = 0; i < length; i++) {
        Actor *victim = actor_at(game, cells[i]);
        if (victim)
            hurt(game, blow_of(KIND_FALLING_ROOF), victim);
    }
    for (int32_t i = 1; i < length - 1; i++) {
        set_cover(game, cells[i], KIND_SCREE);
        relearn_cell(game, cells[i]);
    }
    if (player_sees(game, cells[0]) || player_sees(game, cells[length - 1]) ||
        corridor_at(game, player_at(game)) == corridor)
        say(game, TONE_WARNING, "The corridor fills with scree.");
}

/* What climbs out does so on the stair's side, and so may come to meet the player. */
static void come_down(Game *game, int32_t corridor) {
    const int32_t *rooms = game->layout.corridors.items[corridor].rooms,
                  stair = game->treasure_count;
    const bool second = rooms_to(game, stair, rooms[1]) < rooms_to(game, stair, rooms[0]);
    if (corridor_can_fall(game, corridor))
        corridor_fall(game, corridor, blow_of(KIND_FALLING_ROOF));
    else
        choke(game, corridor);
    if (game->phase == PHASE_PLAYING &&
        pursuer_climbs_out(game, corridor_door(game, corridor, rooms[second])))
        say(game, TONE_WARNING, "Something climbs out of the stones, and hunts you.");
}

void escape_tick(Game *game) {
    Actor *player = &game->actors[PLAYER];
    if (!game->escaping) {
        if (game->level.depth == LAST_DEPTH && hero_has_prize(&game->hero))
            begin(game);
        return;
    }
    const Kind cover = spot_at(game, player->at).cover;
    if (cover_grazes(cover, player->health, player->max_health))
        hurt(game, blow_of(cover), player);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        uint8_t *turns = corridor_count_of(game, corridor);
        if (*turns > 0 && --*turns == 0)
            come_down(game, corridor);
    }
}
