/* What colours look like. No meaning rests on them alone. */
#ifndef UI_PALETTE_H
#define UI_PALETTE_H

#include "base/canvas.h"
#include "base/journal.h"
#include "game/view.h"

typedef enum { PALETTE_STANDARD, PALETTE_COLOUR_BLIND } Palette;

/* These are all on the canvas's own background. */
Ink hue_ink(Palette palette, Hue hue);
Ink tone_ink(Palette palette, Tone tone);
Cell kind_cell(Palette palette, Kind kind);

#define INK_STRONG ((Ink){.fore = 231, .back = CANVAS_BACK, .style = STYLE_BOLD})
#define INK_QUIET ((Ink){.fore = 245, .back = CANVAS_BACK, .style = STYLE_DIM})
#define INK_FAINT ((Ink){.fore = 239, .back = CANVAS_BACK, .style = STYLE_DIM})

/* The ink as a solid block, with its glyph cut out. */
Ink ink_inverted(Ink ink);

/* The colour of the theme's lit walls, for headings and frames. */
Ink theme_ink(Theme theme);

#endif
