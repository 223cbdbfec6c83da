/* What colours look like. No meaning rests on them alone. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include "base/canvas.h"
#include "base/journal.h"
#include "game/view.h"

typedef enum { PALETTE_STANDARD, PALETTE_COLOUR_BLIND } Palette;

/* How much a thing on the map stands out, from most to least. Each hue has a shade for each, and
 * all the shades of one are brighter than all those of the next. */
typedef enum {
    EMPHASIS_MONSTER,
    EMPHASIS_PRIZE,
    EMPHASIS_HAZARD,
    EMPHASIS_DOOR,
    EMPHASIS_FURNITURE,
    EMPHASIS_COUNT
} Emphasis;

Emphasis kind_emphasis(Kind kind);

/* A shut door in a hue: a dull block, with its mark cut out. */
Ink door_block_ink(Palette palette, Hue hue);

/* These are all on the canvas's own background. */
Ink emphasis_ink(Palette palette, Hue hue, Emphasis emphasis);
Ink hue_ink(Palette palette, Hue hue);
Ink tone_ink(Palette palette, Tone tone);
Cell kind_cell(Palette palette, Kind kind);

enum { INK_BLACK = 16, INK_WHITE = 231 };

#define INK_STRONG ((Ink){.fore = 231, .back = CANVAS_BACK, .style = STYLE_BOLD})
#define INK_QUIET ((Ink){.fore = 245, .back = CANVAS_BACK, .style = STYLE_DIM})
#define INK_FAINT ((Ink){.fore = 239, .back = CANVAS_BACK, .style = STYLE_DIM})

/* The ink as a solid block, with its glyph cut out. */
Ink ink_inverted(Ink ink);

/* The colour of the theme's brightest floor, for headings and frames. */
Ink theme_ink(Theme theme);

#endif
