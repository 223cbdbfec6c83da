/* `make keep`: writes files in the present formats to tests/store/kept/, for all time. */
#include "store/formats.h"
#include "store/record.h"
#include "store/recording.h"
#include "store/timeline/format.h"
#include "support/deaths.h"
#include "support/stored.h"
#include "test.h"
#include "ui/screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static Path kept_path(const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "tests/store/kept/%d-%d-%d-%d/%s", SAVE_VERSION,
             RECORDING_VERSION, SCORES_VERSION, RECORD_VERSION, name);
    return path;
}

static void keep(const char *name, Slice contents) {
    stored_write(kept_path(name).text, contents);
    printf("%s\n", kept_path(name).text);
}

static void keep_recording(SavedRun *run) {
    Canvas last = {0};
    Path path;
    screen_draw(stored_view(run), run_journal(run), (Size){RECORDING_WIDTH, RECORDING_HEIGHT},
                &last);
    CHECK(recording_find(&stored_view(run)->seed, &path));
    keep("run.replay", stored_read(path.text));
    keep("run.replay.txt", stored_text(stored_picture(&last)));
    canvas_free(&last);
}

static void play_until(SavedRun *run, int32_t depth) {
    stored_play(run, POLICY_CAREFUL, depth);
    run_save(run);
}

/* A level that is partly explored has more to keep than a fresh one. */
static void keep_save(SavedRun *run, const char *name) {
    const View *view = stored_view(run);
    Bot *bot = bot_new(POLICY_CAREFUL);
    Events events;
    for (int32_t i = 0; (i < 60 || view->sighting_count == 0) && !phase_is_over(view->phase); i++)
        stored_apply(run_game(run), run_journal(run), bot_choose(bot, view), &events);
    bot_free(bot);
    EACH_KIND(kind)
        run_tally(run)->new_kinds[kind] = run_tally(run)->taught[kind] = view->hero.met[kind];
    run_save(run);
    keep(name, stored_read(data_path("saves/%" PRIu64 ".save", view->seed.value).text));
}

TEST(keep_the_present_formats) {
    CHECK_THAT(access(kept_path("").text, F_OK) != 0, "%s is kept already", kept_path("").text);
    SavedRun *run = stored_open(42);
    play_until(run, 3);
    keep_recording(run);
    stored_do(run, COMMAND_ABANDON);
    stored_close(run);

    /* A bot that is stopped and started plays differently, so it gets the health to win anyway. */
    run = stored_open(stored_winning_seed(1));
    run_game(run)->actors[PLAYER].health = run_game(run)->actors[PLAYER].max_health = 500;
    game_refresh(run_game(run));
    play_until(run, 5);
    keep_save(run, "laundry.save");
    play_until(run, 11);
    keep_save(run, "registry.save");
    play_until(run, LAST_DEPTH + 1);
    stored_close(run);

    Play *play = death_play(42, POLICY_RECKLESS);
    keep("death.timeline", stored_read(timeline_path(run_origin(play->run)->name).text));
    death_close(play);
    CHECK(record_keep_lessons(lesson_bit(1) | lesson_bit(3)));
    keep("scores", stored_read(scores_path().text));
    keep("record", stored_read(record_path().text));
}
