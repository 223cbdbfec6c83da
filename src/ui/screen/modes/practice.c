/* Practice: the row that labels it, its keys, the answer played out, and its end. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/words/practice.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, BAND_BACK = 237 };

static const struct {
    Action action;
    PracticeRequest request;
    const char *hint;
} KEYS[] = {
    {ACTION_UNDO, PRACTICE_UNDO, "undo"},
    {ACTION_PRACTICE, PRACTICE_RETRY, "retry"},
    {ACTION_REVEAL, PRACTICE_SHOW, "way out"},
    {ACTION_BACK, PRACTICE_LEAVE, "leave"},
    {ACTION_PRACTICE_LEVEL, PRACTICE_WHOLE_LEVEL, "whole level"},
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

void practice_draw_banner(const Ui *ui) {
    const Scene *scene = &ui->scene;
    const Rect area = scene->regions.banner;
    canvas_fill(scene->canvas, area, GLYPH_BLANK, on_band(INK_PLAIN));
    Point at = {area.x, area.y};
    at.x = 1 + canvas_printf(scene->canvas, at, ink_inverted(hue_ink(scene->palette, HUE_CYAN)),
                             " %s ", scene->practice->label);
    if (practice_is_showing(ui)) {
        canvas_text(scene->canvas, at, on_band(INK_PLAIN), "Watch. Any key stops.");
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        char key[KEY_NAME_SIZE];
        action_key(scene->keymap, KEYS[i].action, key);
        const int32_t columns = (int32_t)(strlen(key) + 1 + strlen(KEYS[i].hint));
        if (!key[0] || at.x + columns > area.x + area.width ||
            !is_worth_hinting(scene->practice, KEYS[i].request))
            continue;
        scene_button(scene, (Rect){at.x, at.y, columns, 1}, scene->keymap->keys[KEYS[i].action][0]);
        at.x = canvas_text(scene->canvas, at, on_band(INK_STRONG), key) + 1;
        at.x = canvas_text(scene->canvas, at, on_band(INK_PLAIN), KEYS[i].hint) + GAP;
    }
}

bool practice_is_showing(const Ui *ui) {
    return ui->scene.practice && !ui->showing_stopped &&
           practice_next_shown(ui->scene.practice, &(Command){0});
}

Request request_practice(PracticeRequest request) {
    return (Request){.type = REQUEST_PRACTICE, .practice = request};
}

bool practice_takes_key(Ui *ui, Press press, Request *request) {
    for (int32_t i = 0; ui->scene.practice && i < COUNT_OF(KEYS); i++) {
        const Action action = press.action == ACTION_ABANDON ? ACTION_BACK : press.action;
        if (KEYS[i].action != action)
            continue;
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
    const bool died = scene->practice->state == PRACTICE_DIED;
    char text[WORDS_SIZE];
    draw_messages(scene, NULL);
    draw_prompt(scene, tone_ink(scene->palette, died ? TONE_BAD : TONE_GOOD),
                practice_end_words(scene->practice, scene->view, text));
}

Request practice_end_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_CONFIRM) {
        const bool succeeded = ui->scene.practice->state != PRACTICE_DIED &&
                               !(ui->scene.practice->showing && !ui->showing_stopped);
        return request_practice(succeeded ? PRACTICE_LEAVE : PRACTICE_RETRY);
    }
    open_reference(ui, view, press);
    return NO_REQUEST;
}
