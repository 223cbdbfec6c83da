/* Keeps a run's timeline file up to date. A turn costs one short write, which is not synced. */
#include "base/files.h"
#include "base/sync.h"
#include "game/game.h"
#include "store/history.h"
#include "store/timeline/format.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

struct TimelineFile {
    Origin origin;
    Path path;
    int file;        /* -1 if it must be written from its start */
    int32_t written; /* commands */
    bool finished;
    Bytes text;
};

static bool games_are_equal(const Origin *origin, const Game *one, const Game *other) {
    Bytes first = {0}, second = {0};
    timeline_encode_start(origin, one, &first);
    timeline_encode_start(origin, other, &second);
    const bool equal = slice_equal(bytes_from(&first, 0), bytes_from(&second, 0));
    free(first.items);
    free(second.items);
    return equal;
}

/* A kill can leave the file ahead of the save, and a power cut can leave it behind. */
static bool cut_to_game(const Origin *origin, Timeline *timeline, const Game *game) {
    Game *replayed = game_clone(timeline->start);
    const int32_t turn = game_view(game)->turn;
    Events events;
    bool reached = false;
    for (int32_t count = 0; !reached; count++) {
        reached = game_view(replayed)->turn == turn && games_are_equal(origin, replayed, game);
        if (reached)
            timeline->commands.count = count;
        else if (count == timeline->commands.count || game_view(replayed)->turn > turn ||
                 game_apply(replayed, timeline->commands.items[count], &events) != ACCEPTED)
            break;
    }
    game_free(replayed);
    return reached && game_view(timeline->start)->level.depth == game_view(game)->level.depth;
}

TimelineFile *timeline_file_open(const Origin *origin, const Game *game, Timeline *timeline) {
    TimelineFile *file = memory_new(1, sizeof *file);
    file->origin = *origin;
    file->path = timeline_path(origin->name);
    file->file = -1;
    if (!disk_read(file->path.text, &file->text) ||
        !timeline_decode(timeline, bytes_from(&file->text, 0)) ||
        !cut_to_game(origin, timeline, game))
        timeline_begin(timeline, game);
    return file;
}

void timeline_file_restart(TimelineFile *file) {
    disk_close(file->file);
    file->file = -1;
    file->written = 0;
}

void timeline_file_close(TimelineFile *file) {
    if (!file)
        return;
    disk_close(file->file);
    free(file->text.items);
    free(file);
}

static void catch_up(TimelineFile *file, const Timeline *timeline) {
    if (file->written == timeline->commands.count)
        return;
    file->text.count = 0;
    if (file->file < 0) {
        file->file = disk_create(file->path.text, O_WRONLY | O_APPEND | O_TRUNC);
        if (file->file < 0)
            return;
        timeline_encode_start(&file->origin, timeline->start, &file->text);
    }
    for (int32_t i = file->written; i < timeline->commands.count; i++)
        timeline_encode_command(timeline->commands.items[i], &file->text);
    if (disk_append(file->file, bytes_from(&file->text, 0)))
        file->written = timeline->commands.count;
    else if (file->written == 0)
        timeline_file_restart(file);
}

static bool names_a_timeline(const char *name) {
    const char *ending = strchr(name, '.');
    return ending && strcmp(ending, TIMELINE_ENDING) == 0;
}

/* The history may not yet have the run that has just ended. */
static void remove_oldest(const char *kept_name) {
    Entries files;
    if (!disk_list(TIMELINE_FOLDER, names_a_timeline, &files))
        return;
    if (files.count > TIMELINES_KEPT)
        history_sort(&files, NAMED_BY_RUN);
    for (int32_t i = TIMELINES_KEPT; i < files.count; i++)
        if (strcmp(files.items[i].name, kept_name) != 0)
            unlink(timeline_path(files.items[i].name).text);
    free(files.items);
}

static void finish_death(TimelineFile *file, const Timeline *timeline) {
    if (file->file >= 0 && !path_is_open_as(file->path.text, file->file))
        timeline_file_restart(file);
    catch_up(file, timeline);
    file->finished = file->written == timeline->commands.count;
    sync_path(file->path.text);
    remove_oldest(file->origin.name);
}

void timeline_file_write(TimelineFile *file, const Timeline *timeline, Phase phase) {
    if (file->finished)
        return;
    if (!phase_is_over(phase)) {
        catch_up(file, timeline);
    } else if (phase == PHASE_DEAD) {
        finish_death(file, timeline);
    } else {
        unlink(file->path.text);
        file->finished = true;
    }
}
