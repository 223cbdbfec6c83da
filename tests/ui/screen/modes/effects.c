/* The animation between turns. */
#include "hall.h"

#include "base/memory.h"

TEST(a_burst_and_a_collapse_light_up_what_they_reach) {
    const Event events[] = {{.type = EVENT_BURST, .what = KIND_FIRE, .amount = 1, .at = {6, 2}},
                            {.type = EVENT_COLLAPSE, .from = {5, 1}, .at = {7, 1}}};
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        Desk *desk = desk_drawn(HALL);
        DESK_EDIT(desk, ((Point){6, 1}), ground = i ? GROUND_RUBBLE : GROUND_FLOOR);
        desk->events.count = 1;
        desk->events.items[0] = events[i];
        desk_tell(desk);
        bool lit = false;
        for (; ui_delay(desk->ui) != UI_IDLE; ui_tick(desk->ui, desk->view)) {
            lit = lit || (desk_cell(desk, 4, -1).ink.style & STYLE_REVERSE);
            CHECK(!(desk_cell(desk, 2, 0).ink.style & STYLE_REVERSE));
        }
        CHECK(lit);
        desk_free(desk);
    }
}

static Desk *desk_with_a_shot(bool effects) {
    Desk *desk = desk_drawn(HALL);
    desk->settings.effects = effects;
    desk->events.count = 1;
    desk->events.items[0] =
        (Event){.type = EVENT_FLIGHT, .what = KIND_ELBOW_SLING, .from = {2, 2}, .at = {9, 2}};
    desk_tell(desk);
    return desk;
}

TEST(an_effect_is_short_and_leaves_nothing_behind) {
    Desk *desk = desk_with_a_shot(true);
    CHECK_HAS(desk_screen(desk), "@*");
    int32_t milliseconds = 0;
    for (; ui_delay(desk->ui) != UI_IDLE; ui_tick(desk->ui, desk->view))
        milliseconds += ui_delay(desk->ui);
    CHECK(milliseconds > 0 && milliseconds < 300);
    CHECK_HAS(desk_screen(desk), "@.......+");
    desk_free(desk);
}

TEST(a_key_skips_an_effect_and_still_acts_and_effects_can_be_turned_off) {
    Desk *desk = desk_with_a_shot(true);
    desk_press(desk, '.');
    check_command(desk, COMMAND_WAIT, 0);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_free(desk);
    desk = desk_with_a_shot(false);
    CHECK_INT(ui_delay(desk->ui), UI_IDLE);
    desk_free(desk);
}
