/* `raydelve map`: prints or exports levels. */
#include "cli/commands.h"
#include "cli/drawings/plan_file.h"
#include "cli/level_command.h"
#include "cli/levels.h"
#include "cli/output.h"
#include "cli/subcommands/tile_sheet.h"
#include "export/formats.h"
#include "game/generation.h"
#include "term/terminal.h"
#include "ui/palette.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void (*const WRITERS[FORMAT_COUNT])(FILE *out, const ExportedLevel *exported) = {
    [FORMAT_TEXT] = export_text, [FORMAT_JSON] = export_json, [FORMAT_SVG] = export_svg,
    [FORMAT_DOT] = export_dot,   [FORMAT_TMX] = export_tmx,
};

typedef struct {
    const Args *args;
    const LevelRequest *request;
    RdGenerator *generator;
    Output output;
    bool on_terminal, coloured, has_256_colours;
    SheetName tile_sheet;
    TextInks inks;
    ExportedLevel exported;
    Stats stats;
} MapCommand;

static bool wants_colour(const Settings *settings) {
    const char *terminal = getenv("TERM");
    const bool can_show_it =
        terminal && strcmp(terminal, "dumb") != 0 && !terminal_is_monochrome(terminal);
    return !colour_is_declined(settings->colour) &&
           (settings->colour != COLOUR_AUTO || can_show_it);
}

static bool has_256_colours(const Settings *settings) {
    const char *terminal = getenv("TERM");
    return settings->colour == COLOUR_FULL ||
           (settings->colour == COLOUR_AUTO &&
            (getenv("COLORTERM") || (terminal && strstr(terminal, "256"))));
}

static bool choose_inks(MapCommand *map, Failure *failure) {
    TextInks *inks = &map->inks;
    Settings settings;
    if (!settings_load(&settings, &map->args->display, failure))
        return false;
    map->coloured = wants_colour(&settings);
    if (!map->coloured)
        return true;
    map->has_256_colours = has_256_colours(&settings);
    for (Hue hue = 0; hue < HUE_COUNT; hue++)
        inks->hues[hue] =
            ink_for_any_background(hue_ink(settings.palette, hue), map->has_256_colours);
    inks->tiles[RD_TILE_FLOOR] = inks->tiles[RD_TILE_CORRIDOR] = (Ink){.style = STYLE_DIM};
    inks->stairs = inks->hues[HUE_GREEN];
    inks->stairs.style = STYLE_REVERSE;
    return true;
}

static void write_level(MapCommand *map, const RdLevel *level, const Seed *seed, LevelId id) {
    const Args *args = map->args;
    FILE *out = map->output.stream;
    exported_level_set(&map->exported, level, seed, id, args->given[OPTION_BARE]);
    if (args->given[OPTION_PLAYERS])
        exported_level_hide_secrets(&map->exported);
    char *command = args->format == FORMAT_SVG ? call_level_command(args, seed) : NULL;
    map->exported.command = command;
    if (map->coloured)
        map->inks.tiles[RD_TILE_WALL] =
            ink_for_any_background(theme_ink(id.theme), map->has_256_colours);
    if (args->format == FORMAT_TEXT && seed->value != args->seed.value)
        fputc('\n', out);
    if (map->on_terminal)
        export_text_with_legend(out, &map->exported, &map->inks);
    else
        WRITERS[args->format](out, &map->exported);
    free(command);
}

/* A map that goes down a pipe has nothing beside it, and carries its own tiles. */
static bool supply_tile_sheet(MapCommand *map, Failure *failure) {
    if (map->args->format != FORMAT_TMX || !map->output.replacing)
        return true;
    map->exported.tile_sheet = map->tile_sheet.text;
    return tile_sheet_put_beside(map->args->output, &map->tile_sheet, failure);
}

/* Among many seeds, the user needs to know which one failed. */
static bool fail_with_seed(const Args *args, uint64_t seed, Failure *failure) {
    const Failure cause = *failure;
    if (args->count > 1 || args->seed_random)
        fail(failure, "seed %" PRIu64 ": %s", seed, cause.text);
    failure->status = cause.status;
    return false;
}

static bool write_levels(MapCommand *map, Failure *failure) {
    const Args *args = map->args;
    Seed seed = args->seed;
    for (uint64_t done = 0; done < args->count && !output_is_stopped(&map->output); done++) {
        const LevelId id = requested_level(map->request, seed.value, args->depth);
        const RdOptions options = requested_options(map->request, seed.value, id);
        const RdLevel *level =
            generate(map->generator, &options, seed.value, level_number(id), NULL, failure);
        if (!level)
            return fail_with_seed(args, seed.value, failure);
        if (!supply_tile_sheet(map, failure))
            return false;
        if (done == 0 && !map->on_terminal)
            args_show_random_seed(args);
        if (done == 0)
            plan_report_changes(options.plan, level);
        if (args->format == FORMAT_STATS)
            stats_add(&map->stats, level);
        else
            write_level(map, level, &seed, id);
        seed.value++;
        seed.phrase[0] = '\0';
    }
    if (map->stats.levels > 0)
        export_stats(map->output.stream, &map->stats);
    return true;
}

static bool map_to_output(MapCommand *map, Failure *failure) {
    const Args *args = map->args;
    Output *output = &map->output;
    if (!output_open(output, args->output, failure))
        return false;
    map->on_terminal = args->format == FORMAT_TEXT && isatty(fileno(output->stream));
    if ((map->on_terminal && !choose_inks(map, failure)) || !write_levels(map, failure)) {
        output_cancel(output);
        return false;
    }
    return output_finish(output, failure);
}

bool run_map(const Args *args, Failure *failure) {
    Levels levels;
    if (!args_levels(args, &levels, failure))
        return false;
    MapCommand map = {.args = args, .request = &levels.request, .generator = generator_new()};
    const bool done = map_to_output(&map, failure);
    exported_level_free(&map.exported);
    rd_generator_free(map.generator);
    levels_free(&levels);
    return done;
}
