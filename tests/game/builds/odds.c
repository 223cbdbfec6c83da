/* Look mode's figures, held against many rolls, with random builds in random fights. */
#include "game/builds/stage.h"
#include "game/content/elites.h"
#include "game/forecast.h"
#include "game/rules/ground/fire.h"
#include "support/builds.h"
#include "support/kinds.h"

enum { ROLLS = 24, PLENTY = 400, GREATEST_BLOW = 150 };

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

static Range blow_part(const Victim *victim) {
    return (Range){victim->harm.low - victim->by_relics.low,
                   victim->harm.high - victim->by_relics.high};
}

static void check_victim(int32_t fight, const Victim *victim, const Sighting *seen,
                         const Events *events) {
    const int32_t dealt = blow_on(events, seen->at);
    const bool bystander = victim->by_relics.high > 0 && blow_part(victim).high == 0;
    const Range shown = bystander ? (Range){0, 0} : seen->dealt;
    CHECK_THAT(max32(0, dealt) >= shown.low && dealt <= shown.high && dealt < GREATEST_BLOW,
               "fight %d: %d is not %d-%d", fight, dealt, shown.low, shown.high);
    int32_t by_relics = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->type == EVENT_HIT && event->actor == seen->id &&
            category_of(event->who) == CATEGORY_RELIC)
            by_relics += event->amount;
    CHECK_THAT(by_relics >= victim->by_relics.low, "fight %d: relics did %d, not %d", fight,
               by_relics, victim->by_relics.low);
}

static bool agrees_with_look(const Forecast *forecast, const Sighting *monster) {
    for (int32_t i = 0; i < forecast->victim_count; i++)
        if (forecast->victims[i].monster == monster)
            return blow_part(&forecast->victims[i]).low == monster->dealt.low &&
                   blow_part(&forecast->victims[i]).high == monster->dealt.high;
    return false;
}

TEST(the_odds_that_are_shown_are_those_that_are_rolled_with_any_build) {
    static Events events;
    static View before;
    int32_t fights = 0, both_ends = 0;
    for (int32_t number = 0; number < test_cases(150, 5000); number++) {
        Range rolled = {INT32_MAX, 0};
        for (int32_t roll = 0; roll < ROLLS; roll++) {
            Game *game = draw_fight(number);
            before = game->view;
            const Command strike = {.type = COMMAND_STRIKE, .target = before.sightings[0].at};
            Forecast forecast;
            view_forecast(&game->view, strike, &forecast);
            if (forecast.victim_count == 0)
                break;
            CHECK(agrees_with_look(&forecast, &game->view.sightings[0]));
            game->rng = rng_stream(1, "roll", roll);
            CHECK_INT(game_apply(game, strike, &events), ACCEPTED);
            for (int32_t i = 0; i < forecast.victim_count; i++) {
                const Sighting *seen =
                    &before.sightings[forecast.victims[i].monster - game->view.sightings];
                check_victim(number, &forecast.victims[i], seen, &events);
            }
            const int32_t dealt = max32(0, blow_on(&events, strike.target));
            rolled = (Range){min32(rolled.low, dealt), max32(rolled.high, dealt)};
        }
        const Range shown = before.sightings[0].dealt;
        if (rolled.low == INT32_MAX || shown.high - shown.low > 4)
            continue;
        fights++;
        both_ends += rolled.low == shown.low && rolled.high == shown.high;
    }
    /* A narrow range is all but sure to show both its ends, unless it is given too wide. */
    CHECK_THAT(fights > 40 && 100 * both_ends >= 95 * fights, "%d of %d", both_ends, fights);
}

static int32_t harm_taken(const Events *events) {
    int32_t harm = 0;
    for (int32_t i = 0; i < events->count && events->items[i].type != EVENT_TURNS_LOST; i++)
        if (events->items[i].type == EVENT_HIT && events->items[i].whom == KIND_PLAYER)
            harm += events->items[i].amount;
    return harm;
}

static bool sees_every_monster(Game *game) {
    bool all = true;
    EACH_MONSTER(monster, game) {
        all = all && view_monster_at(&game->view, monster->at);
    }
    return all;
}

TEST(no_blow_of_any_build_brings_more_harm_than_was_forecast) {
    static Events events;
    int32_t hurts = 0;
    for (int32_t number = 0; number < test_cases(3000, 30000); number++) {
        Game *game = draw_fight(number);
        Rng rng = rng_stream(1, "health", number);
        game->actors[PLAYER].statuses = (Statuses){0};
        EACH_MONSTER(monster, game) {
            monster->health = monster->max_health = rng_between(&rng, 3, 40);
        }
        if (number % 4 == 0 && view_has_company(&game->view))
            cover_with(game, KIND_PUFFBALL, game->view.sightings[0].at);
        game_refresh(game);
        for (int32_t turn = 0;
             turn < 6 && view_has_company(&game->view) && sees_every_monster(game); turn++) {
            const Command strike = {.type = COMMAND_STRIKE, .target = game->view.sightings[0].at};
            const Command step = {.type = COMMAND_MOVE,
                                  .direction = (Direction)rng_below(&rng, DIRECTIONS)};
            const Command command = rng_percent(&rng, 70) ? strike : step;
            Forecast forecast;
            view_forecast(&game->view, command, &forecast);
            game_apply(game, command, &events);
            CHECK_THAT(harm_taken(&events) <= forecast.worst,
                       "fight %d, turn %d: took %d, not at most %d", number, turn,
                       harm_taken(&events), forecast.worst);
            hurts += harm_taken(&events) > 0;
        }
    }
    CHECK(hurts > 100);
}
