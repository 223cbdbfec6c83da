#include "game/level/descent.h"

#include "game/generation.h"
#include "game/level/setup.h"
#include "game/rules/combat.h"
#include "game/rules/hooks.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

#include <stdlib.h>
#include <string.h>

enum { REST_SHARE = 3 };

static const RdLevel *make_level(const Game *game, RdGenerator *generator, LevelId id,
                                 Failure *failure) {
    const RdOptions options =
        game->view.sandbox ? game->wander_options[id.depth - 1] : theme_options(id.theme);
    return generate(generator, &options, game->view.seed.value, level_number(id), NULL, failure);
}

/* A key is good for its own level only. */
static void drop_keys(Hero *hero) {
    for (int32_t i = hero->owned_count - 1; i >= 0; i--)
        if (category_of(hero->owned[i]) == CATEGORY_KEY)
            hero_lose(hero, hero->owned[i]);
}

bool enter_level(Game *game, LevelId id, Failure *failure) {
    RdGenerator *generator = generator_new();
    const RdLevel *level = make_level(game, generator, id, failure);
    if (level) {
        Things things = {0};
        game->view.level = id;
        if (!game->view.sandbox)
            furnish(&things, level, game->view.seed.value, id);
        setup_level(game, level, &things);
        free(things.items);
        announce(game, (Event){.type = EVENT_ARRIVED, .amount = id.depth, .at = level->start});
        drop_keys(&game->view.hero);
        run_hooks(game, ON_LEVEL_BEGUN, &game->actors[PLAYER], NULL, level->start);
    }
    rd_generator_free(generator);
    return level != NULL;
}

bool can_descend(const Game *game) {
    if (game->view.level.depth == LAST_DEPTH)
        return true;
    Failure failure;
    RdGenerator *generator = generator_new();
    const bool made =
        make_level(game, generator, level_at(game->view.level.depth + 1), &failure) != NULL;
    rd_generator_free(generator);
    return made;
}

static void offer_relics(Game *game) {
    Kind relics[KIND_COUNT];
    int32_t count = 0;
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_RELIC && !hero_owns(&game->view.hero, kind))
            relics[count++] = kind;
    Rng rng = rng_stream(game->view.seed.value, "relics", game->view.level.depth);
    for (int32_t i = 0; i < RELIC_CHOICES && count > 0; i++) {
        const int32_t pick = rng_below(&rng, count);
        game->view.choices[i] = relics[pick];
        game->view.hero.met[relics[pick]] = true;
        game->view.phase = PHASE_CHOOSING;
        relics[pick] = relics[--count];
    }
}

void descend(Game *game) {
    View *view = &game->view;
    Actor *player = &game->actors[PLAYER];
    const Theme left = view->level.theme;
    Failure failure;
    view->turn++;
    if (view->level.depth == LAST_DEPTH) {
        view->phase = PHASE_WON;
        announce(game, (Event){.type = EVENT_WON, .at = player->at});
    } else if (enter_level(game, level_at(view->level.depth + 1), &failure) && !view->sandbox) {
        heal(game, player, (player->max_health + REST_SHARE - 1) / REST_SHARE);
        if (view->level.theme != left)
            offer_relics(game);
    }
}

void take_relic(Game *game, Kind relic) {
    memset(game->view.choices, 0, sizeof game->view.choices);
    game->view.phase = PHASE_PLAYING;
    pack_add(game, one_of(relic));
}
