#include "export/contents.h"
#include "export/escape.h"
#include "export/fields.h"
#include "export/formats.h"

#include <stdlib.h>
#include <string.h>

/* Points for a cell: tall, as on a terminal, and roomy enough for the labels. */
enum { CELL_WIDTH = 20, CELL_HEIGHT = 44 };

typedef struct {
    FILE *out;
    const ExportedLevel *exported;
    RoomNotes notes;
    Contents contents;
    Labels labels;
} Dot;

/* Graphviz has its own use for "name" and "shape". */
static void write_fields(FILE *out, Fields fields) {
    for (const ExportField *field = fields.items; field < fields.items + fields.count; field++)
        if (!field_is_null(*field)) {
            const bool taken =
                strcmp(field->name, "name") == 0 || strcmp(field->name, "shape") == 0;
            fprintf(out, ", %s%s=\"", taken ? "room_" : "", field->name);
            field_write_value(out, *field, escape_dot_value);
            fputc('"', out);
        }
}

static void end_label(Dot *dot, int32_t place) {
    contents_list(&dot->contents, place, &dot->labels);
    for (int32_t i = 0; i < dot->labels.count; i++)
        fprintf(dot->out, "\\n%s", dot->labels.items[i].text);
    fputc('"', dot->out);
}

static void write_room(Dot *dot, int32_t room) {
    FILE *out = dot->out;
    const RdLevel *level = dot->exported->level;
    const Point centre = level->rooms[room].centre;
    const Place *place = &dot->notes.places[room];
    const Lamps *lamps = &dot->notes.lamps[room];
    const bool start = room == level->start_room, stairs = room == level->exit_room;
    fprintf(out, "  %d [pos=\"%d,%d!\", label=\"", room, centre.x * CELL_WIDTH,
            (level->size.height - 1 - centre.y) * CELL_HEIGHT);
    if (!dot->exported->for_players)
        fprintf(out, "%d. ", dot->notes.numbers[room]);
    escape_dot_label(out, place->name);
    fprintf(out, "%s%s%s", place->dark ? " (dark)" : "", start ? ": start" : "",
            stairs ? ": stairs" : "");
    end_label(dot, room);
    write_fields(out, room_fields(dot->exported, &dot->notes, room));
    fputs(", lamps=\"", out);
    for (int32_t i = 0; i < lamps->count; i++)
        fprintf(out, "%s%d,%d", i > 0 ? " " : "", lamps->items[i].at.x, lamps->items[i].at.y);
    fprintf(out, "\"%s];\n",
            start || stairs ? ", penwidth=2, fillcolor=\"#ffe9a8\""
            : place->dark   ? ", fillcolor=\"#cfd2dc\""
                            : "");
}

static void write_corridor(Dot *dot, int32_t index) {
    const RdLevel *level = dot->exported->level;
    const RdCorridor *corridor = &level->corridors[index];
    fprintf(dot->out, "  %d -- %d [label=\"%d", corridor->rooms[0], corridor->rooms[1],
            corridor->length);
    end_label(dot, level->room_count + index);
    write_fields(dot->out, corridor_fields(&dot->notes, index));
    fprintf(dot->out, "%s];\n", index >= level->room_count - 1 ? ", style=dashed" : "");
}

static void write_level_attributes(FILE *out, const ExportedLevel *exported) {
    Point exits[SIDES];
    const int32_t count = exported_level_exits(exported, exits);
    fputs("  graph [exits=\"", out);
    for (int32_t side = 0; side < count; side++)
        fprintf(out, "%s%s:%d,%d", side > 0 ? " " : "", side_name(side), exits[side].x,
                exits[side].y);
    fputc('"', out);
    write_fields(out, level_fields(exported));
    fputs("];\n", out);
}

void export_dot(FILE *out, const ExportedLevel *exported) {
    fputs("graph level {\n  label=\"", out);
    escape_dot_label(out, exported_level_title(exported).text);
    fputs("\";\n"
          "  graph [layout=neato, inputscale=72, pad=0.2, labelloc=t, fontname=Helvetica];\n"
          "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f3efe6\", fontname=Helvetica, "
          "fontsize=10];\n"
          "  edge [fontname=Helvetica, fontsize=9];\n",
          out);
    write_level_attributes(out, exported);
    Dot dot = {out, exported, room_notes_new(exported), contents_new(exported), {0}};
    for (int32_t i = 0; i < exported->level->room_count; i++)
        write_room(&dot, i);
    for (int32_t i = 0; i < exported->level->corridor_count; i++)
        write_corridor(&dot, i);
    fputs("}\n", out);
    free(dot.labels.items);
    contents_free(&dot.contents);
    room_notes_free(&dot.notes);
}
