/* No wager cuts the player off. */
#include "checks.h"

#include "game/level/descent.h"
#include "game/rules/motion.h"
#include "game/rules/wager.h"
#include "test.h"

/* Stands the player on a cell beside a wager, with the keys to get there. */
static bool stand_by(Game *game, Point fixture) {
    bool reached[CELLS];
    flood(game, cell_of(game->view.at), NO_CELL, NULL, reached);
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point at = point_step(fixture, way);
        if (!reached[cell_of(at)])
            continue;
        Actor *other = actor_at(game, at);
        if (other && !is_player(other))
            actors_swap(game, &game->actors[PLAYER], other);
        else
            actor_throw(game, &game->actors[PLAYER], at);
        EACH_KIND(kind)
            if (category_of(kind) == CATEGORY_KEY)
                hero_gain(&game->hero, kind);
        game_refresh(game);
        return true;
    }
    return false;
}

/* From fonts as the levels really lay them out. */
static int32_t shocks;

/* Pays each price in turn, a far lever's first if it has to be; and counts what was taken. */
static void take_every_wager(Game *game, int32_t *taken) {
    static Events events;
    for (int32_t i = 0; i < 2 * game->wager_cell_count; i++) {
        const Point at = game->wagers[i % game->wager_cell_count];
        const Kind fixture = spot_at(game, at).fixture;
        if (!kind_info(fixture)->wager || !stand_by(game, at)) {
            CHECK_THAT(!kind_info(fixture)->wager || i < game->wager_cell_count, "no way to the %s",
                       kind_info(fixture)->name);
            continue;
        }
        const Terms *terms = view_terms(&game->view, (Command){COMMAND_WAGER, .target = at});
        CHECK(terms != NULL);
        const int32_t health = game->actors[PLAYER].health, cost = terms->cost;
        game->events = &events;
        events.count = 0;
        game->players_doing = true;
        wager_take(game, *terms);
        if (fixture == KIND_LIVE_FONT) {
            CHECK_INT(health - game->actors[PLAYER].health, cost);
            shocks += cost > 0;
        }
        game->phase = PHASE_PLAYING; /* a prize that is a choice is left unchosen */
        game_refresh(game);
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
        taken[fixture]++;
        check_way_out(game);
        check_lintels(game);
    }
}

TEST(a_level_can_be_finished_with_its_wager_taken_or_left) {
    static Events events;
    int32_t taken[KIND_COUNT] = {0};
    for (int32_t seed = 0, levels = 0; levels < test_cases(600, 100000); seed++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        const Hero fresh = game->hero;
        for (int32_t depth = 1; depth < LAST_DEPTH; depth++) {
            game->actors[PLAYER].health = game->actors[PLAYER].max_health = 100;
            game->hero = fresh;
            game->hero.armour = one_of(KIND_FELT_COAT);
            game->hero.pack[0] = one_of(KIND_AWL);
            game->phase = PHASE_PLAYING;
            const LevelId id = level_id((uint64_t)seed, depth, seed % sides_at(depth));
            CHECK(enter_level(game, id, &(Failure){0}));
            game_refresh(game);
            if (game->wager_cell_count == 0)
                continue;
            levels++;
            check_way_out(game);
            take_every_wager(game, taken);
        }
        game_free(game);
    }
    CHECK(shocks > 0);
    EACH_KIND(kind)
        CHECK_THAT(!kind_info(kind)->wager || taken[kind] > 0, "no %s", kind_info(kind)->name);
}
