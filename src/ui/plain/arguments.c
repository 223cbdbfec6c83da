#include "ui/plain/arguments.h"

#include "auto/verb.h"
#include "base/names.h"
#include "base/text.h"
#include "game/dig_sites.h"
#include "ui/plain/survey.h"
#include "ui/words/descriptions.h"
#include "ui/words/legend.h"
#include "ui/words/previews.h"
#include "ui/words/record.h"

#include <string.h>

enum { USUAL_MESSAGES = 10 };

bool parse_nothing(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context, (void)order;
    return rest.count == 0 || fail(failure, "That command takes nothing after it.");
}

static bool find_named(const ParseContext *context, const char *name, Point *target,
                       Failure *failure) {
    return phrase_target(context, (Phrase){&name, 1}, target, failure);
}

bool parse_go(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    if (phrase_direction(rest, &order->command.direction)) {
        order->type = ORDER_COMMAND;
        order->command.type = COMMAND_MOVE;
        return true;
    }
    order->goal.type = AUTO_TRAVEL;
    return phrase_target(context, rest, &order->goal.target, failure);
}

/* Doors and chests open by being walked into. With no words, it means the chest at hand, or else
 * the nearest door. */
bool parse_open(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    Point *target = &order->goal.target;
    const bool chest_at_hand = rest.count == 0 && find_named(context, "chest", target, failure) &&
                               point_distance(view->at, *target) == 1;
    for (int32_t i = 0; i < view->offer_count; i++)
        if (view->offers[i].command.type == COMMAND_TIP &&
            phrase_match(rest, view->offers[i].what) == MATCH_FULL) {
            *order = (Order){ORDER_COMMAND, .command = view->offers[i].command};
            return true;
        }
    if (!chest_at_hand && !(rest.count == 0 ? find_named(context, "door", target, failure)
                                            : phrase_target(context, rest, target, failure)))
        return false;
    if (point_distance(view->at, *target) == 1)
        *order =
            (Order){ORDER_COMMAND, .command = {.type = COMMAND_MOVE,
                                               .direction = direction_towards(view->at, *target)}};
    return true;
}

bool parse_run(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    return phrase_direction(rest, &order->goal.direction) ||
           fail(failure, "Say which way, as in: run east.");
}

bool parse_stairs(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    if (view_is_on_stairs(context->view))
        *order = (Order){ORDER_COMMAND, .command.type = COMMAND_DESCEND};
    return parse_nothing(context, rest, order, failure);
}

/* By its number in the list, its name, or as "stairs", "stair b" or "2b". */
bool parse_follow(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const Signs *signs = &context->view->signs;
    const bool stairs =
        rest.count > 0 && (word_is_among(rest.words[0], "stair stairs") ||
                           (rest.count == 2 && word_is_among(rest.words[1], "a b")));
    const int32_t side = stairs && strcmp(rest.words[rest.count - 1], "b") == 0;
    Kind kinds[MAX_DESTINATIONS];
    for (int32_t i = 0; i < signs->count; i++) {
        const Destination *one = &signs->destinations[i];
        kinds[i] = one->type == DESTINATION_STAIR ? KIND_STAIR : one->item.kind;
        order->goal.destination = i;
        if (stairs && one->type == DESTINATION_STAIR && one->side == side)
            return true;
    }
    return phrase_pick(rest, kinds, signs->count, "in the list of prizes", &order->goal.destination,
                       failure);
}

/* With no words, the nearest monster in sight. */
static bool read_victim(const ParseContext *context, Phrase phrase, Point *target,
                        Failure *failure) {
    const View *view = context->view;
    if (phrase.count > 0)
        return phrase_target(context, phrase, target, failure);
    if (!view_has_company(view))
        return fail(failure, "No monster is in sight. Say where, as in: at 3 east 1 north.");
    *target = view->sightings[0].at;
    return true;
}

static Phrase without_at(Phrase phrase) {
    return phrase_after(phrase, phrase.count > 1 && word_is_among(phrase.words[0], "at on"));
}

bool parse_attack(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    return read_victim(context, without_at(rest), &order->command.target, failure);
}

bool parse_slot(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    Kind kinds[PACK_SLOTS];
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        kinds[i] = context->view->hero.pack[i].kind;
    return phrase_pick(rest, kinds, PACK_SLOTS, "in your pack", &order->command.slot, failure);
}

/* Cuts "ITEM at TARGET" in two, and returns the target. */
static Phrase cut_at(Phrase *phrase) {
    const Phrase whole = *phrase;
    phrase->count = 0;
    while (phrase->count < whole.count && !word_is_among(whole.words[phrase->count], "at on"))
        phrase->count++;
    return phrase_after(whole, phrase->count + 1);
}

/* With no place named, a throw goes at the nearest monster for which it would hurt neither the
 * player nor an ally. */
static bool aim_safely(const View *view, Order *order, Failure *failure) {
    Command throw = order->command;
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++) {
        throw.target = view->sightings[i].at;
        const Preview preview = preview_of(view, throw);
        if ((i == 0 || preview.refusal == ACCEPTED) && !preview.own_cause && !preview.hazard &&
            !preview_hurts_ally(&preview)) {
            order->command = throw;
            return true;
        }
    }
    char risk[WORDS_SIZE];
    const Preview nearest = preview_of(view, order->command);
    return order->type == ORDER_AIM || order->previewed ||
           fail(failure, "%s If you mean it, type: use %s at %s.", risk_words(&nearest, risk),
                kind_info(order->kind)->name, offset_to(view, order->command.target).text);
}

/* With no words, it lists the hollow walls. It takes a number from that list, or a place. */
static bool parse_dig(const ParseContext *context, Phrase rest, int32_t slot, Order *order,
                      Failure *failure) {
    const View *view = context->view;
    Point wall;
    int32_t number;
    if (rest.count == 0) {
        order->type = ORDER_DIG_SITES;
        order->command.slot = slot;
        return true;
    }
    if (phrase_number(rest, &number)) {
        const DigSites sites = view_best_dig_sites(view);
        if (number < 1 || number > sites.count)
            return fail(failure, "No hollow wall has that number here.");
        wall = sites.items[number - 1].wall;
    } else if (!phrase_target(context, rest, &wall, failure)) {
        return false;
    }
    *order =
        point_manhattan(view->at, wall) == 1
            ? (Order){ORDER_COMMAND, .command = {.type = COMMAND_USE, .slot = slot, .target = wall}}
            : (Order){ORDER_AUTO, .goal = {.type = AUTO_DIG, .target = wall, .slot = slot}};
    return true;
}

bool parse_use(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    Phrase target = cut_at(&rest);
    if (!parse_slot(context, rest, order, failure))
        return false;
    order->kind = context->view->hero.pack[order->command.slot].kind;
    const Aim aim = kind_info(order->kind)->aim;
    if (aim == AIM_NONE)
        return target.count == 0 ||
               fail(failure, "The %s cannot be aimed.", kind_info(order->kind)->name);
    if (aim == AIM_WALL && order->type != ORDER_AIM)
        return parse_dig(context, target, order->command.slot, order, failure);
    if (aim == AIM_DOOR && target.count == 0)
        return find_named(context, "door", &order->command.target, failure);
    return read_victim(context, target, &order->command.target, failure) &&
           (target.count > 0 || aim_safely(context->view, order, failure));
}

bool parse_aim(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    Phrase item = rest;
    const Phrase target = cut_at(&item);
    order->kind = context->view->hero.weapon.kind;
    order->command.type = COMMAND_STRIKE;
    if (item.count == 0 || phrase_match(item, order->kind) != MATCH_NONE)
        return read_victim(context, target, &order->command.target, failure);
    order->command.type = COMMAND_USE;
    return parse_use(context, rest, order, failure) &&
           (kind_info(order->kind)->aim != AIM_NONE ||
            fail(failure, "The %s cannot be aimed.", kind_info(order->kind)->name));
}

static bool names_monster(const ParseContext *context, Phrase words) {
    Point at;
    Failure failure = {0};
    return words.count > 0 && phrase_target(context, without_at(words), &at, &failure) &&
           view_monster_at(context->view, at);
}

/* With no words, the monster on which it does most, or else a place next to the player. */
bool parse_trade(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    order->command.slot = VERB_SLOT;
    order->command.target = view->at;
    const Point victim = best_verb_target(view);
    const bool lists_walls =
        kind_info(view->hero.trade)->aim == AIM_WALL && !view_is_in_fight(view);
    if (rest.count == 0 && !point_equal(victim, NOWHERE) && !lists_walls) {
        order->command.target = victim;
        return true;
    }
    if (kind_info(view->hero.trade)->aim == AIM_WALL && !names_monster(context, rest))
        return view->hero.verb_uses == 0 ||
               parse_dig(context, without_at(rest), VERB_SLOT, order, failure);
    if (rest.count > 0 && kind_info(view->hero.trade)->aim != AIM_NONE)
        return phrase_target(context, without_at(rest), &order->command.target, failure);
    if (kind_info(view->hero.trade)->aim == AIM_CELL && view->hero.verb_uses > 0)
        return fail(failure, "No monster is by a wall in range. Say where, as in: trade 3 east.");
    for (Direction way = NORTH;
         way < (Direction)DIRECTIONS &&
         view_check_use(view, view->hero.trade, order->command.target) != ACCEPTED;
         way++)
        order->command.target = point_step(view->at, way);
    return true;
}

/* What is not named is as the ending offers it. */
bool parse_start(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    order->start = (Start){.trade = trade_number(context->view->hero.trade), .rank = OFFERED_RANK};
    if (rest.count >= 2 && strcmp(rest.words[rest.count - 2], "rank") == 0) {
        if (!phrase_number(phrase_after(rest, rest.count - 1), &order->start.rank) ||
            order->start.rank > LAST_RANK)
            return fail(failure, "The ranks are from 0 to %d.", LAST_RANK);
        rest.count -= 2;
    }
    Kind trades[TRADE_COUNT];
    for (int32_t i = 0; i < TRADE_COUNT; i++)
        trades[i] = trade_kind(i);
    return rest.count == 0 ||
           phrase_pick(rest, trades, TRADE_COUNT, "among the trades", &order->start.trade, failure);
}

bool parse_record_part(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    order->entry = rest.count == 0 ? PART_RUNS
                                   : names_find_part(RECORD_PART_NAMES, PART_COUNT, rest.words[0],
                                                     &(NameList){0});
    return (order->entry != NO_NAME && rest.count <= 1) ||
           fail(failure, "After record, give %s.",
                names_listed(RECORD_PART_NAMES, PART_COUNT).text);
}

/* The verb alone will do when just one such thing is at hand. */
bool parse_offer(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    rest = phrase_after(rest, rest.count > 0 && order->command.type == COMMAND_TAKE &&
                                  strcmp(rest.words[0], "up") == 0);
    int32_t found = 0;
    for (int32_t i = 0; i < view->offer_count; i++) {
        const Offer *offer = &view->offers[i];
        const bool named = rest.count == 0 || phrase_match(rest, offer->what) == MATCH_FULL;
        if (offer->command.type == order->command.type && named && found++ == 0)
            order->command = offer->command;
    }
    if (found == 1)
        return true;
    for (int32_t i = 0; found == 0 && i < view->offer_count; i++)
        if (view->offers[i].command.type == COMMAND_WAGER && order->command.type == COMMAND_TAKE)
            return fail(failure, "That has a price. Type look to hear it, or accept to pay it.");
    if (found > 1)
        return fail(failure, "Which one? Add where it is, as in: %s.",
                    offset_to(view, order->command.target).text);
    if (rest.count == 0)
        return fail(failure, "Nothing next to you allows that. Type look for what you can do.");
    return phrase_target(context, rest, &order->command.target, failure);
}

/* By its number among the terms at hand, which the reports list. */
bool parse_accept(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    int32_t wanted = 1, count = 0;
    const bool numbered = phrase_number(rest, &wanted);
    for (int32_t i = 0; i < view->offer_count; i++)
        if (view->offers[i].command.type == COMMAND_WAGER && ++count == wanted)
            order->command = view->offers[i].command;
    if (count == 0)
        return fail(failure, "No wager is next to you. Go to one, and hear its terms.");
    return (numbered ? wanted >= 1 && wanted <= count : count == 1 && rest.count == 0) ||
           fail(failure, "Give the number of the terms, as in: accept 1. Type look to hear them.");
}

bool parse_choice(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    if (context->view->phase != PHASE_CHOOSING)
        return fail(failure, "There is nothing to choose now.");
    return phrase_pick(rest, context->view->choices, RELIC_CHOICES, "among those on offer",
                       &order->command.slot, failure);
}

/* By its name, which may lose an "only" or gain an "s". */
static bool find_legend_entry(Phrase phrase, int32_t *entry) {
    const PhraseText joined = phrase_joined(phrase);
    for (*entry = 0; *entry < LEGEND_COUNT; ++*entry) {
        const char *name = legend_entry(*entry).name;
        const char *brief = name + (text_starts_with(name, "only ") ? strlen("only ") : 0);
        const bool plural =
            text_starts_with(joined.text, name) && strcmp(joined.text + strlen(name), "s") == 0;
        if (plural || strcmp(joined.text, name) == 0 || strcmp(joined.text, brief) == 0)
            return true;
    }
    return false;
}

/* A number is a place in the pack. */
bool parse_about(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    if (find_legend_entry(rest, &order->entry)) {
        order->type = ORDER_LEGEND;
        return true;
    }
    Kind met[KIND_COUNT] = {[KIND_SEEP] = KIND_SEEP};
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (view->hero.met[kind] || hero_owns(&view->hero, kind) || kind == view->hero.weapon.kind)
            met[kind] = kind;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        met[view->hero.pack[i].kind] = view->hero.pack[i].kind;
    int32_t index = 0;
    const bool in_pack = phrase_number(rest, &index);
    if (in_pack
            ? !parse_slot(context, rest, order, failure)
            : !phrase_pick(rest, met, KIND_COUNT, "among the things you have met", &index, failure))
        return false;
    order->type = ORDER_ABOUT;
    order->kind = in_pack ? view->hero.pack[order->command.slot].kind : met[index];
    return true;
}

/* What is not on the map may be in the pack, or remembered. */
bool parse_look(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    order->target = NOWHERE;
    Failure unmet;
    return rest.count == 0 || (rest.count == 1 && strcmp(rest.words[0], "around") == 0) ||
           phrase_target(context, without_at(rest), &order->target, failure) ||
           parse_about(context, without_at(rest), order, &unmet);
}

bool parse_count(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    order->count = USUAL_MESSAGES;
    return rest.count == 0 || phrase_number(rest, &order->count) ||
           fail(failure, "Say how many, as in: messages 20.");
}
