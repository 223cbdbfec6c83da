/* What the footer says in play: who is in sight, and what can be done here. */
#include "auto/route.h"
#include "auto/verb.h"
#include "base/text.h"
#include "game/dig_sites.h"
#include "ui/cells.h"
#include "ui/screen/hud/footer_row.h"
#include "ui/screen/hud/health.h"
#include "ui/screen/hud/monster_list.h"
#include "ui/words/descriptions.h"
#include "ui/words/intent.h"
#include "ui/words/legend.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <string.h>

enum { FIRST_TURNS = 12 };

static bool is_offer(const Offer *offer, Command command) {
    return offer->command.type == command.type && offer->command.slot == command.slot &&
           point_equal(offer->command.target, command.target);
}

/* The one that kills the most, or else hurts the most; NULL if no offer would harm a hunter. */
static const Payoff *offer_payoff(const Outlook *outlook) {
    const Payoff *best = NULL;
    for (int32_t i = verb_payoff(outlook) != NULL; i < outlook->payoff_count; i++) {
        const Payoff *payoff = &outlook->payoffs[i];
        if (!best || payoff->killed > best->killed ||
            (payoff->killed == best->killed && payoff->hurt > best->hurt))
            best = payoff;
    }
    return best;
}

/* Doors and casks are passed all the time, and are worth a mention only when there is company. */
int32_t hinted_offer(const View *view, const Outlook *outlook) {
    const Payoff *payoff = offer_payoff(outlook);
    for (int32_t i = 0; payoff && i < view->offer_count; i++)
        if (is_offer(&view->offers[i], payoff->command))
            return i;
    for (int32_t i = 0; i < view->offer_count; i++) {
        const CommandType type = view->offers[i].command.type;
        if ((type != COMMAND_SHUT && type != COMMAND_TIP) || view_has_company(view))
            return i;
    }
    return NO_OFFER;
}

static bool would_work(const View *view, Point target) {
    const Kind trade = view->hero.trade;
    const Aim aim = kind_info(trade)->aim;
    return (aim != AIM_DOOR || ground_is_door(view_spot(view, target).ground)) &&
           view_check_use(view, trade, target) == ACCEPTED &&
           (aim != AIM_WALL || view_dig_site(view, target, &(DigSite){0}));
}

/* In the calm, a lamp is not worth a hint. */
static bool is_verb_at_hand(const View *view) {
    const Aim aim = kind_info(view->hero.trade)->aim;
    if (aim == AIM_NONE)
        return view_has_company(view) &&
               view_check_use(view, view->hero.trade, view->at) == ACCEPTED;
    for (Direction way = NORTH; (aim == AIM_DOOR || aim == AIM_WALL) && way < (Direction)DIRECTIONS;
         way++)
        if (would_work(view, point_step(view->at, way)))
            return true;
    return !point_equal(first_verb_target(view), NOWHERE);
}

static Hint verb_hint(const View *view, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "%s (%d left)", kind_info(view->hero.trade)->verb,
             view->hero.verb_uses);
    return (Hint){ACTION_TRADE, text};
}

/* It has no words if there is no offer to name. */
static Hint offer_hint(const Scene *scene, char text[WORDS_SIZE]) {
    const int32_t index = hinted_offer(scene->view, &scene->outlook);
    if (index == NO_OFFER)
        return (Hint){0};
    const Offer *offer = &scene->view->offers[index];
    offer_text(scene->view, offer, text, WORDS_SIZE);
    return (Hint){offer->command.type == COMMAND_DESCEND ? ACTION_STAIRS : ACTION_USE, text};
}

/* "e pull the keystone: kills 2", or just "e pull: kills 2" if there is no room for more. */
static void add_payoff(Footer *footer, Hint hint, const Payoff *payoff, int32_t others) {
    if (!payoff || !hint.what)
        return;
    const PayoffWords fact = payoff_words(payoff);
    const char *object = strstr(hint.what, " the ");
    const int verb = (int)(object ? (size_t)(object - hint.what) : strlen(hint.what));
    const int32_t room = footer_room(footer) - others - (int32_t)strlen("e ");
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "%s: %s", hint.what, fact.text);
    if ((int32_t)strlen(text) > room)
        snprintf(text, sizeof text, "%.*s: %s", verb, hint.what, fact.text);
    if ((int32_t)strlen(text) > room)
        snprintf(text, sizeof text, "%.*s: %s", verb, hint.what, fact.brief);
    const bool costs = payoff->hurts_you || payoff->hurts_ally || payoff->your_status;
    footer_add_right(footer, (Hint){hint.action, text},
                     tone_ink(footer->scene->palette, costs ? TONE_WARNING : TONE_GOOD));
}

static void add_safe_steps(Footer *footer) {
    const Outlook *outlook = &footer->scene->outlook;
    bool shown = false;
    EACH_DIRECTION(way)
        shown |= outlook->threatened && outlook->steps[way] == STEP_SAFE;
    if (shown)
        footer_add_named_right(footer, shaded_floor_cell(footer->scene->palette, SHADING_SAFE),
                               "safe step");
}

/* Explains the marks on the doors in sight. */
static void add_door_marks(Footer *footer) {
    const Scene *scene = footer->scene;
    bool seen[LINTEL_COUNT] = {false};
    EACH_CELL(at, scene->view->visible_box) {
        const Spot spot = view_spot(scene->view, at);
        seen[spot.lintel] |=
            ground_is_door(spot.ground) && (spot.flags & SPOT_VISIBLE) && !spot.fixture;
    }
    for (Lintel lintel = LINTEL_LOOP; lintel < LINTEL_COUNT; lintel++)
        if (seen[lintel])
            footer_add_named_right(footer, lintel_cell(scene->palette, lintel),
                                   lintel_name(lintel));
}

static void add_map_key(Footer *footer) {
    add_safe_steps(footer);
    if (view_is_in_fight(footer->scene->view))
        add_door_marks(footer);
}

static const Hint *play_hints(const View *view) {
    static const Hint wandering[] = {{ACTION_NORTH, "move"},
                                     {ACTION_EXPLORE, "explore"},
                                     {ACTION_STAIRS, "stairs"},
                                     {ACTION_REVEAL, "reveal"},
                                     {ACTION_LOOK, "look"},
                                     {ACTION_QUIT, "quit"},
                                     {0}};
    static const Hint first[] = {{ACTION_NORTH, "move"}, {ACTION_EXPLORE, "explore"},
                                 {ACTION_GO, "go to"},   {ACTION_FIGHT, "fight"},
                                 {ACTION_LOOK, "look"},  {ACTION_PACK, "pack"},
                                 {ACTION_QUIT, "quit"},  {0}};
    static const Hint searching[] = {{ACTION_GO, "go to"},  {ACTION_EXPLORE, "explore"},
                                     {ACTION_PACK, "pack"}, {ACTION_LOOK, "look"},
                                     {ACTION_BACK, "menu"}, {0}};
    static const Hint found[] = {{ACTION_GO, "go to"},
                                 {ACTION_STAIRS, "stairs"},
                                 {ACTION_EXPLORE, "explore"},
                                 {ACTION_PACK, "pack"},
                                 {ACTION_LOOK, "look"},
                                 {ACTION_BACK, "menu"},
                                 {0}};
    if (view->sandbox)
        return wandering;
    if (view->turn < FIRST_TURNS)
        return first;
    return point_equal(view->stairs, NOWHERE) ? searching : found;
}

static bool can_throw(const View *view) {
    bool can = kind_info(view->hero.weapon.kind)->range > 1;
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        const Aim aim = kind_info(view->hero.pack[i].kind)->aim;
        can = can || aim == AIM_CELL || aim == AIM_MONSTER;
    }
    return can;
}

static bool should_heal(const View *view) {
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (kind_info(view->hero.pack[i].kind)->heals > 0)
            return health_is_low(view);
    return false;
}

/* Harm that the health bar foretells, and that no monster's intent accounts for. */
static void add_other_harm(Footer *footer) {
    const Preview *staying = &footer->scene->outlook.staying;
    if (!staying->other_cause)
        return;
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "%s will hurt you", kind_info(staying->other_cause)->name);
    const Cell warning = {GLYPH_PLAIN('!'), tone_ink(footer->scene->palette, TONE_BAD)};
    footer_add_named_right(footer, warning, text);
}

/* What would hurt a hunter now, or save the player, stands at the right in every window. */
static void add_pressing(Footer *footer, Hint offer, Hint news, int32_t others) {
    const Scene *scene = footer->scene;
    const Payoff *by_verb = verb_payoff(&scene->outlook), *by_offer = offer_payoff(&scene->outlook);
    if (should_heal(scene->view))
        footer_add_right(footer, (Hint){ACTION_PACK, "heal"}, INK_PLAIN);
    add_payoff(footer, offer, by_offer, others);
    add_payoff(footer, (Hint){ACTION_TRADE, kind_info(scene->view->hero.trade)->verb}, by_verb,
               others);
    add_other_harm(footer);
    footer_add_right(footer, news, INK_QUIET);
}

/* The panel lists the monsters, so the keys stand at the left, as they do in the calm. */
static void add_fight_with_panel(Footer *footer, Hint news) {
    const Scene *scene = footer->scene;
    const View *view = scene->view;
    char verb[WORDS_SIZE], words[WORDS_SIZE];
    const Hint offer = offer_hint(scene, words);
    add_pressing(footer, offer, news, 0);
    footer_add(footer, (Hint){ACTION_FIGHT, "fight"});
    if (!offer_payoff(&scene->outlook))
        footer_add(footer, offer);
    if (!verb_payoff(&scene->outlook) && is_verb_at_hand(view))
        footer_add(footer, verb_hint(view, verb));
    if (can_throw(view))
        footer_add(footer, (Hint){ACTION_THROW, "aim"});
    add_map_key(footer);
    footer_add(footer, (Hint){ACTION_WAIT, "wait"});
    footer_add(footer, (Hint){ACTION_LOOK, "look"});
}

/* The keys stand at the right, the most pressing last. Before each group of them takes its room,
 * the list of monsters is promised a little more. */
static void add_fight(Footer *footer, Hint news) {
    const Scene *scene = footer->scene;
    const View *view = scene->view;
    const Payoff *by_verb = verb_payoff(&scene->outlook), *by_offer = offer_payoff(&scene->outlook);
    const int32_t start = footer->at.x;
    char verb[WORDS_SIZE], words[WORDS_SIZE];
    const Hint offer = offer_hint(scene, words);
    MonsterList list;
    monster_list_fill(&list, scene, view->sighting_count);

    footer->at.x = start + monster_list_columns(&list, DETAIL_STATES);
    const int32_t naming = start + monster_list_columns(&list, DETAIL_NEAREST) - footer->at.x;
    add_pressing(footer, offer, news, naming);

    footer->at.x += naming <= footer_room(footer) ? naming : 0;
    if (view->level.depth == 1)
        footer_add_right(footer, (Hint){ACTION_FIGHT, "fight"}, INK_QUIET);
    if (!by_offer)
        footer_add_right(footer, offer, INK_QUIET);
    if (act_of(view->level.depth) == 0)
        add_map_key(footer);

    footer->at.x = start;
    monster_list_draw(&list, footer);
    if (!by_verb && is_verb_at_hand(view))
        footer_add_right(footer, verb_hint(view, verb), INK_QUIET);
    if (can_throw(view))
        footer_add_right(footer, (Hint){ACTION_THROW, "aim"}, INK_QUIET);
    footer_add_right(footer, (Hint){ACTION_LOOK, "look"}, INK_QUIET);
    if (act_of(view->level.depth) > 0)
        add_map_key(footer);
}

/* Explains the shading that the map has beside a chest. */
static void add_chest(Footer *footer) {
    const Scene *scene = footer->scene;
    Command force = {.type = COMMAND_MOVE};
    if (find_chest(scene->view, scene->view->at, &force.direction) &&
        view_earshot(scene->view, force).rooms > 1)
        footer_add_named(footer, shaded_floor_cell(scene->palette, SHADING_HEARS), INK_PLAIN,
                         "Forcing the chest wakes the shaded rooms.");
}

/* Its glyph does not tell which key a key is, nor what lies on a trap. */
static bool needs_naming(Spot spot) {
    return (spot.flags & SPOT_VISIBLE) && spot.item.kind && !spot_is_solid(spot) &&
           (spot_has_trap(spot) || category_of(spot.item.kind) == CATEGORY_KEY);
}

static void add_nearest_unnamed(Footer *footer) {
    const Scene *scene = footer->scene;
    const View *view = scene->view;
    Point nearest = NOWHERE;
    EACH_CELL(at, view->visible_box)
        if (needs_naming(view_spot(view, at)) &&
            (point_equal(nearest, NOWHERE) ||
             point_distance(view->at, at) < point_distance(view->at, nearest)))
            nearest = at;
    if (point_equal(nearest, NOWHERE))
        return;
    const Spot spot = view_spot(view, nearest);
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "%s%s", item_name(spot.item).text,
             spot_has_trap(spot) ? " on a trap" : "");
    footer_add_named_right(footer, spot_cell(scene->palette, scene->theme, spot), text);
}

/* Nothing on the map shows where a dig would go through, so the first level teaches the key. */
static bool should_teach_digging(const View *view) {
    return view->level.depth == 1 && kind_info(view->hero.trade)->aim == AIM_WALL &&
           view->hero.verb_uses > 0;
}

static void add_calm(Footer *footer, Hint news) {
    const View *view = footer->scene->view;
    const int32_t start = footer->at.x;
    char text[WORDS_SIZE];
    footer_add_right(footer, news, INK_QUIET);
    if (should_heal(view))
        footer_add_right(footer, (Hint){ACTION_PACK, "heal"}, INK_PLAIN);
    add_other_harm(footer);
    footer_add_right(footer, (Hint){ACTION_HELP, "help"}, INK_QUIET);
    if (view->turn > 0 && is_verb_at_hand(view))
        footer_add(footer, verb_hint(view, text));
    if (view->turn > 0)
        footer_add(footer, offer_hint(footer->scene, text));
    add_chest(footer);
    if (view->turn > 0)
        add_nearest_unnamed(footer);
    if (footer->at.x > start || scene_lesson(footer->scene))
        return;
    if (should_teach_digging(view))
        footer_add(footer, verb_hint(view, text));
    for (const Hint *hint = play_hints(view); hint->what; hint++)
        footer_add(footer, *hint);
}

void draw_footer(const Scene *scene, int32_t unread) {
    const View *view = scene->view;
    char text[WORDS_SIZE];
    if (phase_is_over(view->phase)) {
        ending_text(view, text, sizeof text);
        draw_prompt(scene, INK_STRONG, text);
        return;
    }
    Footer footer = footer_begin(scene);
    snprintf(text, sizeof text, "%d more", unread);
    const Hint news = {ACTION_MESSAGES, unread > 0 ? text : NULL};
    const bool marked_by_unseen = view->sighting_count > 0 && view->sees_marks;
    if ((!view_has_company(view) && !marked_by_unseen) || (view->turn == 0 && !scene_lesson(scene)))
        add_calm(&footer, news);
    else if (scene->regions.sidebar.width > 0)
        add_fight_with_panel(&footer, news);
    else
        add_fight(&footer, news);
    footer_finish(scene);
}
