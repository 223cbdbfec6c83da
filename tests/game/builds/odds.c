/* Look mode's figures, held against the blow that lands, with random builds in random fights. */
#include "game/builds/stage.h"
#include "game/content/elites.h"
#include "game/rules/ground/fire.h"
#include "support/builds.h"
#include "support/kinds.h"

enum { PLENTY = 400, GREATEST_BLOW = 150 };

static void afflict_at_random(Actor *actor, Rng *rng) {
    const Kind status = any_kind_of(rng, CATEGORY_STATUS);
    if (rng_percent(rng, 50) && !(is_player(actor) && kind_has(status, TAG_HELPLESS)))
        status_set(&actor->statuses, status, 3);
    if (kind_has(status, TAG_DOZING) && !is_player(actor))
        actor->mood = MOOD_ASLEEP;
}

static void add_monster(Game *game, Rng *rng, Point at) {
    const Kind kind = any_kind_of(rng, CATEGORY_MONSTER), elite = any_kind_of(rng, CATEGORY_ELITE);
    if (kind_has(kind, TAG_ALLY) || !is_vacant(game, at))
        return;
    Actor *monster = monster_add(game, kind, at, (Mood)rng_below(rng, MOOD_FLEEING));
    monster->health = monster->max_health = PLENTY;
    monster->elite = rng_percent(rng, 50) && elite_suits(elite, kind) ? elite : KIND_NONE;
    monster->facing = (Direction)rng_below(rng, DIRECTIONS);
    afflict_at_random(monster, rng);
}

static Game *draw_fight(int32_t number) {
    static const Kind covers[] = {KIND_WATER, KIND_GREASE, KIND_ICE, KIND_TALL_CAPS};
    Rng rng = rng_stream(1, "fight", number);
    Game *game = stage_equip(number % 2 ? SCENE(TWO_ROOMS("#..@..',,,'.....#"))
                                        : SCENE(LOOP("#....@',,,'.....#")));
    give_random_build(game, (uint64_t)number);
    scene_set_health(PLENTY, PLENTY);
    game->hero.whetstones = rng_below(&rng, 8);
    afflict_at_random(&game->actors[PLAYER], &rng);
    if (rng_percent(&rng, 25))
        stage_seep();
    for (int32_t i = 0; i < 9; i++) {
        const Point at = {rng_between(&rng, 1, 7), rng_between(&rng, 1, 3)};
        if (i < 4)
            add_monster(game, &rng,
                        point_step(game->view.at, (Direction)rng_below(&rng, DIRECTIONS)));
        else if (i < 8)
            cover_with(game, covers[rng_below(&rng, COUNT_OF(covers))], at);
        else if (rng_percent(&rng, 30))
            ignite(game, at);
    }
    game_refresh(game);
    return game;
}

/* What the player's own blow did on a cell; -1 if there was none. */
static int32_t blow_on(const Events *events, Point at) {
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if ((event->type == EVENT_HIT || event->type == EVENT_AMBUSH) &&
            event->who == KIND_PLAYER && point_equal(event->at, at))
            return event->amount;
    return -1;
}

TEST(the_blow_that_is_shown_is_the_blow_that_lands_with_any_build) {
    static Events events;
    int32_t blows = 0;
    for (int32_t number = 0; number < test_cases(600, 20000); number++) {
        Game *game = draw_fight(number);
        const Sighting seen = game->view.sightings[0];
        const Command strike = {.type = COMMAND_STRIKE, .target = seen.at};
        if (game_apply(game, strike, &events) != ACCEPTED)
            continue;
        const int32_t dealt = max32(0, blow_on(&events, seen.at));
        CHECK_THAT(dealt == seen.dealt && dealt < GREATEST_BLOW, "fight %d: %d is not %d", number,
                   dealt, seen.dealt);
        blows++;
    }
    CHECK(blows > 300);
}
