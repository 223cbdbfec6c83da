#include "ui/words/legend.h"

#include "base/memory.h"
#include "ui/words/sentences.h"

#include <ctype.h>
#include <stdio.h>

static const LegendEntry ENTRIES[] = {
    {{.ground = GROUND_STAIRS}, "stairs", "They go down only."},
    {{.ground = GROUND_CORRIDOR}, "corridor", "What is out of sight is drawn dimmer."},
    {{.ground = GROUND_LAMP}, "lamp", "Part of the wall. It lights the room."},
    {{.ground = GROUND_DOOR_SHUT, .flags = SPOT_BOLTED}, "bolted door", "Shut fast for a while."},
    {{.ground = GROUND_DOOR_SHUT, .flags = SPOT_WEDGED}, "wedged door", "Opens only for you."},
    {{.ground = GROUND_RUBBLE}, "rubble", "A corridor that has fallen."},
    {{.ground = GROUND_FLOOR, .flags = SPOT_MARKED},
     "marked square",
     "A heavy attack lands here next turn. Step off it."},
    {.name = "sign",
     "Look at a door to see which prizes and stairs lie that way, and how many rooms off."},
    {.name = "trade", "Your own knack, for a few uses on each level."},
    {.name = "wager",
     "A prize at a price. You are told both before you take it, and may walk away."},
    {.name = "elite",
     "A monster with one more power, which the first word of its name gives. It is underlined."},
    {.name = "gate", "A short cut that opens only from the room behind it."},
};
_Static_assert(LEGEND_MARKS + COUNT_OF(ENTRIES) == LEGEND_COUNT, "legend.h counts the entries");

LegendEntry legend_entry(int32_t index) {
    if (index >= LEGEND_MARKS)
        return ENTRIES[index - LEGEND_MARKS];
    const Lintel lintel = (Lintel)(LINTEL_LOOP + index);
    LegendEntry entry = {.spot = {.ground = GROUND_DOOR_SHUT, .lintel = (uint8_t)lintel},
                         .name = lintel_name(lintel)};
    snprintf(entry.about, sizeof entry.about, "%s", lintel_about(lintel));
    entry.about[0] = (char)toupper((unsigned char)entry.about[0]);
    return entry;
}
