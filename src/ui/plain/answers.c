/* Plain play's answers about one thing: the player, a cell, a kind, a throw. */
#include "ui/plain.h"

#include "base/text.h"
#include "ui/cells.h"
#include "ui/plain/survey.h"
#include "ui/words/descriptions.h"
#include "ui/words/legend.h"
#include "ui/words/lore.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"
#include "ui/words/signs.h"

void plain_about(FILE *out, const View *view, Kind kind) {
    char words[WORDS_SIZE];
    fprintf(out, "%s: %s\n", kind_info(kind)->name, kind_words(view, kind, words));
}

void plain_legend(FILE *out, int32_t entry) {
    const LegendEntry part = legend_entry(entry);
    fprintf(out, "%s%s: %s\n", entry < LEGEND_MARKS ? "A door marked " : "", part.name, part.about);
}

void plain_journey(FILE *out, const View *view, Point from, int32_t turns) {
    const Point as_far_again = {2 * view->at.x - from.x, 2 * view->at.y - from.y};
    fprintf(out, "You go %s, in %s.\n", offset_to(view, as_far_again).text,
            amount_of(turns, "turn").text);
}

static void print_line(FILE *out, const char *text) {
    if (text[0] != '\0')
        fprintf(out, "%s\n", text);
}

void plain_look_at(FILE *out, const View *view, Point at) {
    char words[WORDS_SIZE];
    const Sighting *sighting = view_creature_at(view, at);
    if (sighting) {
        fprintf(out, "%s: %s.\n", view_ally_at(view, at) ? "Ally" : "Monster",
                sighting_words(sighting, words));
        fprintf(out, "%s\n", monster_words(view, sighting, words));
        fprintf(out, "%s\n", fight_words(view, sighting, words));
        print_line(out, next_turn_words(view, sighting, words));
        print_line(out, statuses_words(view, &sighting->statuses, words));
    }
    const bool here = point_equal(at, view->at);
    fprintf(out, "%s: %s\n", here ? "Here" : offset_to(view, at).text, spot_words(view, at, words));
}

void plain_aim(FILE *out, const View *view, Kind item, Command command) {
    const Point target = command.target;
    Flight flight;
    const Refusal refusal = view_aim(view, item, target, &flight);
    if (refusal != ACCEPTED) {
        fprintf(out, "%s\n", refusal_text(refusal));
        return;
    }
    const Point landing = flight.length > 0 ? flight.path[flight.length - 1] : target;
    fprintf(out, "The %s would land %s.\n", kind_info(item)->name, offset_to(view, landing).text);
    plain_preview(out, view, command);
}

void plain_dig_sites(FILE *out, const View *view, int32_t slot) {
    const DigSites sites = view_best_dig_sites(view);
    char words[WORDS_SIZE];
    for (int32_t i = 0; i < sites.count; i++)
        fprintf(out, "Hollow wall %d, %s. %s\n", i + 1, offset_to(view, sites.items[i].wall).text,
                dig_site_words(&view->signs, &sites.items[i], words));
    if (sites.count == 0)
        fputs(NO_DIG_SITES "\n", out);
    else if (slot == VERB_SLOT)
        fputs("To go to one and dig, type as in: dig 1.\n", out);
    else
        fprintf(out, "To go to one and dig, type as in: use %s at 1.\n",
                kind_info(hero_item(&view->hero, slot).kind)->name);
}

void plain_status(FILE *out, const View *view, bool in_lesson) {
    char seed[SEED_TEXT_SIZE];
    if (!in_lesson)
        fprintf(out, "Depth %d, %s. ", view->level.depth, theme_name(view->level.theme));
    fprintf(out, "HP %d/%d. Turn %d.", max32(0, view->health), view->max_health, view->turn);
    if (!in_lesson)
        fprintf(out, " Seed %s.", seed_text(&view->seed, seed));
    if (view->level.condition)
        fprintf(out, " Condition: %s.", kind_info(view->level.condition)->name);
    if (view->seep_turns != NO_SEEP)
        fprintf(out, " The Seep floods its %s room in %s.", view->seep_risen ? "next" : "first",
                amount_of(view->seep_turns, "turn").text);
    else if (view->seep_risen)
        fputs(" The Seep has no room left to flood.", out);
    if (view->falls.next > 0)
        fprintf(out, " The next corridor on the way out %s in %s.",
                view->falls.next_shuts ? "falls" : "fills with scree",
                amount_of(view->falls.next, "turn").text);
    for (int32_t i = 0; i < view->statuses.count; i++)
        fprintf(out, " You %s %s.", status_verb(view->statuses.items[i].kind, "are"),
                kind_info(view->statuses.items[i].kind)->name);
    fprintf(out, "%s\n", is_reloading(view) ? " You are reloading." : "");
}

static void print_destinations(FILE *out, const View *view, bool only_stairs) {
    const Signs *signs = &view->signs;
    char name[WORDS_SIZE], prospect[WORDS_SIZE], label[WORDS_SIZE];
    for (int32_t i = 0; i < signs->count; i++) {
        const Destination *one = &signs->destinations[i];
        if (only_stairs && one->type != DESTINATION_STAIR)
            continue;
        const char *about = one->type == DESTINATION_STAIR ? stair_words(signs, one->side, label)
                            : one->fate == FATE_WAITING    ? item_words(view, one->item, label)
                                                           : "";
        fprintf(out, "%d, %s: %s.%s%s\n", i + 1, destination_name(signs, one, name),
                prospect_words(signs, one, prospect), about[0] ? " " : "", about);
        print_line(out, lost_key_words(signs, one));
    }
    fputs(signs->count ? "Type follow, and a number or a name.\n" : "These doors have no signs.\n",
          out);
}

void plain_prizes(FILE *out, const View *view) {
    print_destinations(out, view, false);
}

void plain_stair_signs(FILE *out, const View *view) {
    fputs("You have not found the stairs, but the signs lead to them.\n", out);
    print_destinations(out, view, true);
}

static void print_named_line(void *out, Kind kind, const char *name, const char *text) {
    (void)kind;
    fprintf(out, "%s: %s\n", name, text);
}

void plain_build(FILE *out, const View *view) {
    build_describe(view, print_named_line, out);
}

void plain_lore(FILE *out, const View *view, Point at) {
    lore_describe(view, point_equal(at, NOWHERE) ? view->at : at, print_named_line, out);
}

void plain_pack(FILE *out, const View *view) {
    const Hero *hero = &view->hero;

    if (hero->weapon.kind != KIND_NONE)
        fprintf(out, "You wield the %s, for %d damage.\n", item_name(hero->weapon).text,
                view->damage);
    if (hero->armour.kind != KIND_NONE)
        fprintf(out, "You wear the %s, which blocks up to %d damage of each hit.\n",
                item_name(hero->armour).text, view->block);
    int32_t free_slots = 0;
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        free_slots += hero->pack[i].kind == KIND_NONE;
        if (hero->pack[i].kind == KIND_NONE)
            continue;
        fprintf(out, "Item %d, ", i + 1);
        if (hero->pack[i].count > 1)
            fprintf(out, "%d of ", hero->pack[i].count);
        char words[WORDS_SIZE];
        fprintf(out, "%s: %s\n", item_name(hero->pack[i]).text,
                item_words(view, hero->pack[i], words));
    }
    fprintf(out, "%d of %d slots free.\n", free_slots, PACK_SLOTS);
    for (int32_t i = 0; i < hero->owned_count; i++) {
        fputs("You have the ", out);
        plain_about(out, view, hero->owned[i]);
    }
}

enum { MARKED_CHARACTER = '!' };

static char map_character(const View *view, Point at) {
    if (view_creature_at(view, at) || point_equal(at, view->at))
        return (char)kind_info(view_uppermost(view, at))->ascii;
    return (char)spot_cell(PALETTE_STANDARD, view->level.theme, view_spot(view, at)).glyph.ascii;
}

void plain_map(FILE *out, const View *view) {
    const Rect area = survey_area(view, SURVEY_REACH);
    bool marked = false;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        char row[2 * SURVEY_REACH + 1];
        int length = 0;
        for (int32_t x = 0; x < area.width; x++) {
            row[x] = map_character(view, (Point){area.x + x, y});
            length = row[x] == ' ' ? length : x + 1;
            marked |= row[x] == MARKED_CHARACTER;
        }
        if (length > 0)
            fprintf(out, "%.*s\n", length, row);
    }
    if (marked)
        fprintf(out, "Each %c is a marked square, which is hit next turn.\n", MARKED_CHARACTER);
}
