#include "support/builds.h"

#include "game/content/traits.h"
#include "game/rules/pack.h"
#include "support/kinds.h"

static Item any_gear(Rng *rng, Category category) {
    Item gear = one_of(any_kind_of(rng, category));
    while (!trait_suits(gear.trait, gear.kind))
        gear.trait = (KindId)any_kind_of(rng, CATEGORY_TRAIT);
    return gear;
}

void give_random_build(Game *game, uint64_t number) {
    static const int32_t shares[] = {100, 20, 50};
    Rng rng = rng_stream(number, "build", 0);
    Hero *hero = &game->hero;
    hero->trade = any_kind_of(&rng, CATEGORY_TRADE);
    hero->rank = rng_between(&rng, 0, LAST_RANK);
    hero->weapon = any_gear(&rng, CATEGORY_WEAPON);
    hero->armour = any_gear(&rng, CATEGORY_ARMOUR);
    EACH_KIND(kind)
        if (category_of(kind) == CATEGORY_RELIC && !hero_owns(hero, kind) &&
            rng_percent(&rng, shares[number % COUNT_OF(shares)]))
            pack_add(game, one_of(kind));
    game_refresh(game);
}
