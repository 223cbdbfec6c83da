#include "export/contents.h"
#include "export/escape.h"
#include "export/formats.h"

#include <stdlib.h>

/* Points for a cell: tall, as on a terminal, and roomy enough for the labels. */
enum { CELL_WIDTH = 16, CELL_HEIGHT = 36 };

static void write_labels(FILE *out, const Contents *contents, int32_t place, Labels *labels) {
    contents_list(contents, place, labels);
    for (int32_t i = 0; i < labels->count; i++)
        fprintf(out, "\\n%s", labels->items[i].text);
}

static void write_rooms(FILE *out, const RdLevel *level, const Contents *contents, Labels *labels) {
    for (int32_t i = 0; i < level->room_count; i++) {
        const Point centre = level->rooms[i].centre;
        const bool start = i == level->start_room, stairs = i == level->exit_room;
        fprintf(out, "  %d [pos=\"%d,%d!\", label=\"room %d%s%s", i, centre.x * CELL_WIDTH,
                (level->size.height - 1 - centre.y) * CELL_HEIGHT, i, start ? ": start" : "",
                stairs ? ": stairs" : "");
        write_labels(out, contents, i, labels);
        fprintf(out, "\"%s];\n", start || stairs ? ", penwidth=2, fillcolor=\"#ffe9a8\"" : "");
    }
}

static void write_corridors(FILE *out, const RdLevel *level, const Contents *contents,
                            Labels *labels) {
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        fprintf(out, "  %d -- %d [label=\"%d", corridor->rooms[0], corridor->rooms[1],
                corridor->length);
        write_labels(out, contents, level->room_count + i, labels);
        fprintf(out, "\"%s];\n", i >= level->room_count - 1 ? ", style=dashed" : "");
    }
}

void export_dot(FILE *out, const ExportedLevel *exported) {
    fputs("graph level {\n  label=\"", out);
    escape_dot(out, exported_level_title(exported).text);
    fputs("\";\n"
          "  graph [layout=neato, inputscale=72, pad=0.2, labelloc=t, fontname=Helvetica];\n"
          "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f3efe6\", fontname=Helvetica, "
          "fontsize=10];\n"
          "  edge [fontname=Helvetica, fontsize=9];\n",
          out);
    Contents contents = contents_new(exported);
    Labels labels = {0};
    write_rooms(out, exported->level, &contents, &labels);
    write_corridors(out, exported->level, &contents, &labels);
    fputs("}\n", out);
    free(labels.items);
    contents_free(&contents);
}
