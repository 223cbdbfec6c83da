#include "watch_loop.h"

bool watch_loop_run(const WatchLoop *loop, void *subject, Terminal *terminal) {
    Canvas canvas = {0};
    Input input;
    Key key;
    do {
        loop->draw(subject, terminal_size(terminal), &canvas);
        terminal_show(terminal, &canvas);
        input = terminal_read(terminal, loop->delay(subject), &key);
        if (input == INPUT_TIMEOUT)
            loop->tick(subject);
    } while (input == INPUT_KEY ? loop->press(subject, key) : input != INPUT_STOP);
    canvas_free(&canvas);
    return input == INPUT_KEY;
}
