#include "game/builds/stage.h"
#include "support/grids.h"

#include "game/rules/ground/seep.h"
#include "game/rules/noise.h"

enum { WHETSTONES = 3 };

static Game *staged;
static Kind given[MAX_PARTS];

void check_parts_matter(Trial *trial, const Kind parts[MAX_PARTS]) {
    for (int32_t left_out = -1; left_out < MAX_PARTS; left_out++) {
        if (left_out >= 0 && !parts[left_out])
            return;
        for (int32_t i = 0; i < MAX_PARTS; i++)
            given[i] = i == left_out ? KIND_NONE : parts[i];

        CHECK_THAT(trial() == (left_out < 0), "the scene of the %s goes wrong without %s",
                   kind_info(parts[0])->name,
                   kind_info(left_out < 0 ? KIND_NONE : parts[left_out])->name);
    }
}

Game *stage_equip(Game *game) {
    Hero *hero = &game->hero;
    staged = game;

    hero->whetstones = WHETSTONES;
    hero->verb_uses = hero_verb_limit(hero);
    for (int32_t i = 0; i < size_area(game->size); i++)
        GRID_EDIT(&game->spots, i, light = 1);
    for (const Kind *part = given; part < given + MAX_PARTS; part++) {
        if (category_of(*part) != CATEGORY_TRAIT) {
            if (*part)
                scene_give(*part);
        } else if (kind_info(*part)->suits == SUITS_ARMOUR) {
            hero->armour = (Item){KIND_OILSKIN, (KindId)*part, 1};
        } else {
            hero->weapon.trait = (KindId)*part;
        }
    }
    game_refresh(game);
    return game;
}

Actor *stage_sleeper(int32_t x, int32_t y, int32_t health) {
    Actor *monster = scene_sleeper(KIND_MANGLER, x, y);
    monster->health = monster->max_health = health;
    monster->cooldown = UINT8_MAX;
    game_refresh(staged);
    return monster;
}

Actor *stage_foe(int32_t x, int32_t y, int32_t health) {
    Actor *monster = stage_sleeper(x, y, health);
    alert(staged, monster, player_at(staged));
    monster->startled = false;
    game_refresh(staged);
    return monster;
}

void stage_cover(Kind cover, int32_t x, int32_t y) {
    set_cover(staged, (Point){x, y}, cover);
    game_refresh(staged);
}

void stage_seep(void) {
    seep_flood(staged, room_at(staged, player_at(staged)));
    game_refresh(staged);
}

bool is_dead(const Actor *monster) {
    return !monster->kind;
}

bool is_under(const Actor *monster, Kind status) {
    return status_turns(&monster->statuses, status) > 0;
}
