/* What a guild token offers, and what each upgrade does. */
#include "game/builds/stage.h"
#include "game/themes/open_floor.h"

#include "game/relic_offer.h"
#include "game/rules/ground/seep.h"

static Game *stage_as(Kind trade, Game *game) {
    game->hero.trade = trade;
    return stage_equip(game);
}

static bool is_hurt(const Actor *monster) {
    return monster->health < monster->max_health;
}

static bool roof_falls_in_the_open(void) {
    stage_as(KIND_MASON, SCENE(FLOOR("#@..........#")));
    const Actor *foe = stage_sleeper(5, 3, 30);
    return scene_trade(5, 3) == ACCEPTED && is_hurt(foe);
}

static bool roof_falls_far_along_the_wall(void) {
    stage_as(KIND_MASON, SCENE(FLOOR("#@..........#")));
    stage_sleeper(4, 1, 30);
    const Actor *far = stage_sleeper(10, 1, 30);
    return scene_trade(4, 1) == ACCEPTED && is_hurt(far);
}

static bool roof_blinds_a_hunter(void) {
    stage_as(KIND_MASON, SCENE(FLOOR("#@..........#")));
    const Actor *foe = stage_foe(6, 1, 30);
    return scene_trade(6, 1) == ACCEPTED && foe->mood != MOOD_HUNTING;
}

static bool trench_takes_a_neighbour(void) {
    stage_as(KIND_SAPPER, SCENE(FLOOR("#@..........#")));
    stage_sleeper(5, 3, 30);
    const Actor *neighbour = stage_sleeper(5, 2, 30);
    return scene_trade(5, 3) == ACCEPTED && is_hurt(neighbour);
}

static bool trench_burns_and_spares_the_sapper(void) {
    stage_as(KIND_SAPPER, SCENE(FLOOR("#@..........#")));
    stage_sleeper(5, 3, 30);
    scene_trade(5, 3);
    scene_play(".");
    return scene_damage(KIND_FIRE, KIND_MANGLER) > 0 && scene_damage(KIND_FIRE, KIND_PLAYER) == 0;
}

static bool trench_buries_only_the_weakened(void) {
    stage_as(KIND_SAPPER, SCENE(FLOOR("#@..........#")));
    const Actor *weak = stage_sleeper(4, 3, 10), *strong = stage_sleeper(5, 3, 11);
    scene_trade(5, 3);
    return is_dead(weak) && !is_dead(strong);
}

static bool thief_slips_from_afar(void) {
    const Game *game = stage_as(KIND_THIEF, SCENE(FLOOR("#@..........#")));
    stage_foe(6, 3, 30);
    return scene_trade(6, 3) == ACCEPTED && game->view.at.x == 6;
}

static bool dupe_changes_sides_for_a_while(void) {
    const Game *game = stage_as(KIND_THIEF, SCENE(FLOOR("#@..........#")));
    stage_foe(2, 3, 30);
    scene_trade(2, 3);
    const bool was_ally = game->view.ally_count == 1;
    scene_play("........");
    return was_ally && game->view.ally_count == 0;
}

static bool thief_picks_a_pocket(void) {
    const Game *game = stage_as(KIND_THIEF, SCENE(FLOOR("#@..........#")));
    stage_foe(2, 3, 30);
    scene_trade(2, 3);
    return game->hero.pack[0].kind == KIND_BRICKBAT;
}

static bool lamp_burns(void) {
    stage_as(KIND_LAMPLIGHTER, SCENE(FLOOR("#@..........#")));
    const Actor *foe = stage_foe(6, 3, 30), *sleeper = stage_sleeper(11, 1, 30);
    scene_trade(1, 3);
    return is_hurt(foe) && !is_hurt(sleeper);
}

static bool lamp_gathers_hunters(void) {
    stage_as(KIND_LAMPLIGHTER, SCENE(FLOOR("#@..........#")));
    const Actor *near = stage_foe(3, 3, 30), *far = stage_foe(7, 3, 30);
    scene_trade(1, 3);
    return point_distance(near->at, far->at) == 1 && far->at.x == 7;
}

static bool lamp_spills_oil(void) {
    stage_as(KIND_LAMPLIGHTER, SCENE(FLOOR("#@..........#")));
    stage_foe(3, 3, 30);
    scene_trade(1, 3);
    return scene_spot(4, 3).cover == KIND_GREASE && !scene_spot(2, 3).cover;
}

static bool only_the_dungeons_kill_heals(void) {
    const Game *game = stage_as(KIND_SAPPER, SCENE(FLOOR("#@..........#")));
    scene_set_health(10, 40);
    stage_sleeper(2, 3, 1);
    scene_play("l");
    const bool blow_healed = game->view.health > 10;
    stage_sleeper(5, 3, 1);
    scene_trade(5, 3);
    return !blow_healed && game->view.health == 11;
}

static bool own_fire_hurts_half(void) {
    stage_equip(SCENE(FLOOR("#@..........#")));
    scene_give(KIND_SPARK_COIL);
    scene_use(KIND_SPARK_COIL, 2, 3);
    return scene_damage(KIND_SPARK_COIL, KIND_PLAYER) == kind_info(KIND_SPARK_COIL)->harm / 2;
}

static bool sleeper_sleeps_on(void) {
    stage_equip(SCENE(FLOOR("#@..........#")));
    const Actor *sleeper = stage_sleeper(3, 2, 30);
    scene_play("lhlhl");
    return sleeper->mood == MOOD_ASLEEP;
}

TEST(every_upgrade_that_is_kept_changes_its_scene) {
    static Trial *const trials[KIND_COUNT] = {
        [KIND_VAULT_HAMMER] = roof_falls_in_the_open,
        [KIND_LONG_CHISEL] = roof_falls_far_along_the_wall,
        [KIND_OLD_PLASTER] = roof_blinds_a_hunter,
        [KIND_BROAD_SPADE] = trench_takes_a_neighbour,
        [KIND_POWDER_HORN] = trench_burns_and_spares_the_sapper,
        [KIND_BACKFILL] = trench_buries_only_the_weakened,
        [KIND_GRAPNEL] = thief_slips_from_afar,
        [KIND_BORROWED_COAT] = dupe_changes_sides_for_a_while,
        [KIND_FINGER_KNIFE] = thief_picks_a_pocket,
        [KIND_FLASH_POWDER] = lamp_burns,
        [KIND_MOTH_LAMP] = lamp_gathers_hunters,
        [KIND_OIL_CAN] = lamp_spills_oil,
        [KIND_DANGER_MONEY] = only_the_dungeons_kill_heals,
        [KIND_FURNACE_GLOVES] = own_fire_hurts_half,
        [KIND_LIST_SLIPPERS] = sleeper_sleeps_on,
    };
    for (const KindId *kind = kinds_in(CATEGORY_UPGRADE); *kind; kind++) {
        CHECK_THAT(kind_info(*kind)->effect || trials[*kind], "%s has no scene",
                   kind_info(*kind)->name);
        if (trials[*kind])
            check_parts_matter(trials[*kind], (Kind[MAX_PARTS]){*kind});
    }
}

TEST(a_token_offers_three_different_upgrades_that_the_hero_can_use) {
    bool offered[KIND_COUNT] = {false};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Hero hero = {.trade = trade_kind((int32_t)(seed % TRADE_COUNT))};
        for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
            Kind choices[RELIC_CHOICES];
            upgrade_offer(seed, depth, &hero, choices);
            for (int32_t i = 0; i < RELIC_CHOICES; i++) {
                const KindInfo *row = kind_info(choices[i]);
                CHECK(row->category == CATEGORY_UPGRADE && !hero_owns(&hero, choices[i]));
                CHECK(choices[i] != choices[(i + 1) % RELIC_CHOICES]);
                CHECK(!row->trade || row->trade == hero.trade);
                offered[choices[i]] = true;
            }
            const Kind taken = choices[(seed / TRADE_COUNT + (uint32_t)depth) % RELIC_CHOICES];
            if (!kind_info(taken)->effect)
                hero_gain(&hero, taken);
        }
    }
    for (const KindId *kind = kinds_in(CATEGORY_UPGRADE); *kind; kind++)
        CHECK_INT(offered[*kind], *kind != KIND_GUILD_TOKEN && *kind != KIND_CASKET);
}

TEST(every_offer_of_relics_has_one_that_works_with_what_the_hero_carries) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        Hero hero = {.trade = trade_kind((int32_t)(seed % TRADE_COUNT))};
        for (int32_t depth = 4; depth <= LAST_DEPTH; depth += 3) {
            const RelicOffer offer = relic_offer(seed, depth, &hero);
            bool matches = false;
            for (int32_t i = 0; i < RELIC_CHOICES; i++) {
                const Kind partner = relic_partner(&hero, offer.relics[i]);
                matches |= partner && (partner == hero.trade || hero_owns(&hero, partner));
                CHECK(!hero_owns(&hero, offer.relics[i]));
            }
            CHECK_THAT(matches, "seed %d, depth %d", (int)seed, depth);
            hero_gain(&hero, offer.relics[seed / TRADE_COUNT % RELIC_CHOICES]);
        }
    }
}

TEST(the_seep_stings_harder_in_each_act_and_nothing_worn_stops_it) {
    int32_t before = 0;
    for (int32_t depth = 2; depth < LAST_DEPTH; depth += 3) {
        for (int32_t clad = 0; clad < 2; clad++) {
            Game *game = SCENE_AT(depth, HALL("#@........#"));
            if (clad) {
                scene_give(KIND_BLACK_PEARL);
                scene_give(KIND_OILSKIN);
            }
            seep_flood(game, 0);
            scene_play("........");
            const int32_t harm = scene_damage(KIND_SEEP, KIND_PLAYER);
            CHECK(harm > (clad ? 0 : before));
            before = clad ? before : harm;
        }
    }
}

TEST(a_sling_does_half_at_arms_length) {
    const Game *game = SCENE(HALL("#@M...M...#"));
    scene_give(KIND_SLAG_SLING);
    scene_rouse();
    CHECK_INT(2 * game->view.sightings[0].dealt, game->view.sightings[1].dealt);
}

TEST(walking_gathers_neither_outgrown_gear_nor_a_third_stack) {
    const Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_ICE_SPIKE);
    for (int32_t i = 0; i < 2 * SLOT_STACK; i++)
        scene_give(KIND_BRICKBAT);
    scene_put(KIND_AWL, 2, 2);
    scene_put(KIND_BRICKBAT, 3, 2);
    scene_put(KIND_ELBOW_SLING, 4, 2);
    scene_play("lll");
    CHECK(scene_spot(2, 2).item.kind && scene_spot(3, 2).item.kind && !scene_spot(4, 2).item.kind);
    scene_put(KIND_PIT_SAW, 5, 2);
    scene_play("l");
    scene_use(KIND_PIT_SAW, 0, 0);
    CHECK_INT(game->hero.weapon.kind, KIND_PIT_SAW);
    CHECK_INT(scene_spot(5, 2).item.kind, KIND_ICE_SPIKE);
}

static bool kill_both_stuns_and_drowses(void) {
    stage_equip(SCENE(FLOOR("#@..........#")));
    stage_sleeper(2, 3, 1);
    const Actor *neighbour = stage_sleeper(3, 3, 30);
    scene_play("l");
    return is_under(neighbour, KIND_STUNNED) && is_under(neighbour, KIND_DROWSED);
}

TEST(two_relics_can_stop_one_monster_in_the_same_turn) {
    check_parts_matter(kill_both_stuns_and_drowses,
                       (Kind[MAX_PARTS]){KIND_BELL_CLAPPER, KIND_PICKERS_VEIL});
}
