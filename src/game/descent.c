#include "descent.h"

#include "combat.h"
#include "dungeon/generate.h"
#include "knowledge.h"
#include "pack.h"
#include "senses.h"
#include "setup.h"

#include <stdlib.h>
#include <string.h>

enum { REST_SHARE = 3 };

static const Level *make_level(const Game *game, Generator *generator, int32_t depth,
                               Failure *failure) {
    const DungeonOptions options =
        game->view.wandering ? game->wander_options[depth - 1] : theme_options(depth);
    return generate(generator, &options, game->view.seed.value, depth, NULL, failure);
}

static bool is_sensed_by_lodestone(const Spot *spot) {
    const Category item = category_of(spot->item);
    return spot->fixture == KIND_CHEST || item == CATEGORY_KEY || item == CATEGORY_UPGRADE;
}

/* What a relic does once, at the start of a level. */
static void wake_relic(Game *game, Kind relic) {
    View *view = &game->view;
    if (relic == KIND_SLOW_GLASS && view->seep_turns != NO_SEEP) {
        view->seep_turns += view->seep_turns / 2;
        game->seep_pace += game->seep_pace / 2;
    }
    if (relic != KIND_SURVEYORS_CORD && relic != KIND_LODESTONE)
        return;
    for (int32_t i = 0; i < size_area(view->size); i++)
        if (relic == KIND_LODESTONE ? is_sensed_by_lodestone(&game->spots[i])
                                    : game->spots[i].ground != GROUND_FLOOR)
            view_learn(game, grid_point(view->size, i));
}

bool enter_depth(Game *game, int32_t depth, Failure *failure) {
    Generator *generator = generator_new();
    const Level *level = make_level(game, generator, depth, failure);
    if (level) {
        Things things = {0};
        game->view.depth = depth;
        if (!game->view.wandering)
            furnish(&things, level, game->view.seed.value, depth);
        setup_level(game, level, &things);
        free(things.items);
        announce(game, (Event){.type = EVENT_ARRIVED, .amount = depth, .at = level->start});
        for (Kind kind = KIND_FIRST_ITEM; kind < KIND_FIRST_FEATURE; kind++) {
            game->view.hero.owns[kind] &= category_of(kind) != CATEGORY_KEY;
            if (hero_owns(game, kind))
                wake_relic(game, kind);
        }
    }
    generator_free(generator);
    return level != NULL;
}

bool can_descend(const Game *game) {
    if (game->view.depth == LAST_DEPTH)
        return true;
    Failure failure;
    Generator *generator = generator_new();
    const bool made = make_level(game, generator, game->view.depth + 1, &failure) != NULL;
    generator_free(generator);
    return made;
}

static void offer_relics(Game *game) {
    Kind relics[KIND_COUNT];
    int32_t count = 0;
    for (Kind kind = KIND_FIRST_ITEM; kind < KIND_FIRST_FEATURE; kind++)
        if (category_of(kind) == CATEGORY_RELIC && !hero_owns(game, kind))
            relics[count++] = kind;
    Rng rng = rng_stream(game->view.seed.value, "relics", game->view.depth);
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
    const Theme left = theme_at(view->depth);
    Failure failure;
    view->turn++;
    if (view->depth == LAST_DEPTH) {
        view->phase = PHASE_WON;
        announce(game, (Event){.type = EVENT_WON, .at = player->at});
    } else if (enter_depth(game, view->depth + 1, &failure) && !view->wandering) {
        heal(game, player, (player->max_health + REST_SHARE - 1) / REST_SHARE);
        if (theme_at(view->depth) != left)
            offer_relics(game);
    }
}

void take_relic(Game *game, Kind relic) {
    memset(game->view.choices, 0, sizeof game->view.choices);
    game->view.phase = PHASE_PLAYING;
    pack_add(game, relic);
    wake_relic(game, relic);
}
