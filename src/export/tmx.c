#include "bends.h"
#include "export/escape.h"
#include "export/formats.h"

#include "assets/tiles.h"

#include <inttypes.h>
#include <string.h>

enum { TILE_PIXELS = 16 };

/* A sprite's gid is one more than its place here, and users' maps rely on it: add only at the end.
 * The first five are the Tiles. A thing takes the sprite of its name, or else of its class. */
static const struct {
    const char *name, *png;
} SPRITES[] = {
#define SPRITE(name)                                                                               \
    { #name, PNG_##name }
    SPRITE(rock),  SPRITE(wall),    SPRITE(floor),       SPRITE(door), SPRITE(corridor),
    SPRITE(start), SPRITE(exit),    SPRITE(monster),     SPRITE(item), SPRITE(chest),
    SPRITE(trap),  SPRITE(terrain), SPRITE(keystone),    SPRITE(lock), SPRITE(key),
    SPRITE(water), SPRITE(grease),  {"stair", PNG_exit},
};

/* 0 if there is no such sprite. */
static int32_t gid_named(const char *name) {
    int32_t gid = COUNT_OF(SPRITES);
    while (gid > 0 && strcmp(SPRITES[gid - 1].name, name) != 0)
        gid--;
    return gid;
}

static void write_properties(FILE *out, const ExportedLevel *exported) {
    fprintf(out, " <properties>\n  <property name=\"seed\" value=\"%" PRIu64 "\"/>\n",
            exported->seed.value);
    if (exported->seed.phrase[0]) {
        fputs("  <property name=\"phrase\" value=\"", out);
        escape_xml(out, exported->seed.phrase);
        fputs("\"/>\n", out);
    }
    fprintf(out,
            "  <property name=\"depth\" type=\"int\" value=\"%d\"/>\n"
            "  <property name=\"theme\" value=\"%s\"/>\n </properties>\n",
            exported->id.depth, theme_name(exported->id.theme));
}

/* Tiled reads embedded images only if each tile has its own. */
static void write_tileset(FILE *out) {
    fprintf(out,
            " <tileset firstgid=\"1\" name=\"raydelve\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"0\">\n",
            TILE_PIXELS, TILE_PIXELS, COUNT_OF(SPRITES));
    for (int32_t i = 0; i < COUNT_OF(SPRITES); i++)
        fprintf(out,
                "  <tile id=\"%d\" type=\"%s\"><image format=\"png\" width=\"%d\" height=\"%d\">"
                "<data encoding=\"base64\">%s</data></image></tile>\n",
                i, SPRITES[i].name, TILE_PIXELS, TILE_PIXELS, SPRITES[i].png);
    fputs(" </tileset>\n", out);
}

static void write_tiles(FILE *out, const RdLevel *level) {
    fprintf(
        out,
        " <layer id=\"1\" name=\"tiles\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
        level->size.width, level->size.height);
    const uint8_t *tile = level->tiles;
    for (int32_t y = 0; y < level->size.height; y++) {
        char row[2 * RD_MAX_SIDE];
        char *end = row;
        for (int32_t x = 0; x < level->size.width; x++) {
            *end++ = (char)('1' + *tile++);
            *end++ = ',';
        }
        fwrite(row, 1, (size_t)(end - row - (y == level->size.height - 1)), out);
        fputc('\n', out);
    }
    fputs("  </data>\n </layer>\n", out);
}

/* These two return the next free object id. */
static int32_t write_rooms(FILE *out, const RdLevel *level, int32_t id) {
    fputs(" <objectgroup id=\"2\" name=\"rooms\" color=\"#5fafff\" visible=\"0\">\n", out);
    for (int32_t i = 0; i < level->room_count; i++) {
        const Rect box = level->rooms[i].box;
        fprintf(out,
                "  <object id=\"%d\" name=\"%d\" type=\"room\" x=\"%d\" y=\"%d\" width=\"%d\" "
                "height=\"%d\"/>\n",
                id++, i, box.x * TILE_PIXELS, box.y * TILE_PIXELS, box.width * TILE_PIXELS,
                box.height * TILE_PIXELS);
    }
    fputs(" </objectgroup>\n", out);
    return id;
}

static int32_t write_corridors(FILE *out, const RdLevel *level, int32_t id) {
    fputs(" <objectgroup id=\"3\" name=\"corridors\" color=\"#ffd75f\" visible=\"0\">\n", out);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        fprintf(out,
                "  <object id=\"%d\" name=\"%d-%d\" type=\"corridor\" x=\"%d\" y=\"%d\"><polyline "
                "points=\"0,0",
                id++, corridor->rooms[0], corridor->rooms[1],
                path->x * TILE_PIXELS + TILE_PIXELS / 2, path->y * TILE_PIXELS + TILE_PIXELS / 2);
        for (int32_t step = 0; step < corridor->length; step++)
            if (step == corridor->length - 1 || (step > 0 && bends_at(path, step)))
                fprintf(out, " %d,%d", (path[step].x - path->x) * TILE_PIXELS,
                        (path[step].y - path->y) * TILE_PIXELS);
        fputs("\"/></object>\n", out);
    }
    fputs(" </objectgroup>\n", out);
    return id;
}

/* Tiled places a tile object by its bottom left corner. */
static void write_sprite(FILE *out, int32_t id, const char *class, const char *name, Point at,
                         bool hidden) {
    const int32_t own = gid_named(name);
    fprintf(out,
            "  <object id=\"%d\" name=\"%s\" type=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" "
            "height=\"%d\"%s/>\n",
            id, name, class, own ? own : gid_named(class), at.x * TILE_PIXELS,
            (at.y + 1) * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS, hidden ? " visible=\"0\"" : "");
}

/* Returns the next free object id. */
static int32_t write_some_things(FILE *out, const Things *things, bool terrain, int32_t id) {
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        if ((kind_info(thing.kind)->category == CATEGORY_TERRAIN) == terrain)
            write_sprite(out, id++, thing_class(thing.kind), thing_name(thing.kind), thing.at,
                         thing.inside);
    }
    return id;
}

/* Water and grease come first, to lie under the rest. */
static void write_things(FILE *out, const ExportedLevel *exported, int32_t id) {
    fputs(" <objectgroup id=\"4\" name=\"things\" draworder=\"index\">\n", out);
    id = write_some_things(out, &exported->things, true, id);
    id = write_some_things(out, &exported->things, false, id);
    write_sprite(out, id++, "start", "start", exported->level->start, false);
    write_sprite(out, id, "exit", "exit", exported->level->exit, false);
    fputs(" </objectgroup>\n", out);
}

void export_tmx(FILE *out, const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    const int32_t objects = level->room_count + level->corridor_count + exported->things.count + 2;
    fprintf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"5\" "
        "nextobjectid=\"%d\">\n",
        level->size.width, level->size.height, TILE_PIXELS, TILE_PIXELS, objects + 1);
    write_properties(out, exported);
    write_tileset(out);
    write_tiles(out, level);
    const int32_t after_rooms = write_rooms(out, level, 1);
    write_things(out, exported, write_corridors(out, level, after_rooms));
    fputs("</map>\n", out);
}
