#include "export/escape.h"
#include "export/formats.h"

#include <inttypes.h>

static const char *comma(int32_t index) {
    return index > 0 ? "," : "";
}

static void write_tiles(FILE *out, const RdLevel *level) {
    char row[RD_MAX_SIDE];
    const uint8_t *tile = level->tiles;
    fputs(",\"tiles\":[\"", out);
    for (int32_t y = 0; y < level->size.height; y++) {
        for (int32_t x = 0; x < level->size.width; x++)
            row[x] = TILE_CHARACTERS[*tile++];
        fwrite(row, 1, (size_t)level->size.width, out);
        fputs(y + 1 < level->size.height ? "\",\"" : "\"]", out);
    }
}

static void write_rooms(FILE *out, const RdLevel *level) {
    fputs(",\"rooms\":[", out);
    for (int32_t i = 0; i < level->room_count; i++) {
        const RdRoom *room = &level->rooms[i];
        fprintf(out, "%s{\"id\":%d,\"x\":%d,\"y\":%d,\"width\":%d,\"height\":%d,\"shape\":\"%s\"}",
                comma(i), i, room->box.x, room->box.y, room->box.width, room->box.height,
                RD_SHAPE_NAMES[room->shape]);
    }
    fputc(']', out);
}

static void write_corridors(FILE *out, const RdLevel *level) {
    fputs(",\"corridors\":[", out);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        const Point *path = rd_corridor_path(level, corridor);
        fprintf(out, "%s{\"rooms\":[%d,%d],\"path\":[", comma(i), corridor->rooms[0],
                corridor->rooms[1]);
        for (int32_t step = 0; step < corridor->length; step++)
            fprintf(out, "%s[%d,%d]", comma(step), path[step].x, path[step].y);
        fputs("]}", out);
    }
    fputc(']', out);
}

static void write_things(FILE *out, const Things *things) {
    fputs(",\"things\":[", out);
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        fprintf(out, "%s{\"kind\":\"%s\",\"name\":\"%s\",\"x\":%d,\"y\":%d%s}", comma(i),
                thing_class(thing.kind), thing_name(thing.kind), thing.at.x, thing.at.y,
                thing.inside ? ",\"inside\":true" : "");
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
    fprintf(out, "\",\"depth\":%d,\"theme\":\"%s\",\"layout\":\"%s\",\"connect\":\"%s\"",
            exported->id.depth, theme_name(exported->id.theme), RD_LAYOUT_NAMES[level->layout],
            RD_CONNECTOR_NAMES[level->connector]);
    fprintf(out, ",\"width\":%d,\"height\":%d", level->size.width, level->size.height);
    write_tiles(out, level);
    write_rooms(out, level);
    write_corridors(out, level);
    fprintf(out, ",\"start\":[%d,%d],\"exit\":[%d,%d]", level->start.x, level->start.y,
            level->exit.x, level->exit.y);
    write_things(out, &exported->things);
    fputs("}\n", out);
}
