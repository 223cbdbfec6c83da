#include "base/lines.h"

#include "test.h"

TEST(a_line_character_gives_back_its_arms) {
    for (uint32_t arms = 1; arms <= (ARMS_VERTICAL | ARMS_HORIZONTAL); arms++) {
        const uint16_t single = line_glyph(LINE_SINGLE, arms).unicode;
        const uint16_t twin = line_glyph(LINE_DOUBLE, arms).unicode;
        const bool is_half = (arms & (arms - 1)) == 0;
        const uint32_t across = arms & ARMS_VERTICAL ? ARMS_VERTICAL : ARMS_HORIZONTAL;
        CHECK_INT(line_arms(LINE_SINGLE, single), arms);
        CHECK_INT(line_arms(LINE_DOUBLE, twin), is_half ? across : arms);
        CHECK(!line_arms(LINE_SINGLE, twin) && !line_arms(LINE_DOUBLE, single));
    }
    CHECK_INT(line_glyph(LINE_SINGLE, ARM_NORTH | ARM_EAST).unicode, u'└');
    CHECK_INT(line_glyph(LINE_DOUBLE, ARM_SOUTH | ARMS_HORIZONTAL).unicode, u'╦');
    CHECK_INT(line_arms(LINE_SINGLE, ' '), 0);
}
