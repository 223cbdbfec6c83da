#include "game/level/descent.h"

#include "game/generation.h"
#include "game/level/prefetch.h"
#include "game/level/setup.h"
#include "game/relic_offer.h"
#include "game/rules/fight/combat.h"
#include "game/rules/hooks.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

#include <stdlib.h>
#include <string.h>

enum { REST_SHARE = 3 };

bool make_level(Game *game, LevelId id, Failure *failure) {
    const uint64_t seed = game->view.seed.value;
    const RdOptions options = requested_options(&game->request, seed, id);
    RdGenerator *generator = generator_new();
    const RdLevel *level = generate(generator, &options, seed, level_number(id), NULL, failure);
    if (level) {
        Things things = {0};
        game->view.level = id;
        if (!game->view.sandbox)
            furnish(&things, level, seed, id);
        setup_level(game, level, &things);
        free(things.items);
    }
    rd_generator_free(generator);
    return level != NULL;
}

LevelId level_below(const Game *game) {
    LevelRequest request = game->request;
    if (point_equal(player_at(game), game->second_exit))
        request.side = 1;
    return requested_level(&request, game->view.seed.value, game->view.level.depth + 1);
}

/* Keys and the like are good for their own level only, and the trade's uses come back. */
static void leave_level_behind(Hero *hero) {
    hero->verb_uses = hero_verb_limit(hero);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (kind_has(hero->pack[slot].kind, TAG_FLEETING))
            hero->pack[slot] = (Item){0};
    for (int32_t i = hero->owned_count - 1; i >= 0; i--)
        if (category_of(hero->owned[i]) == CATEGORY_KEY)
            hero_lose(hero, hero->owned[i]);
}

static void arrive(Game *game) {
    const int32_t depth = game->view.level.depth;
    announce(game, (Event){.type = EVENT_ARRIVED, .amount = depth, .at = game->start});
    game->kits_lie_out = false;
    leave_level_behind(&game->view.hero);
    run_hooks(game, ON_LEVEL_BEGUN, &game->actors[PLAYER], NULL, game->start);
    if (game->view.sandbox && depth < LAST_DEPTH)
        game->prefetch = prefetch_start(game);
}

bool enter_level(Game *game, LevelId id, Failure *failure) {
    if (!make_level(game, id, failure))
        return false;
    arrive(game);
    return true;
}

bool can_descend(const Game *game) {
    return !game->prefetch || prefetch_await(game->prefetch);
}

static void offer_relics(Game *game) {
    View *view = &game->view;
    const RelicOffer offer = relic_offer(view->seed.value, view->level.depth, &view->hero);
    for (int32_t i = 0; i < offer.count; i++) {
        view->choices[i] = offer.relics[i];
        view->hero.met[offer.relics[i]] = true;
        view->phase = PHASE_CHOOSING;
    }
}

void descend(Game *game) {
    View *view = &game->view;
    Actor *player = &game->actors[PLAYER];
    Failure failure;
    view->turn++;
    close_call_keep(&view->hero.narrowest_escape, view->hero.closest_call);
    view->hero.closest_call = (CloseCall){0};
    if (view->level.depth == LAST_DEPTH) {
        view->phase = PHASE_WON;
        announce(game, (Event){.type = EVENT_WON, .at = player->at});
    } else if (game->prefetch) {
        prefetch_enter(game);
        arrive(game);
    } else if (enter_level(game, level_below(game), &failure)) {
        const int32_t share = REST_SHARE + view_has(view, TAG_SHORT_REST);
        heal(game, player, (player->max_health + share - 1) / share);
        offer_relics(game);
    }
}

void take_relic(Game *game, Kind relic) {
    memset(game->view.choices, 0, sizeof game->view.choices);
    game->view.phase = PHASE_PLAYING;
    pack_add(game, one_of(relic));
}
