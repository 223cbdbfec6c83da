#include "parts.h"

static const char *const PHASES[PHASE_COUNT] = {
    [PHASE_PLAYING] = "playing", [PHASE_CHOOSING] = "choosing",   [PHASE_DEAD] = "dead",
    [PHASE_WON] = "won",         [PHASE_ABANDONED] = "abandoned",
};

const char *const STORED_DIRECTIONS[DIRECTIONS] = {
    [NORTH] = "n",       [EAST] = "e",        [SOUTH] = "s",       [WEST] = "w",
    [NORTH_EAST] = "ne", [SOUTH_EAST] = "se", [SOUTH_WEST] = "sw", [NORTH_WEST] = "nw",
};

static const char *const COMMAND_TYPES[COMMAND_COUNT] = {
    [COMMAND_WAIT] = "wait",       [COMMAND_MOVE] = "move",     [COMMAND_STRIKE] = "strike",
    [COMMAND_USE] = "use",         [COMMAND_DROP] = "drop",     [COMMAND_DESCEND] = "descend",
    [COMMAND_TAKE] = "take",       [COMMAND_SHUT] = "shut",     [COMMAND_PULL] = "pull",
    [COMMAND_TIP] = "tip",         [COMMAND_ROB] = "rob",       [COMMAND_REOPEN] = "reopen",
    [COMMAND_WAGER] = "wager",     [COMMAND_CHOOSE] = "choose", [COMMAND_REVEAL] = "reveal",
    [COMMAND_ABANDON] = "abandon", [COMMAND_FOLLOW] = "follow",
};

/* Whether they lie on the level is for save_find_flaw to say. */
void describe_points(Codec *codec, const char *key, Point *points, int32_t count) {
    const Values coordinates = {points, 2 * count, sizeof points->x, sizeof points->x};
    codec_numbers(codec, key, coordinates, (Range){NOWHERE.x, MAX_STORED_SIDE});
}

void describe_origin(Codec *codec, Origin *origin) {
    codec_text(codec, "name", origin->name, sizeof origin->name);
    const size_t plain = strspn(origin->name, "0123456789abcdef-");
    codec_require(codec, plain > 0 && origin->name[plain] == '\0', "name");
    codec_bits64(codec, "started", &origin->started);
    codec_words(codec, "release", origin->release, sizeof origin->release);
    codec_numbers(codec, "dungeon", ONE(origin->dungeon_version), TALLY);
}

void describe_seed(Codec *codec, Seed *seed) {
    codec_bits64(codec, "seed", &seed->value);
    codec_text(codec, "phrase", seed->phrase, sizeof seed->phrase);
}

void describe_phase(Codec *codec, Phase *phase) {
    codec_names(codec, "phase", MANY(phase, 1), NAMES(PHASES));
}

void describe_trade(Codec *codec, const char *key, int32_t *trade) {
    const char *trades[TRADE_COUNT];
    for (int32_t i = 0; i < TRADE_COUNT; i++)
        trades[i] = kind_info(trade_kind(i))->name;
    codec_names(codec, key, MANY(trade, 1), NAMES(trades));
}

void describe_item(Codec *codec, const char *key, const char *trait_key, Item *item, Names kinds) {
    codec_names(codec, key, ONE(item->kind), kinds);
    if (item->trait || codec_is_reading(codec))
        codec_names(codec, trait_key, ONE(item->trait), kinds);
    if (codec_is_reading(codec))
        item->count = item->kind != KIND_NONE;
}

/* Whether the command makes sense is for the rules to say. */
void describe_command(Codec *codec, Command *command) {
    codec_names(codec, "type", ONE(command->type), NAMES(COMMAND_TYPES));
    if (command->type == COMMAND_MOVE)
        codec_names(codec, "direction", ONE(command->direction), NAMES(STORED_DIRECTIONS));
    codec_numbers(codec, "slot", ONE(command->slot), (Range){INT16_MIN, INT16_MAX});
    describe_points(codec, "target", &command->target, 1);
}
