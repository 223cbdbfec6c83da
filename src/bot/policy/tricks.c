/* The commands that a bot can be forbidden. */
#include "parts.h"

const char *const TRICK_NAMES[TRICK_COUNT] = {[TRICK_VERB] = "verb", [TRICK_GROUND] = "ground"};

static bool works_on_ground(Kind item) {
    const KindInfo *row = kind_info(item);
    return (row->aim == AIM_CELL && !is_decoy(row)) || is_wedge(row) || row->tags[TAG_TOLLS];
}

bool command_is_trick(const View *view, Command command, Trick trick) {
    const bool uses = command.type == COMMAND_USE;
    if (uses && command.slot == VERB_SLOT)
        return trick == TRICK_VERB;
    const Kind item = uses ? hero_item(&view->hero, command.slot).kind : KIND_NONE;
    const bool knocks = (command.type == COMMAND_STRIKE || kind_has(item, TAG_MISSILE)) &&
                        !view_monster_at(view, command.target);
    return trick == TRICK_GROUND &&
           (command.type == COMMAND_PULL || command.type == COMMAND_TIP ||
            command.type == COMMAND_SHUT || knocks || works_on_ground(item));
}

void bot_forbid(Bot *bot, uint32_t tricks) {
    bot->forbidden = tricks;
}

bool is_allowed(const Bot *bot, const View *view, Command command) {
    for (Trick trick = 0; trick < TRICK_COUNT; trick++)
        if (!may_use(bot, trick) && command_is_trick(view, command, trick))
            return false;
    return true;
}
