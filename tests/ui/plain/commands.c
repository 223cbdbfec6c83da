/* Plain play's words, both ways, on drawn scenes. */
#include "support/grids.h"
#include "ui/plain.h"

#include "game/maps.h"

#include <string.h>

static char text[4096];
static FILE *out;
static LastReport reported;

static FILE *page(void) {
    out = fmemopen(text, sizeof text, "w");
    CHECK(out != NULL);
    return out;
}

static const char *written(void) {
    fputc('\0', out);
    CHECK(fclose(out) == 0);
    return text;
}

#define SAID(function, ...) (function(page(), __VA_ARGS__), written())

static Order parsed(const View *view, const char *line) {
    Order order;
    Failure failure;
    CHECK_THAT(plain_parse(view, &reported.numbers, line, &order, &failure), "%s: %s", line,
               failure.text);
    return order;
}

static void check_mistake(const View *view, const char *line, const char *answer) {
    Failure failure;
    CHECK_THAT(!plain_parse(view, &reported.numbers, line, &(Order){0}, &failure),
               "%s was understood", line);
    CHECK_HAS(failure.text, answer);
}

static const char *aimed(const View *view, const char *line) {
    const Order order = parsed(view, line);
    CHECK_INT(order.type, ORDER_AIM);
    return SAID(plain_aim, view, order.kind, order.command);
}

TEST(aiming_in_words_names_all_that_would_be_caught) {
    const View *view = game_view(SCENE(HALL("#@...ct...#")));
    scene_give(KIND_EMBER_JAR);
    scene_give(KIND_POULTICE);
    CHECK_TEXT(aimed(view, "aim ember at crumbler"),
               "The ember jar would land 4 east.\n"
               "The crumbler, 4 east, would take 8, and die.\n"
               "The tattle, 5 east, would take 8, and die.\n"
               "You would have HP 40/40.\n");
    CHECK_HAS(aimed(view, "aim 1 at east"), "That would hurt you for 8 (ember jar)!");
    CHECK_TEXT(aimed(view, "aim jar at 8 east"), "That is too far.\n");
    check_mistake(view, "aim poultice", "cannot be aimed");
    check_mistake(view, "use poultice at tattle", "cannot be aimed");
    scene_give(KIND_ELBOW_SLING);
    CHECK_HAS(aimed(view, "aim at tattle"), "The crumbler, 4 east, would take 6, and die.");
}

TEST(a_target_goes_by_name_number_offset_or_nearness) {
    const View *view = game_view(SCENE(HALL("#@..c..c..#")));
    CHECK_AT(parsed(view, "attack").command.target, 4, 2);
    CHECK_AT(parsed(view, "attack crumbler 2").command.target, 7, 2);
    CHECK_AT(parsed(view, "go east 2").goal.target, 3, 2);
    CHECK_AT(parsed(view, "2e 1n").goal.target, 3, 1);
    CHECK_AT(parsed(view, "go to the stairs").goal.target, 9, 3);
    CHECK_INT(parsed(view, "run south east").goal.direction, SOUTH_EAST);
    check_mistake(view, "run", "Say which way");
    check_mistake(view, "attack crumbler 3", "You know of no");
    check_mistake(view, "go 50 west", "outside the level");
    check_mistake(view, "go door 1", "no such door");
    check_mistake(game_view(SCENE(HALL("#@........#"))), "attack", "No monster is in sight");
}

TEST(a_word_that_fits_two_things_gets_a_question) {
    const View *view = game_view(SCENE(HALL("#.@.......#")));
    scene_give(KIND_SOOT_BAG);
    scene_give(KIND_SPARK_COIL);
    check_mistake(view, "drop s", "Which: the soot bag or the spark coil?");
    CHECK_INT(parsed(view, "drop sp").command.slot, 1);
    scene_put(KIND_CASK, 1, 2);
    scene_put(KIND_CASK, 3, 2);
    check_mistake(view, "tip", "Which one?");
    CHECK_AT(parsed(view, "tip west").command.target, 1, 2);
}

TEST(the_pack_is_listed_with_the_numbers_that_name_its_items) {
    const View *view = game_view(SCENE(HALL("#@........#")));
    const Kind gifts[] = {KIND_CLACKER, KIND_POULTICE, KIND_POULTICE, KIND_FELT_COAT,
                          KIND_IRON_KEY};
    for (int32_t i = 0; i < COUNT_OF(gifts); i++)
        scene_give(gifts[i]);
    const char *pack = SAID(plain_pack, view);
    CHECK_HAS(pack, "You wield the trowel");
    CHECK_HAS(
        pack,
        "You wear the felt coat, which blocks up to 1 damage of each hit.\nItem 1, clacker: ");
    CHECK_HAS(pack, "\nItem 2, 2 of poultice: ");
    CHECK_HAS(pack, "\n6 of 8 slots free.\nYou have the iron key: ");
    CHECK_INT(parsed(view, "use 2").kind, KIND_POULTICE);
    CHECK_INT(parsed(view, "about 1").kind, KIND_CLACKER);
    CHECK_INT(parsed(view, "look at clacker").kind, KIND_CLACKER);
    check_mistake(view, "about roundsman", "among the things you have met");
}

TEST(looking_in_words_tells_only_what_is_known) {
    const View *view = game_view(SCENE(HALL("#@.;.c....#")));
    scene_put(KIND_CHEST, 7, 1);
    scene_put(KIND_AWL, 7, 1);
    scene_put(KIND_ALARM, 8, 2);
    CHECK_TEXT(SAID(plain_map, view), "###########\n"
                                      "#......&..#\n"
                                      "#@.;.c....#\n"
                                      "#........>#\n"
                                      "###########\n");
    CHECK_HAS(SAID(plain_look_at, view, ((Point){5, 2})),
              "Monster: crumbler, asleep, wakes in 4 steps, ");
    CHECK_HAS(text, "You deal ");
    CHECK_HAS(SAID(plain_look_at, view, ((Point){7, 1})), "6 east 1 north: Chest: ");
    CHECK(!strstr(text, "awl") && !strstr(text, "Awl"));
    CHECK_TEXT(SAID(plain_look_at, view, ((Point){8, 2})), "7 east: Bare floor.\n");
    CHECK_HAS(SAID(plain_look, view, &reported),
              "You can step north, east, south, north-east, south-east.\n");
    CHECK(!strstr(text, "alarm"));
}

TEST(what_is_known_includes_the_doors_not_yet_gone_through) {
    const View *view = game_view(SCENE(TWO_ROOMS("#@....+,,,+.....#")));
    scene_put(KIND_POULTICE, 3, 1);
    CHECK_TEXT(SAID(plain_known, view),
               "You know of: poultice, 2 east 1 north.\n"
               "You have not found the stairs.\n"
               "Door, 5 east: shut, only way on, unexplored. This way: stairs (1 room).\n");
    check_mistake(view, "go stairs", "not found the stairs");
}

TEST(every_command_that_help_names_is_understood_as_one) {
    const View *view = game_view(SCENE(HALL("#@........#")));
    plain_help(page());
    int32_t verbs = 0;
    for (const char *line = written(); *line; line = strchr(line, '\n') + 1) {
        char verb[16];
        snprintf(verb, sizeof verb, "%.*s", (int)strcspn(line, " ,:"), line);
        if (verb[0] < 'a')
            continue;
        Failure failure = {0};
        plain_parse(view, &reported.numbers, verb, &(Order){0}, &failure);
        CHECK_THAT(!strstr(failure.text, "not a command"), "%s", failure.text);
        verbs++;
    }
    CHECK(verbs > 20);
}

TEST(a_throw_that_would_hurt_the_player_needs_its_place_named) {
    const View *view = game_view(SCENE(HALL("#@c.......#")));
    scene_give(KIND_SPARK_COIL);
    scene_give(KIND_SOOT_BAG);
    check_mistake(view, "use spark",
                  "for 8 (spark coil)! If you mean it, type: use spark coil at 1 east.");
    CHECK_AT(parsed(view, "use spark coil at 1 east.").command.target, 2, 2);
    CHECK_AT(parsed(view, "use soot").command.target, 2, 2);
    CHECK_HAS(aimed(view, "aim spark"), "That would hurt you for 8 (spark coil)!");
}

TEST(a_door_keeps_its_number_for_the_whole_level) {
    const View *view = game_view(SCENE(TWO_ROOMS("#.....+,,,+.@...#")));
    CHECK_HAS(SAID(plain_report, view, &reported), "Door 1, 2 west");
    scene_play("hhh");
    CHECK_HAS(SAID(plain_report, view, &reported), "\nDoor 1, 1 east: open");
    CHECK_HAS(text, "\nDoor 2, 3 west: shut");
    scene_play("hhhh");
    CHECK_HAS(SAID(plain_look, view, &reported), "\nDoor 2, 1 east: open");
    CHECK_AT(parsed(view, "go door 1").goal.target, 10, 2);
    check_mistake(view, "go door 3", "no such door");
    view = game_view(SCENE_AT(2, TWO_ROOMS("#@....+,,,+.....#")));
    check_mistake(view, "go door 1", "no such door");
    CHECK_HAS(SAID(plain_report, view, &reported), "Door 1, 5 east");
}

TEST(about_knows_the_door_marks_and_the_lamps) {
    const View *view = game_view(SCENE(HALL("#@........#")));
    static const char *const asked[][2] = {{"about loop", "A door marked loop: There is another"},
                                           {"about a dead end", "marked dead end: "},
                                           {"about way on", "marked only way on: "},
                                           {"look at lamps", "lamp: "},
                                           {"about surprise", "It does 2 times the damage"}};
    for (int32_t i = 0; i < COUNT_OF(asked); i++) {
        const Order order = parsed(view, asked[i][0]);
        CHECK_INT(order.type, ORDER_LEGEND);
        CHECK_HAS(SAID(plain_legend, order.entry), asked[i][1]);
    }
}

TEST(the_map_in_characters_tells_marks_from_flasks_and_bolts_from_walls) {
    Game *game = SCENE(TWO_ROOMS("#@....+,,,+.....#"));
    const View *view = game_view(game);
    scene_put(KIND_EMBER_JAR, 2, 2);
    GRID_EDIT(&game->memory, grid_index(view->size, (Point){3, 2}), flags |= SPOT_MARKED);
    GRID_EDIT(&game->memory, grid_index(view->size, (Point){6, 2}), flags |= SPOT_BOLTED);
    CHECK_HAS(SAID(plain_map, view), "\n#@]!..B\n");
    CHECK_HAS(text, "Each ! is a marked square");
}
