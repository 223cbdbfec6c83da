#include "ui/words/legend.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/rule_text.h"

#include <ctype.h>
#include <stdio.h>

static const LegendEntry ENTRIES[] = {
    {{.ground = GROUND_STAIRS}, "stairs", "They only go down. You cannot come back up."},
    {{.ground = GROUND_CORRIDOR}, "corridor", "Places that you cannot see now are drawn darker."},
    {{.ground = GROUND_LAMP}, "lamp", "Part of the wall. It lights the room."},
    {{.ground = GROUND_DOOR_SHUT, .flags = SPOT_BOLTED},
     "bolted door",
     "Nobody can open it for a few turns."},
    {{.ground = GROUND_DOOR_SHUT, .flags = SPOT_WEDGED}, "wedged door", "Only you can open it."},
    {{.ground = GROUND_RUBBLE}, "rubble", "A corridor that has fallen. Nobody can pass."},
    {{.ground = GROUND_FLOOR, .flags = SPOT_MARKED},
     "marked square",
     "A monster hits this square next turn. Step off it."},
    {.name = "sign",
     "Look at a door to see which prizes and stairs are that way, and how many rooms away."},
    {.name = "trade", "Your job. It gives you one skill, with a few uses on each level."},
    {.name = "wager", "A prize at a price. You see both first, and you do not have to take it."},
    {.name = "elite", "A monster with one extra power, named by its first word."},
    {.name = "surprise",
     "A hit on a monster that is asleep or wandering. It does {surprise} the damage, once for each "
     "monster."},
    {.name = "noise",
     "Monsters that hear it wake, and come to it. Each shut door makes it reach one room less."},
    {.name = "push",
     "A monster that is pushed into something loses its next turn. Heavy monsters cannot be "
     "pushed."},
    {.name = "gate", "A short cut that opens only from the room behind it."},
};
_Static_assert(LEGEND_MARKS + COUNT_OF(ENTRIES) == LEGEND_COUNT, "legend.h counts the entries");

const char *lintel_name(Lintel lintel) {
    static const char *const names[LINTEL_COUNT] = {"unmarked", "loop", "dead end", "only way on"};
    return names[lintel];
}

const char *lintel_about(Lintel lintel) {
    static const char *const texts[LINTEL_COUNT] = {
        [LINTEL_NONE] = "",
        [LINTEL_LOOP] = "there is another way round.",
        [LINTEL_DEAD_END] = "no stairs, and no other way out.",
        [LINTEL_WAY_ON] = "the stairs are beyond it.",
    };
    return texts[lintel];
}

LegendEntry legend_entry(int32_t index) {
    if (index >= LEGEND_MARKS) {
        LegendEntry entry = ENTRIES[index - LEGEND_MARKS];
        const RuleText filled = rule_text_from(entry.about, KIND_PLAYER, 1);
        text_copy_printable(entry.about, sizeof entry.about, filled.text);
        return entry;
    }
    const Lintel lintel = (Lintel)(LINTEL_LOOP + index);
    LegendEntry entry = {.spot = {.ground = GROUND_DOOR_SHUT, .lintel = (uint8_t)lintel},
                         .name = lintel_name(lintel)};
    snprintf(entry.about, sizeof entry.about, "%s", lintel_about(lintel));
    entry.about[0] = (char)toupper((unsigned char)entry.about[0]);
    return entry;
}
