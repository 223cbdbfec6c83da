/* Every mode, under random input. */
#include "../desk.h"

#include "base/memory.h"
#include "base/rng.h"
#include "bot/policy.h"
#include "game/state.h"
#include "support/kinds.h"
#include "test.h"

static Key random_key(Rng *rng, Size window) {
    static const char common[] = "hjklyubnHJKLabcdoo>>efffiixm?r.-vQ";
    Key key = {.shift = rng_percent(rng, 20)};
    key.queued = rng_percent(rng, 5);
    key.at.x = rng_between(rng, -2, window.width + 1);
    key.at.y = rng_between(rng, -2, window.height + 1);
    if (rng_percent(rng, 50))
        key.code = (uint32_t)common[rng_below(rng, COUNT_OF(common) - 1)];
    else if (rng_percent(rng, 90))
        key.code = (uint32_t)rng_between(rng, CODE_UP, CODE_WHEEL_DOWN);
    else
        key.code = (uint32_t)rng_between(rng, ' ', 0x500);
    return key;
}

static Size random_window(Rng *rng) {
    const Size most = rng_percent(rng, 95) ? (Size){120, 30} : (Size){300, 100};
    const Size least = rng_percent(rng, 90) ? (Size){40, 12} : (Size){1, 1};
    const int32_t width = rng_between(rng, least.width, most.width);
    return (Size){width, rng_between(rng, least.height, most.height)};
}

static void check_printable(const Canvas *canvas) {
    for (int32_t i = 0; i < size_area(canvas->size); i++) {
        const Cell cell = canvas->cells[i];
        CHECK(cell.glyph.ascii >= ' ' && cell.glyph.ascii <= '~' && cell.glyph.unicode >= ' ');
        CHECK_THAT(cell.ink.fore >= 16 && cell.ink.back >= 16 && cell.ink.fore != cell.ink.back,
                   "%c at %d,%d is in %d on %d", cell.glyph.ascii, i % canvas->size.width,
                   i / canvas->size.width, cell.ink.fore, cell.ink.back);
    }
}

/* Deeper levels have the locks, relics and crowds that random keys would never reach. */
static void let_a_bot_play(Desk *desk, int32_t depth) {
    Bot *bot = bot_new(POLICY_CAREFUL);
    while (desk->view->level.depth < depth && !phase_is_over(desk->view->phase)) {
        const Refusal refusal = game_apply(desk->game, bot_choose(bot, desk->view), &desk->events);
        ui_tell(desk->ui, desk->view, refusal, &desk->events);
    }
    bot_free(bot);
}

TEST(random_keys_clicks_and_sizes_always_draw_a_printable_screen) {
    for (int32_t seed = 0; seed < test_cases(8, 200); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "keys", 0);
        Desk *desk = seed % 4 == 3 ? desk_wander((uint64_t)seed, (Size){150, 40})
                                   : desk_play((uint64_t)seed);
        if (!desk->view->sandbox)
            let_a_bot_play(desk, 1 + seed * 3 % LAST_DEPTH);
        for (int32_t i = 0; i < PACK_SLOTS; i++)
            desk->game->hero.pack[i] = one_of(any_carried_kind(&rng));
        for (int32_t i = 0; i < test_cases(400, 1000); i++) {
            if (rng_percent(&rng, 10))
                desk->window = random_window(&rng);
            const Key key = random_key(&rng, desk->window);
            desk_key(desk, key);
            check_printable(&desk->canvas);
        }
        desk_free(desk);
    }
}
