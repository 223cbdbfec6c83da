/* Commands in words: one by one, and a series of them summed up. */
#include "ui/words/practice.h"

#include "base/text.h"
#include "ui/actions.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CLAUSES_TOLD = 4, LEGS_TOLD = 2 };

static bool is_step(const View *view, Command command) {
    return command.type == COMMAND_MOVE && !view_foe_ahead(view, command.direction);
}

static bool has_a_twin_in_sight(const View *view, const Sighting *monster) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (&view->sightings[i] != monster && view->sightings[i].kind == monster->kind)
            return true;
    return false;
}

/* It names one square, since a throw at the next may be fatal. */
static void add_target(char text[MOVE_WORDS_SIZE], const View *view, const char *link, Point at) {
    const Sighting *monster = view_monster_at(view, at);
    if (monster)
        text_append(text, MOVE_WORDS_SIZE, "%s %s%s", link, kind_the(monster->kind),
                    kind_info(monster->kind)->name);
    else
        text_append(text, MOVE_WORDS_SIZE, "%s the square", link);
    if (!monster || has_a_twin_in_sight(view, monster))
        text_append(text, MOVE_WORDS_SIZE, " (%s)", offset_to(view, at).text);
}

static void add_use(char text[MOVE_WORDS_SIZE], const View *view, Command command) {
    const KindInfo *item = kind_info(hero_item(&view->hero, command.slot).kind);
    if (command.slot == VERB_SLOT)
        text_append(text, MOVE_WORDS_SIZE, "use your trade skill");
    else
        text_append(text, MOVE_WORDS_SIZE, "use the %s", item->name);
    if (item->aim != AIM_NONE && !point_equal(command.target, view->at))
        add_target(text, view, " on", command.target);
}

static void add_offer(char text[MOVE_WORDS_SIZE], const View *view, Command command) {
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (offer->command.type == command.type &&
            (command.type == COMMAND_DESCEND || point_equal(offer->command.target, command.target)))
            offer_text(view, offer, text, MOVE_WORDS_SIZE);
}

MoveWords move_words(const View *view, Command command) {
    MoveWords words = {""};
    char *text = words.text;
    if (is_step(view, command)) {
        text_append(text, MOVE_WORDS_SIZE, "step %s", direction_name(command.direction));
    } else if (command.type == COMMAND_MOVE || command.type == COMMAND_STRIKE) {
        text_append(text, MOVE_WORDS_SIZE, "hit");
        add_target(text, view, "",
                   command.type == COMMAND_MOVE ? view_foe_ahead(view, command.direction)->at
                                                : command.target);
    } else if (command.type == COMMAND_USE) {
        add_use(text, view, command);
    } else if (command.type == COMMAND_DROP) {
        text_append(text, MOVE_WORDS_SIZE, "drop the %s",
                    kind_info(view->hero.pack[command.slot].kind)->name);
    } else if (command.type == COMMAND_CHOOSE) {
        text_append(text, MOVE_WORDS_SIZE, "choose the %s",
                    kind_info(view->choices[command.slot])->name);
    } else if (command.type == COMMAND_WAIT) {
        text_append(text, MOVE_WORDS_SIZE, "wait");
    } else {
        add_offer(text, view, command);
    }
    return words;
}

/* Commands in a row that read the same; or a walk, of steps in several directions. */
typedef struct {
    Command first;
    MoveWords words;
    int32_t times;
    bool steps, winds;
} Clause;

typedef LIST(Clause) Clauses;

static Clauses list_clauses(const Timeline *timeline, const Branch *branch) {
    Clauses clauses = {0};
    Practice *practice = practice_new("", timeline, branch->from);
    Events events;
    for (int32_t i = 0; i < branch->commands.count; i++) {
        const Command command = branch->commands.items[i];
        const MoveWords words = move_words(practice->view, command);
        if (i > 0 && strcmp(words.text, clauses.items[clauses.count - 1].words.text) == 0)
            clauses.items[clauses.count - 1].times++;
        else
            LIST_PUSH(clauses,
                      (Clause){command, words, 1, is_step(practice->view, command), false});
        practice_apply(practice, command, &events);
    }
    practice_free(practice);
    return clauses;
}

/* Makes one clause of each walk that has too many legs to tell. */
static void join_walks(Clauses *clauses) {
    int32_t kept = 0;
    for (int32_t i = 0; i < clauses->count; kept++) {
        int32_t legs = 0;
        while (i + legs < clauses->count && clauses->items[i + legs].steps)
            legs++;
        Clause clause = clauses->items[i++];
        clause.winds = legs > LEGS_TOLD;
        for (; clause.winds && legs > 1; legs--)
            clause.times += clauses->items[i++].times;
        clauses->items[kept] = clause;
    }
    clauses->count = kept;
}

static void add_clause(char text[WORDS_SIZE], const Clause *clause) {
    const char *way = clause->steps ? direction_name(clause->first.direction) : "";
    if (clause->first.type == COMMAND_DESCEND)
        text_append(text, WORDS_SIZE, "take the stairs");
    else if (clause->winds)
        text_append(text, WORDS_SIZE, "go %d steps (first %s)", clause->times, way);
    else if (clause->times == 1)
        text_append(text, WORDS_SIZE, "%s", clause->words.text);
    else if (clause->steps)
        text_append(text, WORDS_SIZE, "go %d steps %s", clause->times, way);
    else if (clause->first.type == COMMAND_WAIT)
        text_append(text, WORDS_SIZE, "wait %d turns", clause->times);
    else
        text_append(text, WORDS_SIZE, "%s %d times", clause->words.text, clause->times);
}

const char *branch_words(const Timeline *timeline, const Branch *branch, char text[WORDS_SIZE]) {
    Clauses clauses = list_clauses(timeline, branch);
    join_walks(&clauses);
    const int32_t told = clauses.count > CLAUSES_TOLD ? CLAUSES_TOLD - 1 : clauses.count;
    int32_t untold = branch->commands.count;
    text[0] = '\0';
    for (int32_t i = 0; i < told; untold -= clauses.items[i++].times) {
        text_append(text, WORDS_SIZE, i == 0 ? "" : i == clauses.count - 1 ? ", then " : ", ");
        add_clause(text, &clauses.items[i]);
    }
    if (untold > 0)
        text_append(
            text, WORDS_SIZE, ", and %d more moves%s", untold,
            clauses.items[clauses.count - 1].first.type == COMMAND_DESCEND ? " to the stairs" : "");
    free(clauses.items);
    return text;
}
