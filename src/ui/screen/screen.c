#include "ui/screen.h"

#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/screen/world.h"

#include <stddef.h>

void screen_draw(const View *view, const Journal *journal, Size window, Canvas *canvas) {
    const Keymap keymap = keymap_default();
    Scene scene = {.view = view,
                   .journal = journal,
                   .keymap = &keymap,
                   .canvas = canvas,
                   .fresh_turn = view->turn};
    if (!scene_begin(&scene, window, view->at))
        return;
    draw_world(&scene);
    draw_safe_steps(&scene);
    draw_footer(&scene, draw_messages(&scene, NULL));
}
