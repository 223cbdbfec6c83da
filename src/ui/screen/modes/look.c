/* Look mode: a cursor that describes whatever it is on, and travels there. */
#include "ui/screen/modes/modes.h"

#include "base/memory.h"
#include "ui/screen/caption.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/preview.h"
#include "ui/screen/world.h"
#include "ui/words/lore.h"
#include "ui/words/previews.h"

#include <ctype.h>

enum { LORE_WIDTH = 74 };

Request look_open(Ui *ui, const View *view, Point at) {
    ui->cursor = size_contains(view->size, at) ? at : view->at;
    return ui_enter(ui, MODE_LOOK);
}

/* Where a cell comes in the tour: monsters, then things, then doors, each nearest first. */
enum { NOT_ON_TOUR = -1 };

static int64_t tour_place(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    const bool inert = category_of(spot.fixture) == CATEGORY_FURNITURE &&
                       !kind_info(spot.fixture)->effect && !kind_info(spot.fixture)->wager;
    const bool thing = spot.item.kind || spot.ground == GROUND_STAIRS || (spot.fixture && !inert);
    const int64_t rank = view_creature_at(view, at) ? 0 : thing ? 1 : 2;
    if (rank == 2 && !ground_is_door(spot.ground))
        return NOT_ON_TOUR;
    return rank << 48 | (int64_t)point_distance(view->at, at) << 32 | grid_index(view->size, at);
}

/* The tour keeps to a window's worth of the level round the player, however large the level is. */
static Point next_on_tour(const Ui *ui, const View *view) {
    const Rect map = ui->scene.regions.map;
    const int64_t current = tour_place(view, ui->cursor);
    int64_t best = INT64_MAX;
    Point next = view->at;
    for (int32_t y = view->at.y - map.height; y <= view->at.y + map.height; y++)
        for (int32_t x = view->at.x - map.width; x <= view->at.x + map.width; x++) {
            const Point at = {x, y};
            const int64_t place = point_equal(at, view->at) ? NOT_ON_TOUR : tour_place(view, at);
            if (place != NOT_ON_TOUR && place < best &&
                (place > current || point_equal(ui->cursor, view->at))) {
                best = place;
                next = at;
            }
        }
    return next;
}

/* The nearest, and from that the other. */
static Point next_stair(const Ui *ui, const View *view) {
    for (int32_t i = 0; stair_at(&view->signs, ui->cursor) && i < view->signs.count; i++) {
        const Destination *other = &view->signs.destinations[i];
        if (other->type == DESTINATION_STAIR && !point_equal(other->at, NOWHERE) &&
            !point_equal(other->at, ui->cursor))
            return other->at;
    }
    return view_nearest_stair(view);
}

Request look_press(Ui *ui, const View *view, Press press) {
    if (ui->lore_shown || press.action == ACTION_USE) {
        ui->lore_shown = !ui->lore_shown || viewport_scroll(&ui->viewport, press);
        return NO_REQUEST;
    }
    if (cursor_confirmed(ui, view, press)) {
        if (view->phase != PHASE_PLAYING)
            return ui_enter(ui, MODE_NORMAL);
        return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_TRAVEL, .target = ui->cursor});
    }
    if (cursor_move(ui, view, press))
        return NO_REQUEST;
    if (press.action == ACTION_FIGHT)
        ui->cursor = next_on_tour(ui, view);
    else if (press.action == ACTION_STAIRS && !point_equal(view->stairs, NOWHERE))
        ui->cursor = next_stair(ui, view);
    else if (press.action == ACTION_BACK || press.action == ACTION_LOOK)
        ui_enter(ui, MODE_NORMAL);
    else
        open_reference(ui, view, press);
    return NO_REQUEST;
}

static void describe_monster(const Scene *scene, const Sighting *monster) {
    char name[WORDS_SIZE];
    char fight[WORDS_SIZE];
    char next[WORDS_SIZE];
    char about[WORDS_SIZE];
    char statuses[WORDS_SIZE];
    char noise[WORDS_SIZE] = "";
    const Earshot earshot =
        view_earshot(scene->view, (Command){.type = COMMAND_STRIKE, .target = monster->at});
    if (earshot.rooms > 1 && !monster->sensed && !sighting_has(monster, TAG_ALLY))
        add_sentence(noise, "your hit would be heard in %d rooms", earshot.rooms);
    const CaptionPart parts[] = {
        {INK_STRONG, sighting_words(monster, name)},
        {INK_PLAIN, fight_words(scene->view, monster, fight)},
        {INK_PLAIN, next_turn_words(scene->view, monster, next)},
        {INK_QUIET, monster_words(scene->view, monster, about)},
        {INK_QUIET, statuses_words(scene->view, &monster->statuses, statuses)},
        {INK_QUIET, noise}};
    name[0] = (char)toupper((unsigned char)name[0]);
    draw_caption(scene, monster->at, parts, COUNT_OF(parts));
}

static void describe_spot(const Scene *scene, Point at) {
    const Spot spot = view_spot(scene->view, at);
    const bool remembered = spot.ground != GROUND_UNKNOWN && !(spot.flags & SPOT_VISIBLE);
    char self[WORDS_SIZE];
    const char *aside = point_equal(at, scene->view->at) ? player_words(scene->view, self)
                        : remembered                     ? "Out of sight."
                                                         : "";
    char text[WORDS_SIZE];
    char room[WORDS_SIZE];
    const CaptionPart parts[] = {{INK_PLAIN, spot_words(scene->view, at, text)},
                                 {INK_QUIET, aside},
                                 {INK_QUIET, room_words(scene->view, at, room)}};
    draw_caption(scene, at, parts, COUNT_OF(parts));
}

void look_describe(const Scene *scene, Point at) {
    const Sighting *monster = view_creature_at(scene->view, at);
    if (monster)
        describe_monster(scene, monster);
    else
        describe_spot(scene, at);
}

/* The facts come first, since a caption may have had no room for them all. */
static void write_lore(Page *page, const void *context) {
    const View *view = page->scene->view;
    const Point at = *(const Point *)context;
    const Sighting *monster = view_creature_at(view, at);
    char text[WORDS_SIZE];
    if (monster) {
        page_text(page, 0, INK_STRONG, sighting_words(monster, text));
        page_text(page, 0, INK_PLAIN, monster_words(view, monster, text));
        page_text(page, 0, INK_PLAIN, fight_words(view, monster, text));
        page_text(page, 0, INK_PLAIN, next_turn_words(view, monster, text));
        page_text(page, 0, INK_PLAIN, statuses_words(view, &monster->statuses, text));
    }
    page_text(page, 0, INK_PLAIN, spot_words(view, at, text));
    page->y++;
    lore_describe(view, at, write_kind_entry, page);
}

void look_draw(Ui *ui) {
    static const Hint playing[] = {{ACTION_BACK, "back"},
                                   {ACTION_CONFIRM, "go there"},
                                   {ACTION_FIGHT, "next"},
                                   {ACTION_USE, "read more"},
                                   {ACTION_NORTH, "look about"},
                                   {ACTION_STAIRS, "stairs"},
                                   {0}};
    static const Hint otherwise[] = {{ACTION_BACK, "back"},
                                     {ACTION_FIGHT, "next"},
                                     {ACTION_USE, "read more"},
                                     {ACTION_NORTH, "look about"},
                                     {0}};
    if (ui->lore_shown) {
        draw_reading(ui, (Panel){"A closer look", LORE_WIDTH, write_lore, &ui->cursor});
        return;
    }
    const Scene *scene = &ui->scene;
    const Sighting *monster = view_creature_at(scene->view, ui->cursor);
    if (monster && !monster->sensed)
        draw_earshot(scene, (Command){.type = COMMAND_STRIKE, .target = monster->at});
    else if (!monster)
        draw_earshot(scene, (Command){.type = COMMAND_TIP, .target = ui->cursor});
    if (!monster && !scene->view->sandbox && scene->view->phase == PHASE_PLAYING)
        draw_planned_route(scene, ui->driver.action,
                           (AutoGoal){.type = AUTO_TRAVEL, .target = ui->cursor});
    cursor_draw(ui);
    look_describe(scene, ui->cursor);
    draw_hints(scene, scene->view->phase == PHASE_PLAYING ? playing : otherwise);
}
