#include "export/escape.h"
#include "export/fields.h"
#include "export/formats.h"

#include <inttypes.h>

static const char *comma(int32_t index) {
    return index > 0 ? "," : "";
}

static void write_fields(FILE *out, Fields fields) {
    for (const ExportField *field = fields.items; field < fields.items + fields.count; field++) {
        const char *quote = field->type == FIELD_TEXT ? "\"" : "";
        if (field_is_null(*field)) {
            fprintf(out, ",\"%s\":null", field->name);
            continue;
        }
        fprintf(out, ",\"%s\":%s", field->name, quote);
        field_write_value(out, *field, escape_json);
        fputs(quote, out);
    }
}

static void write_tiles(FILE *out, const RdLevel *level) {
    fputs(",\"tiles\":[\"", out);
    for (int32_t y = 0; y < level->size.height; y++) {
        for (int32_t x = 0; x < level->size.width; x++)
            fputc(TILE_CHARACTERS[rd_tile_at(level, (Point){x, y})], out);
        fputs(y + 1 < level->size.height ? "\",\"" : "\"]", out);
    }
}

static void write_rooms(FILE *out, const ExportedLevel *exported, const RoomNotes *notes) {
    fputs(",\"rooms\":[", out);
    for (int32_t i = 0; i < exported->level->room_count; i++) {
        const Rect box = exported->level->rooms[i].box;
        const Lamps *lamps = &notes->lamps[i];
        fprintf(out, "%s{\"id\":%d,\"x\":%d,\"y\":%d,\"width\":%d,\"height\":%d", comma(i), i,
                box.x, box.y, box.width, box.height);
        write_fields(out, room_fields(exported, notes, i));
        fputs(",\"lamps\":[", out);
        for (int32_t lamp = 0; lamp < lamps->count; lamp++)
            fprintf(out, "%s[%d,%d]", comma(lamp), lamps->items[lamp].at.x,
                    lamps->items[lamp].at.y);
        fputs("]}", out);
    }
    fputc(']', out);
}

static void write_corridors(FILE *out, const RdLevel *level, const RoomNotes *notes) {
    fputs(",\"corridors\":[", out);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        fprintf(out, "%s{\"rooms\":[%d,%d],\"path\":[", comma(i), corridor->rooms[0],
                corridor->rooms[1]);
        for (int32_t step = 0; step < corridor->length; step++)
            fprintf(out, "%s[%d,%d]", comma(step), path[step].x, path[step].y);
        fputc(']', out);
        write_fields(out, corridor_fields(notes, i));
        fputc('}', out);
    }
    fputc(']', out);
}

static void write_exits(FILE *out, const ExportedLevel *exported) {
    Point exits[SIDES];
    const int32_t count = exported_level_exits(exported, exits);
    fputs(",\"exits\":[", out);
    for (int32_t side = 0; side < count; side++)
        fprintf(out, "%s{\"side\":\"%s\",\"x\":%d,\"y\":%d}", comma(side), side_name(side),
                exits[side].x, exits[side].y);
    fputc(']', out);
}

static void write_things(FILE *out, const ExportedLevel *exported) {
    fputs(",\"things\":[", out);
    for (int32_t i = 0; i < exported->things.count; i++) {
        const Thing thing = exported->things.items[i];
        fprintf(out, "%s{\"kind\":\"%s\",\"name\":\"%s\",\"x\":%d,\"y\":%d", comma(i),
                thing_class(thing.kind), thing_name(thing.kind), thing.at.x, thing.at.y);
        write_fields(out, thing_fields(exported->level, thing));
        fputc('}', out);
    }
    fputc(']', out);
}

void export_json(FILE *out, const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    fprintf(out, "{\"seed\":\"%" PRIu64, exported->seed.value);
    if (exported->seed.phrase[0]) {
        fputs("\",\"phrase\":\"", out);
        escape_json(out, exported->seed.phrase);
    }
    fputc('"', out);
    write_fields(out, level_fields(exported));
    fprintf(out, ",\"layout\":\"%s\",\"connect\":\"%s\"", RD_LAYOUT_NAMES[level->layout],
            RD_CONNECTOR_NAMES[level->connector]);
    fprintf(out, ",\"width\":%d,\"height\":%d", level->size.width, level->size.height);
    write_tiles(out, level);
    RoomNotes notes = room_notes_new(exported);
    write_rooms(out, exported, &notes);
    write_corridors(out, level, &notes);
    room_notes_free(&notes);
    fprintf(out, ",\"start\":[%d,%d],\"exit\":[%d,%d]", level->start.x, level->start.y,
            level->exit.x, level->exit.y);
    write_exits(out, exported);
    write_things(out, exported);
    fputs("}\n", out);
}
