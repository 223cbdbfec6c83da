#include "export/contents.h"

#include "base/text.h"
#include "game/layout.h"

#include <stdio.h>
#include <stdlib.h>

/* The rooms are numbered first, and then the corridors. */
static int32_t place_of(const Layout *layout, Point at) {
    const int32_t room = layout_room_at(layout, at);
    return room != NO_ROOM ? room : layout->rooms.count + layout_corridor_at(layout, at);
}

Contents contents_new(const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    const Contents contents = {
        .things = &exported->things,
        .first = memory_new(level->room_count + level->corridor_count, sizeof(int32_t)),
        .next = memory_new(exported->things.count + 1, sizeof(int32_t))};
    Layout layout = {0};
    layout_fill(&layout, level);
    for (int32_t link = exported->things.count; link > 0; link--) {
        const Thing thing = exported->things.items[link - 1];
        int32_t *first = &contents.first[place_of(&layout, thing.at)];
        if (!thing.inside) {
            contents.next[link] = *first;
            *first = link;
        }
    }
    layout_fill(&layout, &(RdLevel){0});
    return contents;
}

void contents_free(Contents *contents) {
    free(contents->first);
    free(contents->next);
}

static bool is_inside(const Things *things, int32_t index) {
    return index < things->count && things->items[index].inside;
}

static void append(Label *label, const char *text) {
    text_append(label->text, sizeof label->text, "%s", text);
}

static void append_thing(Label *label, Thing thing) {
    char count[16];
    snprintf(count, sizeof count, " \u00d7%d", thing.extra + 1);
    append(label, item_name((Item){(KindId)thing.kind, (KindId)thing.trait, 1}).text);
    append(label, thing.extra > 0 && !is_ground(thing.kind) ? count : "");
    append(label, thing.prize ? " [prize]" : "");
}

static Label holder_label(const Things *things, int32_t holder) {
    Label label = {""};
    append_thing(&label, things->items[holder]);
    for (int32_t i = holder + 1; is_inside(things, i); i++) {
        append(&label, i == holder + 1 ? " (" : ", ");
        append_thing(&label, things->items[i]);
        append(&label, is_inside(things, i + 1) ? "" : ")");
    }
    return label;
}

void contents_list(const Contents *contents, int32_t place, Labels *labels) {
    int32_t counts[KIND_COUNT] = {0};
    labels->count = 0;
    for (int32_t link = contents->first[place]; link > 0; link = contents->next[link]) {
        const Thing thing = contents->things->items[link - 1];
        if (thing.prize || thing.trait || is_inside(contents->things, link))
            LIST_PUSH(*labels, holder_label(contents->things, link - 1));
        else
            counts[thing.kind] += 1 + thing.extra;
    }
    EACH_KIND(kind)
        if (counts[kind] > 0 && category_of(kind) != CATEGORY_STAIR) {
            Label label = {""};
            append_thing(&label, (Thing){.kind = kind, .extra = counts[kind] - 1});
            LIST_PUSH(*labels, label);
        }
}
