#include "show.h"

bool show_run(const Show *show, void *subject, Terminal *terminal) {
    Canvas canvas = {0};
    Input input;
    Key key;
    do {
        show->draw(subject, terminal_size(terminal), &canvas);
        terminal_show(terminal, &canvas);
        input = terminal_read(terminal, show->delay(subject), &key);
        if (input == INPUT_TIMEOUT)
            show->tick(subject);
    } while (input == INPUT_KEY ? show->press(subject, key) : input != INPUT_STOP);
    canvas_free(&canvas);
    return input == INPUT_KEY;
}
