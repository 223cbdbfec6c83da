/* What keys mean. One table drives the keys, the help page, the hints and the settings file. */
#ifndef UI_ACTIONS_H
#define UI_ACTIONS_H

#include "ui/key.h"

typedef enum {
    /* The eight moves have the numbers of their Directions. */
    ACTION_NORTH,
    ACTION_EAST,
    ACTION_SOUTH,
    ACTION_WEST,
    ACTION_NORTH_EAST,
    ACTION_SOUTH_EAST,
    ACTION_SOUTH_WEST,
    ACTION_NORTH_WEST,
    /* From here to ACTION_USE, one press may spend a turn. */
    ACTION_RUN,
    ACTION_WAIT,
    ACTION_EXPLORE,
    ACTION_FIGHT,
    ACTION_STAIRS,
    ACTION_TRADE,
    ACTION_USE,
    ACTION_THROW,
    ACTION_PACK,
    ACTION_DROP,
    ACTION_GO,
    ACTION_LOOK,
    ACTION_BUILD,
    ACTION_MESSAGES,
    ACTION_REVEAL,
    ACTION_PRACTICE,
    ACTION_PRACTICE_LEVEL,
    ACTION_UNDO,
    ACTION_SAME_SEED,
    ACTION_LESSON,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_ABANDON,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;

enum { KEYS_PER_ACTION = 6 };

typedef struct {
    const char *name; /* in the settings file: "north-east" */
    const char *help;
    uint32_t keys[KEYS_PER_ACTION]; /* the defaults, ended by CODE_NONE if there are fewer */
} ActionInfo;

const ActionInfo *action_info(Action action);

/* Each action's keys, ended by CODE_NONE if there are fewer. Hints show the first. */
typedef struct {
    uint32_t keys[ACTION_COUNT][KEYS_PER_ACTION];
} Keymap;

Keymap keymap_default(void);

/* Replaces an action's keys with at most KEYS_PER_ACTION, taking them from any other action. */
void keymap_bind(Keymap *keymap, Action action, const uint32_t *codes, int32_t count);

/* ACTION_NONE if the key is not bound. */
Action keymap_action(const Keymap *keymap, uint32_t code);

/* The name of an action's first key. Returns `name`. */
const char *action_key(const Keymap *keymap, Action action, char name[KEY_NAME_SIZE]);

/* "north-east", as its move is called. */
const char *direction_name(Direction direction);

/* Its key keeps its meaning in every list, and so cannot label an entry. */
static inline bool action_works_in_lists(Action action) {
    return action == ACTION_NORTH || action == ACTION_SOUTH ||
           (action >= ACTION_CONFIRM && action <= ACTION_QUIT);
}

static inline bool action_is_move(Action action) {
    return action <= ACTION_NORTH_WEST;
}

#endif
