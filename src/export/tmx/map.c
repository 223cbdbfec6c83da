#include "tileset.h"

#include "export/bends.h"
#include "export/escape.h"
#include "export/fields.h"

#include <inttypes.h>
#include <string.h>

/* TMX has no null, so such a field is left out. Loaders have their own use for "name". */
static void write_fields(FILE *out, Fields fields) {
    static const char *const types[] = {
        [FIELD_TEXT] = "", [FIELD_NUMBER] = " type=\"int\"", [FIELD_FLAG] = " type=\"bool\""};
    for (const ExportField *field = fields.items; field < fields.items + fields.count; field++)
        if (!field_is_null(*field)) {
            fprintf(out, "<property name=\"%s\"%s value=\"",
                    strcmp(field->name, "name") == 0 ? "room_name" : field->name,
                    types[field->type]);
            field_write_value(out, *field, escape_xml);
            fputs("\"/>", out);
        }
}

static void write_object_properties(FILE *out, Fields fields) {
    fputs("<properties>", out);
    write_fields(out, fields);
    fputs("</properties>", out);
}

static void write_properties(FILE *out, const ExportedLevel *exported) {
    fprintf(out, " <properties>\n  <property name=\"seed\" value=\"%" PRIu64 "\"/>\n",
            exported->seed.value);
    if (exported->seed.phrase[0]) {
        fputs("  <property name=\"phrase\" value=\"", out);
        escape_xml(out, exported->seed.phrase);
        fputs("\"/>\n", out);
    }
    fputs("  ", out);
    write_fields(out, level_fields(exported));
    fputs("\n </properties>\n", out);
}

static void write_tiles(FILE *out, const RdLevel *level) {
    fprintf(
        out,
        " <layer id=\"1\" name=\"tiles\" width=\"%d\" height=\"%d\">\n  <data encoding=\"csv\">\n",
        level->size.width, level->size.height);
    for (int32_t cell = 0, last = size_area(level->size) - 1; cell <= last; cell++) {
        fputc('1' + level->tiles[cell], out);
        if (cell < last)
            fputc(',', out);
        if ((cell + 1) % level->size.width == 0)
            fputc('\n', out);
    }
    fputs("  </data>\n </layer>\n", out);
}

/* These return the next free object id. */
static int32_t write_rooms(FILE *out, const ExportedLevel *exported, const RoomNotes *notes,
                           int32_t id) {
    const RdLevel *level = exported->level;
    fputs(" <objectgroup id=\"2\" name=\"rooms\" color=\"#5fafff\" visible=\"0\">\n", out);
    for (int32_t i = 0; i < level->room_count; i++) {
        const Rect box = level->rooms[i].box;
        fprintf(out,
                "  <object id=\"%d\" name=\"%d\" type=\"room\" x=\"%d\" y=\"%d\" width=\"%d\" "
                "height=\"%d\">",
                id++, i, box.x * TILE_PIXELS, box.y * TILE_PIXELS, box.width * TILE_PIXELS,
                box.height * TILE_PIXELS);
        write_object_properties(out, room_fields(exported, notes, i));
        fputs("</object>\n", out);
    }
    fputs(" </objectgroup>\n", out);
    return id;
}

static int32_t write_corridors(FILE *out, const RdLevel *level, const RoomNotes *notes,
                               int32_t id) {
    fputs(" <objectgroup id=\"3\" name=\"corridors\" color=\"#ffd75f\" visible=\"0\">\n", out);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        fprintf(out, "  <object id=\"%d\" name=\"%d-%d\" type=\"corridor\" x=\"%d\" y=\"%d\">",
                id++, corridor->rooms[0], corridor->rooms[1],
                path->x * TILE_PIXELS + TILE_PIXELS / 2, path->y * TILE_PIXELS + TILE_PIXELS / 2);
        write_object_properties(out, corridor_fields(notes, i));
        fputs("<polyline points=\"0,0", out);
        for (int32_t step = 0; step < corridor->length; step++)
            if (step == corridor->length - 1 || (step > 0 && bends_at(path, step)))
                fprintf(out, " %d,%d", (path[step].x - path->x) * TILE_PIXELS,
                        (path[step].y - path->y) * TILE_PIXELS);
        fputs("\"/></object>\n", out);
    }
    fputs(" </objectgroup>\n", out);
    return id;
}

typedef struct {
    const char *class, *name;
    int32_t gid;
    Point at;
    bool hidden;
} Sprite;

/* Tiled places a tile object by its bottom left corner. */
static void write_sprite(FILE *out, int32_t id, Sprite sprite, Fields fields) {
    fprintf(out,
            "  <object id=\"%d\" name=\"%s\" type=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" "
            "height=\"%d\"%s>",
            id, sprite.name, sprite.class, sprite.gid, sprite.at.x * TILE_PIXELS,
            (sprite.at.y + 1) * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS,
            sprite.hidden ? " visible=\"0\"" : "");
    write_object_properties(out, fields);
    fputs("</object>\n", out);
}

static void write_point(FILE *out, int32_t id, const char *name, Point at, ExportField field) {
    write_sprite(out, id, (Sprite){name, name, gid_named(name), at, false}, (Fields){1, {field}});
}

static ExportField side_field(int32_t side) {
    return (ExportField){.name = "side", .type = FIELD_TEXT, .text = side_name(side)};
}

static ExportField room_field(int32_t room) {
    return (ExportField){.name = "room", .type = FIELD_NUMBER, .value = room};
}

static int32_t write_some_things(FILE *out, const ExportedLevel *exported, bool terrain,
                                 int32_t id) {
    for (int32_t i = 0; i < exported->things.count; i++) {
        const Thing thing = exported->things.items[i];
        if ((category_of(thing.kind) == CATEGORY_TERRAIN) != terrain)
            continue;
        Fields fields = thing_fields(exported->level, thing);
        if (category_of(thing.kind) == CATEGORY_STAIR)
            fields.items[fields.count++] = side_field(1);
        write_sprite(out, id++,
                     (Sprite){thing_class(thing.kind), thing_name(thing.kind),
                              gid_of_kind(thing.kind), thing.at, thing.inside},
                     fields);
    }
    return id;
}

/* Terrain comes first, to lie under the rest. */
static int32_t write_things(FILE *out, const ExportedLevel *exported, int32_t id) {
    const RdLevel *level = exported->level;
    fputs(" <objectgroup id=\"4\" name=\"things\" draworder=\"index\">\n", out);
    id = write_some_things(out, exported, true, id);
    id = write_some_things(out, exported, false, id);
    write_point(out, id++, "start", level->start, room_field(level->start_room));
    write_point(out, id++, "exit", level->exit, side_field(0));
    fputs(" </objectgroup>\n", out);
    return id;
}

static void write_lamps(FILE *out, const RdLevel *level, const RoomNotes *notes, int32_t id) {
    fputs(" <objectgroup id=\"5\" name=\"lamps\">\n", out);
    for (int32_t room = 0; room < level->room_count; room++)
        for (int32_t i = 0; i < notes->lamps[room].count; i++)
            write_point(out, id++, "lamp", notes->lamps[room].items[i].at, room_field(room));
    fputs(" </objectgroup>\n", out);
}

void export_tmx(FILE *out, const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    RoomNotes notes = room_notes_new(exported);
    int32_t objects = level->room_count + level->corridor_count + exported->things.count + 2;
    for (int32_t room = 0; room < level->room_count; room++)
        objects += notes.lamps[room].count;
    fprintf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"6\" "
        "nextobjectid=\"%d\">\n",
        level->size.width, level->size.height, TILE_PIXELS, TILE_PIXELS, objects + 1);
    write_properties(out, exported);
    tileset_write(out, exported->tile_sheet);
    write_tiles(out, level);
    int32_t id = write_rooms(out, exported, &notes, 1);
    id = write_corridors(out, level, &notes, id);
    write_lamps(out, level, &notes, write_things(out, exported, id));
    fputs("</map>\n", out);
    room_notes_free(&notes);
}
