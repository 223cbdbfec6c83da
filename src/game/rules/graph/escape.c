#include "game/rules/graph/escape.h"

#include "game/rules/fight/combat.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/distances.h"
#include "game/rules/graph/way_out.h"
#include "game/rules/memory.h"
#include "game/rules/pursuit.h"
#include "game/rules/senses.h"

/* A corridor lasts a little longer than it takes to walk there and through it. One on a way out
 * also lasts for the rest of a brisk fight. */
enum { SPARE_PERCENT = 25, FIGHT_TURNS = 22, LEAST_TURNS = 3 };

static void set_count(Game *game, int32_t corridor, int32_t turns) {
    *corridor_count_of(game, corridor) = (uint8_t)clamp32(turns, LEAST_TURNS, UINT8_MAX);
}

/* Its doors stay clear. */
static void lay_scree(Game *game, int32_t corridor) {
    const Point *cells = corridor_cells(game, corridor);
    for (int32_t i = 1; i < game->layout.corridors.items[corridor].length - 1; i++) {
        set_cover(game, cells[i], KIND_SCREE);
        relearn_cell(game, cells[i]);
    }
}

/* The longest corridor of the way that has a way round; or NO_CORRIDOR. */
static int32_t longest_on_a_loop(const Game *game, const WayOut *way) {
    int32_t found = NO_CORRIDOR, longest = 2; /* its doors */
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        const int32_t length = game->layout.corridors.items[corridor].length;
        if (length > longest && corridor_can_fall(game, corridor) &&
            way_out_uses(game, way, corridor)) {
            found = corridor;
            longest = length;
        }
    }
    return found;
}

/* One corridor of the short way is choked at once. The rest go in a wave from the player. */
static void start_counts(Game *game) {
    WayOut quick = way_out_find(game, false);
    const int32_t choked = longest_on_a_loop(game, &quick);
    if (choked != NO_CORRIDOR) {
        lay_scree(game, choked);
        say(game, TONE_WARNING, "Scree fills part of the short way to the last stair.");
    }
    WayOut round = way_out_find(game, true);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        const bool is_round = way_out_uses(game, &round, corridor);
        const int32_t walk =
            min32(way_out_reaches(game, is_round ? &round : &quick, corridor), UINT8_MAX) +
            game->layout.corridors.items[corridor].length;
        const int32_t spare = is_round || way_out_uses(game, &quick, corridor) ? FIGHT_TURNS : 0;
        if (corridor != choked && !corridor_has_fallen(game, corridor))
            set_count(game, corridor, spare + walk * (100 + SPARE_PERCENT) / 100);
    }
    way_out_free(&quick);
    way_out_free(&round);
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

void escape_begin(Game *game) {
    game->escaping = true;
    drain_seep(game);
    start_counts(game);
    say(game, TONE_WARNING, "The corridors start to fall. Each door shows the turns it has left.");
    say(game, TONE_PLAIN, "One way always stays open. It only fills with scree, which hurts.");
}

static void choke(Game *game, int32_t corridor) {
    const Point *cells = corridor_cells(game, corridor);
    const int32_t length = game->layout.corridors.items[corridor].length;
    for (int32_t i = 0; i < length; i++) {
        Actor *victim = actor_at(game, cells[i]);
        if (victim)
            hurt(game, blow_of(KIND_FALLING_ROOF), victim);
    }
    lay_scree(game, corridor);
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
            escape_begin(game);
        return;
    }
    const Kind cover = spot_at(game, player->at).cover;
    if (cover_grazes(cover, player->health, player->max_health))
        hurt(game, blow_of(cover), player);
    EACH_MONSTER(monster, game)
        if (spot_at(game, monster->at).cover == KIND_SCREE)
            hurt(game, blow_of(KIND_SCREE), monster);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        uint8_t *turns = corridor_count_of(game, corridor);
        if (*turns > 0 && --*turns == 0)
            come_down(game, corridor);
    }
}
