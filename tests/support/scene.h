/* Small games, drawn as text maps.
 *
 * In a drawing, space is rock, # wall, . floor, + a shut door, ' an open one, and a comma corridor;
 * @ is the player and > the stairs. ~ is water, ; grease, A a door with a keystone, and = one with
 * the brass lock. The legend in scene.c has the other symbols. Monsters start asleep. For a kind
 * that has no symbol, use scene_put, scene_sleeper or scene_hunter. */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "game/state.h"
#include "test.h"

#define CHECK_AT(point, want_x, want_y)                                                            \
    CHECK_THAT((point).x == (want_x) && (point).y == (want_y), "%s is %d,%d", #point, (point).x,   \
               (point).y)
#define CHECK_BETWEEN(value, low, high)                                                            \
    CHECK_THAT((value) >= (low) && (value) <= (high), "%s is %d", #value, value)

/* Starts a game on the drawing, at depth 1 and with an empty pack. It replaces the last scene. */
#define SCENE(...) scene_start(1, (const char *const[]){__VA_ARGS__, NULL})
#define SCENE_AT(depth, ...) scene_start(depth, (const char *const[]){__VA_ARGS__, NULL})
Game *scene_start(int32_t depth, const char *const *rows);

/* Lays an item, or sets a hidden trap or a piece of furniture. On a chest, it is what that holds.
 */
void scene_put(Kind kind, int32_t x, int32_t y);

/* Hands the player an item; a weapon or armour is put to use at once. */
void scene_give(Kind item);

void scene_set_health(int32_t health, int32_t max_health);

/* Adds a monster that sleeps; or one that hunts, which sets all the others hunting too. */
Actor *scene_sleeper(Kind kind, int32_t x, int32_t y);
Actor *scene_hunter(Kind kind, int32_t x, int32_t y);

/* Sets every monster hunting the player. */
void scene_rouse(void);

/* Plays moves that must be accepted: hjklyubn for steps, and . to wait. */
void scene_play(const char *moves);

/* Each of these returns what the rules answer. */
Refusal scene_apply(Command command);
Refusal scene_move(char move);
Refusal scene_use(Kind item, int32_t x, int32_t y);
Refusal scene_trade(int32_t x, int32_t y);
Refusal scene_act(CommandType type, int32_t x, int32_t y);

/* Saves a game, and returns what loading that gives. It lasts until the next call. */
Game *scene_reloaded(Game *saved);

/* The first monster of a kind, or NULL. */
Actor *scene_monster(Kind kind);

/* A cell as it really is, and as the player knows it. */
Spot scene_spot(int32_t x, int32_t y);
Spot scene_known(int32_t x, int32_t y);

/* The latest event of a type since the scene began, or NULL. */
const Event *scene_event(EventType type);

/* The damage that one kind has been seen to do to another since the scene began. */
int32_t scene_damage(Kind who, Kind whom);

#endif
