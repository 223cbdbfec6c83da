#include "play/cards.h"

#include "game/room_name.h"
#include "ui/words/cards.h"
#include "ui/words/lore.h"

enum {
    READING_TURNS = 4,   /* for which a card is left alone, unless a monster needs its place */
    KEPT_FOR_DANGER = 2, /* of the early cards */
    EARLY_DEPTH = 2,
};

/* How many cards a run may have had by the end of each early level. The Seep's is never refused,
 * but it comes first on its level. */
static const int32_t EARLY_CARDS[EARLY_DEPTH + 1] = {0, 5, 9};

typedef enum {
    WORTH_NONE,
    WORTH_SCENERY,
    WORTH_ITEM,
    WORTH_HAZARD,
    WORTH_MONSTER,
    WORTH_TOOL,
    WORTH_SEEP,
} Worth;

static Worth worth_of(Kind kind) {
    const KindInfo *row = kind_info(kind);
    if (row->wager || is_met_with_a_moment(kind))
        return WORTH_NONE;
    switch (row->category) {
    case CATEGORY_TOOL:
        return WORTH_TOOL;
    case CATEGORY_MONSTER:
    case CATEGORY_ELITE:
        return WORTH_MONSTER;
    case CATEGORY_TRAP:
    case CATEGORY_STATUS:
    case CATEGORY_KEYSTONE:
        return WORTH_HAZARD;
    case CATEGORY_FURNITURE:
        return row->effect ? WORTH_SCENERY : WORTH_NONE;
    case CATEGORY_TERRAIN:
        return kind == KIND_SEEP ? WORTH_SEEP : WORTH_SCENERY;
    case CATEGORY_NONE:
    case CATEGORY_KIT:
        return WORTH_NONE;
    default:
        return WORTH_ITEM;
    }
}

/* The best so far of the cards that have not been taught. Of equals, the first stays. */
typedef struct {
    const Taught *taught;
    Kind kind;
    Worth worth;
} Pick;

static void consider(Pick *pick, Kind kind) {
    if (kind == KIND_NONE || pick->taught->kinds[kind] || worth_of(kind) <= pick->worth)
        return;
    pick->kind = kind;
    pick->worth = worth_of(kind);
}

static bool came_in_kit(const View *view, Kind kind) {
    const Item *holds = kind_info(trade_kit(view->hero.trade))->holds;
    for (int32_t i = 0; i < KIT_ITEMS; i++)
        if (holds[i].kind == kind)
            return true;
    return false;
}

static void consider_what_is_carried(Pick *pick, const View *view) {
    for (int32_t i = 0; i < view->statuses.count; i++)
        consider(pick, view->statuses.items[i].kind);
    for (const Item *item = view->hero.pack; item < view->hero.pack + PACK_SLOTS; item++) {
        consider(pick, item->trait);
        if (item->kind && !pick->taught->kinds[item->kind] && !came_in_kit(view, item->kind))
            consider(pick, item->kind);
    }
}

static void consider_what_is_in_sight(Pick *pick, const View *view) {
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++) {
        consider(pick, view->sightings[i].kind);
        consider(pick, view->sightings[i].elite);
    }
    EACH_CELL(at, view->visible_box) {
        const Spot spot = view_spot(view, at);
        if (!(spot.flags & SPOT_VISIBLE))
            continue;
        consider(pick, spot.fixture);
        consider(pick, spot.item.kind);
        consider(pick, spot.haze);
        consider(pick, spot.cover);
    }
}

static Pick best_card(const Taught *taught, const View *view) {
    Pick pick = {.taught = taught};
    if (view->seep_turns != NO_SEEP || view->seep_risen)
        consider(&pick, KIND_SEEP);
    for (const KindId *tool = kinds_in(CATEGORY_TOOL); *tool; tool++)
        if (view->hero.met[*tool])
            consider(&pick, *tool);
    consider_what_is_in_sight(&pick, view);
    consider_what_is_carried(&pick, view);
    return pick;
}

/* The journal is saved with the run, so the count outlasts a quit. Once it has lost its oldest
 * lines, there is no telling. */
static bool is_within_early_limit(const View *view, const Journal *journal, Worth worth) {
    if (view->level.depth > EARLY_DEPTH)
        return true;
    int32_t cards = worth < WORTH_HAZARD ? KEPT_FOR_DANGER : 0;
    for (int32_t i = 0; i < journal_count(journal); i++)
        cards += journal_line(journal, i)->tone == TONE_LESSON;
    return journal->added <= JOURNAL_LINES && cards < EARLY_CARDS[view->level.depth];
}

static bool is_time_for(const View *view, const Journal *journal, Worth worth) {
    const JournalLine *card = journal_latest(journal, TONE_LESSON, view->turn - READING_TURNS + 1);
    if (card && card->turn == view->turn)
        return false;
    if (worth == WORTH_SEEP)
        return true;
    const bool may_replace = !card || (worth >= WORTH_MONSTER && card_subject(card) != KIND_SEEP);
    return may_replace && !journal_latest(journal, TONE_MOMENT, view->turn) &&
           is_within_early_limit(view, journal, worth);
}

static bool is_calm(const View *view) {
    return view->phase == PHASE_PLAYING && !view_is_in_fight(view);
}

void teacher_tell_room(Teacher *teacher, const View *view, const Events *events, Journal *journal) {
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->type == EVENT_ROOM_ENTERED)
            teacher->untold_room = view_room_name(view, event->at).name;
    char text[WORDS_SIZE];
    if (!teacher->untold_room || !is_calm(view) ||
        teacher->untold_room != view_room_name(view, view->at).name)
        return;
    journal_add(journal, view->turn, TONE_ROOM, room_words(view, view->at, text));
    teacher->untold_room = NULL;
}

void teacher_tell_card(Teacher *teacher, const View *view, Journal *journal) {
    if (!teacher->taught || view->sandbox || view->turn == 0 || !is_calm(view))
        return;
    const Pick pick = best_card(teacher->taught, view);
    if (pick.kind == KIND_NONE || !is_time_for(view, journal, pick.worth))
        return;
    char text[JOURNAL_TEXT_SIZE];
    journal_add(journal, view->turn, TONE_LESSON, card_words(view, pick.kind, text));
    teacher->taught->kinds[pick.kind] = true;
}
