/* Each warden in its own room: what plain blows cost, against what the room's answer costs. */
#include "auto/duel.h"
#include "auto/route.h"
#include "bot/policy.h"
#include "game/level/descent.h"
#include "game/rules/motion.h"
#include "game/rules/world.h"
#include "test.h"

enum { LONGEST_FIGHT = 150, ENDLESS_HEALTH = 2000 };

typedef struct {
    int32_t harm;     /* to the player */
    int32_t by_blows; /* to the warden, and then all that it lost */
    int32_t in_all;
    bool won;
} Price;

static Events events;

static Actor *warden_of(Game *game) {
    EACH_MONSTER(monster, game)
        if (kind_has(monster->kind, TAG_WARDEN))
            return monster;
    return NULL;
}

/* Just inside the door, with no pack, no trade skill, and the health and weapon usual at that
 * depth. */
static Game *enter_lair(uint64_t seed, Theme theme) {
    const int32_t act = (int32_t)theme / SIDES;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    game->events = &events;
    CHECK(enter_level(game, (LevelId){.depth = 3 * act + 3, .theme = theme}, &(Failure){0}));
    const Actor *warden = warden_of(game);
    CHECK(warden != NULL);
    EACH_MONSTER(monster, game)
        if (monster != warden) {
            *flags_at(game, monster->at) &= (uint8_t)~CELL_OCCUPIED;
            *monster = (Actor){0};
        }
    const int32_t room = room_at(game, warden->at);
    const int32_t corridor = rd_first_exit(&game->layout.graph, room)->corridor;
    actor_throw(game, &game->actors[PLAYER],
                floor_inside(game, corridor_door(game, corridor, room), room));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 26 + 7 * act;
    game->hero.whetstones = 3 + 5 * act;
    game->hero.verb_uses = 0;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        game->hero.pack[slot] = (Item){0};
    game->seep_turns = NO_SEEP;
    game_refresh(game);
    return game;
}

/* It steps off any marks, and otherwise walks up and hits. */
static Command plain_blow(const View *view, Point foe) {
    Command command = {.type = COMMAND_WAIT};
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if ((view_spot(view, view->at).flags & SPOT_MARKED) && !point_equal(end, NOWHERE) &&
            !(view_spot(view, end).flags & SPOT_MARKED))
            return (Command){.type = COMMAND_MOVE, .direction = way};
    }
    if (view_monster_at(view, foe) && duel_attack(view, view_monster_at(view, foe), &command))
        return command;
    Route route = {0};
    if (route_up_to(&route, view, foe))
        command = route_first_move(&route, view);
    route_free(&route);
    return command;
}

/* With no bot, by plain blows, and with as much health as that takes. */
static Price fight(Game *game, Bot *bot) {
    Price price = {0};
    if (!bot)
        game->actors[PLAYER].health = game->actors[PLAYER].max_health = ENDLESS_HEALTH;
    game_refresh(game);
    for (int32_t i = 0; i < LONGEST_FIGHT && warden_of(game) && game->phase == PHASE_PLAYING; i++) {
        const Kind warden = warden_of(game)->kind;
        const View *view = &game->view;
        game_apply(game, bot ? bot_choose(bot, view) : plain_blow(view, warden_of(game)->at),
                   &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            const int32_t harm =
                event->type == EVENT_HIT || event->type == EVENT_AMBUSH ? event->amount : 0;
            price.harm += event->whom == KIND_PLAYER ? harm : 0;
            price.in_all += event->whom == warden ? harm : 0;
            price.by_blows += event->whom == warden && event->who == KIND_PLAYER ? harm : 0;
        }
    }
    price.won = !warden_of(game);
    game_free(game);
    return price;
}

static void check_room_pays(Theme theme) {
    const int32_t fights = test_cases(3, 40);
    int32_t plain = 0, wins = 0;
    Price room = {0};
    for (int32_t seed = 0; seed < fights; seed++) {
        Bot *bot = bot_new(POLICY_EXPERT);
        const Price price = fight(enter_lair((uint64_t)seed, theme), bot);
        bot_free(bot);
        plain += fight(enter_lair((uint64_t)seed, theme), NULL).harm;
        wins += price.won;
        room.harm += price.harm;
        room.by_blows += price.by_blows;
        room.in_all += price.in_all;
    }
    CHECK_THAT(3 * room.harm <= 2 * plain, "the room costs %d, and blows %d", room.harm, plain);
    CHECK_THAT(2 * room.by_blows < room.in_all, "blows did %d of %d", room.by_blows, room.in_all);
    CHECK_THAT(3 * wins >= 2 * fights, "it won %d of %d", wins, fights);
}

TEST(barrels_beat_the_stocktaker_for_a_third_less_than_blows) {
    check_room_pays(THEME_CELLARS);
}

TEST(spores_beat_the_wakeman_for_a_third_less_than_blows) {
    check_room_pays(THEME_TOADSTOOLS);
}

TEST(sparks_beat_the_laundress_for_a_third_less_than_blows) {
    check_room_pays(THEME_LAUNDRY);
}

TEST(slides_beat_the_dowager_for_a_third_less_than_blows) {
    check_room_pays(THEME_ICE_HOUSE);
}

TEST(fire_beats_the_great_candle_for_a_third_less_than_blows) {
    check_room_pays(THEME_WORKS);
}

TEST(bells_and_pits_beat_great_tom_for_a_third_less_than_blows) {
    check_room_pays(THEME_FOUNDRY);
}

TEST(his_registers_beat_the_registrar_for_a_third_less_than_blows) {
    check_room_pays(THEME_REGISTRY);
}

TEST(the_roof_beats_the_pit_pony_for_a_third_less_than_blows) {
    check_room_pays(THEME_GALLERIES);
}
