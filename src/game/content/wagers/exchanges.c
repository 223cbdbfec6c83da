/* Wagers that take one thing of the player's for another. */
#include "game/content/wagers.h"

#include "game/common/hero.h"
#include "game/content/traits.h"
#include "game/rules/fight/combat.h"

enum { RELIC_PRICE = 6, LEAST_VIGOUR = 8 };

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
    terms->prize = "your {gain}, reforged";
    terms->price = piece->trait ? "your {loss} is melted down, and the old trait is lost"
                                : "your {loss} is melted down";
    return true;
}

static void forge(Game *game, const Terms *terms) {
    pack_remove(&game->hero, terms->option);
    *hero_place_for(&game->hero, terms->gain) = terms->gain;
}

const Wager MOVE_A_TRAIT = {
    .stake = STAKE_GOODS,
    .prize = "a trait for the weapon or armour that you are using",
    .price = "another of the same sort that has the trait, from your pack",
    .taken = "One piece runs into the other, and the forge cracks with the heat.",
    .quote = quote_forge,
    .pay = forge,
    .options = PACK_SLOTS,
    .scrap = KIND_SCRAP_IRON,
    .needs_calm = true};

/* The first option buys his relic, and each of the others sells him one thing that is owned. */
static bool quote_pawn(Game *game, Terms *terms) {
    const Hero *hero = &game->hero;
    if (terms->option == 0) {
        terms->cost = terms->figure = RELIC_PRICE;
        if (game->view.max_health - RELIC_PRICE < LEAST_VIGOUR)
            terms->refusal = REFUSED_CANNOT_PAY;
        return true;
    }
    if (terms->option > hero->owned_count ||
        category_of(hero->owned[terms->option - 1]) != CATEGORY_RELIC)
        return false;
    terms->stake = STAKE_GOODS;
    terms->gain = (Item){0};
    terms->loss = one_of(hero->owned[terms->option - 1]);
    terms->boon = RELIC_PRICE;
    terms->prize = "{boon} more full health, for good";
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

const Wager PAWN_A_RELIC = {.stake = STAKE_VIGOUR,
                            .price = "{n} off your full health, for good",
                            .taken = "The pawnbroker writes it down, and winds his booth away.",
                            .quote = quote_pawn,
                            .pay = pawn,
                            .options = 1 + MAX_OWNED,
                            .needs_calm = true};

static bool quote_armour(Game *game, Terms *terms) {
    terms->loss = game->hero.armour;
    if (terms->loss.kind)
        terms->price = "the {loss} that you are wearing";
    return terms->loss.kind != KIND_NONE;
}

static void leave_armour(Game *game, const Terms *terms) {
    (void)terms;
    game->hero.armour = (Item){0};
}

const Wager LEAVE_ARMOUR = {.stake = STAKE_GOODS,
                            .price = "the armour off your back, though you have none on",
                            .taken = "Your armour goes down on one pan, and the other comes up.",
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
                     .prize = "all your health back",
                     .price = "the Seep comes {turns} nearer",
                     .taken = "You sleep like a porter, and wake as the cot gives way.",
                     .quote = quote_sleep,
                     .pay = sleep_in_cot,
                     .needs_calm = true};
