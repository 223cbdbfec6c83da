/* A dry run tells no secret, and leaves no trace. */
#include "support/secrets.h"
#include "auto/duel.h"
#include "game/dry_run/state.h"
#include "game/preview.h"
#include "support/grids.h"
#include "support/stirred.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <string.h>

enum { TURNS_AHEAD = 3, CHECKED_PERCENT = 12 };

static bool same_bytes(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

/* A scrambled secret may be one that the player senses: through a door, say, or by a trumpet. */
static bool looks_the_same(const Game *a, const Game *b) {
    return grid_first_difference(&a->memory, &b->memory) == -1 &&
           a->view.sighting_count == b->view.sighting_count &&
           a->view.ally_count == b->view.ally_count &&
           a->view.dig_site_count == b->view.dig_site_count;
}

static void check_same_events(const Events *a, const Events *b) {
    CHECK_INT(a->count, b->count);
    for (int32_t i = 0; i < a->count; i++) {
        const Event *x = &a->items[i], *y = &b->items[i];
        CHECK(x->type == y->type && x->who == y->who && x->whom == y->whom && x->what == y->what &&
              x->amount == y->amount && x->actor == y->actor && point_equal(x->at, y->at));
    }
}

static void check_same_corridors(const Layout *a, const Layout *b) {
    CHECK_INT(a->corridors.count, b->corridors.count);
    CHECK(same_bytes(a->corridor_states.items, b->corridor_states.items,
                     (size_t)a->corridors.count * sizeof(CorridorState)));
}

static void check_no_leak(const Game *game, Command command, Rng *rng, Tally *tally) {
    static Game scrambled;
    static DryRun first, second;
    if (!rng_percent(rng, CHECKED_PERCENT))
        return;
    game_copy(&scrambled, game);
    secrets_scramble(&scrambled, rng);
    if (!looks_the_same(game, &scrambled))
        return;
    dry_run_start(&first, &game->view);
    dry_run_start(&second, &scrambled.view);
    for (int32_t turn = 0; turn < TURNS_AHEAD; turn++) {
        CHECK_INT(dry_run_apply(&first, command), dry_run_apply(&second, command));
        check_same_events(&first.events, &second.events);
        CHECK(same_bytes(first.game.actors, second.game.actors, sizeof first.game.actors));
        CHECK_INT(grid_first_difference(&first.game.spots, &second.game.spots), -1);
        check_same_corridors(&first.game.layout, &second.game.layout);
        command = stored_any_command(rng, dry_run_view(&first));
    }
    tally->checked++;
}

static void report(int32_t checked) {
    if (test_cases(false, true))
        printf("  %d positions\n", checked);
    CHECK(checked > 300);
}

static void play_scrambled(int32_t seed, Tally *tally) {
    (seed % 16 ? play_brawl : play_stirred_run)(seed % 16 ? seed : seed / 16, check_no_leak, tally);
}

TEST(games_that_differ_only_in_secrets_have_the_same_dry_runs) {
    report(soak_seeds(test_cases(32, 3000), play_scrambled).checked);
}

static void check_no_trace(const Game *game, Command command, Rng *rng, Tally *tally) {
    static Game before;
    static DryRun run, branch;
    if (!rng_percent(rng, CHECKED_PERCENT))
        return;
    memcpy(&before, game, sizeof before);
    preview_of(&game->view, command);
    dry_run_start(&run, &game->view);
    for (int32_t turn = rng_below(rng, 8); turn > 0; turn--)
        dry_run_apply(&run, stored_any_command(rng, dry_run_view(&run)));
    dry_run_start(&branch, dry_run_view(&run));
    dry_run_apply(&branch, command);
    if (game->view.sighting_count > 0)
        duel_foretell(&game->view, &game->view.sightings[0], NO_OPENING);
    CHECK(same_bytes(&before, game, sizeof before));
    tally->checked++;
}

static void play_watched(int32_t seed, Tally *tally) {
    (seed % 16 ? play_brawl : play_stirred_run)(seed % 16 ? seed : seed / 16, check_no_trace,
                                                tally);
}

/* The rules keep no state outside a Game, so a game that is untouched goes on as it would have. */
TEST(any_number_of_dry_runs_leave_every_byte_of_the_game_as_it_was) {
    report(soak_seeds(test_cases(32, 3000), play_watched).checked);
}
