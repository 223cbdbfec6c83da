#include "ui/words/sentences.h"

#include "base/text.h"
#include "game/dry_run.h"
#include "game/preview.h"
#include "ui/words/cards.h"
#include "ui/words/crowd.h"
#include "ui/words/signs.h"
#include "ui/words/slots.h"
#include "ui/words/terms.h"

#include <stdio.h>
#include <string.h>

/* Its texts are patterns, with the slots of slots.h. */
typedef struct {
    const char *text;
    Tone tone;
    const char
        *to_player; /* if it reads otherwise when it happens to the player; that is bad news */
} Sentence;

static const Sentence SENTENCES[EVENT_COUNT] = {
    [EVENT_HIT] = {.text = "{who} {hit}{s} {whom} for {n} damage.",
                   .to_player = "{who} {hit}{s} you for {n} damage."},
    [EVENT_AMBUSH] = {.text = "You surprise {whom} for {n} damage.", .tone = TONE_GOOD},
    [EVENT_KILLED] = {.text = "{whom} die{s}.", .tone = TONE_GOOD},
    [EVENT_HEALED] = {.text = "{whom} heal{s} {n} HP."},
    [EVENT_NOTICED] = {.text = "{who} start{s} to hunt you.", .tone = TONE_WARNING},
    [EVENT_LOST_TRAIL] = {.text = "{who} stop{s} hunting you.", .tone = TONE_GOOD},
    [EVENT_WINDUP] = {.text = "{who} marks squares: they take {n} damage next turn!",
                      .tone = TONE_WARNING},
    [EVENT_CORNERED] = {.text =
                            "{who} marks squares: {n} damage next turn, and no step escapes it!",
                        .tone = TONE_WARNING},
    [EVENT_MISSED] = {.text = "{who} misses."},
    [EVENT_COLLAPSE] = {.text = "The corridor falls.", .tone = TONE_WARNING},
    [EVENT_REOPENED] = {.text = "The fallen corridor is open again."},
    [EVENT_TOOK] = {.text = "You take {what}.", .tone = TONE_GOOD},
    [EVENT_PACK_FULL] = {.text = "Your pack has no room for {what}. Drop something first.",
                         .tone = TONE_WARNING},
    [EVENT_DROPPED] = {.text = "You drop {what}."},
    [EVENT_EQUIPPED] = {.text = "You are now using {what}.", .tone = TONE_GOOD},
    [EVENT_USED] = {.text = "You use {what}."},
    [EVENT_UPGRADED] = {.text = "You gain {what}.", .tone = TONE_GOOD},
    [EVENT_UNLOCKED] = {.text = "Your key opens {what}.", .tone = TONE_GOOD},
    [EVENT_SHUT] = {.text = "You shut the door."},
    [EVENT_RATTLED] = {.text = "Something is opening the door.", .tone = TONE_WARNING},
    [EVENT_BOLTED] = {.text = "{who} bolts a door shut for {turns}.", .tone = TONE_WARNING},
    [EVENT_FORCING] = {.text = "You force the chest, loudly: {turns} more to open it."},
    [EVENT_CHEST_OPENED] = {.text = "The chest opens. It held {a}.", .tone = TONE_GOOD},
    [EVENT_CHEST_RUINED] = {.text = "The Seep destroys a chest.", .tone = TONE_BAD},
    [EVENT_TRAP_FOUND] = {.text = "You notice {a}.", .tone = TONE_WARNING},
    [EVENT_TRAP_SPRUNG] = {.text = "{whom} sets off {a}.", .to_player = "You set off {a}!"},
    [EVENT_TIPPED] = {.text = "You {tip} {what}."},
    [EVENT_SLID] = {.text = "{whom} slide{s} on {what}."},

    [EVENT_STOLE] = {.text = "You steal {a} from {whom}.",
                     .tone = TONE_GOOD,
                     .to_player = "{who} steals {what} from you!"},
    [EVENT_SHRIEK] = {.text = "{who} screams, and wakes the monsters of a room.",
                      .tone = TONE_WARNING},

    [EVENT_DRAGGED] = {.text = "{who} pulls {whom} closer.",
                       .to_player = "{who} pulls you closer!"},
    [EVENT_RAISED] = {.text = "{who} raises {whom} to fight you.", .tone = TONE_WARNING},
    [EVENT_DOOR_BURNT] = {.text = "A door burns away."},
    [EVENT_ROOM_LIT] = {.text = "The fire lights the lamps of the room.", .tone = TONE_GOOD},
    [EVENT_SEEP_NEAR] = {.text = "The floor is damp. The Seep floods its first room in {turns}.",
                         .tone = TONE_WARNING},
    [EVENT_SEEP_RISES] = {.text =
                              "The Seep floods the room where you came in. More rooms will follow.",
                          .tone = TONE_WARNING},
    [EVENT_SEEP_HERE] = {.text = "The Seep floods the place where you stand!", .tone = TONE_BAD},
    [EVENT_LAST_GASP] = {.text = "You keep your last HP: nothing can kill you without warning.",
                         .tone = TONE_BAD},
    [EVENT_DIED] = {.text = "You die.", .tone = TONE_BAD},
    [EVENT_WON] = {.text = "You take the last stair, the plumb in your hand.", .tone = TONE_GOOD},
    [EVENT_ABANDONED] = {.text = "You give up this run."},
};

/* What is too long for one line of the journal is divided after a sentence, or else a word. */
static void tell_at_length(Journal *journal, const View *view, Tone tone, const char *text) {
    while (strlen(text) >= JOURNAL_TEXT_SIZE) {
        int word = JOURNAL_TEXT_SIZE - 1, sentence = 0;
        for (int i = 1; i < JOURNAL_TEXT_SIZE; i++) {
            word = text[i] == ' ' ? i : word;
            sentence = text[i] == ' ' && text[i - 1] == '.' ? i : sentence;
        }
        const int length = sentence ? sentence : word;
        char line[JOURNAL_TEXT_SIZE];
        snprintf(line, sizeof line, "%.*s", length, text);
        journal_add(journal, view->turn, tone, line);
        text += length + (text[length] == ' ');
    }
    journal_add(journal, view->turn, tone, text);
}

static void tell_arrival(Journal *journal, const View *view) {
    const LevelId level = view->level;
    char words[WORDS_SIZE], text[WORDS_SIZE + 16];
    bool new_theme = !view->sandbox;
    for (int32_t depth = 1; depth < level.depth; depth++)
        new_theme = new_theme &&
                    level_id(view->seed.value, depth, view->path[depth - 1]).theme != level.theme;
    snprintf(text, sizeof text, "Level %s.", level_words(level, words));
    if (view->sandbox || level.depth > 1)
        journal_add(journal, view->turn, TONE_PLAIN, text);
    if (new_theme)
        journal_add(journal, view->turn, TONE_MOMENT, theme_welcome(level.theme));
    if (level.condition && !view->sandbox)
        journal_add(
            journal, view->turn, TONE_WARNING,
            fill_slots(view, "{name}: {about}", &(Event){.what = level.condition}, 0, text));
}

/* Their labels are read out once, when they are found. */
static void tell_stairs_found(Journal *journal, const View *view) {
    const Signs *signs = &view->signs;
    char label[WORDS_SIZE], text[2 * WORDS_SIZE];
    if (signs->count == 0 || signs->below[0].level.depth == 0) {
        journal_add(journal, view->turn, TONE_GOOD, "You find the stairs down.");
        return;
    }
    for (int32_t side = 0; side <= has_two_stairs(signs); side++) {
        snprintf(text, sizeof text, "You find %s stair to %s.", side == 0 ? "a" : "another",
                 label_words(&signs->below[side], label));
        tell_at_length(journal, view, TONE_GOOD, text);
    }
}

static void tell_stair_underfoot(Journal *journal, const View *view, Point at) {
    const Destination *stair = stair_at(&view->signs, at);
    char name[WORDS_SIZE], text[2 * WORDS_SIZE];
    snprintf(text, sizeof text, "You reach the %s.",
             stair ? destination_name(&view->signs, stair, name) : "stairs");
    journal_add(journal, view->turn, TONE_PLAIN, text);
}

/* The damage of a weapon, or what armour blocks. */
static int32_t strength_of(Item gear) {
    const KindInfo *row = kind_info(gear.kind);
    if (row->category == CATEGORY_WEAPON)
        return row->harm;
    return row->block + kind_info(gear.trait)->block;
}

/* Gear does nothing in the pack, so a piece that beats the one in use is pointed out. */
static void tell_if_better(Journal *journal, const View *view, const Event *took) {
    const Item piece = {(KindId)took->what, (KindId)took->trait, 1};
    const bool is_weapon = category_of(piece.kind) == CATEGORY_WEAPON;
    const Item used = is_weapon ? view->hero.weapon : view->hero.armour;
    if (!kind_is_gear(piece.kind) || strength_of(piece) <= strength_of(used))
        return;
    char text[JOURNAL_TEXT_SIZE];
    snprintf(text, sizeof text, "It %s than your %s: use it from your pack.",
             is_weapon ? "does more damage" : "blocks more damage", item_name(used).text);
    journal_add(journal, view->turn, TONE_PLAIN, text);
}

static bool is_a_moment(const Event *event) {
    if (event->type == EVENT_FIRST_SIGHT)
        return is_met_with_a_moment(event->what);
    const Category category = category_of(event->what);
    return event->type == EVENT_TOOK && (category == CATEGORY_RELIC || category == CATEGORY_PRIZE);
}

static bool sees_marks_of(const View *view, int32_t attacker) {
    const Actor *monster = &view->actors[attacker];
    for (int32_t i = 0; i < monster->mark_count; i++)
        if (view_spot(view, monster->marks[i]).flags & SPOT_MARKED)
            return true;
    return false;
}

static bool has_marked_player(const View *view, int32_t attacker) {
    const Actor *monster = &view->actors[attacker];
    for (int32_t i = 0; i < monster->mark_count; i++)
        if (point_equal(monster->marks[i], view->at))
            return true;
    return false;
}

/* As when another monster is in the line, or the attacker is held. */
static bool will_spare_player(const View *view, int32_t attacker) {
    if (!view_has_dry_runs(view) || !has_marked_player(view, attacker))
        return false;
    const Preview staying = preview_of_waiting(view);
    for (int32_t i = 0; i < staying.outcome_count; i++)
        if (staying.outcomes[i].monster->id == attacker)
            return staying.outcomes[i].deals == 0 && !staying.status &&
                   point_equal(staying.end, view->at);
    return false;
}

static Sentence sentence_for_marks(const View *view, const Event *event) {
    Sentence sentence = SENTENCES[event->type];
    if (event->amount == 0)
        sentence.text = "{who} marks squares, but that attack does you no damage.";
    else if (event->type == EVENT_WINDUP && !sees_marks_of(view, event->actor))
        sentence.text = "{who} marks squares that you cannot see.";
    else if (will_spare_player(view, event->actor))
        sentence.text = "{who} marks squares, but will not hit you if you stay.";
    return sentence;
}

/* A status has its sentences in its row. */
static Sentence sentence_for(const View *view, const Event *event) {
    const KindInfo *status = kind_info(event->what);
    if (event->type == EVENT_SAID)
        return (Sentence){.text = event->text, .tone = event->tone};
    if (event->type == EVENT_PACK_FULL && kind_is_gear(event->what))
        return (Sentence){.text =
                              "Your pack has no room for {what}. You can swap it for what you use.",
                          .tone = TONE_WARNING};
    if (event->type == EVENT_SEEP_RISES && view->level.condition == KIND_BURST_MAIN)
        return (Sentence){
            .text = "The Seep floods a room in the middle of the level. More will follow.",
            .tone = TONE_WARNING};
    if (event->type == EVENT_TRAP_FOUND && event->whom)
        return (Sentence){.text = "You notice {a}, with {whom} on it as bait.",
                          .tone = TONE_WARNING};
    if (event->type == EVENT_HIT && category_of(event->who) == CATEGORY_STATUS)
        return (Sentence){"{whom} take{s} {n} damage ({cause}).", TONE_PLAIN,
                          "You take {n} damage ({cause})."};
    if (event->type == EVENT_WINDUP || event->type == EVENT_CORNERED)
        return sentence_for_marks(view, event);
    if (event->type != EVENT_AFFLICTED && event->type != EVENT_AFFLICTED_BRIEFLY)
        return SENTENCES[event->type];
    const char *text = event->type == EVENT_AFFLICTED ? status->onset : status->brief;
    return (Sentence){text, TONE_GOOD, text};
}

static bool is_to_player(Sentence sentence, const Event *event) {
    return event->whom == KIND_PLAYER && sentence.to_player;
}

/* Whether a different monster of the attacker's name has been reported dead in these events. A hit
 * in the same move as the death is the dead one's own, as when it bursts. */
static bool follows_a_namesake(const Events *events, const Event *hit) {
    const Event *death = NULL;
    for (const Event *other = events->items; hit->type == EVENT_HIT && other < hit; other++)
        if (other->type == EVENT_KILLED && other->whom == hit->who &&
            other->whom_elite == hit->who_elite)
            death = other;
    return death && death->actor != hit->acting && death->acting != hit->acting;
}

static void tell_sentence(Journal *journal, const View *view, const Events *events,
                          const Event *event) {
    const Sentence sentence = sentence_for(view, event);
    char words[JOURNAL_TEXT_SIZE], text[JOURNAL_TEXT_SIZE] = "";
    event_words(view, event, words);
    if (follows_a_namesake(events, event) && text_starts_with(words, "The "))
        text_append(text, sizeof text, "Another%s", words + strlen("The"));
    journal_add(journal, view->turn, is_to_player(sentence, event) ? TONE_BAD : sentence.tone,
                *text ? text : words);
}

const char *event_words(const View *view, const Event *event, char text[JOURNAL_TEXT_SIZE]) {
    const Sentence sentence = sentence_for(view, event);
    const char *pattern = is_to_player(sentence, event) ? sentence.to_player : sentence.text;
    return fill_slots(view, pattern ? pattern : "", event, 0, text);
}

void tell_events(Journal *journal, const View *view, const Events *events) {
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        const Sentence sentence = sentence_for(view, event);
        char text[JOURNAL_TEXT_SIZE];
        const Crowd crowd = crowd_of(events, event, sentence.text);
        if (crowd.count > 0 && crowd.speaker != event)
            continue;
        if (crowd.count > 0)
            journal_add(journal, view->turn, sentence.tone,
                        fill_slots(view, sentence.text, event, crowd.count, text));
        else if (event->type == EVENT_ARRIVED)
            tell_arrival(journal, view);
        else if (event->type == EVENT_STAIRS_FOUND)
            tell_stairs_found(journal, view);
        else if (event->type == EVENT_ON_STAIR)
            tell_stair_underfoot(journal, view, event->at);
        else if (event->type == EVENT_WAGER_SEEN)
            tell_at_length(journal, view, TONE_GOOD,
                           wager_words(view, event->what, (char[WORDS_SIZE]){0}));
        else if (event->type == EVENT_WON && view->sandbox)
            journal_add(journal, view->turn, TONE_GOOD, "You take the last stair.");
        else if (sentence.text)
            tell_sentence(journal, view, events, event);
        if (event->type == EVENT_TOOK)
            tell_if_better(journal, view, event);
        if (is_a_moment(event))
            journal_add(journal, view->turn, TONE_MOMENT, card_words(view, event->what, text));
        if (event->type == EVENT_FIRST_SIGHT && kind_has(event->what, TAG_WARDEN))
            journal_add(journal, view->turn, TONE_WARNING, card_words(view, KIND_WARDING, text));
    }
}

void offer_text(const View *view, const Offer *offer, char *text, size_t size) {
    static const char *const verbs[COMMAND_COUNT] = {
        [COMMAND_DESCEND] = "take the stairs",
        [COMMAND_TAKE] = "take the ",
        [COMMAND_SHUT] = "shut the door",
        [COMMAND_PULL] = "pull the ",
        [COMMAND_TIP] = "tip the ",
        [COMMAND_ROB] = "rob the ",
        [COMMAND_REOPEN] = "reopen the corridor",
        [COMMAND_WAGER] = "see the offer of the ",
    };
    const CommandType type = offer->command.type;
    const Destination *stair = type == COMMAND_DESCEND ? stair_at(&view->signs, view->at) : NULL;
    if (stair) {
        snprintf(text, size, "take the %s",
                 destination_name(&view->signs, stair, (char[WORDS_SIZE]){0}));
        return;
    }
    const char *own = type == COMMAND_TIP                             ? kind_info(offer->what)->verb
                      : type == COMMAND_TAKE && view_would_swap(view) ? "swap yours for"
                                                                      : NULL;
    snprintf(text, size, "%s%s%s", own ? own : verbs[type], own ? " the " : "",
             offer->what ? kind_info(offer->what)->name : "");
}

void ending_text(const View *view, char *text, size_t size) {
    if (view->phase == PHASE_DEAD)
        snprintf(text, size, "Killed by %s%s on level %d.", kind_article(view->cause),
                 kind_info(view->cause)->name, view->level.depth);
    else if (view->phase == PHASE_WON)
        snprintf(text, size,
                 view->sandbox ? "Walked to the last stair in %d turns."
                               : "Won the plumb in %d turns.",
                 view->turn);
    else
        snprintf(text, size, "Gave up on level %d.", view->level.depth);
}
