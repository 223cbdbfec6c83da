#include "ui/words/descriptions.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/relic_offer.h"
#include "game/tools.h"
#include "ui/actions.h"
#include "ui/words/falls.h"
#include "ui/words/legend.h"
#include "ui/words/signs.h"
#include "ui/words/terms.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { STATE_SIZE = WORDS_SIZE / 4 };

static const char *const GROUND_NAMES[GROUND_COUNT] = {
    [GROUND_UNKNOWN] = "you have not seen this place",
    [GROUND_ROCK] = "solid rock",
    [GROUND_WALL] = "a wall",
    [GROUND_LAMP] = "a lamp on the wall",
    [GROUND_RUBBLE] = "the rubble of a fallen corridor",
    [GROUND_FLOOR] = "bare floor",
    [GROUND_CORRIDOR] = "a corridor",
    [GROUND_STAIRS] = "the stairs down",
    [GROUND_DOOR_SHUT] = "a shut door",
    [GROUND_DOOR_OPEN] = "an open door",
    [GROUND_DOORWAY] = "a doorway",
};

static const struct {
    SpotFlag flag;
    const char *words;
} FLAG_WORDS[] = {
    {SPOT_BOLTED, "it is bolted shut for a few turns"},
    {SPOT_WEDGED, "it is wedged: only you can open it"},
    {SPOT_SEEP, "the Seep is here"},
    {SPOT_MAPPED, "you have not yet seen what is here"},
};

void add_sentence(char text[WORDS_SIZE], const char *format, ...) {
    char words[WORDS_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    if (words[0] == '\0')
        return;
    words[0] = (char)toupper((unsigned char)words[0]);
    const size_t used = strlen(text);
    const bool stopped = strchr(".!", words[strlen(words) - 1]) != NULL;
    snprintf(text + used, WORDS_SIZE - used, "%s%.*s%s", used ? " " : "", WORDS_SIZE - 3, words,
             stopped ? "" : ".");
}

StackName stack_name(Item item) {
    StackName name;
    snprintf(name.text, sizeof name.text, item.count > 1 ? "%s x%d" : "%s", item_name(item).text,
             item.count);
    return name;
}

const char *bearing_words(const View *view, Point at) {
    if (point_equal(view->at, at))
        return "here";
    return direction_name(direction_towards(view->at, at));
}

Offset offset_to(const View *view, Point at) {
    const int32_t east = at.x - view->at.x, south = at.y - view->at.y;
    Offset offset = {"here"};
    int used = 0;
    if (east != 0)
        used = snprintf(offset.text, sizeof offset.text, "%d %s%s", abs32(east),
                        direction_name(east > 0 ? EAST : WEST), south != 0 ? " " : "");
    if (south != 0)
        snprintf(offset.text + used, sizeof offset.text - (size_t)used, "%d %s", abs32(south),
                 direction_name(south > 0 ? SOUTH : NORTH));
    return offset;
}

static void add_rule(char text[WORDS_SIZE], const View *view, Kind kind) {
    add_sentence(text, "%s", rule_text(kind, view->level.depth).text);
}

static void add_named_rule(char text[WORDS_SIZE], const View *view, Kind kind) {
    add_sentence(text, "%s: %s", kind_info(kind)->name, rule_text(kind, view->level.depth).text);
}

/* Unless its rule gives it. */
static void add_range(char text[WORDS_SIZE], const KindInfo *info) {
    if (info->range > 1 && !strstr(info->rule, "range}"))
        add_sentence(text, "range: %d squares", info->range);
}

const char *kind_words(const View *view, Kind kind, char text[WORDS_SIZE]) {
    text[0] = '\0';
    add_rule(text, view, kind);
    add_range(text, kind_info(kind));
    return text;
}

const char *monster_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]) {
    text[0] = '\0';
    for (int32_t i = 0; i < TOOLS_HELD && monster->kind == KIND_PLUMBWRIGHT; i++)
        add_named_rule(text, view, tools_of(view->seed.value).kinds[i]);
    if (view->shove > 0 && sighting_has(monster, TAG_MASSIVE))
        add_sentence(text, "heavy: you cannot push it");

    add_rule(text, view, monster->elite);
    add_rule(text, view, monster->kind);
    static const Kind elements[] = {KIND_FIRE, KIND_COLD, KIND_SPARKS};
    for (int32_t i = 0; i < COUNT_OF(elements); i++)
        if (sighting_is_immune(monster, elements[i]) && !strstr(text, kind_info(elements[i])->name))
            add_sentence(text, "immune to %s", kind_info(elements[i])->name);
    return text;
}

const char *item_words(const View *view, Item item, char text[WORDS_SIZE]) {
    kind_words(view, item.kind, text);
    if (item.trait)
        add_named_rule(text, view, item.trait);
    return text;
}

const char *choice_words(const View *view, Kind kind, char text[WORDS_SIZE]) {
    const Kind partner = relic_partner(&view->hero, kind);
    const Category category = category_of(partner);
    kind_words(view, kind, text);
    if (partner)
        add_sentence(text, "works well with your %s%s",
                     category == CATEGORY_TRADE ? "trade skill" : kind_info(partner)->name,
                     category == CATEGORY_TRAIT ? " gear" : "");
    return text;
}

const char *offer_words(const View *view, Kind what, char text[WORDS_SIZE]) {
    kind_words(view, what, text);
    if (what == KIND_SLUICE)
        add_sentence(text, "%s", sluice_words(&view->signs, (char[WORDS_SIZE]){0}));
    return text;
}

static void add_statuses(char text[WORDS_SIZE], const View *view, const Statuses *statuses) {
    for (int32_t i = 0; i < statuses->count; i++) {
        const Kind status = statuses->items[i].kind;
        if (kind_has(status, TAG_LASTING))
            add_named_rule(text, view, status);
        else
            add_sentence(text, "%s for %s: %s", kind_info(status)->name,
                         amount_of(statuses->items[i].turns, "turn").text,
                         rule_text(status, view->level.depth).text);
    }
}

const char *status_verb(Kind status, const char *to_be) {
    return kind_info(status)->harm > 0 ? "suffer" : to_be;
}

const char *statuses_words(const View *view, const Statuses *statuses, char text[WORDS_SIZE]) {
    text[0] = '\0';
    add_statuses(text, view, statuses);
    return text;
}

const char *player_words(const View *view, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "You are here.");
    add_statuses(text, view, &view->statuses);
    return text;
}

const char *earshot_words(const Earshot *earshot, char text[WORDS_SIZE]) {
    text[0] = '\0';
    if (earshot->rooms > 0)
        add_sentence(text, earshot->rooms == 1 ? "heard in this room only" : "heard in %d rooms",
                     earshot->rooms);
    return text;
}

static void add_kind(char text[WORDS_SIZE], const View *view, Kind kind) {
    if (kind == KIND_NONE)
        return;
    add_named_rule(text, view, kind);
    add_range(text, kind_info(kind));
}

static void add_ground(char text[WORDS_SIZE], Spot spot) {
    const bool plain = spot.ground == GROUND_FLOOR || spot.ground == GROUND_CORRIDOR;
    if (ground_is_door(spot.ground) && spot.lintel != LINTEL_NONE)
        add_sentence(text, "%s, marked %s: %s", GROUND_NAMES[spot.ground], lintel_name(spot.lintel),
                     lintel_about(spot.lintel));
    else if (!plain || text[0] == '\0')
        add_sentence(text, "%s", GROUND_NAMES[spot.ground]);
}

/* A mark is read from the player's side of a door, and a signpost from the door's own room. From
 * beyond it, the two would tell of opposite ways. */
static bool agrees_with_mark(const Signs *signs, const Signpost *post, Lintel mark) {
    bool to_stairs = false;
    for (int32_t i = 0; i < signs->count; i++)
        to_stairs |= signs->destinations[i].type == DESTINATION_STAIR && post->rooms[i] > 0;
    return mark != (to_stairs ? LINTEL_DEAD_END : LINTEL_WAY_ON);
}

static void add_signs(char text[WORDS_SIZE], const View *view, Point at) {
    const Signs *signs = &view->signs;
    char words[WORDS_SIZE];
    const Signpost *post = signpost_at(signs, at);
    if (post && agrees_with_mark(signs, post, view_spot(view, at).lintel))
        add_sentence(text, "%s", signpost_words(signs, post, words));
    if (stair_at(signs, at))
        add_sentence(text, "%s", stair_words(signs, stair_at(signs, at)->side, words));
    if (view_spot(view, at).fixture == KIND_SLUICE)
        add_sentence(text, "%s", sluice_words(signs, words));
}

/* The first terms in full, and a count of any others. Returns whether there are any. */
static bool add_terms(char text[WORDS_SIZE], const View *view, Point at) {
    char words[WORDS_SIZE];
    int32_t count = 0;
    for (const Terms *terms = view->terms; terms < view->terms + view->terms_count; terms++) {
        if (!point_equal(terms->at, at) || count++ > 0)
            continue;
        add_sentence(text, "the %s offers: %s", kind_info(terms->fixture)->name,
                     offered_words(terms, words));
        add_sentence(text, "%s", gain_words(view, terms, words));
        add_sentence(text, "%s", price_words(terms, words));
    }
    if (count > 1)
        add_sentence(text, "%s", other_terms_words(view, at, words));
    return count > 0;
}

const char *spot_words(const View *view, Point at, char text[WORDS_SIZE]) {
    const Spot spot = view_spot(view, at);
    text[0] = '\0';
    if (spot.flags & SPOT_MARKED)
        add_sentence(text, "a monster hits this square next turn!");
    if (fall_at(&view->falls, at))
        add_sentence(text, "%s", fall_words(fall_at(&view->falls, at), (char[WORDS_SIZE]){0}));
    add_kind(text, view, spot.haze);
    if (kind_info(spot.fixture)->wager && add_terms(text, view, at))
        return text;
    add_kind(text, view, spot.item.kind);
    add_kind(text, view, spot.item.trait);
    add_kind(text, view, spot.fixture);
    if (spot.fixture_turns > 0)
        add_sentence(text, "%s left", amount_of(spot.fixture_turns, "turn").text);
    if (spot_has_chest(spot))
        add_sentence(text, "its label says: %s", category_name(spot.label));
    add_kind(text, view, spot.cover);
    add_ground(text, spot);
    add_signs(text, view, at);
    for (int32_t i = 0; i < COUNT_OF(FLAG_WORDS); i++)
        if (spot.flags & FLAG_WORDS[i].flag)
            add_sentence(text, "%s", FLAG_WORDS[i].words);
    return text;
}

/* The status that is named in place of its mood, or KIND_NONE. */
static Kind leading_status(const Sighting *sighting) {
    for (int32_t i = 0; i < sighting->statuses.count; i++)
        if (!kind_has(sighting->statuses.items[i].kind, TAG_MINOR))
            return sighting->statuses.items[i].kind;
    return KIND_NONE;
}

/* "hunting", "stunned", "asleep, wakes in 3 steps" */
static const char *state_words(const Sighting *sighting, char text[STATE_SIZE]) {
    static const char *const moods[MOOD_COUNT] = {"asleep", "wandering", "hunting", "fleeing"};
    const Kind status = leading_status(sighting);
    if (sighting->sensed)
        return sighting->mood == MOOD_ASLEEP ? "sensed, asleep" : "sensed";
    if (sighting->steps_to_wake > 0 && !status) {
        snprintf(text, STATE_SIZE, "asleep, wakes in %s",
                 amount_of(sighting->steps_to_wake, "step").text);
        return text;
    }
    if (sighting->mood == MOOD_ASLEEP && !status && sighting_has(sighting, TAG_DEAF))
        return "asleep, deaf to your steps";
    if (sighting->winding_up)
        return "about to attack";
    return status ? kind_info(status)->name : moods[sighting->mood];
}

static bool shows_shield(const Sighting *sighting) {
    return !sighting->sensed && !mood_is_unaware(sighting->mood) &&
           sighting_has(sighting, TAG_SHIELDED);
}

const char *shield_facing(const Sighting *sighting) {
    static const char *const words[DIRECTIONS] = {
        [NORTH] = "N",       [EAST] = "E",        [SOUTH] = "S",       [WEST] = "W",
        [NORTH_EAST] = "NE", [SOUTH_EAST] = "SE", [SOUTH_WEST] = "SW", [NORTH_WEST] = "NW"};
    return shows_shield(sighting) ? words[sighting->facing] : NULL;
}

const char *sighting_words(const Sighting *sighting, char text[WORDS_SIZE]) {
    const bool carries = sighting->carries.kind != KIND_NONE;
    const bool faces = shows_shield(sighting);
    const char *state = state_words(sighting, (char[STATE_SIZE]){0});
    snprintf(text, WORDS_SIZE, "%s, %s%s%s, %d/%d HP%s%s",
             monster_name(sighting->kind, sighting->elite).text, state, faces ? ", facing " : "",
             faces ? direction_name(sighting->facing) : "", sighting->health, sighting->max_health,
             carries ? ", with the " : "", carries ? item_name(sighting->carries).text : "");
    return text;
}
