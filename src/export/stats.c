#include "bends.h"
#include "export/formats.h"

void stats_add(Stats *stats, const RdLevel *level) {
    stats->levels++;
    stats->rooms += level->room_count;
    stats->corridors += level->corridor_count;
    stats->loops += rd_loop_count(level);
    for (int32_t i = 0; i < level->corridor_count; i++) {
        const RdCorridor *corridor = &level->corridors[i];
        for (int32_t step = 1; step < corridor->length - 1; step++) {
            stats->corridor_tiles++;
            stats->bends += bends_at(rd_corridor_path(level, corridor), step);
        }
    }
}

static void write_mean(FILE *out, const char *name, int64_t sum, int64_t count) {
    fprintf(out, "%-22s %8.2f\n", name, (double)sum / (double)count);
}

void export_stats(FILE *out, const Stats *stats) {
    write_mean(out, "rooms", stats->rooms, stats->levels);
    write_mean(out, "corridors", stats->corridors, stats->levels);
    write_mean(out, "corridor tiles a room", stats->corridor_tiles, stats->rooms);
    write_mean(out, "bends", stats->bends, stats->levels);
    write_mean(out, "loops", stats->loops, stats->levels);
}
