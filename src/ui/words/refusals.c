/* Why the rules have refused a command, in words. */
#include "ui/words/sentences.h"

#include "base/text.h"

const char *obstacle_words(const View *view, Command command, char text[JOURNAL_TEXT_SIZE]) {
    text[0] = '\0';
    if (command.type != COMMAND_MOVE || (uint32_t)command.direction >= DIRECTIONS)
        return text;
    const Point at = point_step(view->at, command.direction);
    const Spot spot = view_spot(view, at);
    if (ground_is_wall(spot.ground))
        return text_append(text, JOURNAL_TEXT_SIZE, "A wall is in the way.");
    if (category_of(spot.fixture) != CATEGORY_FURNITURE)
        return text;
    text_append(text, JOURNAL_TEXT_SIZE, "The %s is in the way.", kind_info(spot.fixture)->name);
    if (spot.fixture_turns > 0)
        text_append(text, JOURNAL_TEXT_SIZE, " It is ready in %s.",
                    amount_of(spot.fixture_turns, "turn").text);
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++) {
        if (!point_equal(offer->command.target, at))
            continue;
        char deed[JOURNAL_TEXT_SIZE];
        offer_text(view, offer, deed, sizeof deed);
        return text_append(text, JOURNAL_TEXT_SIZE, " You can %s.", deed);
    }
    return text;
}

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [ACCEPTED] = "",
        [REFUSED_NOT_NOW] = "You cannot do that now.",
        [REFUSED_BLOCKED] = "Something is in the way.",
        [REFUSED_GATED] = "That gate opens only from the room behind it. Find another way.",
        [REFUSED_LOCKED] = "That door is locked. Its key is somewhere on this side.",
        [REFUSED_BOLTED] = "That door is bolted shut for a few more turns.",
        [REFUSED_HELD] = "You are held, and cannot move. You can still attack or use an item.",
        [REFUSED_ALLY_STUCK] = "Your ally cannot move, so you cannot change places.",
        [REFUSED_KIT_SPENT] = "You have used part of your kit, so you cannot take another kit.",
        [REFUSED_NO_STAIRS] = "There are no stairs here.",
        [REFUSED_NO_PLUMB] = "You cannot leave without the plumb.",
        [REFUSED_NO_ITEM] = "You do not have that.",
        [REFUSED_PACK_FULL] = "Your pack is full. Drop something first.",
        [REFUSED_NOTHING_THERE] = "There is nothing there to use.",
        [REFUSED_NO_TARGET] = "There is no monster there.",
        [REFUSED_OUT_OF_SIGHT] = "You cannot see there.",
        [REFUSED_OUT_OF_RANGE] = "That is too far.",
        [REFUSED_RELOADING] = "Your weapon needs a turn to reload.",
        [REFUSED_UNHURT] = "You are not hurt.",
        [REFUSED_NO_DOOR] = "That needs a door next to you.",
        [REFUSED_DOOR_BLOCKED] = "Something is in the doorway.",
        [REFUSED_ALREADY_FAST] = "That door is already locked, bolted or wedged.",
        [REFUSED_NO_DOORWAY] = "There is no doorway to go back to.",
        [REFUSED_HOLDS_FAST] = "That corridor cannot fall: it is the only way to a room.",
        [REFUSED_NO_USES] = "Your trade skill has no uses left. The stairs give them back.",
        [REFUSED_IN_THE_OPEN] = "Aim at a square next to a wall, or in a corridor.",
        [REFUSED_NO_WALL] = "That needs a room's wall just north, south, east or west of you.",
        [REFUSED_NOT_SHUT] = "That needs a monster or a shut door next to you.",
        [REFUSED_NOT_CLEAR] =
            "Aim at an empty square that has open floor, in sight, on every side.",
        [REFUSED_NO_LAMP] = "That works only in a room, not in a corridor.",
        [REFUSED_SHUT] = "It is still shut. It opens by itself when its price is paid.",
        [REFUSED_CANNOT_PAY] = "You cannot pay that.",
        [REFUSED_IN_FIGHT] = "You cannot do that during a fight.",
        [REFUSED_TOO_LATE] = "You cannot: the Seep comes too soon.",
    };
    return texts[refusal];
}
