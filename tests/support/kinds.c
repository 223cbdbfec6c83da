#include "support/kinds.h"

#include "game/content/themes.h"

Kind any_kind_of(Rng *rng, Category category) {
    for (;;) {
        const Kind kind = (Kind)rng_below(rng, KIND_COUNT);
        if (category_of(kind) == category)
            return kind;
    }
}

Kind any_kind_in(Rng *rng, Family family) {
    for (;;) {
        const Kind kind = (Kind)rng_below(rng, KIND_COUNT);
        if (family_of(kind) == family)
            return kind;
    }
}

Kind any_carried_kind(Rng *rng) {
    static const Category carried[] = {CATEGORY_WEAPON, CATEGORY_ARMOUR, CATEGORY_CONSUMABLE,
                                       CATEGORY_CONSUMABLE};
    return any_kind_of(rng, carried[rng_below(rng, 4)]);
}

Theme home_of(Kind kind) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        for (const KindId *own = theme_rules(theme)->kinds; *own; own++)
            if (*own == kind)
                return theme;
    return THEME_COUNT;
}

#define QUOTED(text) #text
#define PLACE(line) __FILE__ ":" QUOTED(line)

const char *row_place(Kind kind) {
    static const char *const places[KIND_COUNT] = {
#define ROW(kind, ...) [kind] = PLACE(__LINE__),
#include "game/content/rows.def"
    };
    return places[kind];
}
