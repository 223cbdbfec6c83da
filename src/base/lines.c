#include "base/lines.h"

enum { ALL_ARMS = ARMS_VERTICAL | ARMS_HORIZONTAL, FIRST_LINE_CHARACTER = u'─' };

static const uint16_t CHARACTERS[LINE_KINDS][ALL_ARMS + 2] = {
    [LINE_SINGLE] = u" ╵╶└╷│┌├╴┘─┴┐┤┬┼",
    [LINE_DOUBLE] = u"═║═╚║║╔╠═╝═╩╗╣╦╬",
};

Glyph line_glyph(LineKind kind, uint32_t arms) {
    const bool vertical = arms & ARMS_VERTICAL, horizontal = arms & ARMS_HORIZONTAL;
    return (Glyph){CHARACTERS[kind][arms], vertical && horizontal ? '+' : vertical ? '|' : '-'};
}

uint32_t line_arms(LineKind kind, uint16_t unicode) {
    uint32_t arms = unicode < FIRST_LINE_CHARACTER ? 0 : ALL_ARMS;
    while (arms > 0 && CHARACTERS[kind][arms] != unicode)
        arms--;
    return arms;
}
