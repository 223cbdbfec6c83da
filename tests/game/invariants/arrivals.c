/* A level depends on the seed, and not on the play before it. */
#include "player.h"

#include "bot/policy.h"
#include "support/soak.h"
#include "test.h"

#include <string.h>

enum { MOST_COMMANDS = 10000 };

/* Plays to a depth, and takes a snapshot on arrival. The one relic whose stated job is to change
 * each level is taken away. A bot that cannot die may never leave a fight that it cannot win. */
static bool arrive_at(Game *snapshot, uint64_t seed, Policy policy, int32_t depth) {
    static Events events;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    Bot *bot = bot_new(policy);
    for (int32_t i = 0; i < MOST_COMMANDS && game->level.depth < depth; i++) {
        game->actors[PLAYER].health = game->view.health = game->view.max_health;
        if (hero_owns(&game->hero, KIND_LOOSE_MORTAR))
            hero_lose(&game->hero, KIND_LOOSE_MORTAR);
        game_apply(game, bot_choose(bot, &game->view), &events);
    }
    game_copy(snapshot, game);
    bot_free(bot);
    game_free(game);
    return snapshot->level.depth == depth;
}

static void compare_arrivals(int32_t seed, Tally *tally) {
    static Game careful, reckless;
    if (!arrive_at(&careful, (uint64_t)seed, POLICY_CAREFUL, 2 + seed % 8) ||
        !arrive_at(&reckless, (uint64_t)seed, POLICY_RECKLESS, 2 + seed % 8))
        return;
    CHECK(careful.view.turn != reckless.view.turn || careful.view.hero.kills > 0);
    if (careful.view.level.side != reckless.view.level.side)
        return;
    tally->checked++;
    for (int32_t i = 0; i < CELLS; i++)
        CHECK_THAT(memcmp(&careful.spots.cells.items[i], &reckless.spots.cells.items[i],
                          sizeof(Spot)) == 0,
                   "cell %d differs, with %s and %s", i,
                   kind_info(careful.spots.cells.items[i].fixture)->name,
                   kind_info(reckless.spots.cells.items[i].fixture)->name);

    for (int32_t i = 1; i < MAX_ACTORS; i++) {
        const Actor *a = &careful.actors[i], *b = &reckless.actors[i];
        CHECK(a->kind == b->kind && point_equal(a->at, b->at) && a->mood == b->mood &&
              a->carries.kind == b->carries.kind);
    }
}

TEST(a_fresh_level_is_the_same_however_the_earlier_ones_were_played) {
    CHECK(soak_seeds(test_cases(12, 200), compare_arrivals).checked >= 3);
}
