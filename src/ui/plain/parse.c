/* The verbs of plain play. One table drives the parsing and the help. */
#include "ui/plain/phrase.h"

#include "base/memory.h"
#include "base/names.h"
#include "game/forecast.h"
#include "ui/plain/survey.h"
#include "ui/words/descriptions.h"
#include "ui/words/legend.h"

#include <string.h>

enum { USUAL_MESSAGES = 10, VERB_NAME_SIZE = 12 };

/* Completes an order from the words after its verb. */
typedef bool ArgumentParser(const ParseContext *context, Phrase rest, Order *order,
                            Failure *failure);

static bool read_nothing(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context, (void)order;
    return rest.count == 0 || fail(failure, "That command takes nothing after it.");
}

static bool find_named(const ParseContext *context, const char *name, Point *target,
                       Failure *failure) {
    return phrase_target(context, (Phrase){&name, 1}, target, failure);
}

static bool read_go(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    if (phrase_direction(rest, &order->command.direction)) {
        order->type = ORDER_COMMAND;
        order->command.type = COMMAND_MOVE;
        return true;
    }
    order->goal.type = AUTO_TRAVEL;
    return phrase_target(context, rest, &order->goal.target, failure);
}

/* Doors and chests open by being walked into. With no words, the chest at hand or the nearest door.
 */
static bool read_open(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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

static bool read_run(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    return phrase_direction(rest, &order->goal.direction) ||
           fail(failure, "Say which way, as in: run east.");
}

static bool read_stairs(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    if (view_is_on_stairs(context->view))
        *order = (Order){ORDER_COMMAND, .command.type = COMMAND_DESCEND};
    return read_nothing(context, rest, order, failure);
}

/* By its number in the list, its name, or as "stairs" or "stair b". */
static bool read_follow(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const Signs *signs = &context->view->signs;
    const bool stairs = rest.count > 0 && word_is_among(rest.words[0], "stair stairs");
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

static bool read_attack(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    return read_victim(context, without_at(rest), &order->command.target, failure);
}

static bool read_slot(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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

/* A throw that may hurt the player takes a place that they have named themselves. */
static bool check_safe(const View *view, const Order *order, Failure *failure) {
    Forecast forecast;
    char risk[WORDS_SIZE];
    view_forecast(view, order->command, &forecast);
    return !(forecast.catches || forecast.may_catch || forecast.hazard) ||
           fail(failure, "%s If you mean it, type: use %s at %s.", risk_words(&forecast, risk),
                kind_info(order->kind)->name, offset_to(view, order->command.target).text);
}

static bool read_use(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    Phrase target = cut_at(&rest);
    if (!read_slot(context, rest, order, failure))
        return false;
    order->kind = context->view->hero.pack[order->command.slot].kind;
    const Aim aim = kind_info(order->kind)->aim;
    if (aim == AIM_NONE)
        return target.count == 0 ||
               fail(failure, "The %s cannot be aimed.", kind_info(order->kind)->name);
    if (aim == AIM_DOOR && target.count == 0)
        return find_named(context, "door", &order->command.target, failure);
    return read_victim(context, target, &order->command.target, failure) &&
           (target.count > 0 || order->type == ORDER_AIM ||
            check_safe(context->view, order, failure));
}

static bool read_aim(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    Phrase item = rest;
    const Phrase target = cut_at(&item);
    order->kind = context->view->hero.weapon.kind;
    order->command.type = COMMAND_STRIKE;
    if (item.count == 0 || phrase_match(item, order->kind) != MATCH_NONE)
        return read_victim(context, target, &order->command.target, failure);
    order->command.type = COMMAND_USE;
    return read_use(context, rest, order, failure) &&
           (kind_info(order->kind)->aim != AIM_NONE ||
            fail(failure, "The %s cannot be aimed.", kind_info(order->kind)->name));
}

/* With no words, the first place next to the player where it can be done. */
static bool read_trade(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    const View *view = context->view;
    order->command.slot = VERB_SLOT;
    order->command.target = view->at;
    if (rest.count > 0 && kind_info(view->hero.trade)->aim != AIM_NONE)
        return phrase_target(context, without_at(rest), &order->command.target, failure);
    for (Direction way = NORTH;
         way < (Direction)DIRECTIONS &&
         view_check_use(view, view->hero.trade, order->command.target) != ACCEPTED;
         way++)
        order->command.target = point_step(view->at, way);
    return true;
}

/* What is not named is as the ending offers it. */
static bool read_start(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    order->start =
        (Start){trade_number(context->view->hero.trade), view_rank_earned(context->view)};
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

/* The verb alone will do when just one such thing is at hand. */
static bool read_offer(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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
static bool read_accept(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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

static bool read_choice(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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
        const char *brief =
            name + (strncmp(name, "only ", strlen("only ")) == 0 ? strlen("only ") : 0);
        const bool plural = strncmp(joined.text, name, strlen(name)) == 0 &&
                            strcmp(joined.text + strlen(name), "s") == 0;
        if (plural || strcmp(joined.text, name) == 0 || strcmp(joined.text, brief) == 0)
            return true;
    }
    return false;
}

/* A number is a place in the pack. */
static bool read_about(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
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
            ? !read_slot(context, rest, order, failure)
            : !phrase_pick(rest, met, KIND_COUNT, "among the things you have met", &index, failure))
        return false;
    order->type = ORDER_ABOUT;
    order->kind = in_pack ? view->hero.pack[order->command.slot].kind : met[index];
    return true;
}

/* What is not on the map may be in the pack, or remembered. */
static bool read_look(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    order->target = NOWHERE;
    Failure unmet;
    return rest.count == 0 || (rest.count == 1 && strcmp(rest.words[0], "around") == 0) ||
           phrase_target(context, without_at(rest), &order->target, failure) ||
           read_about(context, without_at(rest), order, &unmet);
}

static bool read_count(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    order->count = USUAL_MESSAGES;
    return rest.count == 0 || phrase_number(rest, &order->count) ||
           fail(failure, "Say how many, as in: messages 20.");
}

#define COMMAND(name)                                                                              \
    { ORDER_COMMAND, .command.type = (name) }
#define AUTO(name)                                                                                 \
    { ORDER_AUTO, .goal.type = (name) }
#define ORDER(name)                                                                                \
    { .type = (name) }

static const struct {
    const char *words; /* the first is its name */
    Order order;
    ArgumentParser *read;
    const char *help; /* NULL if another line covers it */
} VERBS[] = {
    {"go travel walk move g", ORDER(ORDER_AUTO), read_go, "go PLACE: travel there."},
    {"run r", AUTO(AUTO_RUN), read_run, "run DIRECTION: go on, round the bends of a corridor."},
    {"open force", AUTO(AUTO_TRAVEL), read_open,
     "open PLACE: go to a door or chest, or if next to it, open or force it."},
    {"explore o", AUTO(AUTO_EXPLORE), read_nothing, "explore, o: explore and pick things up."},
    {"stairs descend >", AUTO(AUTO_STAIRS), read_stairs,
     "stairs, >: travel to the stairs, or take them."},
    {"prizes signs p", ORDER(ORDER_PRIZES), read_nothing,
     "prizes, p: list this level's prizes and stairs, and how far off they are."},
    {"follow", AUTO(AUTO_FOLLOW), read_follow, "follow NAME: follow the signs to one of them."},
    {"wait rest z .", COMMAND(COMMAND_WAIT), read_nothing, "wait, z: let a turn pass."},
    {"fight f", AUTO(AUTO_FIGHT), read_nothing,
     "fight, f: hit the nearest monster, or step towards it."},
    {"attack hit kill shoot a", COMMAND(COMMAND_STRIKE), read_attack,
     "attack PLACE: strike or shoot from where you stand."},
    {"use throw wield wear equip apply u", COMMAND(COMMAND_USE), read_use,
     "use ITEM, or use ITEM at PLACE: use, wield, wear or throw it."},
    {"trade set dig slip snuff t", COMMAND(COMMAND_USE), read_trade,
     "trade, or trade PLACE: set a keystone, dig, slip through or snuff, as your trade allows."},
    {"build c", ORDER(ORDER_BUILD), read_nothing,
     "build: your trade, gear and relics, and their numbers."},
    {"aim", ORDER(ORDER_AIM), read_aim, "aim ITEM at PLACE: hear what a throw would catch."},
    {"drop", COMMAND(COMMAND_DROP), read_slot, "drop ITEM: leave it here."},
    {"take get pick", COMMAND(COMMAND_TAKE), read_offer,
     "take, shut, pull, tip, rob, reopen: act on something next to you."},
    {"shut close", COMMAND(COMMAND_SHUT), read_offer, NULL},
    {"pull", COMMAND(COMMAND_PULL), read_offer, NULL},
    {"tip turn work", COMMAND(COMMAND_TIP), read_offer, NULL},
    {"rob steal", COMMAND(COMMAND_ROB), read_offer, NULL},
    {"reopen", COMMAND(COMMAND_REOPEN), read_offer, NULL},
    {"accept", COMMAND(COMMAND_WAGER), read_accept,
     "accept, or accept NUMBER: take the wager next to you, and pay its price."},
    {"choose", COMMAND(COMMAND_CHOOSE), read_choice, "choose NAME: take one of those on offer."},
    {"look examine l x", ORDER(ORDER_LOOK), read_look,
     "look, l: describe all that is in sight. look PLACE: describe it in full."},
    {"read", ORDER(ORDER_LORE), read_look,
     "read [PLACE]: the story of what is there, and of its room."},
    {"about", ORDER(ORDER_ABOUT), read_about, "about NAME: say what a thing does."},
    {"known k", ORDER(ORDER_KNOWN), read_nothing,
     "known, k: list the things and unexplored doors of this level."},
    {"status hp", ORDER(ORDER_STATUS), read_nothing, "status: health, depth, turn and the Seep."},
    {"pack inventory inv i", ORDER(ORDER_PACK), read_nothing, "pack, i: list what you carry."},
    {"messages m", ORDER(ORDER_MESSAGES), read_count, "messages, m: repeat the last 10, or more."},
    {"map", ORDER(ORDER_MAP), read_nothing, "map: draw the known map in characters."},
    {"reveal v", COMMAND(COMMAND_REVEAL), read_nothing, "reveal: when wandering, learn the level."},
    {"quit exit save q", ORDER(ORDER_QUIT), read_nothing, "quit, q: save and leave."},
    {"abandon", ORDER(ORDER_ABANDON), read_nothing, "abandon: give the run up, after asking."},
    {"new", ORDER(ORDER_NEW_RUN), read_start,
     "new [thief] [rank 2]: once a run is over, start another."},
    {"help commands h ?", ORDER(ORDER_HELP), read_nothing, NULL},
    {"yes y", ORDER(ORDER_YES), read_nothing, NULL},
    {"no", ORDER(ORDER_NO), read_nothing, NULL},
};

static bool fail_verb(const char *word, Failure *failure) {
    char texts[COUNT_OF(VERBS)][VERB_NAME_SIZE];
    const char *names[COUNT_OF(VERBS)];
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++) {
        snprintf(texts[i], VERB_NAME_SIZE, "%.*s", (int)strcspn(VERBS[i].words, " "),
                 VERBS[i].words);
        names[i] = texts[i];
    }
    const NameList near = names_nearest(names, COUNT_OF(VERBS), word);
    if (*near.text)
        return fail(failure, "\"%.40s\" is not a command. Did you mean %s?", word, near.text);
    return fail(failure, "\"%.40s\" is not a command. Type help for the list.", word);
}

bool plain_parse(const View *view, const DoorNumbers *numbers, const char *line, Order *order,
                 Failure *failure) {
    *order = (Order){.type = ORDER_NOTHING};
    if (strlen(line) > PLAIN_LINE_BYTES)
        return fail(failure, "That line is too long. Give one command a line.");
    const ParseContext context = {view, numbers};
    TokenBuffer tokens;
    const Phrase phrase = phrase_split(&tokens, line);
    if (phrase.count == 0)
        return true;
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++)
        if (word_is_among(phrase.words[0], VERBS[i].words)) {
            *order = VERBS[i].order;
            return VERBS[i].read(&context, phrase_after(phrase, 1), order, failure);
        }
    int32_t number;
    if (view->phase == PHASE_CHOOSING && phrase_number(phrase, &number)) {
        *order = (Order)COMMAND(COMMAND_CHOOSE);
        return read_choice(&context, phrase, order, failure);
    }
    Direction direction;
    const Phrase first = {phrase.words, 1};
    if (!phrase_direction(first, &direction) && !phrase_number(first, &number))
        return fail_verb(phrase.words[0], failure);
    order->type = ORDER_AUTO;
    return read_go(&context, phrase, order, failure);
}

void plain_help(FILE *out) {
    fputs("Give one command a line.\n"
          "north, south-east and so on, or n, se: step, open a door, attack or force a chest.\n",
          out);
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++)
        if (VERBS[i].help)
            fprintf(out, "%s\n", VERBS[i].help);
    fputs("A PLACE is a name, such as chest, crumbler 2, door 3 or stairs, or an offset, such as\n"
          "3 east 1 north. An ITEM is a name or its number in the pack. The start of a name will "
          "do.\n",
          out);
}
