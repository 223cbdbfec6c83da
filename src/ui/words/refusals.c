/* Why the rules have refused a command, in words. */
#include "ui/words/sentences.h"

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [ACCEPTED] = "",
        [REFUSED_NOT_NOW] = "You cannot do that now.",
        [REFUSED_BLOCKED] = "Something is in the way.",
        [REFUSED_GATED] = "That gate opens only from the room behind it. Go round.",
        [REFUSED_LOCKED] = "That door is locked. Its key lies on this side.",
        [REFUSED_BOLTED] = "That door is bolted, but not for long.",
        [REFUSED_HELD] = "You are held fast. You can still fight, or use an item.",
        [REFUSED_ALLY_STUCK] = "Your ally cannot move, so you cannot change places.",
        [REFUSED_KIT_SPENT] = "Part of your kit is gone, so you cannot change it for another.",
        [REFUSED_NO_STAIRS] = "There are no stairs here.",
        [REFUSED_NO_PLUMB] = "You cannot leave without the plumb.",
        [REFUSED_NO_ITEM] = "You have no such thing.",
        [REFUSED_PACK_FULL] = "Your pack is full. Drop something first.",
        [REFUSED_NOTHING_THERE] = "There is nothing there to use.",
        [REFUSED_NO_TARGET] = "There is no monster there.",
        [REFUSED_OUT_OF_SIGHT] = "You cannot see there.",
        [REFUSED_OUT_OF_RANGE] = "That is too far.",
        [REFUSED_RELOADING] = "Your weapon needs a turn to reload.",
        [REFUSED_UNHURT] = "You are not hurt.",
        [REFUSED_NO_DOOR] = "That needs a door next to you.",
        [REFUSED_DOOR_BLOCKED] = "Something is in the doorway.",
        [REFUSED_ALREADY_FAST] = "That door is fast already.",
        [REFUSED_NO_DOORWAY] = "There is no doorway to go back to.",
        [REFUSED_HOLDS_FAST] = "The keystone holds fast: its fall would cut you off from a room.",
        [REFUSED_NO_USES] = "You have used your trade up, until the next level.",
        [REFUSED_IN_THE_OPEN] = "That needs a square by a wall, or in a corridor.",
        [REFUSED_NO_WALL] = "That needs a room's wall straight beside you.",
        [REFUSED_NOT_SHUT] = "That needs a monster or a shut door next to you.",
        [REFUSED_NOT_CLEAR] = "That needs an empty square, with open floor in sight all round.",
        [REFUSED_NO_LAMP] = "That needs a room, not a corridor.",
        [REFUSED_SHUT] = "It opens by itself, and not yet.",
        [REFUSED_CANNOT_PAY] = "You cannot pay that.",
        [REFUSED_IN_FIGHT] = "Not in the middle of a fight.",
        [REFUSED_TOO_LATE] = "The Seep is too near for that.",
    };
    return texts[refusal];
}
