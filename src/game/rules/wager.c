#include "game/rules/wager.h"

#include "game/forecast.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/knowledge.h"

/* NULL once the fitting has gone. */
static const Wager *wager_at(const Game *game, Point at) {
    return kind_info(spot_at(game, at).fixture)->wager;
}

#define EACH_FITTING(at, game)                                                                     \
    for (const Point *(at) = (game)->fittings; (at) < (game)->fittings + (game)->fitting_count;    \
         (at)++)                                                                                   \
        if (wager_at(game, *(at)))

/* A fitting's timer is 0 until it is seen, and then one more than its count. */
bool fitting_is_seen(const Game *game, Point at) {
    return timers_at(game, at)->fixture > 0;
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

static bool player_has_come_to(const Game *game, int32_t room) {
    const Point here = player_at(game);
    EACH_STRAIGHT_DIRECTION(way)
        if (room_at(game, point_step(here, way)) == room)
            return true;
    return room_at(game, here) == room;
}

/* Neither the dark nor a pillar hides a wager from its door. Returns whether it is news. */
static bool notice(Game *game, Point seen) {
    const int32_t room = room_at(game, seen);
    if (fitting_is_seen(game, seen) || !(player_sees(game, seen) || player_has_come_to(game, room)))
        return false;
    EACH_FITTING(at, game) {
        if (room_at(game, *at) == room && !fitting_is_seen(game, *at))
            timers_at(game, *at)->fixture = 1;
    }
    return true;
}

static bool is_on_offer(const Game *game, Kind relic) {
    EACH_FITTING(at, game) {
        if (spot_at(game, *at).item.kind == relic)
            return true;
    }
    return false;
}

/* A level is dealt without knowing the player, and nobody can use a relic twice over. */
static void replace_owned_relic(Game *game, Item *prize) {
    const Hero *hero = &game->view.hero;
    if (category_of(prize->kind) != CATEGORY_RELIC || !hero_owns(hero, prize->kind))
        return;
    for (int32_t i = 1; i < KIND_COUNT; i++) {
        const Kind other = (Kind)((prize->kind + i) % KIND_COUNT);
        if (category_of(other) == CATEGORY_RELIC && !hero_owns(hero, other) &&
            !is_on_offer(game, other)) {
            *prize = one_of(other);
            return;
        }
    }
}

static void list_terms(Game *game, Point at) {
    View *view = &game->view;
    const Wager *wager = wager_at(game, at);
    const Terms usual = {.prize = wager->prize ? wager->prize : "{gain}",
                         .price = wager->price,
                         .at = at,
                         .fitting = spot_at(game, at).fixture,
                         .refusal = wager->stake == STAKE_TASK ? REFUSED_SHUT : ACCEPTED,
                         .stake = wager->stake,
                         .gain = spot_at(game, at).item};
    const int32_t first = view->terms_count;
    for (int32_t i = 0; i < max32(1, wager->options) && view->terms_count < MAX_TERMS; i++) {
        Terms terms = usual;
        terms.option = i;
        if (wager->quote && !wager->quote(game, &terms))
            continue;
        if (terms.refusal == ACCEPTED && wager->needs_calm && view_is_in_fight(view))
            terms.refusal = REFUSED_IN_FIGHT;
        view->terms[view->terms_count++] = terms;
    }
    if (view->terms_count == first && first < MAX_TERMS) {
        view->terms[view->terms_count] = usual;
        view->terms[view->terms_count++].refusal = REFUSED_CANNOT_PAY;
    }
}

void wagers_refresh(Game *game) {
    game->view.terms_count = game->view.fittings_seen = 0;
    EACH_FITTING(at, game) {

        const bool news = notice(game, *at);
        if (!fitting_is_seen(game, *at))
            continue;
        Spot spot = spot_at(game, *at);
        replace_owned_relic(game, &spot.item);
        set_item(game, *at, spot.item);
        view_learn(game, *at);
        game->view.hero.met[spot.fixture] = true;
        game->view.fittings_seen++;
        list_terms(game, *at);
        if (news)
            announce(game, (Event){.type = EVENT_WAGER_SEEN, .what = spot.fixture, .at = *at});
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
