/* The stock of drawings for printed maps. A row of furniture or terrain names one with DRAWN(...).
 * Kinds may share a drawing: where two of them meet on a map, it letters them. */
#ifndef GAME_DRAWING_H
#define GAME_DRAWING_H

typedef enum {
    DRAWING_PLAIN, /* by its category: a lettered square for furniture, stipple for terrain */

    /* Objects. Tables, beds and racks turn to lie along their row or wall. */
    DRAWING_ALTAR,
    DRAWING_ANVIL,
    DRAWING_BARREL,
    DRAWING_BED,
    DRAWING_BELL,
    DRAWING_BLOCK, /* of stone or ice */
    DRAWING_BRAZIER,
    DRAWING_CAGE,
    DRAWING_CANDLES,
    DRAWING_CAULDRON,
    DRAWING_CRATE,
    DRAWING_DESK,
    DRAWING_GATE,
    DRAWING_HEAP,
    DRAWING_MUSHROOM,
    DRAWING_PILLAR,
    DRAWING_PLINTH,
    DRAWING_POST, /* a timber prop */
    DRAWING_PUFFBALL,
    DRAWING_RACK,
    DRAWING_SACK,
    DRAWING_SHELVES,
    DRAWING_STATUE,
    DRAWING_TABLE,
    DRAWING_VAT,
    DRAWING_WELL,
    DRAWING_WHEEL,

    /* Ground. Neighbouring cells join into one area, in the row's `wash`. */
    DRAWING_CRACKS,
    DRAWING_FLAMES,
    DRAWING_GROWTH, /* a bed of small caps */
    DRAWING_HAZE,
    DRAWING_ICE,
    DRAWING_PIT,
    DRAWING_RUBBLE,
    DRAWING_SLICK,
    DRAWING_WATER,

    DRAWING_COUNT,
    FIRST_GROUND_DRAWING = DRAWING_CRACKS
} MapDrawing;

#endif
