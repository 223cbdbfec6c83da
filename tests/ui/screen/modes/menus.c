/* The pack, the offers at hand, the choice of relics and the list of destinations. */
#include "hall.h"

#include <string.h>

TEST(the_pack_is_used_by_letter_by_arrows_and_by_mouse) {
    Desk *desk = desk_with_pack();
    desk_type(desk, "ib");
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_USE, 1);
    desk_type(desk, "ij-");
    check_command(desk, COMMAND_DROP, 4);
    desk_press(desk, 'i');
    desk_click(desk, CODE_CLICK, desk_find(desk, "poultice x2"));
    check_command(desk, COMMAND_USE, 1);
    desk_press(desk, 'i');
    desk_click(desk, CODE_CLICK, (Point){0, 0});
    CHECK(!strstr(desk_screen(desk), "Pack"));
    desk_free(desk);
}

TEST(every_slot_of_a_full_pack_can_be_seen_in_the_smallest_window) {
    Desk *desk = desk_drawn(HALL);
    desk->window = (Size){40, 12};
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        desk->drawn.hero.pack[i] = one_of((Kind)(KIND_POULTICE + i));
    desk_press(desk, 'i');
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        CHECK_INT(desk_find(desk, kind_info((Kind)(KIND_POULTICE + i))->name).y,
                  desk_find(desk, "| > ").y);
        desk_press(desk, CODE_DOWN);
    }
    desk_free(desk);
}

TEST(the_pack_opens_on_a_poultice_when_the_footer_says_to_heal) {
    Desk *desk = desk_with_pack();
    desk->drawn.hero.pack[0] = (Item){.kind = KIND_TROWEL, .count = 1};
    desk_type(desk, "i");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_USE, 0);
    desk->drawn.health = 2;
    CHECK_HAS(desk_screen(desk), "i heal");
    desk_type(desk, "i");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_USE, 1);
    desk_free(desk);
}

TEST(a_lone_offer_is_taken_at_once_unless_it_is_drastic) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.offer_count = 1;
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_SHUT, .target = {3, 2}}, KIND_NONE};
    desk_press(desk, 'e');
    check_command(desk, COMMAND_SHUT, 0);
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_PULL, .target = {3, 2}}, KIND_KEYSTONE};
    desk_press(desk, 'e');
    CHECK_INT(desk->request.type, REQUEST_NOTHING);
    CHECK_HAS(desk_screen(desk), "keystone (east)");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_PULL, 0);
    desk_free(desk);
}

TEST(the_offer_that_the_footer_names_is_the_one_selected) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.offer_count = 2;
    desk->drawn.offers[0] = (Offer){{.type = COMMAND_SHUT, .target = {3, 2}}, KIND_NONE};
    desk->drawn.offers[1] = (Offer){{.type = COMMAND_PULL, .target = {3, 2}}, KIND_KEYSTONE};
    CHECK_HAS(desk_screen(desk), "e pull the keystone");
    desk_press(desk, 'e');
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_PULL, 0);
    desk_free(desk);
}

TEST(walking_keys_cannot_choose_a_relic) {
    Desk *desk = desk_drawn(HALL);
    desk->drawn.phase = PHASE_CHOOSING;
    for (int32_t i = 0; i < RELIC_CHOICES; i++)
        desk->drawn.choices[i] = (Kind)(KIND_EAR_TRUMPET + i);
    for (const char *key = "aadswhjkl.o>b"; *key; key++) {
        desk_press(desk, (uint32_t)*key);
        CHECK_INT(desk->request.type, REQUEST_NOTHING);
    }
    desk_press(desk, CODE_ESCAPE);
    desk_press(desk, CODE_ESCAPE);
    desk_press(desk, 'b');
    CHECK_HAS(desk_screen(desk), "ear trumpet");
    desk_press(desk, CODE_ENTER);
    check_command(desk, COMMAND_CHOOSE, 1);
    desk_free(desk);
}

TEST(the_stairs_key_offers_the_signs_until_the_stairs_are_found) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Desk *desk = desk_play(seed);
        if (point_equal(desk->view->stairs, NOWHERE)) {
            desk_type(desk, ">");
            CHECK_HAS(desk_screen(desk), "follow the signs");
            CHECK_HAS(desk_screen(desk), "To 2a");
            desk_press(desk, CODE_ENTER);
            CHECK(desk->view->turn > 0);
        }
        desk_free(desk);
    }
}

TEST(the_offer_to_open_a_sluice_says_what_it_would_flood_and_keep_dry) {
    Desk *desk = desk_drawn(HALL);
    View *view = &desk->drawn;
    const Command open = {.type = COMMAND_TIP, .target = point_step(view->at, EAST)};
    view->offers[view->offer_count++] = (Offer){open, KIND_SLUICE};
    view->signs.destinations[view->signs.count++] =
        (Destination){.type = DESTINATION_PRIZE, .item = one_of(KIND_AWL), .at = NOWHERE};
    view->signs.kept[0] = true;
    view->signs.drowned_rooms = 2;
    desk_press(desk, 'e');
    CHECK_HAS(desk_screen(desk), "flood 2 rooms");
    CHECK_HAS(desk_screen(desk), "keep the awl");
    desk_free(desk);
}
