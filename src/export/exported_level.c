#include "export/exported_level.h"

#include <stdio.h>
#include <stdlib.h>

const char TILE_CHARACTERS[RD_TILE_COUNT] = {[RD_TILE_ROCK] = ' ',
                                             [RD_TILE_WALL] = '#',
                                             [RD_TILE_FLOOR] = '.',
                                             [RD_TILE_DOOR] = '+',
                                             [RD_TILE_CORRIDOR] = ','};

void exported_level_set(ExportedLevel *exported, const RdLevel *level, const Seed *seed, LevelId id,
                        bool bare) {
    exported->seed = *seed;
    exported->id = id;
    exported->level = level;
    exported->bare = bare;
    exported->for_players = false;
    exported->things.count = 0;
    if (!bare)
        furnish(&exported->things, level, seed->value, id);
}

void exported_level_hide_secrets(ExportedLevel *exported) {
    exported->for_players = true;
    if (!exported->bare)
        furnish_for_players(&exported->things, exported->level, exported->seed.value, exported->id);
}

int32_t exported_level_exits(const ExportedLevel *exported, Point exits[SIDES]) {
    int32_t count = 0;
    exits[count++] = exported->level->exit;
    for (int32_t i = 0; i < exported->things.count && count < SIDES; i++)
        if (category_of(exported->things.items[i].kind) == CATEGORY_STAIR)
            exits[count++] = exported->things.items[i].at;
    return count;
}

void exported_level_free(ExportedLevel *exported) {
    free(exported->things.items);
    *exported = (ExportedLevel){0};
}

Title exported_level_title(const ExportedLevel *exported) {
    Title title;
    char seed[SEED_TEXT_SIZE];
    snprintf(title.text, sizeof title.text, "Seed %s, depth %d%s: %s",
             seed_text(&exported->seed, seed), exported->id.depth,
             side_suffix(exported->id.depth, exported->id.side), theme_name(exported->id.theme));
    return title;
}

/* Categories are listed from monsters down to terrain, which is also the order they stack in. */
static bool covers(Kind kind, Kind under) {
    return under == KIND_NONE || kind_info(kind)->category < kind_info(under)->category;
}

KindId *exported_level_top_kinds(const ExportedLevel *exported) {
    const RdLevel *level = exported->level;
    KindId *kinds = memory_new(size_area(level->size), sizeof *kinds);
    for (int32_t i = 0; i < exported->things.count; i++) {
        const Thing thing = exported->things.items[i];
        KindId *cell = &kinds[grid_index(level->size, thing.at)];
        if (!thing.inside && covers(thing.kind, (Kind)*cell))
            *cell = (KindId)thing.kind;
    }
    kinds[grid_index(level->size, level->start)] = KIND_NONE;
    kinds[grid_index(level->size, level->exit)] = KIND_NONE;
    return kinds;
}
