#include "game/perception/wager_terms.h"

#include "game/preview.h"
#include "game/rules/memory.h"
#include "game/rules/senses.h"
#include "game/rules/wager.h"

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
    if (wager_is_seen(game, seen) || !(player_sees(game, seen) || player_has_come_to(game, room)))
        return false;
    EACH_WAGER(at, game) {
        if (room_at(game, *at) == room && !wager_is_seen(game, *at))
            wager_mark_seen(game, *at);
    }
    return true;
}

static bool is_on_offer(const Game *game, Kind relic) {
    EACH_WAGER(at, game) {
        if (spot_at(game, *at).item.kind == relic)
            return true;
    }
    return false;
}

/* A level is dealt without knowing the player, and nobody can use a relic twice over. */
static void replace_owned_relic(Game *game, Item *prize) {
    const Hero *hero = &game->hero;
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
                         .fixture = spot_at(game, at).fixture,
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
    game->view.terms_count = game->view.wagers_seen = 0;
    /* One wager can show another of its room that comes earlier in the list. */
    bool news[MAX_WAGERS] = {0};
    EACH_WAGER(at, game) {
        news[at - game->wagers] = notice(game, *at);
    }
    EACH_WAGER(at, game) {
        if (!wager_is_seen(game, *at))
            continue;
        Spot spot = spot_at(game, *at);
        replace_owned_relic(game, &spot.item);
        set_item(game, *at, spot.item);
        learn_cell(game, *at);
        game->hero.met[spot.fixture] = true;
        game->view.wagers_seen++;
        list_terms(game, *at);
        if (news[at - game->wagers])
            announce(game, (Event){.type = EVENT_WAGER_SEEN, .what = spot.fixture, .at = *at});
    }
}
