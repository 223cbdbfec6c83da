#include "game/rules/wager.h"

#include "game/rules/memory.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

bool wager_is_seen(const Game *game, Point at) {
    return spot_at(game, at).flags & SPOT_WAGER_SEEN;
}

void wager_mark_seen(Game *game, Point at) {
    spot_in_place(game, at)->flags |= SPOT_WAGER_SEEN;
}

int32_t wager_count(const Game *game, Point at) {
    return spot_at(game, at).wager_count;
}

void wager_set_count(Game *game, Point at, int32_t count) {
    if (wager_is_seen(game, at))
        spot_in_place(game, at)->wager_count = (uint8_t)min32(count, UINT8_MAX - 1);
}

Point wager_find(const Game *game, Kind kind) {
    EACH_WAGER(at, game) {
        if (spot_at(game, *at).fixture == kind)
            return *at;
    }
    return NOWHERE;
}

void wagers_survey(Game *game) {
    game->wager_cell_count = 0;
    for (int32_t i = 0; i < size_area(game->size) && game->wager_cell_count < MAX_WAGERS; i++)
        if (grid_get(&game->spots, i).fixture &&
            kind_info(grid_get(&game->spots, i).fixture)->wager)
            game->wagers[game->wager_cell_count++] = grid_point(game->size, i);
}

/* The player keeps track of a wager that they have seen, wherever they are. */
static void clear(Game *game, Point at) {
    clear_fixture(game, at);
    if (remembered(game, at).fixture)
        learn_cell(game, at);
}

void wager_remove(Game *game, Point at) {
    set_item(game, at, (Item){0});
    clear(game, at);
}

static void tell_of(Game *game, Point at, const char *text, Tone tone) {
    if (wager_is_seen(game, at))
        announce(game, (Event){.type = EVENT_SAID,
                               .who = spot_at(game, at).fixture,
                               .what = spot_at(game, at).item.kind,
                               .at = at,
                               .text = text,
                               .tone = tone});
}

void wagers_tick(Game *game) {
    EACH_WAGER(at, game) {
        const Wager *wager = wager_at(game, *at);
        if (wager->tick && wager->tick(game, *at)) {
            tell_of(game, *at, wager->taken, TONE_GOOD);
            clear(game, *at);
        } else if (wager->serves) {
            if (point_equal(wager_find(game, wager->serves), NOWHERE))
                wager_remove(game, *at);
        } else if (spot_at(game, *at).flags & SPOT_SEEP) {
            tell_of(game, *at, "The Seep has flooded {who}, and its offer is gone.", TONE_BAD);
            wager_remove(game, *at);
        }
    }
}

/* What the pack has no room for stays where the wager stood. */
static void hand_over(Game *game, Point at) {
    Item prize = spot_at(game, at).item;
    while (prize.kind && pack_has_room(&game->hero, prize)) {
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
    learn_cell(game, at);
}

void wager_take(Game *game, Terms terms) {
    const KindInfo *row = kind_info(terms.fixture);
    tell_of(game, terms.at, row->wager->taken, TONE_WARNING);
    clear(game, terms.at);
    if (row->wager->pay)
        row->wager->pay(game, &terms);
    make_noise(game, terms.at, row->loudness);
    if (!phase_is_over(game->phase))
        hand_over(game, terms.at);
}
