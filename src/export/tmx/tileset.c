#include "tileset.h"

#include "png.h"

#include <stdlib.h>
#include <string.h>

enum { SHEET_COLUMNS = 8 };

static const char COLOUR_LETTERS[] = ".abcdefghijklmnopqrstuvwxyzAB";
static const uint32_t COLOURS[] = {0x000000, 0x14121a, 0x1d1a24, 0xa8977e, 0x4a4038, 0x8a7a66,
                                   0x45444f, 0x302f39, 0x3b3a45, 0x4f3218, 0xb57b3a, 0x8a5a2b,
                                   0x8a8a98, 0xffd75f, 0x5c4f3e, 0x4d4234, 0x6fd08c, 0x2f8a52,
                                   0xc99a2e, 0xffffff, 0xe5484d, 0x8f2329, 0xc8c8d0, 0x6d4bb8,
                                   0xb48cff, 0x3a78c2, 0x7db7f0, 0x9a8a30, 0xd0c060};

static const struct {
    const char *name, *pixels;
} SPRITES[] = {
#include "sprites.def"
};

/* The nearest sprite to each drawing. A kind with none takes that of its class. */
static const char *const SPRITE_OF_DRAWING[DRAWING_COUNT] = {
    [DRAWING_ALTAR] = "altar",       [DRAWING_ANVIL] = "altar",       [DRAWING_PLINTH] = "altar",
    [DRAWING_BED] = "table",         [DRAWING_DESK] = "table",        [DRAWING_TABLE] = "table",
    [DRAWING_BELL] = "bell",         [DRAWING_BLOCK] = "crate",       [DRAWING_CRATE] = "crate",
    [DRAWING_CRACKS] = "rubble",     [DRAWING_HEAP] = "rubble",       [DRAWING_RUBBLE] = "rubble",
    [DRAWING_BRAZIER] = "lamp",      [DRAWING_CANDLES] = "lamp",      [DRAWING_FLAMES] = "lamp",
    [DRAWING_CAGE] = "cage",         [DRAWING_GATE] = "cage",         [DRAWING_GROWTH] = "mushroom",
    [DRAWING_MUSHROOM] = "mushroom", [DRAWING_PUFFBALL] = "mushroom", [DRAWING_WHEEL] = "wheel",
    [DRAWING_PILLAR] = "pillar",     [DRAWING_POST] = "post",         [DRAWING_RACK] = "shelves",
    [DRAWING_SHELVES] = "shelves",   [DRAWING_STATUE] = "statue",     [DRAWING_ICE] = "ice",
    [DRAWING_PIT] = "pit",           [DRAWING_SLICK] = "grease",      [DRAWING_WATER] = "water",
};

/* 0 if there is no such sprite. */
int32_t gid_named(const char *name) {
    int32_t gid = COUNT_OF(SPRITES);
    while (gid > 0 && strcmp(SPRITES[gid - 1].name, name) != 0)
        gid--;
    return gid;
}

int32_t gid_of_kind(Kind kind) {
    const char *drawn = SPRITE_OF_DRAWING[kind_info(kind)->drawing];
    if (category_of(kind) == CATEGORY_STAIR)
        return gid_named("exit");
    if (category_of(kind) == CATEGORY_TOOL)
        return gid_named("item");
    return gid_named(drawn ? drawn : thing_class(kind));
}

/* So many sprites, in rows. */
static PngBytes sprites_png(int32_t first, int32_t count, int32_t columns) {
    const Size size = {columns * TILE_PIXELS, (count + columns - 1) / columns * TILE_PIXELS};
    uint8_t *pixels = memory_new(size_area(size), 1);
    for (int32_t sprite = 0; sprite < count; sprite++)
        for (int32_t i = 0; i < TILE_PIXELS * TILE_PIXELS; i++) {
            const Point at = {sprite % columns * TILE_PIXELS + i % TILE_PIXELS,
                              sprite / columns * TILE_PIXELS + i / TILE_PIXELS};
            const char *letter = strchr(COLOUR_LETTERS, SPRITES[first + sprite].pixels[i]);
            pixels[grid_index(size, at)] = (uint8_t)(letter - COLOUR_LETTERS);
        }
    const PngBytes png = png_encode(&(Image){size, pixels, COLOURS, COUNT_OF(COLOURS)});
    free(pixels);
    return png;
}

PngBytes tmx_sheet(void) {
    return sprites_png(0, COUNT_OF(SPRITES), SHEET_COLUMNS);
}

static void write_base64(FILE *out, PngBytes bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int32_t at = 0; at < bytes.count; at += 3) {
        uint32_t group = 0;
        for (int32_t i = at; i < at + 3; i++)
            group = group << 8 | (i < bytes.count ? bytes.items[i] : 0U);
        for (int32_t i = 0; i < 4; i++)
            fputc(at + i <= bytes.count ? digits[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

/* Tiled shows embedded images only if each tile has its own. */
static void embed_sprite(FILE *out, int32_t sprite) {
    const PngBytes png = sprites_png(sprite, 1, 1);
    fprintf(out, "<image format=\"png\" width=\"%d\" height=\"%d\"><data encoding=\"base64\">",
            TILE_PIXELS, TILE_PIXELS);
    write_base64(out, png);
    fputs("</data></image>", out);
    free(png.items);
}

void tileset_write(FILE *out, const char *sheet) {
    const int32_t rows = (COUNT_OF(SPRITES) + SHEET_COLUMNS - 1) / SHEET_COLUMNS;
    fprintf(out,
            " <tileset firstgid=\"1\" name=\"raydelve\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n",
            TILE_PIXELS, TILE_PIXELS, sheet ? rows * SHEET_COLUMNS : COUNT_OF(SPRITES),
            sheet ? SHEET_COLUMNS : 0);
    if (sheet)
        fprintf(out, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", sheet,
                SHEET_COLUMNS * TILE_PIXELS, rows * TILE_PIXELS);
    for (int32_t i = 0; i < COUNT_OF(SPRITES); i++) {
        fprintf(out, "  <tile id=\"%d\" type=\"%s\">", i, SPRITES[i].name);
        if (!sheet)
            embed_sprite(out, i);
        fputs("</tile>\n", out);
    }
    fputs(" </tileset>\n", out);
}
