/* Wagers that take one thing of the player's for another. */
#include "game/content/wagers.h"

#include "game/common/pack_slots.h"
#include "game/content/traits.h"
#include "game/rules/fight/combat.h"

enum { LEAST_MAX_HEALTH = 8 };

/* An option is a slot of the pack, whose trait goes to the piece of the same sort that is in use.
 */
static bool quote_forge(Game *game, Terms *terms) {
    Hero *hero = &game->hero;
    const Item donor = hero->pack[terms->option];
    const Kind trait = donor.trait ? donor.trait : kind_info(donor.kind)->trait;
    const Item *piece = hero_place_for(hero, donor);
    if (!trait || !piece || !piece->kind || piece->trait == trait ||
        !trait_suits(trait, piece->kind))
        return false;
    terms->gain = (Item){piece->kind, (KindId)trait, 1};
    terms->loss = donor;
    terms->prize = "yours becomes: {gain}";
    terms->price = piece->trait ? "your {loss} is destroyed, and the new trait replaces the old one"
                                : "your {loss} is destroyed";
    return true;
}

static void forge(Game *game, const Terms *terms) {
    pack_remove(&game->hero, terms->option);
    *hero_place_for(&game->hero, terms->gain) = terms->gain;
}

const Wager MOVE_A_TRAIT = {.stake = STAKE_GOODS,
                            .prize = "a trait for the weapon or armour that you are using",
                            .price = "a weapon or armour from your pack that has the trait",
                            .taken = "The trait moves to your gear, and the forge breaks.",
                            .quote = quote_forge,
                            .pay = forge,
                            .options = PACK_SLOTS,
                            .scrap = KIND_SCRAP_IRON,
                            .needs_calm = true};

/* The first option buys his relic, and each of the others sells him one thing that is owned. */
static bool quote_pawn(Game *game, Terms *terms) {
    const Hero *hero = &game->hero;
    const int32_t price = kind_info(terms->fixture)->amount;
    if (terms->option == 0) {
        terms->cost = terms->figure = price;
        if (game->view.max_health - price < LEAST_MAX_HEALTH)
            terms->refusal = REFUSED_CANNOT_PAY;
        return true;
    }
    if (terms->option > hero->owned_count ||
        category_of(hero->owned[terms->option - 1]) != CATEGORY_RELIC)
        return false;
    terms->stake = STAKE_GOODS;
    terms->gain = (Item){0};
    terms->loss = one_of(hero->owned[terms->option - 1]);
    terms->boon = price;
    terms->prize = "+{boon} maximum HP for the rest of the run";
    terms->price = "your {loss}";
    return true;
}

static void pawn(Game *game, const Terms *terms) {
    Actor *player = &game->actors[PLAYER];
    player->max_health += terms->boon - terms->cost;
    player->health = min32(player->health + terms->boon, player->max_health);
    if (!terms->loss.kind)
        return;
    hero_lose(&game->hero, terms->loss.kind);
    wager_remove(game, terms->at);
}

const Wager PAWN_A_RELIC = {.stake = STAKE_MAX_HEALTH,
                            .price = "you lose {n} maximum HP for the rest of the run",
                            .taken = "The pawnbroker makes the deal, and leaves.",
                            .quote = quote_pawn,
                            .pay = pawn,
                            .options = 1 + MAX_OWNED,
                            .needs_calm = true};

static bool quote_armour(Game *game, Terms *terms) {
    terms->loss = game->hero.armour;
    if (terms->loss.kind)
        terms->price = "you lose the {loss} that you are wearing";
    return terms->loss.kind != KIND_NONE;
}

static void leave_armour(Game *game, const Terms *terms) {
    (void)terms;
    game->hero.armour = (Item){0};
}

const Wager LEAVE_ARMOUR = {.stake = STAKE_GOODS,
                            .price = "the armour that you wear, but you are wearing none",
                            .taken = "You leave your armour on the scale, and take the prize.",
                            .quote = quote_armour,
                            .pay = leave_armour,
                            .needs_calm = true};

static bool quote_sleep(Game *game, Terms *terms) {
    terms->cost = terms->figure = kind_info(terms->fixture)->lasts;
    terms->boon = game->view.max_health - game->view.health;
    if (game->seep_risen || game->seep_turns <= terms->cost)
        terms->refusal = REFUSED_TOO_LATE;
    else if (terms->boon == 0)
        terms->refusal = REFUSED_UNHURT;
    return true;
}

/* The turn that it takes is one of those paid. */
static void sleep_in_cot(Game *game, const Terms *terms) {
    heal(game, &game->actors[PLAYER], terms->boon);
    game->seep_turns -= terms->cost - 1;
}

const Wager SLEEP = {.stake = STAKE_TIME,
                     .prize = "all your HP back",
                     .price = "the Seep comes {turns} sooner",
                     .taken = "You sleep until the cot breaks.",
                     .quote = quote_sleep,
                     .pay = sleep_in_cot,
                     .needs_calm = true};
