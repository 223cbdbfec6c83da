/* The picture that a TMX map needs beside it. */
#ifndef CLI_TILE_SHEET_H
#define CLI_TILE_SHEET_H

#include "base/failure.h"

typedef struct {
    char text[40];
} SheetName;

/* Writes the sheet in the map's folder, or finds it there already. No other file is replaced,
 * and a new sheet stays only if the map is finished. */
bool tile_sheet_put_beside(const char *map_path, SheetName *name, Failure *failure);

#endif
