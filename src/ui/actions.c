#include "ui/actions.h"

#include <string.h>

static const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_NORTH] = {"north", "move north", {'k', CODE_UP, 'w', '8'}},
    [ACTION_EAST] = {"east", "move east", {'l', CODE_RIGHT, 'd', '6'}},
    [ACTION_SOUTH] = {"south", "move south", {'j', CODE_DOWN, 's', '2'}},
    [ACTION_WEST] = {"west", "move west", {'h', CODE_LEFT, 'a', '4'}},
    [ACTION_NORTH_EAST] = {"north-east", "move north-east", {'u', CODE_PAGE_UP, '9'}},
    [ACTION_SOUTH_EAST] = {"south-east", "move south-east", {'n', CODE_PAGE_DOWN, '3'}},
    [ACTION_SOUTH_WEST] = {"south-west", "move south-west", {'b', CODE_END, '1'}},
    [ACTION_NORTH_WEST] = {"north-west", "move north-west", {'y', CODE_HOME, '7'}},
    [ACTION_RUN] = {"run", "run (or Shift and a move)", {'r'}},
    [ACTION_WAIT] = {"wait", "wait a turn", {'.', '5', CODE_CENTRE}},
    [ACTION_EXPLORE] = {"explore", "explore", {'o'}},
    [ACTION_FIGHT] = {"fight", "fight the nearest monster", {CODE_TAB}},
    [ACTION_STAIRS] = {"stairs", "take or go to the stairs", {'>'}},
    [ACTION_TRADE] = {"trade", "use your trade skill", {'t'}},
    [ACTION_BUILD] = {"build", "see your gear and numbers", {'c', '@'}},
    [ACTION_USE] = {"use", "use what is here", {'e'}},
    [ACTION_THROW] = {"throw", "throw or shoot", {'f'}},
    [ACTION_PACK] = {"pack", "open the pack", {'i'}},
    [ACTION_DROP] = {"drop", "in the pack: drop", {'-', CODE_DELETE}},
    [ACTION_GO] = {"go", "list prizes, and go to one", {'g'}},
    [ACTION_LOOK] = {"look", "look, and travel", {'x'}},
    [ACTION_MESSAGES] = {"messages", "read past messages", {'m'}},
    [ACTION_REVEAL] = {"reveal", "show a way out, or a wander's map", {'v'}},
    [ACTION_PRACTICE] = {"practice", "practise, or retry", {'p'}},
    [ACTION_PRACTICE_LEVEL] = {"practice-level", "practise the whole level", {'P'}},
    [ACTION_UNDO] = {"undo", "in practice: undo a turn", {'z'}},
    [ACTION_SAME_SEED] = {"same-seed", "after a run: the same seed again", {'R'}},
    [ACTION_LESSON] = {"lesson", "after a death: the lesson that fits", {'T'}},
    [ACTION_CONFIRM] = {"confirm", "confirm", {CODE_ENTER}},
    [ACTION_BACK] = {"back", "go back, or open the menu", {CODE_ESCAPE, CODE_BACKSPACE}},
    [ACTION_HELP] = {"help", "help", {'?'}},
    [ACTION_QUIT] = {"quit", "save and quit", {'q'}},
    [ACTION_ABANDON] = {"abandon", "give up this run", {'Q'}},
};

const ActionInfo *action_info(Action action) {
    return &ACTIONS[action];
}

Keymap keymap_default(void) {
    Keymap keymap;
    for (Action action = 0; action < ACTION_COUNT; action++)
        memcpy(keymap.keys[action], ACTIONS[action].keys, sizeof keymap.keys[action]);
    return keymap;
}

static void unbind(uint32_t keys[KEYS_PER_ACTION], uint32_t code) {
    int32_t kept = 0;
    for (int32_t i = 0; i < KEYS_PER_ACTION; i++)
        if (keys[i] != code)
            keys[kept++] = keys[i];
    while (kept < KEYS_PER_ACTION)
        keys[kept++] = CODE_NONE;
}

void keymap_bind(Keymap *keymap, Action action, const uint32_t *codes, int32_t count) {
    for (Action other = 0; other < ACTION_COUNT; other++)
        for (int32_t i = 0; i < count; i++)
            unbind(keymap->keys[other], codes[i]);
    for (int32_t i = 0; i < KEYS_PER_ACTION; i++)
        keymap->keys[action][i] = i < count ? codes[i] : CODE_NONE;
}

Action keymap_action(const Keymap *keymap, uint32_t code) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int32_t i = 0; i < KEYS_PER_ACTION && keymap->keys[action][i] != CODE_NONE; i++)
            if (keymap->keys[action][i] == code)
                return action;
    return ACTION_NONE;
}

const char *action_key(const Keymap *keymap, Action action, char name[KEY_NAME_SIZE]) {
    return key_label(keymap->keys[action][0], name);
}

const char *direction_name(Direction direction) {
    return action_info((Action)direction)->name;
}
