#include "support/kinds.h"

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
