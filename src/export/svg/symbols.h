/* What stands for each kind on a map: a figure for its category or the drawing that its row names,
 * with letters wherever those alone would not tell it from another kind on the same sheet. */
#ifndef EXPORT_SVG_SYMBOLS_H
#define EXPORT_SVG_SYMBOLS_H

#include "export/exported_level.h"

#include <stdio.h>

typedef struct {
    bool listed[KIND_COUNT]; /* in the key: what is drawn on the map, and its traits */
    char letters[KIND_COUNT][8];
    bool has_prize;
} Symbols;

void symbols_choose(Symbols *symbols, const Things *things);

/* Defines "k" and the number of each kind that is listed, and "start", "exit", "door", "lamp",
 * "dark", "prize" and "elite". Each is drawn round (0, 0). */
void symbols_define(FILE *out, const Symbols *symbols, bool two_exits);

/* Whether it is long, and turns to lie along its row or wall. */
bool symbol_turns(Kind kind);

/* For kinds that are ground: the colour of an area, and the attributes of its edge. */
const char *ground_colour(Kind kind);
const char *ground_edge(Kind kind);

#endif
