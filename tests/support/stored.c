#include "support/stored.h"

#include "store/disk.h"
#include "store/recording.h"
#include "test.h"
#include "ui/screen.h"
#include "ui/words/sentences.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_COMMANDS = 50000, MOST_SEEDS = 200 };

static LIST(char *) kept;

void stored_new(Save *save, uint64_t seed) {
    Events events;
    *save = (Save){.origin = {"1-20270102-0a", 1798848000, "1.0.0", 1}};
    save->game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    tell_events(&save->journal, game_view(save->game), &events);
}

void stored_apply(Game *game, Journal *journal, Command command, Events *events) {
    if (game_apply(game, command, events) == ACCEPTED)
        tell_events(journal, game_view(game), events);
}

Command stored_any_command(Rng *rng, const View *view) {
    if (view->offer_count > 0 && rng_percent(rng, 20))
        return view->offers[rng_below(rng, view->offer_count)].command;
    Command command = {.type = (CommandType)rng_below(rng, COMMAND_ABANDON), .target = view->at};
    command.direction = (Direction)rng_below(rng, DIRECTIONS);
    command.slot = rng_below(rng, PACK_SLOTS);
    command.target.x += rng_between(rng, -3, 3);
    command.target.y += rng_between(rng, -3, 3);
    if (view->sighting_count > 0 && rng_percent(rng, 50))
        command.target = view->sightings[0].at;
    return command;
}

SavedRun *stored_open(uint64_t seed) {
    Events events;
    Failure failure;
    SavedRun *run = run_open(&(Seed){.value = seed}, (Start){0}, &events, &failure);
    CHECK_THAT(run != NULL, "%s", failure.text);
    tell_events(run_journal(run), stored_view(run), &events);
    stored_record(run);
    return run;
}

const View *stored_view(SavedRun *run) {
    return game_view(run_game(run));
}

void stored_close(SavedRun *run) {
    Failure failure;
    CHECK_THAT(run_close(run, &failure), "%s", failure.text);
}

void stored_record(SavedRun *run) {
    static Canvas canvas;
    screen_draw(stored_view(run), run_journal(run), (Size){RECORDING_WIDTH, RECORDING_HEIGHT},
                &canvas);
    run_record(run, &canvas);
}

static void apply_and_record(SavedRun *run, Command command) {
    Events events;
    const View before = *stored_view(run);
    stored_apply(run_game(run), run_journal(run), command, &events);
    tally_count_turn(run_tally(run), &(PlayedTurn){&before, stored_view(run), command, &events});
    stored_record(run);
}

void stored_do(SavedRun *run, CommandType type) {
    apply_and_record(run, (Command){.type = type});
    run_save(run);
}

void stored_play(SavedRun *run, Policy policy, int32_t depth) {
    const View *view = stored_view(run);
    Bot *bot = bot_new(policy);
    for (int32_t i = 0; view->level.depth < depth && !phase_is_over(view->phase); i++) {
        CHECK(i < MOST_COMMANDS);
        apply_and_record(run, bot_choose(bot, view));
    }
    bot_free(bot);
}

static bool is_won(uint64_t seed) {
    Events events;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    for (int32_t i = 0; i < MOST_COMMANDS && !phase_is_over(view->phase); i++)
        game_apply(game, bot_choose(bot, view), &events);
    const bool won = view->phase == PHASE_WON;
    bot_free(bot);
    game_free(game);
    return won;
}

uint64_t stored_winning_seed(uint64_t from) {
    for (uint64_t seed = from; seed < from + MOST_SEEDS; seed++)
        if (is_won(seed))
            return seed;
    FAIL("the careful bot won none of %d runs", MOST_SEEDS);
}

Slice stored_read(const char *path) {
    Bytes bytes = {0};
    CHECK_THAT(disk_read(path, &bytes), "cannot read %s", path);
    LIST_PUSH(bytes, '\0');
    LIST_PUSH(kept, bytes.items);
    return (Slice){bytes.items, bytes.items + bytes.count - 1};
}

void stored_write(const char *path, Slice contents) {
    FILE *file = disk_make_way(path) ? fopen(path, "wb") : NULL;
    CHECK_THAT(file != NULL, "cannot write %s", path);
    fwrite(contents.start, 1, slice_size(contents), file);
    CHECK(fclose(file) == 0);
}

Slice stored_text(const char *text) {
    return (Slice){text, text + strlen(text)};
}

static bool is_any(const char *name) {
    return name[0] != '\0';
}

int32_t stored_count(const char *folder) {
    Entries files;
    CHECK(disk_list(folder, is_any, &files));
    free(files.items);
    return files.count;
}

int32_t stored_scores(Phase phase) {
    Scores scores;
    CHECK(scores_load(&scores, &(Failure){0}));
    int32_t count = 0;
    for (int32_t i = 0; i < scores.runs.count; i++)
        count += scores.runs.items[i].phase == phase;
    free(scores.runs.items);
    return count;
}

const char *stored_picture(const Canvas *canvas) {
    static char text[(RECORDING_WIDTH + 1) * RECORDING_HEIGHT + 32];
    CHECK(canvas->size.width == RECORDING_WIDTH && canvas->size.height == RECORDING_HEIGHT);
    char *end = text;
    uint32_t sum = 0;
    for (int32_t i = 0; i < size_area(canvas->size); i++) {
        const Cell cell = canvas->cells[i];
        const uint32_t parts[] = {cell.glyph.unicode, cell.ink.fore, cell.ink.back, cell.ink.basic,
                                  cell.ink.style};
        for (int32_t part = 0; part < COUNT_OF(parts); part++)
            sum = sum * 65599 + parts[part];
        *end++ = (char)cell.glyph.ascii;
        if (i % RECORDING_WIDTH == RECORDING_WIDTH - 1)
            *end++ = '\n';
    }
    snprintf(end, 32, "%08" PRIx32 "\n", sum);
    return text;
}
