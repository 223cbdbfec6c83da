#include "game/rules/wager.h"

#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/knowledge.h"

/* A fitting's timer is 0 until it is seen, and then one more than its count. */
bool fitting_is_seen(const Game *game, Point at) {
    return timers_at(game, at)->fixture > 0;
}

void fitting_mark_seen(Game *game, Point at) {
    timers_at(game, at)->fixture = 1;
}

int32_t fitting_count(const Game *game, Point at) {
    return max32(0, timers_at(game, at)->fixture - 1);
}

void fitting_set_count(Game *game, Point at, int32_t count) {
    if (fitting_is_seen(game, at))
        timers_at(game, at)->fixture = (uint8_t)min32(count + 1, UINT8_MAX);
}

Point fitting_find(const Game *game, Kind kind) {
    EACH_FITTING(at, game) {
        if (spot_at(game, *at).fixture == kind)
            return *at;
    }
    return NOWHERE;
}

void wagers_survey(Game *game) {
    game->fitting_count = 0;
    for (int32_t i = 0; i < size_area(game->view.size) && game->fitting_count < MAX_FITTINGS; i++)
        if (grid_get(&game->spots, i).fixture &&
            kind_info(grid_get(&game->spots, i).fixture)->wager)
            game->fittings[game->fitting_count++] = grid_point(game->view.size, i);
}

/* The player keeps track of a fitting that they have seen, wherever they are. */
static void clear(Game *game, Point at) {
    clear_fixture(game, at);
    if (view_spot(&game->view, at).fixture)
        view_learn(game, at);
}

void fitting_remove(Game *game, Point at) {
    set_item(game, at, (Item){0});
    clear(game, at);
}

static void tell_of(Game *game, Point at, const char *text, Tone tone) {
    if (fitting_is_seen(game, at))
        announce(game, (Event){.type = EVENT_SAID,
                               .who = spot_at(game, at).fixture,
                               .what = spot_at(game, at).item.kind,
                               .at = at,
                               .text = text,
                               .tone = tone});
}

void wagers_tick(Game *game) {
    EACH_FITTING(at, game) {
        const Wager *wager = wager_at(game, *at);
        if (wager->tick && wager->tick(game, *at)) {
            tell_of(game, *at, wager->taken, TONE_GOOD);
            clear(game, *at);
        } else if (wager->serves) {
            if (point_equal(fitting_find(game, wager->serves), NOWHERE))
                fitting_remove(game, *at);
        } else if (spot_at(game, *at).flags & SPOT_SEEP) {
            tell_of(game, *at, "The Seep has swamped {who}, and the offer is gone.", TONE_BAD);
            fitting_remove(game, *at);
        }
    }
}

/* What the pack has no room for stays where the fitting stood. */
static void hand_over(Game *game, Point at) {
    Item prize = spot_at(game, at).item;
    while (prize.kind && pack_has_room(&game->view.hero, prize)) {
        const Item one = {prize.kind, prize.trait, 1};
        if (--prize.count == 0)
            prize = (Item){0};
        set_item(game, at, prize);
        pack_add(game, one);
    }
    if (prize.kind)
        announce(
            game,
            (Event){.type = EVENT_PACK_FULL, .what = prize.kind, .trait = prize.trait, .at = at});
    view_learn(game, at);
}

void wager_take(Game *game, Terms terms) {
    const KindInfo *row = kind_info(terms.fitting);
    tell_of(game, terms.at, row->wager->taken, TONE_WARNING);
    clear(game, terms.at);
    if (row->wager->pay)
        row->wager->pay(game, &terms);
    make_noise(game, terms.at, row->loudness);
    if (!phase_is_over(game->view.phase))
        hand_over(game, terms.at);
}
