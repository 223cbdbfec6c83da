#include "game/trade.h"

#include <stdio.h>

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
        if (category_of(kind) == CATEGORY_KIT && kind_info(kind)->trade == trade)
            return kind;
    return KIND_NONE;
}

Start start_daily(int64_t unix_time) {
    enum { DAY = 24 * 60 * 60, WEEK = 7 };
    static const int32_t ranks_from_thursday[WEEK] = {0, 0, 1, 2, 0, 0, 0};
    const int64_t days = unix_time / DAY;
    return (Start){.trade = (int32_t)(days % TRADE_COUNT),
                   .rank = ranks_from_thursday[days % WEEK]};
}

ItemName start_name(Start start) {
    ItemName name;
    snprintf(name.text, sizeof name.text, start.rank ? "%s, rank %d" : "%s",
             kind_info(trade_kind(start.trade))->name, start.rank);
    return name;
}

Kind rank_rule(int32_t rank) {
    static const Kind rules[LAST_RANK + 1] = {KIND_NONE,        KIND_SHORT_REST, KIND_SPRING_TIDE,
                                              KIND_LIGHT_SLEEP, KIND_WELL_FED,   KIND_WANTED};
    return rules[rank];
}

bool rank_has_rule(int32_t rank, Kind rule) {
    while (rank > 0 && rank_rule(rank) != rule)
        rank--;
    return rank > 0;
}
