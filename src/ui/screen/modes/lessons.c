/* Lessons: the list of them, the words above one, and its end. */
#include "ui/screen/modes/list.h"

#include "base/text.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/words/lessons.h"

#include <stdio.h>
#include <string.h>

enum { LIST_WIDTH = 44, ABOUT_ROWS = 2, NAME_COLUMN = 4, GAP = 2, FEW_TURNS = 15 };

static const Lesson *lesson_in_play(const Ui *ui) {
    return ui->scene.practice ? ui->scene.practice->lesson : NULL;
}

Request request_lesson(const Lesson *lesson) {
    return request_next((NextGame){.type = NEXT_LESSON, .lesson = lesson->number});
}

void ui_show_lessons(Ui *ui) {
    ui_enter(ui, MODE_LESSONS);
    ui->selected = lesson_in_play(ui) ? lesson_in_play(ui)->number - 1 : 0;
}

Request lessons_press(Ui *ui, const View *view, Press press) {
    const List list = {lesson_count(), NULL, 1, 1 + ABOUT_ROWS, ACTION_CONFIRM};
    const ListAnswer answer = list_press(ui, view, list, press);
    if (answer == LIST_CHOSEN)
        return request_lesson(lesson_numbered(ui->selected + 1));
    if (answer != LIST_CLOSED)
        return NO_REQUEST;
    return lesson_in_play(ui) ? request_practice(PRACTICE_LEAVE) : ui_enter(ui, MODE_NORMAL);
}

static void write_lessons(Page *page, const void *context) {
    const Ui *ui = context;
    for (int32_t i = 0; i < lesson_count(); i++, page->y++) {
        const ListEntry entry = {.index = i,
                                 .selected = i == ui->selected,
                                 .letter = list_letter(page->scene->keymap, i)};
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
                          {ACTION_BACK, lesson_in_play(ui) ? "leave the lessons" : "back"},
                          {ACTION_NORTH, "select"},
                          {0}};
    panel_draw(&ui->scene, (Panel){"Lessons", LIST_WIDTH, write_lessons, ui}, &ui->viewport);
    draw_hints(&ui->scene, hints);
}

/* The footer lists the monsters, so the keys that a beginner needs are here. */
static void draw_keys(const Scene *scene, Rect row) {
    const Lesson *lesson = scene->practice->lesson;
    const Hint hints[] = {{ACTION_TRADE, lesson->uses > 0 ? "trade skill" : NULL},
                          {ACTION_THROW, lesson->pack[0] ? "throw" : NULL},
                          {ACTION_GO, lesson->seep_pace > 0 ? "prizes" : NULL},
                          {ACTION_STAIRS, lesson->aims & PASS_STAIRS ? "stairs" : NULL},
                          {ACTION_WAIT, "wait"},
                          {ACTION_USE, "use"},
                          {ACTION_LOOK, "look"},
                          {ACTION_HELP, "help"}};
    char diagonals[WORDS_SIZE] = "", key[KEY_NAME_SIZE];
    for (Action way = ACTION_NORTH_EAST; way <= ACTION_NORTH_WEST; way++)
        text_append(diagonals, sizeof diagonals, "%s ", action_key(scene->keymap, way, key));
    Point at = {row.x + 1, row.y};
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
    Rect area = {banner.x + 1, banner.y + 1, banner.width - 2, banner.height - 1};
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
    const Lesson *next = lesson_numbered(lesson_in_play(ui)->number + 1);
    if (!has_earned_next(ui))
        return request_practice(PRACTICE_RETRY);
    if (next)
        return request_lesson(next);
    ui_show_lessons(ui);
    return NO_REQUEST;
}
