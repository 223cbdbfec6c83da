/* States that no play would reach. Those that load must not crash the rules, the bot or the screen,
 * as `make sanitize` is best placed to see. */
#include "game/generation.h"
#include "store/save.h"
#include "support/grids.h"
#include "support/kinds.h"
#include "support/stored.h"
#include "test.h"
#include "ui/screen.h"

#include <stdlib.h>

enum { AREA = MAP_DEFAULT_WIDTH * MAP_DEFAULT_HEIGHT, MOST_CHANGES = 30, COMMANDS = 60 };

static Rng rng;

static int32_t below(int32_t limit) {
    return rng_below(&rng, limit);
}

static int32_t any_amount(void) {
    static const int32_t limits[] = {2, 4, 256, 256, 10001};
    const int32_t limit = limits[below(COUNT_OF(limits))];
    return below(2) ? below(limit) : limit - 1;
}

static KindId any_of(Category category) {
    return (KindId)any_kind_of(&rng, category);
}

static KindId any_in(Family family) {
    return (KindId)any_kind_in(&rng, family);
}

static Item any_item(void) {
    const KindId trait = below(4) ? KIND_NONE : any_of(CATEGORY_TRAIT);
    return (Item){any_in(FAMILY_ITEMS), trait, 1};
}

static Point any_cell(const Game *game) {
    if (below(3) == 0)
        return grid_point(game->size, below(AREA));
    Point at = game->actors[PLAYER].at;
    at.x = clamp32(at.x + below(9) - 4, 0, MAP_DEFAULT_WIDTH - 1);
    at.y = clamp32(at.y + below(7) - 3, 0, MAP_DEFAULT_HEIGHT - 1);
    return at;
}

static void scramble_actor(Game *game) {
    Actor *actor = &game->actors[below(16)];
    if (actor->kind == KIND_NONE) {
        *actor = (Actor){.kind = below(16) ? any_in(FAMILY_MONSTERS) : KIND_PLAYER, .health = 9};
        actor->max_health = actor->health;
        actor->at = any_cell(game);
    }
    int32_t *const timers[] = {&actor->cooldown, &actor->patience, &actor->door_work};
    int32_t *timer = timers[below(COUNT_OF(timers))];
    *timer = any_amount() % 256;
    const Kind status = any_of(CATEGORY_STATUS);
    status_set(&actor->statuses, status, below(2) ? 0 : any_amount() % 256);
    actor->mood = (Mood)below(MOOD_COUNT);
    actor->goal = any_cell(game);
    actor->patrol = below(8) - 1;
    actor->carries = below(2) ? (Item){0} : any_item();
    actor->mark_count = below(4) ? 0 : below(6);
    for (int32_t i = 0; i < actor->mark_count; i++)
        actor->marks[i] = any_cell(game);
}

static void scramble_cell(Game *game) {
    const Point at =
        below(4) ? any_cell(game) : game->layout.paths.items[below(game->layout.paths.count)];
    const int32_t index = grid_index(game->size, at);
    SpotGrid *grid = below(4) ? &game->spots : &game->memory;
    Spot spot = grid_get(grid, index);
    spot.lintel = spot.label = 0;
    spot.ground = below(3) ? spot.ground : (uint8_t)below(GROUND_COUNT);
    spot.cover = below(3) ? KIND_NONE : any_of(CATEGORY_TERRAIN);
    spot.haze = below(3) ? KIND_NONE : any_of(CATEGORY_TERRAIN);
    spot.fixture = below(2) ? KIND_NONE : any_in(FAMILY_FEATURES);
    spot.item = below(3) ? (Item){0} : any_item();
    spot.flags = (uint8_t)(below(3) ? 0 : below(256));
    spot.haze_turns = (uint8_t)any_amount();
    spot.fixture_turns = (uint8_t)any_amount();
    grid_set(grid, index, spot);
}

static void scramble_hero(Game *game) {
    Hero *hero = &game->hero;
    Item *slot = &hero->pack[below(PACK_SLOTS)];
    *slot = any_item();
    slot->count = (uint16_t)below(20);
    hero->weapon.kind = any_of(CATEGORY_WEAPON);
    hero_gain(hero, any_in(FAMILY_ITEMS));
    hero->whetstones = any_amount();
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = any_amount();
}

static void scramble_level(Game *game) {
    enum { PLACES = 4 };
    Point *const places[PLACES] = {&game->layout.start, &game->layout.exit, &game->last_doorway,
                                   &game->actors[PLAYER].at};
    Point *place = places[below(PLACES)];
    *place = any_cell(game);
    game->level = level_at(1 + below(LAST_DEPTH));
    game->seep_turns = any_amount() - 1;
    game->seep_risen = below(2);
    game->seep_pace = 1 + any_amount();
}

/* A change that loading would refuse is undone, so that many can pile up. */
static void scramble(Game *game) {
    static void (*const changes[])(Game *) = {scramble_actor, scramble_actor, scramble_cell,
                                              scramble_cell,  scramble_hero,  scramble_level};
    static Game before;
    game_copy(&before, game);
    changes[below(COUNT_OF(changes))](game);
    if (save_find_flaw(game))
        game_copy(game, &before);
}

static void play_on(Save *save) {
    static Events events;
    static Canvas canvas;
    const View *view = game_view(save->game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    for (int32_t i = 0; i < COMMANDS && !phase_is_over(view->phase); i++)
        stored_apply(save->game, &save->journal,
                     below(2) ? bot_choose(bot, view) : stored_any_command(&rng, view), &events);
    screen_draw(view, &save->journal, (Size){120, 30}, &canvas);
    bot_free(bot);
}

TEST(any_save_that_loads_can_be_played) {
    static const char *const starts[] = {"tests/store/kept/1-1-1/laundry.save",
                                         "tests/store/kept/1-1-1/registry.save"};
    const Slice texts[] = {stored_read(starts[0]), stored_read(starts[1])};
    static Save save;
    Bytes text = {0};
    const int32_t cases = test_cases(100, 10000);
    int32_t played = 0;
    for (int32_t i = 0; i < cases; i++) {
        rng = rng_stream(1, "scramble", i);
        CHECK_INT(save_decode(&save, texts[i % 2]), SAVE_SOUND);
        for (int32_t changes = 1 + below(MOST_CHANGES); changes > 0; changes--)
            scramble(save.game);
        save_encode(&save, &text);
        game_free(save.game);
        if (save_decode(&save, bytes_from(&text, 0)) == SAVE_SOUND) {
            play_on(&save);
            played++;
        }
        game_free(save.game);
    }
    CHECK(played > cases / 2);
    free(text.items);
}
