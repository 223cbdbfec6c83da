/* Goes through the content tables, so that a row cannot be left half made. */
#include "game/content/themes.h"
#include "game/generation.h"
#include "game/things.h"
#include "maps.h"
#include "store/save.h"
#include "support/grids.h"
#include "support/kinds.h"
#include "ui/words/sentences.h"

#include <stdlib.h>
#include <string.h>

static void note_placed(bool *turns_up) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    Failure failure;
    for (int32_t i = 0; i < 300 * LAST_DEPTH; i++) {
        const uint64_t seed = (uint64_t)i;
        const LevelId id = level_id(seed, 1 + i % LAST_DEPTH, i % SIDES);
        const RdOptions options = level_options(seed, id);
        furnish(&things, generate(generator, &options, seed, id.depth, NULL, &failure), seed, id);
        for (int32_t j = 0; j < things.count; j++)
            turns_up[things.items[j].kind] = true;
    }
    free(things.items);
    rd_generator_free(generator);
}

TEST(every_kind_that_can_be_placed_turns_up_and_no_other) {
    bool turns_up[KIND_COUNT] = {false};
    note_placed(turns_up);
    EACH_KIND(kind)
        CHECK_THAT(turns_up[kind] == kind_can_be_placed(kind), "%s: the %s %s", row_place(kind),
                   kind_info(kind)->name,
                   turns_up[kind] ? "turns up, but should not"
                                  : "never turns up; give it a cost, a frequency or a room");
}

TEST(every_row_is_whole_and_names_the_right_sort_of_kind) {
    EACH_KIND(kind) {
        const KindInfo *row = kind_info(kind);
        CHECK_THAT(row->name && row->rule && row->category && row->ascii, "kind %d has no row",
                   kind);
        CHECK(!row->trait || category_of(row->trait) == CATEGORY_TRAIT);
        CHECK(!row->inflicts.kind || category_of(row->inflicts.kind) == CATEGORY_STATUS);
        CHECK(!row->inflicts.kind == !row->inflicts.turns);
        CHECK((row->category == CATEGORY_LOCK && kind != KIND_GATE) ==
              (category_of(row->key) == CATEGORY_KEY));
        CHECK(row->category != CATEGORY_CONSUMABLE || row->effect);
        CHECK(row->category != CATEGORY_MONSTER || row->health > 0);
        CHECK((row->aim != AIM_NONE) <= (row->range > 0));
        /* Harm with no cause given would be a mystery. */
        CHECK(row->category != CATEGORY_STATUS || row->harm == 0 || row->onset);
    }
}

static int32_t count_rows(Category category) {
    int32_t count = 0;
    while (kinds_in(category)[count])
        count++;
    return count;
}

/* The compiler refuses a list that is too long, but cannot count the rows of a category. */
TEST(the_rows_of_each_category_fit_the_lists_that_hold_them) {
    CHECK_INT(count_rows(CATEGORY_TRADE), TRADE_COUNT);
    CHECK_INT(count_rows(CATEGORY_KIT), TRADE_COUNT);
    CHECK_INT(count_rows(CATEGORY_RANK), LAST_RANK);
    CHECK_INT(count_rows(CATEGORY_KEY), LOCK_KINDS);
    const int32_t tokens = 1;
    CHECK(count_rows(CATEGORY_RELIC) + LOCK_KINDS + count_rows(CATEGORY_PRIZE) + tokens <=
          MAX_OWNED);
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        CHECK(theme_rules(theme)->lock_count <= LOCK_KINDS);
}

TEST(the_numbers_of_each_row_fit_the_fields_that_they_go_into) {
    EACH_KIND(kind) {
        const KindInfo *row = kind_info(kind);
        const int32_t across = 2 * row->radius + 1;
        CHECK_THAT(max32(row->lasts, max32(row->recovery, row->inflicts.turns)) <= UINT8_MAX,
                   "the %s counts more turns than a timer holds", row->name);
        CHECK_THAT(row->range <= MAX_FLIGHT && across * across <= MAX_BLAST,
                   "the %s reaches too far", row->name);
        CHECK_THAT(2 * strlen(row->name) + 1 < sizeof(ItemName),
                   "the %s leaves no room for a trait in its name", row->name);
    }
}

/* These are only for the animations and the cards. */
static bool event_is_silent(EventType type) {
    return type == EVENT_FLIGHT || type == EVENT_BURST || type == EVENT_TURNS_LOST ||
           type == EVENT_FIRST_SIGHT || type == EVENT_FIRST_LINTEL || type == EVENT_ROOM_ENTERED;
}

TEST(every_event_has_a_sentence_or_is_marked_silent) {
    static Events events = {.count = 1};
    Game *game = SCENE(HALL("#@........#"));
    for (EventType type = 0; type < EVENT_COUNT; type++) {
        Journal journal = {0};
        events.items[0] =
            (Event){type,        KIND_TATTLE,         KIND_MANGLER,          KIND_STUNNED,
                    .amount = 1, .at = game->view.at, .text = "{who} sings."};
        tell_events(&journal, &game->view, &events);
        CHECK_THAT(journal_count(&journal) == !event_is_silent(type), "event %d", type);
        CHECK(event_is_silent(type) || !strchr(journal_line(&journal, 0)->text, '{'));
    }
}

static const char *said(Event event) {
    static Events events = {.count = 1};
    static Journal journal;
    events.items[0] = event;
    tell_events(&journal, &SCENE(HALL("#@........#"))->view, &events);
    return journal_line(&journal, journal_count(&journal) - 1)->text;
}

TEST(sentences_suit_a_status_a_harmless_attack_and_a_single_turn) {
    CHECK_TEXT(said((Event){EVENT_HIT, KIND_FROSTBITE, KIND_PLAYER, KIND_COLD, .amount = 2}),
               "You take 2 damage (frostbite).");
    CHECK_TEXT(said((Event){.type = EVENT_WINDUP, .who = KIND_GLAZIER}),
               "The glazier marks squares, but that attack does you no damage.");
    CHECK_TEXT(said((Event){.type = EVENT_SEEP_NEAR, .amount = 1}),
               "The floor is damp. The Seep floods its first room in 1 turn.");
}

TEST(a_trait_acts_on_whatever_piece_of_gear_has_it) {
    Game *game = SCENE(HALL("#@L.......#"));
    game->hero.weapon.trait = KIND_SLY;
    game_refresh(game);
    CHECK_INT(game->view.sightings[0].dealt, 9);
    game->hero.weapon.trait = KIND_SHOVING;
    scene_play("l");
    CHECK_AT(scene_monster(KIND_LATCH_CLERK)->at, 3, 2);
}

TEST(gear_that_differs_only_by_its_trait_is_picked_up_and_keeps_it) {
    Game *game = SCENE(HALL("#@........#"));
    GRID_EDIT(&game->spots, grid_index(game->size, (Point){2, 2}),
              item = (Item){KIND_TROWEL, KIND_SLY, 1});
    scene_play("l");
    CHECK_TEXT(item_name(game->hero.pack[0]).text, "sly trowel");
    scene_use(KIND_TROWEL, 0, 0);
    CHECK_INT(game->hero.weapon.trait, KIND_SLY);
    CHECK_INT(game->hero.pack[0].trait, KIND_NONE);
}

static Item any_item(Rng *rng, Category category) {
    const KindId trait = (KindId)any_kind_of(rng, CATEGORY_TRAIT);
    return (Item){(KindId)any_kind_of(rng, category), trait, 1};
}

/* Gives each field of an actor a value that is not zero, whatever fields there are. */
static void fill_actor(Actor *actor, Rng *rng) {
    const Actor was = *actor;
    for (size_t i = 0; i < sizeof *actor / sizeof(int32_t); i++)
        ((int32_t *)actor)[i] = 1;
    actor->kind = was.kind;
    actor->elite = was.elite;
    actor->at = was.at;
    actor->carries = any_item(rng, CATEGORY_WEAPON);
    actor->statuses = (Statuses){0};
    const Kind status = any_kind_of(rng, CATEGORY_STATUS);
    status_set(&actor->statuses, status, rng_between(rng, 1, 255));
    memset(actor->marks + 1, 0, sizeof actor->marks - sizeof *actor->marks);
}

/* Compares memory, so a field that the save forgets fails here even if no game has used it yet. */
TEST(every_field_of_the_hero_an_actor_and_a_cell_survives_a_save) {
    static Events events;
    static Save save, loaded;
    Bytes text = {0};
    for (int32_t seed = 0; seed < 50; seed++) {
        Rng rng = rng_stream(1, "fields", seed);
        save = (Save){.origin = {.name = "1"}, .game = game_start(&(Seed){0}, (Start){0}, &events)};
        Game *game = save.game;
        Hero *hero = &game->hero;
        hero->weapon = any_item(&rng, CATEGORY_WEAPON);
        hero->armour = any_item(&rng, CATEGORY_ARMOUR);
        hero->pack[seed % PACK_SLOTS] = any_item(&rng, CATEGORY_CONSUMABLE);
        hero_gain(hero, any_kind_of(&rng, CATEGORY_RELIC));
        hero->rank = hero->more_uses = hero->whetstones = hero->kills = hero->reloading = true;
        fill_actor(&game->actors[1], &rng);
        const int32_t cell = grid_index(game->size, game->view.at);
        GRID_EDIT(&game->spots, cell, item = any_item(&rng, CATEGORY_ARMOUR));
        GRID_EDIT(&game->spots, cell, haze_turns = 1);
        GRID_EDIT(&game->spots, cell, fixture_turns = 2);
        grid_add_flags(&game->spots, cell, SPOT_KINDLED);
        game->layout.corridor_states.items[0].turns_to_fall = 3;
        game->escaping = true;
        game->level = level_id((uint64_t)seed, 2 + seed % 11, 1);
        game_restore(game);
        save_encode(&save, &text);
        CHECK_INT(save_decode(&loaded, bytes_from(&text, 0)), SAVE_SOUND);
        const Game *back = loaded.game;
        CHECK_INT(grid_first_difference(&game->spots, &back->spots), -1);
        const struct {
            const void *before, *after;
            size_t size;
        } parts[] = {{hero, &back->view.hero, sizeof *hero},
                     {&game->actors[1], &back->actors[1], sizeof(Actor)},
                     {&game->level, &back->view.level, sizeof(LevelId)},

                     {game->layout.corridor_states.items, back->layout.corridor_states.items,
                      sizeof(CorridorState)}};
        for (int32_t i = 0; i < COUNT_OF(parts); i++)
            CHECK_THAT(memcmp(parts[i].before, parts[i].after, parts[i].size) == 0, "part %d", i);
        game_free(save.game);
        game_free(loaded.game);
    }
    free(text.items);
}

TEST(the_last_level_has_its_boss_and_his_prize_however_small_it_is) {
    RdGenerator *generator = generator_new();
    Things things = {0};
    Failure failure;
    for (int32_t i = 0; i < 200; i++) {
        RdOptions options = theme_options(THEME_CELLARS);
        options.shapes = 1U << RD_SHAPE_RECT;
        options.rooms = 1 + i % 3;
        options.room_min = options.room_max = (Size){3, 2 + i % 2};
        const RdLevel *level =
            generate(generator, &options, (uint64_t)i, LAST_DEPTH, NULL, &failure);
        CHECK_THAT(level, "%s", failure.text);
        furnish(&things, level, (uint64_t)i, level_at(LAST_DEPTH));
        CHECK(things.items[0].kind == KIND_PLUMBWRIGHT && things.items[1].kind == KIND_PLUMB);
    }
    free(things.items);
    rd_generator_free(generator);
}
