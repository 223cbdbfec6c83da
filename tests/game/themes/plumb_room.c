/* Each of the Plumbwright's tools: its question, and the answer to it. */
#include "game/maps.h"

#include "game/preview.h"
#include "game/rules/graph/distances.h"
#include "game/rules/ground/fire.h"
#include "game/tools.h"
#include "ui/words/descriptions.h"

/* clang-format off */
#define GREAT_ROOM(row) \
    "###############   ###", \
    "#.............#   #>#", \
    "#.............#   #.#", \
    "#.............',,,'.#", \
    row, \
    "#.............#", \
    "#.............#", \
    "#.............#", \
    "###############"
/* clang-format on */

static bool holds(uint64_t seed, Kind tool) {
    const Tools tools = tools_of(seed);
    return tools.kinds[0] == tool || tools.kinds[1] == tool;
}

/* Gives him these two, and a player who will last. */
static Actor *arm(Game *game, Kind first, Kind second) {
    while (!holds(game->seed.value, first) || !holds(game->seed.value, second))
        game->seed.value++;
    scene_set_health(200, 200);
    status_set(&scene_monster(KIND_PLUMBWRIGHT)->statuses, KIND_WARDING, 0);
    scene_rouse();
    return scene_monster(KIND_PLUMBWRIGHT);
}

static bool stands_on_mark(const Game *game) {
    return view_spot(&game->view, game->view.at).flags & SPOT_MARKED;
}

static int32_t harm_taken(void) {
    return scene_damage(KIND_PLUMBWRIGHT, KIND_PLAYER);
}

static void check_heavy_blow_taken(void) {
    const int32_t heavy = kind_info(KIND_PLUMBWRIGHT)->heavy;
    CHECK_INT(harm_taken(), heavy);
}

/* It takes him two turns, so anything less would reward standing still. */
TEST(a_marked_blow_is_worse_than_two_plain_ones) {
    const KindInfo *boss = kind_info(KIND_PLUMBWRIGHT);
    CHECK(boss->heavy + boss->heavy > 2 * (boss->harm + boss->harm));
}

TEST(he_takes_no_notice_of_steps_or_a_tipped_cask_until_he_is_attacked) {
    SCENE_AT(LAST_DEPTH, GREAT_ROOM("#...@.........#   ###"));
    const Actor *boss = scene_sleeper(KIND_PLUMBWRIGHT, 6, 4);
    scene_put(KIND_CASK, 4, 3);
    scene_play("lhlhlhl");
    CHECK_INT(scene_act(COMMAND_TIP, 4, 3), ACCEPTED);
    scene_play("..");
    CHECK_INT(boss->mood, MOOD_ASLEEP);
    scene_play("l.");
    CHECK_INT(boss->mood, MOOD_HUNTING);
}

TEST(he_keeps_his_room_until_half_his_health_is_gone_and_then_the_corridors_fall) {
    for (int32_t over_half = 0; over_half < 2; over_half++) {
        const Game *game = SCENE_AT(LAST_DEPTH, TWO_ROOMS("#.>.@.',,,'..P..#"));
        scene_set_health(200, 200);
        scene_rouse();
        Actor *boss = scene_monster(KIND_PLUMBWRIGHT);
        boss->health = boss->max_health / 2 + over_half;
        scene_play("............");
        CHECK_INT(game->view.falls.begun, !over_half);
        CHECK_INT(boss->at.x < 10, !over_half);
    }
}

TEST(every_pair_of_tools_is_dealt_about_equally) {
    static int32_t dealt[KIND_COUNT][KIND_COUNT];
    for (uint64_t seed = 0; seed < 600; seed++)
        dealt[tools_of(seed).kinds[0]][tools_of(seed).kinds[1]]++;
    int32_t pairs = 0;
    EACH_KIND(first)
        EACH_KIND(second)
            if (dealt[first][second] > 0) {
                CHECK(first < second && category_of(first) == CATEGORY_TOOL &&
                      category_of(second) == CATEGORY_TOOL);
                CHECK_BETWEEN(dealt[first][second], 70, 130);
                pairs++;
            }
    CHECK_INT(pairs, 6);
}

TEST(his_tools_are_taught_before_he_is_seen_and_told_by_a_look) {
    Game *game = SCENE(TWO_ROOMS("#@....+,,,+....P#"));
    const Tools tools = tools_of(game->seed.value);
    CHECK_INT(game->view.sighting_count, 0);
    char text[WORDS_SIZE];
    monster_words(&game->view, &(Sighting){.kind = KIND_PLUMBWRIGHT}, text);
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_TOOL)
            CHECK_INT(game->hero.met[kind], holds(game->seed.value, kind));
    for (int32_t i = 0; i < TOOLS_HELD; i++)
        CHECK_HAS(text, rule_text(tools.kinds[i], LAST_DEPTH).text);
}

/* How much he mends in a turn beside the player, on one cell of the great room's middle row. */
static int32_t mended(const char *row, Kind ground) {
    Game *game = SCENE(GREAT_ROOM(row));
    Actor *boss = arm(game, KIND_HOD, KIND_MALLET);
    boss->max_health = 100;
    boss->health = 60;
    if (ground)
        cover_with(game, ground, boss->at);
    scene_play(".");
    return boss->health - 60;
}

TEST(the_hod_mends_him_by_a_wall_but_not_in_the_open_or_in_water) {
    CHECK_INT(mended("#P@...........#   ###", KIND_NONE), 2);
    CHECK_INT(mended("#@P...........#   ###", KIND_NONE), 0);
    CHECK_INT(mended("#P@...........#   ###", KIND_WATER), 0);
    CHECK_HAS(rule_text(KIND_HOD, LAST_DEPTH).text, " 2% ");
}

TEST(the_mallet_fells_the_corridor_that_the_player_hides_in) {
    Game *game = SCENE(LOOP("#....@A,,,A..P..#"));
    scene_play("ll");
    arm(game, KIND_MALLET, KIND_HOD);
    scene_play(".");
    CHECK(scene_known(7, 2).flags & SPOT_MARKED);
    scene_play(".");
    CHECK_INT(scene_spot(7, 2).ground, GROUND_RUBBLE);
    check_heavy_blow_taken();
    CHECK_INT(game->view.at.x, 5);
    CHECK_INT(game->actors[MAX_ACTORS - 1].mood, MOOD_HUNTING);
}

TEST(nothing_more_happens_to_a_player_who_is_dead) {
    Game *game = SCENE(LOOP("#....@A,,,A..P..#"));
    scene_play("ll");
    scene_put(KIND_MARROW_TONIC, 5, 2);
    arm(game, KIND_MALLET, KIND_HOD);
    scene_set_health(1, 40);
    scene_play("..");
    CHECK_INT(game->phase, PHASE_DEAD);
    CHECK_INT(game->view.health, 0);
    CHECK(!scene_event(EVENT_UPGRADED));
}

TEST(the_mallet_costs_a_loop_and_brings_help_unless_the_room_is_on_none) {
    Game *game = SCENE(LOOP("#.@P..',,,'.....#"));
    arm(game, KIND_MALLET, KIND_HOD)->health--;
    scene_play("..");
    CHECK(scene_event(EVENT_COLLAPSE) && scene_event(EVENT_RAISED));

    game = SCENE("#######   #######", "#.....#   #.....#", "#.....',,,'.....#", "###'###   ###'###",
                 "   ,         ,    #######", "###'#########'### #.....#",
                 "#...............','P@..>#", "################# #######");
    arm(game, KIND_MALLET, KIND_HOD)->health--;
    scene_play("............");
    CHECK(!scene_event(EVENT_COLLAPSE) && !scene_event(EVENT_RAISED));
}

TEST(no_step_escapes_the_spirit_level_for_one_who_stays_in_his_water) {
    Game *game = SCENE(GREAT_ROOM("#....@P.......#   ###"));
    arm(game, KIND_SPIRIT_LEVEL, KIND_MALLET);
    scene_play(".");
    CHECK(spot_is_wet(scene_spot(5, 4)) && !stands_on_mark(game));
    scene_play("....");
    CHECK(stands_on_mark(game) && !view_can_step_clear(&game->view));
}

TEST(the_spirit_level_strikes_each_square_once) {
    for (const char *move = "hjkybn."; *move; move++) {
        Game *game = SCENE(GREAT_ROOM("#....@P.......#   ###"));
        arm(game, KIND_SPIRIT_LEVEL, KIND_MALLET);
        scene_play(".....");
        const int32_t before = harm_taken(), shown = game->view.sightings[0].heavy;
        scene_move(*move);
        CHECK_BETWEEN(harm_taken() - before, 1, shown);
    }
}

TEST(one_step_escapes_the_spirit_level_from_the_edge_of_his_water) {
    Game *game = SCENE(GREAT_ROOM("#....@P.......#   ###"));
    arm(game, KIND_SPIRIT_LEVEL, KIND_MALLET);
    scene_play(".hh..");
    CHECK(stands_on_mark(game));
    const int32_t before = harm_taken();
    scene_play("h");
    CHECK_INT(harm_taken(), before);
    CHECK(scene_event(EVENT_MISSED));
}

TEST(no_step_escapes_the_dividers_in_the_open) {
    Game *game = SCENE(GREAT_ROOM("#....@P.......#   ###"));
    arm(game, KIND_DIVIDERS, KIND_MALLET);
    scene_play(".");
    CHECK(stands_on_mark(game) && !view_can_step_clear(&game->view));
    scene_play("h");
    check_heavy_blow_taken();
}

TEST(a_pillar_or_a_doorway_is_shelter_from_the_dividers) {
    Game *game = SCENE(GREAT_ROOM("#....@P.......#   ###"));
    scene_put(KIND_PILLAR, 5, 3);
    arm(game, KIND_DIVIDERS, KIND_MALLET);
    scene_play(".");
    CHECK(stands_on_mark(game));
    scene_play("y");
    CHECK_INT(harm_taken(), 0);

    game = SCENE(GREAT_ROOM("#...........P@#   ###"));
    arm(game, KIND_DIVIDERS, KIND_MALLET);
    scene_play(".");
    CHECK(stands_on_mark(game));
    scene_play("u");
    CHECK_INT(harm_taken(), 0);
}

TEST(the_signs_lead_to_the_plumb_where_he_drops_it) {
    Game *game = SCENE(GREAT_ROOM("#@............#"));
    Actor *boss = scene_hunter(KIND_PLUMBWRIGHT, 2, 4);
    boss->carries = one_of(KIND_PLUMB);
    boss->health = 1;
    game->treasures[game->treasure_count++] = (Treasure){boss->carries, {12, 7}, false, FATE_TAKEN};
    distances_survey(game);
    scene_play("l");
    const Destination *plumb = &game->view.signs.destinations[0];
    CHECK(plumb->item.kind == KIND_PLUMB && plumb->fate == FATE_WAITING);
    CHECK_AT(plumb->waypoint, 2, 4);
}

TEST(a_plumb_that_is_dropped_in_a_corridor_rolls_into_a_room) {
    Game *game = SCENE("#####     #####", "#...#######...#", "#.@.',,,,,'.>.#", "#...#######...#",
                       "#####     #####");
    item_drop(game, one_of(KIND_PLUMB), (Point){6, 2}, false);
    int32_t on_floor = 0;
    for (int32_t y = 1; y <= 3; y++)
        on_floor += scene_spot(3, y).item.kind == KIND_PLUMB;
    CHECK_INT(on_floor, 1);
}
