#include "game/trade.h"

Kind trade_kind(int32_t trade) {
    static const Kind trades[TRADE_COUNT] = {KIND_MASON, KIND_SAPPER, KIND_THIEF, KIND_LAMPLIGHTER};
    return trades[trade];
}

int32_t trade_number(Kind trade) {
    int32_t number = TRADE_COUNT - 1;
    while (number > 0 && trade_kind(number) != trade)
        number--;
    return number;
}

Kind trade_kit(Kind trade) {
    EACH_KIND(kind)
        if (kind_info(kind)->trade == trade)
            return kind;
    return KIND_NONE;
}

Kind rank_rule(int32_t rank) {
    static const Kind rules[LAST_RANK + 1] = {KIND_NONE,        KIND_SHORT_REST, KIND_SPRING_TIDE,
                                              KIND_LIGHT_SLEEP, KIND_WELL_FED,   KIND_WANTED};
    return rules[rank];
}
