/* Windows of every size, and what may cover what. */
#include "desk.h"

#include "base/memory.h"
#include "bot/policy.h"
#include "game/room_name.h"
#include "support/scene.h"
#include "ui/screen/layout.h"

#include <string.h>

static const Size SMALLEST = {40, 12}, LARGEST = {250, 70};

#define EACH_SIZE(window)                                                                          \
    EACH_CELL(window, ((Rect){SMALLEST.width, SMALLEST.height, LARGEST.width - SMALLEST.width + 1, \
                              LARGEST.height - SMALLEST.height + 1}))

static bool has_area(Rect rect) {
    return rect.width > 0 && rect.height > 0;
}

static void check_regions(Size window, const View *view, int32_t banner_rows) {
    const Regions at = lay_out_window(window, view, banner_rows);
    const Rect parts[] = {at.banner, at.status,  at.map,          at.messages, at.footer,
                          at.card,   at.sidebar, at.left_sidebar, at.room_line};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        const Rect part = parts[i];
        if (!has_area(part))
            continue;
        CHECK(part.x >= 0 && part.x + part.width <= window.width);
        CHECK(part.y >= 0 && part.y + part.height <= window.height);
        for (int32_t j = 0; j < i; j++)
            CHECK(!has_area(parts[j]) || !rect_overlaps(part, parts[j]));
    }
    CHECK(has_area(at.status) && has_area(at.map) && has_area(at.footer));
    CHECK(at.messages.height >= 2);
    CHECK_INT(has_area(at.sidebar), window.width >= 100);
    if (window.width >= 80 && window.height - banner_rows >= 24)
        CHECK(at.map.width == 80 && at.map.height == 20);
    CHECK(abs32(2 * at.whole.x + at.whole.width - window.width) <= 1);
}

TEST(in_a_window_of_any_size_the_parts_lie_within_it_and_apart) {
    const View *view = &(View){.size = {80, 20}};
    EACH_SIZE(corner) {
        check_regions((Size){corner.x, corner.y}, view, 0);
        check_regions((Size){corner.x, corner.y}, view, 1);
    }
}

static Game *crowded_fight(void) {
    Game *game = SCENE("#############", "#...........#", "#...........#", "#.@.........#",
                       "#...........#", "#..........>#", "#############");
    scene_give(KIND_POULTICE);
    for (int32_t i = 0; i < 8; i++)
        scene_hunter(i ? KIND_CRUMBLER : KIND_KEG_RAM, 4 + i, 1 + i % 4);
    game->turn = 20;
    game_refresh(game);
    return game;
}

/* Drawing at all of them takes seconds, so that is left to `make soak`. */
TEST(a_window_of_any_size_shows_the_player_health_and_monsters_and_has_a_whole_menu) {
    Desk *desk = desk_sit_at(crowded_fight());
    int32_t sizes = 0;
    EACH_SIZE(corner) {
        if (sizes++ % test_cases(29, 1) != 0)
            continue;
        desk->window = (Size){corner.x, corner.y};
        const char *screen = desk_screen(desk);
        CHECK_HAS(screen, "HP 40/40");
        CHECK_HAS(screen, ".@.");
        if (corner.x >= 100) {
            CHECK_HAS(screen, "In sight");
            CHECK_HAS(screen, corner.y >= 24 ? "keg ram" : "/");
        }
        if (corner.x >= 100 && corner.y >= 26)
            CHECK_HAS(screen, "poultice");
        desk_press(desk, CODE_ESCAPE);
        CHECK_HAS(desk_screen(desk), "New run");
        CHECK(corner.y < 24 || strstr(desk->text, "Quit"));
        desk_press(desk, CODE_ESCAPE);
    }
    desk_leave(desk);
}

/* Outside its frame there is only the status line and the key bar. */
static void check_no_scraps(Desk *desk) {
    const Size size = desk->window;
    Rect box = {0};
    desk_screen(desk);
    EACH_CELL(at, ((Rect){0, 0, size.width, size.height})) {
        const uint16_t shape = desk->canvas.cells[grid_index(size, at)].glyph.unicode;
        if (shape == u'┌' || shape == u'┘')
            box = has_area(box) ? rect_including(box, at) : rect_around(at, 0);
    }
    CHECK(box.width > 20);
    const int32_t top = min32(box.y, size.width < 80 ? 2 : 1);
    EACH_CELL(at, ((Rect){0, top, size.width, size.height - 1 - top}))
        CHECK_THAT(rect_contains(box, at) || desk->text[at.y * (size.width + 1) + at.x] == ' ',
                   "a scrap at %d,%d in\n%s", at.x, at.y, desk->text);
}

TEST(a_dialog_leaves_no_scraps_round_it) {
    static const uint32_t keys[] = {CODE_ESCAPE, '?', 'm', 'c', 'Q'};
    static const Size windows[] = {{40, 12}, {60, 20}, {80, 24}, {99, 27}};
    Desk *desk = desk_play(1);
    desk_type(desk, "ooo");
    for (int32_t i = 0; i < COUNT_OF(keys) * COUNT_OF(windows); i++) {
        desk->window = windows[i % COUNT_OF(windows)];
        desk_press(desk, keys[i / COUNT_OF(windows)]);
        check_no_scraps(desk);
        desk_press(desk, CODE_ESCAPE);
    }
    desk_free(desk);
}

TEST(a_caption_over_a_line_leaves_no_stub_of_it) {
    Desk *desk = desk_drawn("@...\n");
    desk_add_monster(desk, KIND_PLUMBWRIGHT, (Point){2, 0});
    desk->window = (Size){100, 30};
    const Regions regions = lay_out_window(desk->window, desk->view, 0);
    const Point joint = {regions.sidebar.x - 1, regions.messages.y - 1};
    desk_press(desk, 'x');
    const Cell *cell = &desk->canvas.cells[grid_index(desk->window, joint)];
    CHECK(cell[-1].glyph.unicode != u'─');
    CHECK(cell->glyph.unicode == u'│' || cell->glyph.unicode == u'├');
    desk_free(desk);
}

static bool must_stay_in_view(const View *view, Point at) {
    const char *room = view_room_name(view, view->at).name;
    const bool in_room = ground_is_in_room(view_spot(view, at).ground) &&
                         (view_spot(view, at).flags & SPOT_VISIBLE) && room &&
                         view_room_name(view, at).name == room;
    return in_room || point_equal(at, view->at) || view_creature_at(view, at);
}

/* The same view with nothing to tell shows the map alone. */
static void check_nothing_is_covered(Desk *desk, Ui *silent, Canvas *bare) {
    const View *view = desk->view;
    ui_draw(desk->ui, view, desk->window, &desk->canvas);
    ui_draw(silent, view, desk->window, bare);
    EACH_CELL(at, ((Rect){0, 0, view->size.width, view->size.height})) {
        const int32_t index = grid_index(desk->window, (Point){at.x, at.y + 1});
        if (!cells_equal(&bare->cells[index], &desk->canvas.cells[index], 1))
            CHECK_THAT(!must_stay_in_view(view, at), "%d,%d is covered in\n%s", at.x, at.y,
                       desk_screen(desk));
    }
}

TEST(no_card_moment_or_message_covers_the_player_their_room_or_a_monster) {
    static Journal empty;
    Canvas bare = {0};
    for (int32_t seed = 0; seed < test_cases(3, 100); seed++) {
        Desk *desk = desk_play((uint64_t)seed);
        Ui *silent = ui_new(&desk->settings, &empty);
        Bot *bot = bot_new(POLICY_CAREFUL);
        desk->settings.effects = false;
        while (desk->view->level.depth <= 4 && !phase_is_over(desk->view->phase)) {
            const Command command = bot_choose(bot, desk->view);
            ui_tell(desk->ui, desk->view, game_apply(desk->game, command, &desk->events),
                    &desk->events);
            if (desk->view->phase == PHASE_PLAYING)
                check_nothing_is_covered(desk, silent, &bare);
        }
        bot_free(bot);
        ui_free(silent);
        desk_free(desk);
    }
    canvas_free(&bare);
}
