#include "game/level/descent.h"

#include "game/generation.h"
#include "game/level/setup.h"
#include "game/relic_offer.h"
#include "game/rules/fight/combat.h"
#include "game/rules/hooks.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"
#include "game/view/damage.h"

#include <stdlib.h>
#include <string.h>

enum { REST_SHARE = 3 }; /* the stairs heal this part of full health */

static bool make_level(Game *game, LevelId id, Failure *failure) {
    const uint64_t seed = game->seed.value;
    const RdOptions options = requested_options(&game->request, seed, id);
    RdGenerator *generator = generator_new();
    const RdLevel *level = generate(generator, &options, seed, level_number(id), NULL, failure);
    if (level) {
        Things things = {0};
        game->level = id;
        if (!game->sandbox)
            furnish(&things, level, seed, id);
        setup_level(game, level, &things);
        free(things.items);
    }
    rd_generator_free(generator);
    return level != NULL;
}

/* By the second stair if the player stands on it, and otherwise by the first. */
static LevelId level_below(const Game *game) {
    LevelRequest request = game->request;
    if (point_equal(player_at(game), game->layout.second_exit))
        request.side = 1;
    return requested_level(&request, game->seed.value, game->level.depth + 1);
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
    const int32_t depth = game->level.depth;
    announce(game, (Event){.type = EVENT_ARRIVED, .amount = depth, .at = game->layout.start});
    game->kits_lie_out = false;
    leave_level_behind(&game->hero);
    run_hooks(game, ON_LEVEL_BEGUN, &game->actors[PLAYER], NULL, game->layout.start);
}

bool enter_level(Game *game, LevelId id, Failure *failure) {
    if (!make_level(game, id, failure))
        return false;
    arrive(game);
    return true;
}

void offer_relics(Game *game, int32_t depth) {
    const RelicOffer offer = relic_offer(game->seed.value, depth, &game->hero);
    for (int32_t i = 0; i < offer.count; i++) {
        game->choices[i] = offer.relics[i];
        game->hero.met[offer.relics[i]] = true;
    }
}

/* A level that release 2 saved has no warden's casket, and then the stairs offer the relics. */
static bool has_casket(const Game *game) {
    for (int32_t i = 0; i < game->treasure_count; i++)
        if (game->treasures[i].item.kind == KIND_CASKET)
            return true;
    return false;
}

void descend(Game *game) {
    Actor *player = &game->actors[PLAYER];
    const bool won = game->level.depth == LAST_DEPTH;
    const bool had_warden = has_casket(game);
    /* Only a wanderer's own options can fail to give a next level. */
    if (!won && !make_level(game, level_below(game), &(Failure){0})) {
        say(game, TONE_PLAIN,
            "These options give no next level. Try fewer rooms or a larger size.");
        return;
    }
    game->turn++;
    close_call_keep(&game->hero.narrowest_escape, game->hero.closest_call);
    game->hero.closest_call = (CloseCall){0};
    if (won) {
        game->phase = PHASE_WON;
        announce(game, (Event){.type = EVENT_WON, .at = player->at});
        return;
    }
    const bool short_rest = rank_has_rule(game->hero.rank, KIND_SHORT_REST);
    const int32_t uses = game->hero.verb_uses;
    arrive(game);
    if (short_rest)
        game->hero.verb_uses = min32(game->hero.verb_uses, uses + 1);
    heal(game, player,
         short_rest ? healing_of(KIND_SHORT_REST, player->max_health)
                    : (player->max_health + REST_SHARE - 1) / REST_SHARE);
    if (game->sandbox)
        return;
    if (dungeon_strength(game->level.depth) > dungeon_strength(game->level.depth - 1))
        announce(game, (Event){.type = EVENT_SAID,
                               .text = "From here, fire, traps, pushes and your trade skill do {n} "
                                       "times their damage to monsters.",
                               .amount = dungeon_strength(game->level.depth),
                               .tone = TONE_GOOD,
                               .at = player->at});
    if (!had_warden)
        offer_relics(game, game->level.depth);
}

void take_relic(Game *game, Kind relic) {
    memset(game->choices, 0, sizeof game->choices);
    game->phase = PHASE_PLAYING;
    pack_add(game, one_of(relic));
}
