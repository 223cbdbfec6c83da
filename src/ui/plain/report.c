/* Describes the player's surroundings, in short lines that read well aloud. */
#include "ui/plain.h"

#include "game/room_name.h"
#include "ui/actions.h"
#include "ui/cells.h"
#include "ui/plain/list_sentence.h"
#include "ui/plain/survey.h"
#include "ui/plain/threats.h"
#include "ui/words/descriptions.h"
#include "ui/words/falls.h"
#include "ui/words/legend.h"
#include "ui/words/sentences.h"
#include "ui/words/signs.h"
#include "ui/words/terms.h"

#include <stdlib.h>

static uint64_t digest(uint64_t sum, int32_t value) {
    return (sum ^ (uint32_t)value) * 0x100000001b3U + 1;
}

static uint64_t digest_point(uint64_t sum, Point at) {
    return digest(digest(sum, at.x), at.y);
}

/* Remembers the new digest. */
static bool changed(uint64_t *reported, uint64_t now) {
    const bool differs = *reported != now;
    *reported = now;
    return differs;
}

static bool is_unexplored(const View *view, Point door) {
    EACH_STRAIGHT_DIRECTION(way)
        if (spot_is_unseen(view_spot(view, point_step(door, way))))
            return true;
    return false;
}

/* From the corridor, its signpost would tell of the way back. */
static bool is_seen_from_its_room(const View *view, Point door) {
    EACH_STRAIGHT_DIRECTION(way)
        if (ground_is_in_room(view_spot(view, point_step(door, way)).ground))
            return true;
    return false;
}

static void print_door(FILE *out, const View *view, Point at, bool with_signs) {
    const Spot spot = view_spot(view, at);
    fprintf(out, "%s: %s", offset_to(view, at).text,
            spot.ground == GROUND_DOOR_SHUT   ? "shut"
            : spot.ground == GROUND_DOOR_OPEN ? "open"
                                              : "no door");
    if (spot.lintel != LINTEL_NONE)
        fprintf(out, ", %s", lintel_name(spot.lintel));
    if (spot.fixture)
        fprintf(out, ", %s", kind_info(spot.fixture)->name);
    fprintf(out, "%s%s%s.", spot.flags & SPOT_BOLTED ? ", bolted" : "",
            spot.flags & SPOT_WEDGED ? ", wedged" : "",
            is_unexplored(view, at) ? ", unexplored" : "");
    const Signpost *post = signpost_at(&view->signs, at);
    char words[WORDS_SIZE];
    if (fall_at(&view->falls, at))
        fprintf(out, " %s", fall_words(fall_at(&view->falls, at), words));
    if (with_signs && post && is_unexplored(view, at) && is_seen_from_its_room(view, at))
        fprintf(out, " %s", signpost_words(&view->signs, post, words));
    fputc('\n', out);
}

static void print_ways(FILE *out, const View *view, const char *heading) {
    ListSentence ways = {out, heading, ", ", 0};
    EACH_STRAIGHT_DIRECTION(way) {
        const Ground ground = view_spot(view, point_step(view->at, way)).ground;
        if (ground_is_walkable(ground))
            fprintf(next_entry(&ways), "%s to the %s",
                    ground_is_door(ground)      ? "a door"
                    : ground == GROUND_CORRIDOR ? "corridor"
                                                : "a room",
                    direction_name(way));
    }
    end_sentence(&ways);
}

static void print_place(FILE *out, const View *view, const Surroundings *place,
                        DoorNumbers *numbers, bool with_signs) {
    const Ground ground = view_spot(view, view->at).ground;
    const char *name = view_room_name(view, view->at).name;
    if (ground_is_door(ground))
        print_ways(out, view, "You are in a doorway: ");
    else if (ground == GROUND_CORRIDOR)
        print_ways(out, view, "You are in a corridor: ");
    else
        fprintf(out, "You are in %s%s, %s%d wide and %d long.\n", name ? "the " : "a room",
                name ? name : "", place->partly_seen ? "partly seen, at least " : "",
                place->bounds.width, place->bounds.height);
    number_doors(numbers, view->level.depth, place);
    for (int32_t i = 0; i < numbers->count; i++)
        if (surroundings_have_door(place, numbers->doors[i])) {
            fprintf(out, "Door %d, ", i + 1);
            print_door(out, view, numbers->doors[i], with_signs);
        }
}

static uint64_t digest_place(const View *view, const Surroundings *place) {
    const Ground ground = view_spot(view, view->at).ground;
    uint64_t sum = digest(digest(0, view->level.depth), ground == GROUND_CORRIDOR);
    sum = digest(sum, view->falls.begun);
    for (int32_t i = 0; i < place->door_count; i++)
        sum = digest(digest_point(sum, place->doors[i]), view_spot(view, place->doors[i]).lintel);
    return sum;
}

typedef bool Filter(const View *view, KnownThing thing);

static bool is_known_thing(const View *view, KnownThing thing) {
    (void)view;
    return family_of(thing.kind) != FAMILY_MONSTERS && !is_scenery(thing.kind);
}

static bool is_seen_thing(const View *view, KnownThing thing) {
    return family_of(thing.kind) != FAMILY_MONSTERS &&
           (view_spot(view, thing.at).flags & SPOT_VISIBLE);
}

static void print_thing(FILE *out, const View *view, KnownThing thing) {
    fputs(kind_info(thing.kind)->name, out);
    if (category_of(thing.kind) == CATEGORY_CHEST)
        fprintf(out, " labelled %s", category_name(view_spot(view, thing.at).label));
    const Spot spot = view_spot(view, thing.at);
    if (kind_info(spot.fixture)->wager && thing.kind == spot.item.kind)
        fprintf(out, " at a price");
    fprintf(out, ", %s", offset_to(view, thing.at).text);
}

static void print_stair(ListSentence *sentence, const View *view, const char *name, Point at,
                        bool remembered) {
    if (!point_equal(at, NOWHERE) && (remembered || (view_spot(view, at).flags & SPOT_VISIBLE)))
        fprintf(next_entry(sentence), "%s, %s", name, offset_to(view, at).text);
}

/* Where there are two, each goes by where it leads. */
static void print_stairs(ListSentence *sentence, const View *view, bool remembered) {
    const Signs *signs = &view->signs;
    char name[WORDS_SIZE];
    if (!has_two_stairs(signs))
        print_stair(sentence, view, "stairs", view->stairs, remembered);
    for (int32_t i = signs->count - SIDES; has_two_stairs(signs) && i < signs->count; i++)
        print_stair(sentence, view, destination_name(signs, &signs->destinations[i], name),
                    signs->destinations[i].at, remembered);
}

/* Of each kind of scenery, only the nearest is placed. */
static void print_things(ListSentence sentence, const View *view, const KnownThings *all,
                         Filter *wanted) {
    int32_t counts[KIND_COUNT] = {0};
    for (int32_t i = 0; i < all->count; i++)
        counts[all->items[i].kind] += wanted(view, all->items[i]);
    for (int32_t i = 0; i < all->count; i++) {
        const KnownThing thing = all->items[i];
        if (!wanted(view, thing) || counts[thing.kind] == 0)
            continue;
        print_thing(next_entry(&sentence), view, thing);
        if (!is_scenery(thing.kind))
            continue;
        if (counts[thing.kind] > 1)
            fprintf(sentence.out, ", and %d more", counts[thing.kind] - 1);
        counts[thing.kind] = 0;
    }
    print_stairs(&sentence, view, wanted == is_known_thing);
    end_sentence(&sentence);
}

/* Scenery counts by its kinds alone, except for fire, every change in which matters. */
static uint64_t digest_things(const View *view, const KnownThings *all) {
    bool seen[KIND_COUNT] = {0};
    uint64_t sum = view_spot(view, view->stairs).flags & SPOT_VISIBLE;
    for (int32_t i = 0; i < all->count; i++) {
        const KnownThing thing = all->items[i];
        if (!is_seen_thing(view, thing))
            continue;
        const bool placed = !is_scenery(thing.kind) || thing.kind == KIND_FIRE;
        if (placed || !seen[thing.kind])
            sum += digest(digest_point(thing.kind, placed ? thing.at : NOWHERE), 0);
        seen[thing.kind] = true;
    }
    return sum;
}

/* Any open door can be shut, which goes without saying unless something is coming. */
static bool is_worth_offering(const View *view, const Offer *offer) {
    return offer->command.type != COMMAND_SHUT || view->sighting_count > 0;
}

static void print_terms(FILE *out, const View *view) {
    char prize[WORDS_SIZE], price[WORDS_SIZE], about[WORDS_SIZE];
    for (int32_t i = 0, number = 0; i < view->offer_count; i++) {
        const Terms *terms = view_terms(view, view->offers[i].command);
        if (!terms)
            continue;
        gain_words(view, terms, about);
        fprintf(out, "Terms %d, of the %s: %s. %s%s%s ", ++number, kind_info(terms->fixture)->name,
                offered_words(terms, prize), about, about[0] ? " " : "", price_words(terms, price));
        if (terms->refusal == ACCEPTED)
            fprintf(out, "To pay it, type: accept %d.\n", number);
        else
            fprintf(out, "%s\n", refusal_text(terms->refusal));
    }
}

static void print_offers(FILE *out, const View *view, bool all) {
    ListSentence offers = {out, "You can: ", "; ", 0};
    for (int32_t i = 0; i < view->offer_count; i++) {
        const Offer *offer = &view->offers[i];
        char text[WORDS_SIZE];
        offer_text(view, offer, text, sizeof text);
        if (offer->command.type == COMMAND_WAGER || (!all && !is_worth_offering(view, offer)))
            continue;
        fputs(text, next_entry(&offers));
        if (offer->command.type != COMMAND_DESCEND)
            fprintf(out, ", %s", offset_to(view, offer->command.target).text);
        if (view_earshot(view, offer->command).rooms > 1)
            fprintf(out, ", heard in %d rooms", view_earshot(view, offer->command).rooms);
    }
    end_sentence(&offers);
    print_terms(out, view);
}

static uint64_t digest_offers(const View *view) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < view->offer_count; i++)
        if (is_worth_offering(view, &view->offers[i]))
            sum = digest_point(digest(sum, (int32_t)view->offers[i].command.type),
                               view->offers[i].command.target);
    return sum;
}

/* Says what the player must answer instead of moving, if anything. */
static bool print_question(FILE *out, const View *view) {
    if (view->phase == PHASE_CHOOSING) {
        fputs("Choose one, by its number or as in: choose 1.\n", out);
        for (int32_t i = 0; i < RELIC_CHOICES; i++)
            if (view->choices[i] != KIND_NONE) {
                char words[WORDS_SIZE];
                fprintf(out, "%d, %s: %s\n", i + 1, kind_info(view->choices[i])->name,
                        choice_words(view, view->choices[i], words));
            }
    }
    return view->phase != PHASE_PLAYING;
}

static void describe_turn(FILE *out, const View *view, LastReport *reported) {
    Outlook outlook;
    outlook_fill(&outlook, view);
    print_threats(out, view, &outlook);
    print_monsters(out, view, &outlook);
    if (reported->monsters && view->sighting_count == 0)
        fputs("No monster is in sight.\n", out);
    reported->monsters = view->sighting_count > 0;
    print_payoffs(out, view, &outlook);
}

/* What threatens comes first, so that a listener can answer it without hearing the rest. */
static void describe(FILE *out, const View *view, LastReport *reported, bool all) {
    describe_turn(out, view, reported);
    const Surroundings place = surroundings_of(view);
    const bool moved_on = changed(&reported->place, digest_place(view, &place)) || all;
    if (moved_on)
        print_place(out, view, &place, &reported->numbers, all || !view_is_in_fight(view));
    const KnownThings things = known_things(view);
    if (changed(&reported->things, digest_things(view, &things)) || moved_on)
        print_things((ListSentence){out, "You see: ", "; ", 0}, view, &things, is_seen_thing);
    free(things.items);
    if (changed(&reported->offers, digest_offers(view)) || all)
        print_offers(out, view, all);
}

void plain_report(FILE *out, const View *view, LastReport *reported) {
    if (print_question(out, view))
        return;
    if (view->level.depth != reported->depth)
        plain_status(out, view, reported->in_lesson);
    else if (view->health != reported->health)
        fprintf(out, "HP %d/%d.\n", view->health, view->max_health);
    reported->depth = view->level.depth;
    reported->health = view->health;
    describe(out, view, reported, false);
}

void plain_look(FILE *out, const View *view, LastReport *reported) {
    describe(out, view, reported, true);
    if (!(view_spot(view, view->at).flags & SPOT_MARKED))
        print_open_steps(out, view, "You can step ");
    print_question(out, view);
}

void plain_known(FILE *out, const View *view) {
    const KnownThings things = known_things(view);
    print_things((ListSentence){out, "You know of: ", "; ", 0}, view, &things, is_known_thing);
    free(things.items);
    if (point_equal(view->stairs, NOWHERE))
        fputs("You have not found the stairs.\n", out);
    const Rect area = survey_area(view, SURVEY_REACH);
    EACH_CELL(at, area)
        if (ground_is_door(view_spot(view, at).ground) && is_unexplored(view, at)) {
            fputs("Door, ", out);
            print_door(out, view, at, true);
        }
}
