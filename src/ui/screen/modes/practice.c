/* Practice: the row that labels it, its keys, the answer played out, and its end. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/words/practice.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, BAND_BACK = 237 };

/* Before a shown command: the first, one in a fight, and a step of a quiet walk. */
enum { FIRST_MILLISECONDS = 1500, FIGHT_MILLISECONDS = 700, WALK_MILLISECONDS = 120 };

static const struct {
    Action action;
    PracticeRequest request;
    const char *hint, *lesson_hint;
} KEYS[] = {
    {ACTION_UNDO, PRACTICE_UNDO, "undo", "undo"},
    {ACTION_PRACTICE, PRACTICE_RETRY, "retry", "retry"},
    {ACTION_REVEAL, PRACTICE_SHOW, "way out", "answer"},
    {ACTION_BACK, PRACTICE_LEAVE, "leave", "list"},
    {ACTION_PRACTICE_LEVEL, PRACTICE_WHOLE_LEVEL, "whole level", ""},
};

static bool is_worth_hinting(const Practice *practice, PracticeRequest request) {
    if (request == PRACTICE_WHOLE_LEVEL)
        return practice->from > 0;
    return request == PRACTICE_UNDO || !practice_objection(practice, request);
}

static Ink on_band(Ink ink) {
    ink.back = BAND_BACK;
    return ink;
}

static void draw_next_move(const Scene *scene, Point at) {
    static const char stop[] = "Any key stops. ";
    const Practice *practice = scene->practice;
    const Rect area = scene->regions.banner;
    Command command;
    practice_next_shown(practice, &command);
    at.x = canvas_printf(scene->canvas, at, on_band(INK_PLAIN),
                         "Move %d of %d: ", practice->played.count - practice->answer.from + 1,
                         practice->answer.commands.count);
    at.x =
        canvas_text(scene->canvas, at, on_band(INK_STRONG), move_words(scene->view, command).text);
    const Point right = {area.x + area.width - (int32_t)strlen(stop), at.y};
    if (right.x >= at.x + GAP)
        canvas_text(scene->canvas, right, on_band(INK_PLAIN), stop);
}

/* The answer has been played to its end, and the player has done nothing since. */
static bool has_been_shown(const Ui *ui) {
    const Practice *practice = ui->scene.practice;
    return practice->showing && !ui->showing_stopped &&
           practice->played.count == practice->answer.from + practice->answer.commands.count;
}

static const char *hint_of(const Ui *ui, int32_t row) {
    if (scene_lesson(&ui->scene))
        return KEYS[row].lesson_hint;
    return KEYS[row].request == PRACTICE_RETRY && has_been_shown(ui) ? "try it yourself"
                                                                     : KEYS[row].hint;
}

static int32_t draw_label(const Scene *scene, Point at) {
    enum { WIDTH_FOR_NAME = 72 };
    const Lesson *lesson = scene->practice->lesson;
    const Ink ink = ink_inverted(hue_ink(scene->palette, HUE_CYAN));
    at.x = canvas_printf(scene->canvas, at, ink, " %s ", scene->practice->label);
    if (!lesson)
        return at.x;
    const bool named = scene->regions.banner.width >= WIDTH_FOR_NAME;
    return canvas_printf(scene->canvas, at, ink, named ? "%d: %s " : "%d ", lesson->number,
                         lesson->name);
}

static const char *goal_of(const Practice *practice) {
    if (practice->state != PRACTICE_GOING)
        return "";
    if (practice->from == 0)
        return "Reach the stairs ";
    return practice->got_out ? "You got out " : "Get to safety ";
}

void practice_draw_banner(const Ui *ui) {
    const Scene *scene = &ui->scene;
    const Lesson *lesson = scene->practice->lesson;
    Rect area = scene->regions.banner;
    area.height = 1;
    canvas_fill(scene->canvas, area, GLYPH_BLANK, on_band(INK_PLAIN));
    Point at = {area.x, area.y};
    at.x = 1 + draw_label(scene, at);
    if (lesson)
        lesson_draw_words(scene);
    if (practice_is_showing(ui)) {
        draw_next_move(scene, at);
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *hint = hint_of(ui, i);
        char key[KEY_NAME_SIZE];
        action_key(scene->keymap, KEYS[i].action, key);
        const int32_t columns = (int32_t)(strlen(key) + 1 + strlen(hint));
        if (!key[0] || at.x + columns > area.x + area.width ||
            !is_worth_hinting(scene->practice, KEYS[i].request))
            continue;
        scene_button(scene, (Rect){at.x, at.y, columns, 1}, scene->keymap->keys[KEYS[i].action][0]);
        at.x = canvas_text(scene->canvas, at, on_band(INK_STRONG), key) + 1;
        at.x = canvas_text(scene->canvas, at, on_band(INK_PLAIN), hint) + GAP;
    }
    char text[WORDS_SIZE];
    const char *aim = lesson ? lesson_turns_left(scene, text) : goal_of(scene->practice);
    const Tone tone =
        scene->practice->got_out && scene->practice->from > 0 ? TONE_GOOD : TONE_WARNING;
    const Point right = {area.x + area.width - (int32_t)strlen(aim), at.y};
    if (right.x >= at.x)
        canvas_text(scene->canvas, right, on_band(tone_ink(scene->palette, tone)), aim);
}

bool practice_is_showing(const Ui *ui) {
    return ui->scene.practice && !ui->showing_stopped &&
           practice_next_shown(ui->scene.practice, &(Command){0});
}

int32_t practice_showing_delay(const Ui *ui) {
    const Practice *practice = ui->scene.practice;
    if (practice->played.count == practice->answer.from)
        return FIRST_MILLISECONDS;
    return view_is_in_fight(practice->view) ? FIGHT_MILLISECONDS : WALK_MILLISECONDS;
}

Request request_practice(PracticeRequest request) {
    return (Request){.type = REQUEST_PRACTICE, .practice = request};
}

bool practice_takes_key(Ui *ui, Press press, Request *request) {
    for (int32_t i = 0; ui->scene.practice && i < COUNT_OF(KEYS); i++) {
        const Action action = press.action == ACTION_ABANDON ? ACTION_BACK : press.action;
        if (KEYS[i].action != action)
            continue;
        if (ui->scene.practice->lesson && action == ACTION_BACK) {
            ui_show_lessons(ui);
            *request = NO_REQUEST;
            return true;
        }
        const char *objection = practice_objection(ui->scene.practice, KEYS[i].request);
        if (objection)
            snprintf(ui->note, sizeof ui->note, "%s", objection);
        *request = objection ? NO_REQUEST : request_practice(KEYS[i].request);
        return true;
    }
    return false;
}

/* The map stays in sight, since it shows what went right or wrong. */
void practice_end_draw(Ui *ui) {
    const Scene *scene = &ui->scene;
    if (scene->practice->lesson) {
        lesson_end_draw(ui);
        return;
    }
    const bool died = scene->practice->state == PRACTICE_DIED;
    char text[WORDS_SIZE], key[KEY_NAME_SIZE];
    practice_end_words(scene->practice, scene->view, text);
    add_sentence(text, "press %s to %s", action_key(scene->keymap, ACTION_CONFIRM, key),
                 died                 ? "retry"
                 : has_been_shown(ui) ? "try it"
                                      : "go back");
    draw_messages(scene, NULL);
    draw_prompt(scene, tone_ink(scene->palette, died ? TONE_BAD : TONE_GOOD), text);
}

Request practice_end_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_CONFIRM && ui->scene.practice->lesson)
        return lesson_go_on(ui);
    if (press.action == ACTION_CONFIRM) {
        const bool succeeded = ui->scene.practice->state != PRACTICE_DIED && !has_been_shown(ui);
        return request_practice(succeeded ? PRACTICE_LEAVE : PRACTICE_RETRY);
    }
    open_reference(ui, view, press);
    return NO_REQUEST;
}
