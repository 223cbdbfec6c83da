/* The search for a way out, on drawn scenes and on the deaths of bots. */
#include "review/way_out.h"
#include "review/planner/planner.h"
#include "support/deaths.h"
#include "support/grids.h"
#include "support/scene.h"
#include "support/secrets.h"
#include "ui/plain.h"
#include "ui/words/practice.h"
#include "ui/words/review.h"

#include <stdlib.h>
#include <string.h>

static Events events;

/* The player stands still until they die. */
static Timeline wait_for_death(Game *game) {
    Timeline timeline = {0};
    timeline_begin(&timeline, game);
    while (game->phase == PHASE_PLAYING && game->turn < 60) {
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
        LIST_PUSH(timeline.commands, (Command){.type = COMMAND_WAIT});
    }
    CHECK_INT(game->phase, PHASE_DEAD);
    return timeline;
}

static const char *told(Timeline timeline) {
    static char text[2 * WORDS_SIZE];
    char losses[WORDS_SIZE];
    Review *review = review_start(&timeline);
    const Findings *findings = review_wait(review);
    CHECK(review_findings(review) == findings);
    way_out_words(findings, text);
    snprintf(text + strlen(text), WORDS_SIZE + 1, " %s", losses_words(findings, losses));
    review_free(review);
    timeline_free(&timeline);
    return text;
}

static void add_unbeatable_hunter(int32_t x, int32_t y) {
    Actor *hunter = scene_hunter(KIND_SOPLING, x, y);
    hunter->health = hunter->max_health = 500;
    scene_set_health(1, 20);
}

TEST(the_way_out_is_from_the_latest_turn_that_has_one) {
    Game *game = SCENE("#########", "#>@.....#", "#########");
    add_unbeatable_hunter(7, 1);
    const Timeline timeline = wait_for_death(game);
    char expected[WORDS_SIZE];
    snprintf(
        expected, sizeof expected,
        "On turn %d you could have lived: step west, then take the stairs. You leave with 1 HP.",
        game->turn - 1);
    CHECK_HAS(told(timeline), expected);
}

TEST(with_no_way_out_it_says_how_far_it_looked_and_where_the_health_went) {
    Game *game = SCENE("########", "#@...#>#", "########");
    add_unbeatable_hunter(4, 1);
    const char *text = told(wait_for_death(game));
    CHECK_HAS(text, "No way out was found, looking back as far as turn 0.");
    CHECK_HAS(text, "on this level: sopling ");
}

TEST(a_search_that_is_stopped_finds_nothing) {
    Game *game = SCENE("#########", "#>@.....#", "#########");
    add_unbeatable_hunter(7, 1);
    Timeline timeline = wait_for_death(game);
    const atomic_bool stop = true;
    CHECK_INT(way_out_search(&timeline, &stop).branch.commands.count, 0);
    timeline_free(&timeline);
}

static bool is_hunted(const Game *game) {
    for (int32_t id = 1; id < MAX_ACTORS; id++) {
        const Actor *actor = &game->actors[id];
        bool is_ally = false;
        for (int32_t i = 0; i < actor->statuses.count; i++)
            is_ally |= kind_has(actor->statuses.items[i].kind, TAG_ALLY);
        if (actor->kind && actor->mood == MOOD_HUNTING && !is_ally)
            return true;
    }
    return false;
}

/* Each command goes through the words of plain play, to the real rules. */
static void check_escapes(const Timeline *timeline, const WayOut *way, uint64_t seed) {
    Game *game = timeline_game(timeline, way->branch.from);
    const int32_t depth = game->level.depth;
    CHECK_INT(game->turn, way->turn);
    for (int32_t i = 0; i < way->branch.commands.count; i++) {
        const CommandLine line = plain_command_line(&game->view, way->branch.commands.items[i]);
        Order order;
        Failure failure;
        CHECK_THAT(plain_parse(&game->view, &(DoorNumbers){0}, line.text, &order, &failure) &&
                       order.type == ORDER_COMMAND &&
                       game_apply(game, order.command, &events) == ACCEPTED,
                   "seed %d: %s", (int)seed, line.text);
    }
    const bool left = game->level.depth > depth || game->phase == PHASE_WON;
    CHECK_THAT(game->phase != PHASE_DEAD && left == way->leaves && (left || !is_hunted(game)),
               "seed %d", (int)seed);
    game_free(game);
}

TEST(every_way_out_escapes_in_the_real_game) {
    int32_t deaths = 0, found = 0;
    for (uint64_t seed = 1; deaths < test_cases(5, 400); seed++) {
        Timeline timeline = {0};
        if (death_timeline(seed, seed % 8 == 0 ? POLICY_CAREFUL : POLICY_LAZY, &timeline)) {
            const WayOut way = way_out_search(&timeline, NULL);
            deaths++;
            found += way_out_is_found(&way);
            if (way_out_is_found(&way))
                check_escapes(&timeline, &way, seed);
            free(way.branch.commands.items);
        }
        timeline_free(&timeline);
    }
    CHECK(10 * found >= 8 * deaths);
}

/* A scrambled secret may be one that the player senses, and then there is nothing to compare. */
static bool check_same_plan(Planner *planner, const Game *game, uint64_t seed) {
    Game *scrambled = game_clone(game);
    Rng rng = rng_stream(seed, "secrets", 0);
    secrets_scramble(scrambled, &rng);
    const bool looks_the_same = grid_first_difference(&game->memory, &scrambled->memory) == -1 &&
                                game->view.sighting_count == scrambled->view.sighting_count;
    const Plan plan = planner_plan(planner, &game->view, 300);
    const Plan other = planner_plan(planner, &scrambled->view, 300);
    game_free(scrambled);
    CHECK_THAT(!looks_the_same ||
                   (other.count == plan.count && memcmp(other.commands, plan.commands,
                                                        (size_t)plan.count * sizeof(Command)) == 0),
               "seed %d", (int)seed);
    return looks_the_same && plan.count > 0;
}

TEST(no_secret_changes_a_plan) {
    Planner *planner = planner_new();
    Timeline timeline = {0};
    int32_t compared = 0;
    for (uint64_t seed = 1; compared < test_cases(4, 200); seed++)
        if (death_timeline(seed, POLICY_RECKLESS, &timeline)) {
            Game *game = timeline_game(&timeline, max32(0, timeline.commands.count - 4));
            compared += check_same_plan(planner, game, seed);
            game_free(game);
        }
    timeline_free(&timeline);
    planner_free(planner);
}

TEST(a_move_in_words_tells_its_target_from_every_other_square) {
    const Game *game = SCENE("#########", "#>@.....#", "#.......#", "#########");
    scene_give(KIND_EMBER_JAR);
    scene_sleeper(KIND_CRUMBLER, 6, 1);
    scene_sleeper(KIND_CRUMBLER, 7, 2);
    scene_sleeper(KIND_SOT, 7, 1);
    scene_play(".");
    Command use = {.type = COMMAND_USE, .slot = 0, .target = {4, 1}};
    while (game->hero.pack[use.slot].kind != KIND_EMBER_JAR)
        use.slot++;
    CHECK_TEXT(move_words(&game->view, use).text, "use the ember jar on the square (2 east)");
    use.target = (Point){7, 2};
    CHECK_TEXT(move_words(&game->view, use).text,
               "use the ember jar on the crumbler (5 east 1 south)");
    use.target = (Point){7, 1};
    CHECK_TEXT(move_words(&game->view, use).text, "use the ember jar on the sot");
}

TEST(a_scratch_is_not_told_as_a_narrow_escape) {
    View *view = &SCENE("####", "#>@#", "####")->view;
    char text[WORDS_SIZE];
    view->hero.narrowest_escape =
        (CloseCall){.depth = 1, .cause = KIND_SOT, .health = 11, .max_health = 20};
    CHECK_TEXT(narrowest_escape_words(view, text), "");
    view->hero.narrowest_escape.health = 10;
    CHECK_TEXT(narrowest_escape_words(view, text), "on level 1, a sot left you with 10 of 20 HP.");
}
