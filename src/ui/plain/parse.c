/* The verbs of plain play. One table drives the parsing and the help. */
#include "ui/plain/arguments.h"

#include "base/memory.h"
#include "base/names.h"

#include <string.h>

enum { VERB_NAME_SIZE = 12 };

#define COMMAND(name)                                                                              \
    { ORDER_COMMAND, .command.type = (name) }
#define AUTO(name)                                                                                 \
    { ORDER_AUTO, .goal.type = (name) }
#define ORDER(name)                                                                                \
    { .type = (name) }
#define PRACTICE(name)                                                                             \
    { ORDER_PRACTICE, .practice = (name) }

static ArgumentParser parse_preview, parse_practice, parse_lesson;

static const struct {
    const char *words; /* the first is its name */
    Order order;
    ArgumentParser *read;
    const char *help; /* NULL if another line covers it */
} VERBS[] = {
    {"go travel walk move g", ORDER(ORDER_AUTO), parse_go, "go PLACE: travel there."},
    {"run r", AUTO(AUTO_RUN), parse_run,
     "run DIRECTION: keep walking that way, and follow the bends of a corridor."},
    {"open force", AUTO(AUTO_TRAVEL), parse_open,
     "open PLACE: go to a door or chest, or if next to it, open or force it."},
    {"explore o", AUTO(AUTO_EXPLORE), parse_nothing, "explore, o: explore and pick things up."},
    {"stairs descend >", AUTO(AUTO_STAIRS), parse_stairs,
     "stairs, >: travel to the stairs, or take them."},
    {"prizes signs p", ORDER(ORDER_PRIZES), parse_nothing,
     "prizes, p: list this level's prizes and stairs, and how far away they are."},
    {"follow", AUTO(AUTO_FOLLOW), parse_follow, "follow NAME: follow the signs to one of them."},
    {"wait rest z .", COMMAND(COMMAND_WAIT), parse_nothing, "wait, z: let a turn pass."},
    {"fight f", AUTO(AUTO_FIGHT), parse_nothing,
     "fight, f: hit the nearest monster, or step towards it."},
    {"attack hit kill shoot a", COMMAND(COMMAND_STRIKE), parse_attack,
     "attack PLACE: hit or shoot from where you stand."},
    {"use throw wield wear equip apply u", COMMAND(COMMAND_USE), parse_use,
     "use ITEM, or use ITEM at PLACE: use, wield, wear or throw it."},
    {"trade set dig slip snuff t", COMMAND(COMMAND_USE), parse_trade,
     "trade, t, or trade PLACE: use your trade skill."},
    {"build c", ORDER(ORDER_BUILD), parse_nothing,
     "build, c: your trade, gear and relics, and their numbers."},
    {"preview",
     {ORDER_COMMAND, .command.type = COMMAND_WAIT, .previewed = true},
     parse_preview,
     "preview COMMAND: hear what that one turn would do, at no cost."},
    {"aim", ORDER(ORDER_AIM), parse_aim, "aim ITEM at PLACE: hear whom a throw would hit."},
    {"drop", COMMAND(COMMAND_DROP), parse_slot, "drop ITEM: leave it here."},
    {"take get pick swap", COMMAND(COMMAND_TAKE), parse_offer,
     "take, swap, shut, pull, tip, rob, reopen: act on something next to you."},
    {"shut close", COMMAND(COMMAND_SHUT), parse_offer, NULL},
    {"pull", COMMAND(COMMAND_PULL), parse_offer, NULL},
    {"tip turn work", COMMAND(COMMAND_TIP), parse_offer, NULL},
    {"rob steal", COMMAND(COMMAND_ROB), parse_offer, NULL},
    {"reopen", COMMAND(COMMAND_REOPEN), parse_offer, NULL},
    {"accept", COMMAND(COMMAND_WAGER), parse_accept,
     "accept, or accept NUMBER: take the wager next to you, and pay its price."},
    {"choose", COMMAND(COMMAND_CHOOSE), parse_choice,
     "choose NAME: take one of the things on offer."},
    {"look examine l x", ORDER(ORDER_LOOK), parse_look,
     "look, l: describe all that is in sight. look PLACE: describe it in full."},
    {"read", ORDER(ORDER_LORE), parse_look,
     "read, or read PLACE: the story of what is there, and of its room."},
    {"about", ORDER(ORDER_ABOUT), parse_about,
     "about NAME: say what a thing does, or explain a word such as surprise, noise or wager."},
    {"known k", ORDER(ORDER_KNOWN), parse_nothing,
     "known, k: list the things and unexplored doors of this level."},
    {"status hp", ORDER(ORDER_STATUS), parse_nothing, "status: health, depth, turn and the Seep."},
    {"pack inventory inv i", ORDER(ORDER_PACK), parse_nothing, "pack, i: list what you carry."},
    {"messages m", ORDER(ORDER_MESSAGES), parse_count, "messages, m: repeat the last 10, or more."},
    {"map", ORDER(ORDER_MAP), parse_nothing, "map: draw the known map in characters."},
    {"reveal v", COMMAND(COMMAND_REVEAL), parse_nothing,
     "reveal: when wandering, learn the level."},
    {"quit exit save q", ORDER(ORDER_QUIT), parse_nothing, "quit, q: save and leave."},
    {"abandon", ORDER(ORDER_ABANDON), parse_nothing, "abandon: give up this run. It asks first."},
    {"new", ORDER(ORDER_NEW_RUN), parse_start,
     "new [thief] [rank 2]: once a run is over, start another."},
    {"again", ORDER(ORDER_SAME_SEED), parse_start,
     "again [thief] [rank 2]: the same, on the same seed."},
    {"review", ORDER(ORDER_REVIEW), parse_nothing,
     "review: after a death, hear how you could have lived."},
    {"practice practise", PRACTICE(PRACTICE_RETRY), parse_practice,
     "practice, or practice level: after a death, try again with no score."},
    {"undo", PRACTICE(PRACTICE_UNDO), parse_nothing,
     "undo, retry, answer, leave: in practice or a lesson, take a turn back, begin again, "
     "hear how, or stop."},
    {"retry", PRACTICE(PRACTICE_RETRY), parse_practice, NULL},
    {"answer", PRACTICE(PRACTICE_SHOW), parse_nothing, NULL},
    {"leave", PRACTICE(PRACTICE_LEAVE), parse_nothing, NULL},
    {"lesson lessons", ORDER(ORDER_LESSON), parse_lesson,
     "lessons, lesson NUMBER, next: list the lessons, play one, or go on to the next."},
    {"next", ORDER(ORDER_NEXT_LESSON), parse_nothing, NULL},
    {"record", ORDER(ORDER_RECORD), parse_record_part,
     "record [feats|monsters|items|relics]: what lasts from all your runs."},
    {"help commands h ?", ORDER(ORDER_HELP), parse_nothing, NULL},
    {"yes y", ORDER(ORDER_YES), parse_nothing, NULL},
    {"no", ORDER(ORDER_NO), parse_nothing, NULL},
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

static bool parse_order(const ParseContext *context, Phrase phrase, Order *order,
                        Failure *failure) {
    const bool previewed = order->previewed;
    for (int32_t i = 0; i < COUNT_OF(VERBS); i++)
        if (word_is_among(phrase.words[0], VERBS[i].words)) {
            *order = VERBS[i].order;
            order->previewed |= previewed;
            return VERBS[i].read(context, phrase_after(phrase, 1), order, failure);
        }
    int32_t number;
    if (context->view->phase == PHASE_CHOOSING && phrase_number(phrase, &number)) {
        *order = (Order)COMMAND(COMMAND_CHOOSE);
        return parse_choice(context, phrase, order, failure);
    }
    Direction direction;
    const Phrase first = {phrase.words, 1};
    if (!phrase_direction(first, &direction) && !phrase_number(first, &number))
        return fail_verb(phrase.words[0], failure);
    order->type = ORDER_AUTO;
    return parse_go(context, phrase, order, failure);
}

/* With no words, it previews a turn of waiting. */
static bool parse_preview(const ParseContext *context, Phrase rest, Order *order,
                          Failure *failure) {
    if (rest.count > 0 && !parse_order(context, rest, order, failure))
        return false;
    order->previewed = true;
    return order->type == ORDER_COMMAND || order->type == ORDER_AUTO ||
           fail(failure, "That takes no turn. Preview a move, as in: preview east.");
}

static bool parse_practice(const ParseContext *context, Phrase rest, Order *order,
                           Failure *failure) {
    (void)context;
    if (rest.count == 0)
        return true;
    order->practice = PRACTICE_WHOLE_LEVEL;
    return word_is_among(rest.words[rest.count - 1], "level") ||
           fail(failure, "Type practice, or practice level to begin at the level's start.");
}

static bool parse_lesson(const ParseContext *context, Phrase rest, Order *order, Failure *failure) {
    (void)context;
    return rest.count == 0 ||
           (phrase_number(rest, &order->count) && lesson_numbered(order->count)) ||
           fail(failure, "Type lesson and a number from 1 to %d, or lessons for the list.",
                lesson_count());
}

bool plain_parse(const View *view, const DoorNumbers *numbers, const char *line, Order *order,
                 Failure *failure) {
    *order = (Order){.type = ORDER_NOTHING};
    if (strlen(line) > PLAIN_LINE_BYTES)
        return fail(failure, "That line is too long. Give one command a line.");
    TokenBuffer tokens;
    const Phrase phrase = phrase_split(&tokens, line);
    return phrase.count == 0 || parse_order(&(ParseContext){view, numbers}, phrase, order, failure);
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
