/* The outlook, held against what really happens. */
#include "auto/outlook.h"

#include "game/rules/ground/fire.h"
#include "game/themes/open_floor.h"
#include "ui/words/intent.h"
#include "ui/words/previews.h"

#include <stdio.h>
#include <string.h>

static Outlook outlook;

static const Outlook *look_ahead(const Game *game) {
    outlook_fill(&outlook, &game->view);
    return &outlook;
}

static Intent first_intent(const Game *game) {
    return intent_of(&game->view, &look_ahead(game)->staying.outcomes[0]);
}

static Game *face(Kind kind, int32_t x) {
    Game *game = SCENE(FLOOR("#....@......#"));
    scene_set_health(200, 200);
    scene_hunter(kind, x, 3);
    return game;
}

TEST(an_intent_to_hit_gives_the_harm_that_staying_brings) {
    int32_t hitters = 0;
    for (const KindId *kind = kinds_in(CATEGORY_MONSTER); *kind; kind++) {
        const Game *game = face(*kind, 6);
        for (int32_t turn = 0; turn < 3 && game->view.sighting_count == 1; turn++) {
            const Intent intent = first_intent(game);
            const int32_t before = scene_damage(*kind, KIND_PLAYER);
            scene_play(".");
            char wanted[sizeof intent.brief];
            const int32_t harm = scene_damage(*kind, KIND_PLAYER) - before;
            snprintf(wanted, sizeof wanted, "hits %d", harm);
            CHECK(intent.text[0] && intent.brief[0]);
            CHECK_THAT(harm == 0 || (strlen(wanted) == strcspn(intent.brief, ",") &&
                                     strstr(intent.brief, wanted)),
                       "the %s: %s, for %d", kind_info(*kind)->name, intent.brief, harm);
            hitters += harm > 0;
        }
    }
    CHECK(hitters > 30);
}

TEST(an_intent_says_why_a_monster_stays_put) {
    const Game *game = SCENE(FLOOR("#....@......#"));
    scene_sleeper(KIND_CRUMBLER, 9, 3);
    CHECK_HAS(first_intent(game).text, "wakes in ");
    CHECK_HAS(first_intent(game).brief, "asleep");
    game = face(KIND_GLUTTON_SLUG, 11);
    int32_t rests = 0;
    for (int32_t turn = 0; turn < 3; turn++) {
        const Intent intent = first_intent(game);
        const Point before = game->view.sightings[0].at;
        scene_play(".");
        const bool rested = point_equal(before, game->view.sightings[0].at);
        CHECK_HAS(intent.text, rested ? "slow: waits" : "steps");
        rests += rested;
    }
    CHECK_INT(rests, 1);
}

TEST(a_step_is_called_safe_only_if_it_costs_no_health) {
    int32_t counts[STEP_UNSAFE + 1] = {0};
    for (const KindId *kind = kinds_in(CATEGORY_MONSTER); *kind; kind++)
        EACH_DIRECTION(way) {
            const Game *game = face(*kind, 6);
            const StepSafety safety = look_ahead(game)->steps[way];
            counts[safety]++;
            scene_apply((Command){.type = COMMAND_MOVE, .direction = way});
            CHECK_THAT(safety != STEP_SAFE || game->view.health == 200, "the %s",
                       kind_info(*kind)->name);
            CHECK(safety == STEP_NONE || way != EAST || kind_has(*kind, TAG_ALLY));
        }
    CHECK(counts[STEP_SAFE] > 30 && counts[STEP_UNSAFE] > 30);
}

TEST(a_payoff_counts_those_that_the_verb_then_kills) {
    Game *game = SCENE(FLOOR("#....@......#"));
    game->hero.verb_uses = 1;
    scene_sleeper(KIND_CRUMBLER, 8, 1);
    CHECK(!verb_payoff(look_ahead(game)));
    scene_hunter(KIND_CRUMBLER, 9, 1);
    const Payoff *payoff = verb_payoff(look_ahead(game));
    CHECK(payoff != NULL);
    CHECK_HAS(payoff_words(payoff).text, "kills 2");
    CHECK_INT(scene_apply(payoff->command), ACCEPTED);
    CHECK(!scene_monster(KIND_CRUMBLER));
}

TEST(a_blow_is_explained_by_sums_that_come_to_what_it_does) {
    Game *game = SCENE(FLOOR("#....@......#"));
    char text[WORDS_SIZE], wanted[WORDS_SIZE];
    const int32_t base = kind_info(game->hero.weapon.kind)->harm;
    scene_sleeper(KIND_SUET, 6, 3);
    snprintf(wanted, sizeof wanted, "You deal %d (trowel %d, +%d by surprise).", 2 * base, base,
             base);
    CHECK_HAS(fight_words(&game->view, game->view.sightings, text), wanted);
    scene_play("l");
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_SUET), 2 * base);
    CHECK(!strstr(fight_words(&game->view, game->view.sightings, text), "trowel"));
}

TEST(a_payoff_names_the_status_that_it_would_cost_the_player) {
    Game *game = SCENE(FLOOR("#....@......#"));
    game->hero.trade = KIND_THIEF;
    game->hero.verb_uses = 1;
    cover_with(game, KIND_PUFFBALL, (Point){6, 3});
    scene_hunter(KIND_MANGLER, 6, 3);
    const Payoff *payoff = verb_payoff(look_ahead(game));
    CHECK(payoff != NULL);
    CHECK_HAS(payoff_words(payoff).brief, ", you are drowsed");
}
