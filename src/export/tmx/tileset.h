#ifndef EXPORT_TMX_TILESET_H
#define EXPORT_TMX_TILESET_H

#include "export/formats.h"

enum { TILE_PIXELS = 16 };

/* The first five gids are the RdTiles, from 1. */
int32_t gid_named(const char *name);
int32_t gid_of_kind(Kind kind);

/* It refers to the sheet by this file name. With none, it embeds the sprites. */
void tileset_write(FILE *out, const char *sheet);

#endif
