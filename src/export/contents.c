#include "export/contents.h"

#include "game/zones.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int32_t place_of(const RdLevel *level, Zone zone) {
    return zone > 0 ? zone - 1 : level->room_count - zone - 1;
}

Contents contents_new(const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    const Contents contents = {
        .things = &exported->things,
        .first = memory_new(level->room_count + level->corridor_count, sizeof(int32_t)),
        .next = memory_new(exported->things.count + 1, sizeof(int32_t))};
    Zone *zones = memory_new(size_area(level->size), sizeof *zones);
    zones_paint(zones, level);
    for (int32_t link = exported->things.count; link > 0; link--) {
        const Thing thing = exported->things.items[link - 1];
        int32_t *first = &contents.first[place_of(level, zones[grid_index(level->size, thing.at)])];
        if (!thing.inside) {
            contents.next[link] = *first;
            *first = link;
        }
    }
    free(zones);
    return contents;
}

void contents_free(Contents *contents) {
    free(contents->first);
    free(contents->next);
}

static bool is_inside(const Things *things, int32_t index) {
    return index < things->count && things->items[index].inside;
}

static Label holder_label(const Things *things, int32_t holder) {
    Label label;
    snprintf(label.text, sizeof label.text, "%s", kind_info(things->items[holder].kind)->name);
    for (int32_t i = holder + 1; is_inside(things, i); i++) {
        const size_t used = strlen(label.text);
        snprintf(label.text + used, sizeof label.text - used, "%s%s%s",
                 i == holder + 1 ? " (" : ", ", kind_info(things->items[i].kind)->name,
                 is_inside(things, i + 1) ? "" : ")");
    }
    return label;
}

static Label counted_label(Kind kind, int32_t count) {
    Label label;
    snprintf(label.text, sizeof label.text, count > 1 ? "%s \u00d7%d" : "%s", kind_info(kind)->name,
             count);
    return label;
}

void contents_list(const Contents *contents, int32_t place, Labels *labels) {
    int32_t counts[KIND_COUNT] = {0};
    labels->count = 0;
    for (int32_t link = contents->first[place]; link > 0; link = contents->next[link])
        if (is_inside(contents->things, link))
            LIST_PUSH(*labels, holder_label(contents->things, link - 1));
        else
            counts[contents->things->items[link - 1].kind]++;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (counts[kind] > 0)
            LIST_PUSH(*labels, counted_label(kind, counts[kind]));
}
