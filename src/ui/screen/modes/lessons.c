/* Lessons: the list of them, the words above one, and its end. */
#include "ui/screen/modes/list.h"

#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/words/lessons.h"

#include <stdio.h>
#include <string.h>

enum { LIST_WIDTH = 44, ABOUT_ROWS = 2, NAME_COLUMN = 2, GAP = 2, FEW_TURNS = 15 };

Request request_lesson(const Lesson *lesson) {
    return request_next((NextGame){.type = NEXT_LESSON, .lesson = lesson->number});
}

static int32_t first_not_passed(const Record *record) {
    for (int32_t number = 1; number <= lesson_count(); number++)
        if (!record_has_lesson(record, number))
            return number;
    return 1;
}

void ui_show_lessons(Ui *ui) {
    ui_enter(ui, MODE_LESSONS);
    const Lesson *lesson = scene_lesson(&ui->scene);
    const bool begun = lesson && (lesson->number > 1 || ui->scene.practice->played.count > 0);
    ui->selected = (begun ? lesson->number : first_not_passed(&ui->progress->record)) - 1;
}

Request lessons_press(Ui *ui, const View *view, Press press) {
    static const char no_letters[MAX_LESSONS];
    const List list = {lesson_count(), no_letters, 1, 1 + ABOUT_ROWS, ACTION_CONFIRM};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer == LIST_CHOSEN)
        return request_lesson(lesson_numbered(ui->selected + 1));
    if (answer != LIST_CLOSED)
        return NO_REQUEST;
    return scene_lesson(&ui->scene) ? request_practice(PRACTICE_LEAVE) : ui_enter(ui, MODE_NORMAL);
}

static void write_lessons(Page *page, const void *context) {
    const Ui *ui = context;
    for (int32_t i = 0; i < lesson_count(); i++, page->y++) {
        const ListEntry entry = {.index = i, .selected = i == ui->selected};
        const Ink ink = page_list_entry(page, entry);
        canvas_printf(&page->canvas, (Point){NAME_COLUMN, page->y}, ink, " %2d. %s ", i + 1,
                      lesson_numbered(i + 1)->name);
        if (record_has_lesson(&ui->progress->record, i + 1))
            canvas_text(&page->canvas,
                        (Point){page->canvas.size.width - (int32_t)strlen("passed"), page->y},
                        tone_ink(page->scene->palette, TONE_GOOD), "passed");
    }
    page->y++;
    page_about(page, 0, lesson_numbered(ui->selected + 1)->goal, ABOUT_ROWS);
}

void lessons_draw(Ui *ui) {
    const Hint hints[] = {{ACTION_CONFIRM, "play it"},
                          {ACTION_BACK, scene_lesson(&ui->scene) ? "leave the lessons" : "back"},
                          {ACTION_NORTH, "select"},
                          {0}};
    panel_draw(&ui->scene, (Panel){"Lessons", LIST_WIDTH, write_lessons, ui}, &ui->viewport);
    draw_hints(&ui->scene, hints);
}

static bool has_corridors(const Lesson *lesson) {
    for (int32_t y = 0; y < lesson->size.height; y++)
        if (strchr(lesson->rows[y], ','))
            return true;
    return false;
}

/* The footer lists the monsters, so the keys that a beginner needs are here. */
static void draw_keys(const Scene *scene, Rect row) {
    static const Action ways[] = {ACTION_NORTH_WEST, ACTION_NORTH_EAST, ACTION_SOUTH_WEST,
                                  ACTION_SOUTH_EAST};
    const Lesson *lesson = scene->practice->lesson;
    const Hint hints[] = {{ACTION_TRADE, lesson->uses > 0 ? "trade skill" : NULL},
                          {ACTION_THROW, scene->view->hero.pack[0].kind ? "throw" : NULL},
                          {ACTION_GO, lesson->seep_pace > 0 ? "prizes" : NULL},
                          {ACTION_STAIRS, lesson->aims & PASS_STAIRS ? "stairs" : NULL},
                          {ACTION_WAIT, "wait"},
                          {ACTION_USE, has_corridors(lesson) ? "use a door" : NULL},
                          {ACTION_LOOK, "look"}};
    char diagonals[WORDS_SIZE] = "", key[KEY_NAME_SIZE];
    for (int32_t i = 0; i < COUNT_OF(ways); i++)
        text_append(diagonals, sizeof diagonals, "%s ", action_key(scene->keymap, ways[i], key));
    Point at = {row.x + 1, row.y};
    at.x =
        canvas_text(scene->canvas, at, INK_PLAIN, hint_key(scene->keymap, ACTION_NORTH, key)) + 1;
    at.x = canvas_text(scene->canvas, at, INK_QUIET, "move") + GAP;
    at.x = canvas_text(scene->canvas, at, INK_PLAIN, diagonals);
    at.x = canvas_text(scene->canvas, at, INK_QUIET, "diagonals") + GAP;
    for (const Hint *hint = hints; hint < hints + COUNT_OF(hints); hint++) {
        const int32_t columns = (int32_t)(strlen(action_key(scene->keymap, hint->action, key)) + 1 +
                                          strlen(hint->what ? hint->what : ""));
        if (!hint->what || !key[0] || at.x + columns > row.x + row.width)
            continue;
        scene_button(scene, (Rect){at.x, at.y, columns, 1}, scene->keymap->keys[hint->action][0]);
        at.x = canvas_text(scene->canvas, at, INK_PLAIN, key) + 1;
        at.x = canvas_text(scene->canvas, at, INK_QUIET, hint->what) + GAP;
    }
}

/* Under the banner's first row: the goal, and the text and the keys if they have been given rows.
 */
void lesson_draw_words(const Scene *scene) {
    const Lesson *lesson = scene->practice->lesson;
    const Rect banner = scene->regions.banner;
    Rect area = {banner.x + 1, banner.y + 1, min32(banner.width - 2, LESSON_LINE_SIZE - 1),
                 banner.height - 1};
    const int32_t goal_rows = canvas_wrap(scene->canvas, area, INK_STRONG, lesson->goal);
    area.y += goal_rows;
    area.height -= goal_rows + 1;
    if (area.height <= 0)
        return;
    canvas_wrap(scene->canvas, area, tone_ink(scene->palette, TONE_LESSON), lesson->text);
    draw_keys(scene, (Rect){banner.x, area.y + area.height, banner.width, 1});
}

const char *lesson_turns_left(const Scene *scene, char text[WORDS_SIZE]) {
    const int32_t left = scene->practice->lesson->turns - scene->view->turn;
    snprintf(text, WORDS_SIZE, "%s left ", amount_of(left, "turn").text);
    return left <= FEW_TURNS && scene->practice->state == PRACTICE_GOING ? text : "";
}

static bool has_earned_next(const Ui *ui) {
    return ui->scene.practice->verdict == LESSON_PASSED && !ui->scene.practice->showing;
}

void lesson_end_draw(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Practice *practice = scene->practice;
    const Lesson *next = lesson_numbered(practice->lesson->number + 1);
    const bool passed = practice->verdict == LESSON_PASSED;
    char text[WORDS_SIZE] = "That is one answer.", key[KEY_NAME_SIZE], title[WORDS_SIZE];
    action_key(scene->keymap, ACTION_CONFIRM, key);
    if (!passed || has_earned_next(ui))
        lesson_end_words(practice->verdict, scene->view, text);
    if (has_earned_next(ui))
        add_sentence(text, "press %s for %s", key, next ? lesson_title(next, title) : "the list");
    else
        add_sentence(text, "press %s to %s", key, passed ? "try it yourself" : "retry");
    draw_messages(scene, NULL);
    draw_prompt(scene, ink_inverted(tone_ink(scene->palette, passed ? TONE_GOOD : TONE_BAD)), text);
}

Request lesson_go_on(Ui *ui) {
    const Lesson *next = lesson_numbered(scene_lesson(&ui->scene)->number + 1);
    if (!has_earned_next(ui))
        return request_practice(PRACTICE_RETRY);
    if (next)
        return request_lesson(next);
    ui_show_lessons(ui);
    return NO_REQUEST;
}
