/* Sets up a lesson's game, and judges it. */
#include "game/lessons/stage.h"

#include "game/common/pack_slots.h"
#include "game/level/setup.h"
#include "game/rules/ground/light.h"
#include "game/rules/ground/seep.h"
#include "game/rules/memory.h"
#include "game/rules/noise.h"

#include <stdlib.h>

#define EACH_DRAWN_CELL(at, lesson)                                                                \
    EACH_CELL(at, ((Rect){0, 0, (lesson)->size.width, (lesson)->size.height}))

static char symbol_at(const Lesson *lesson, Point at) {
    return (char)(lesson->rows[at.y][at.x] ? lesson->rows[at.y][at.x] : ' ');
}

static LessonPiece piece_at(const Lesson *lesson, Point at) {
    return lesson->legend[(uint8_t)symbol_at(lesson, at)];
}

static bool is_keystone(LessonPiece piece) {
    return category_of(piece.kind) == CATEGORY_KEYSTONE;
}

static bool is_walled_in(const DrawnLevel *drawn, Point at) {
    EACH_DIRECTION(way) {
        const Point next = point_step(at, way);
        if (!size_contains(drawn->level.size, next) ||
            (rd_tile_at(&drawn->level, at) == RD_TILE_FLOOR &&
             rd_tile_at(&drawn->level, next) == RD_TILE_ROCK))
            return false;
    }
    return true;
}

const char *lesson_draw(const Lesson *lesson, DrawnLevel *drawn, Point *where) {
    drawn_level_begin(drawn, lesson->size);
    EACH_DRAWN_CELL(at, lesson)
        drawn_level_put(drawn, at,
                        (char)(is_keystone(piece_at(lesson, at)) ? '+' : symbol_at(lesson, at)));
    EACH_DRAWN_CELL(at, lesson) {
        *where = at;
        if (rd_tile_at(&drawn->level, at) >= RD_TILE_FLOOR && !is_walled_in(drawn, at))
            return "a wall is missing next to this";
    }
    const char *fault = drawn_level_finish(drawn, where);
    const bool fits =
        drawn->level.room_count <= MAX_ROOMS && drawn->level.corridor_count <= MAX_CORRIDORS;
    return fault || fits ? fault : "the drawing has too many rooms or corridors";
}

static Things list_things(const Lesson *lesson) {
    Things things = {0};
    EACH_DRAWN_CELL(at, lesson) {
        const LessonPiece piece = piece_at(lesson, at);
        if (piece.under)
            LIST_PUSH(things, (Thing){.kind = piece.under, .at = at});
        if (piece.kind && piece.kind != KIND_SEEP)
            LIST_PUSH(things, (Thing){.kind = piece.kind,
                                      .at = at,
                                      .inside = category_of(piece.under) == CATEGORY_CHEST,
                                      .prize = piece.prize,
                                      .trait = piece.elite});
    }
    return things;
}

static void equip(Game *game, const Lesson *lesson) {
    Hero *hero = &game->hero;
    hero->trade = lesson->trade;
    hero->more_uses = lesson->uses - hero_verb_limit(hero); /* so that no more can be earned */
    hero->verb_uses = lesson->uses;
    hero->weapon = one_of(lesson->weapon);
    for (int32_t slot = 0; slot < PACK_SLOTS && lesson->pack[slot]; slot++)
        pack_insert(hero, one_of(lesson->pack[slot]));
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = kind_info(KIND_PLAYER)->health;
}

static void arrange_cell(Game *game, const Lesson *lesson, Point at) {
    const LessonPiece piece = piece_at(lesson, at);
    if (symbol_at(lesson, at) == '\'' || is_keystone(piece))
        set_ground(game, at, GROUND_DOOR_OPEN);
    if (piece.kind == KIND_SEEP)
        game->layout.seep_source = at;
    Actor *monster = category_of(piece.kind) == CATEGORY_MONSTER ? actor_at(game, at) : NULL;
    if (!monster)
        return;
    monster->mood = MOOD_ASLEEP;
    if (piece.hunting)
        alert(game, monster, player_at(game));
    monster->startled = false;
}

/* Every room is lit, and the whole map is known. */
Game *lesson_game(const Lesson *lesson) {
    DrawnLevel *drawn = memory_new(1, sizeof *drawn);
    lesson_draw(lesson, drawn, &(Point){0});
    Things things = list_things(lesson);
    Game *game = game_blank();
    game->level = level_at(1);
    equip(game, lesson);
    setup_level(game, &drawn->level, &things);
    EACH_DRAWN_CELL(at, lesson)
        arrange_cell(game, lesson, at);
    for (int32_t room = 0; room < game->layout.rooms.count; room++) {
        light_room(game, room);
        game->layout.room_states.items[room].entered = true;
        game->layout.room_states.items[room].called = (RoomName){0};
    }
    if (lesson->seep_pace > 0) {
        game->seep_turns = game->seep_pace = lesson->seep_pace;
        seep_plan(game);
    }
    learn_level(game);
    game_refresh(game);
    free(things.items);
    free(drawn);
    return game;
}

static bool has_prize_with_fate(const Game *game, TreasureFate fate) {
    for (int32_t i = 0; i < game->treasure_count; i++)
        if (game->treasures[i].prize && game->treasures[i].fate == fate)
            return true;
    return false;
}

static bool has_monsters(const Game *game) {
    for (int32_t id = PLAYER + 1; id < MAX_ACTORS; id++)
        if (game->actors[id].kind)
            return true;
    return false;
}

LessonVerdict lesson_judge(const Lesson *lesson, const Game *game, bool leaves) {
    const Actor *player = &game->actors[PLAYER];
    const uint32_t done = (leaves ? PASS_STAIRS : 0U) | (has_monsters(game) ? 0U : PASS_KILLS) |
                          (has_prize_with_fate(game, FATE_WAITING) ? 0U : PASS_PRIZES);
    if (game->phase == PHASE_DEAD)
        return LESSON_DIED;
    if ((lesson->limits & FAIL_HURT) && player->health < player->max_health)
        return LESSON_HURT;
    if ((lesson->limits & FAIL_NOTICED) && game_is_hunted(game))
        return LESSON_NOTICED;
    if ((lesson->aims & PASS_PRIZES) && has_prize_with_fate(game, FATE_RUINED))
        return LESSON_PRIZE_LOST;
    if ((lesson->aims & ~done) == 0)
        return LESSON_PASSED;
    if (leaves)
        return LESSON_LEFT_EARLY;
    return game->turn >= lesson->turns ? LESSON_OUT_OF_TURNS : LESSON_GOING;
}
