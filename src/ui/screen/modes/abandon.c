/* The question before a run is abandoned. */
#include "ui/screen/modes/modes.h"

#include "ui/screen/hud/footer.h"
#include "ui/words/descriptions.h"

#include <stdio.h>

enum { QUESTION_WIDTH = 46 };

static void write_question(Page *page, const void *context) {
    (void)context;
    char quit[KEY_NAME_SIZE];
    char text[WORDS_SIZE];
    snprintf(text, sizeof text,
             "This ends the run for good. To leave and come back later, press %s.",
             action_key(page->scene->keymap, ACTION_QUIT, quit));
    page_text(page, 0, INK_PLAIN, text);
    page->y++;
    page_text(page, 0, tone_ink(page->scene->palette, TONE_WARNING), "Press y to abandon it.");
}

void abandon_draw(Ui *ui) {
    const Panel panel = {"Abandon this run?", QUESTION_WIDTH, write_question, NULL};
    panel_draw(&ui->scene, panel, &ui->viewport);
    draw_hints(&ui->scene, (Hint[]){{ACTION_BACK, "play on"}, {ACTION_QUIT, "save and quit"}, {0}});
}

Request abandon_press(Ui *ui, const View *view, Press press) {
    (void)view;
    if (press.key.code == 'y' || press.key.code == 'Y')
        return request_command((Command){.type = COMMAND_ABANDON});
    return ui_enter(ui, MODE_NORMAL);
}
