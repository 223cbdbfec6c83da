/* Files that past releases wrote, which must always open, whole. `make keep` adds a set. */
#include "store/formats.h"
#include "store/record/format.h"
#include "store/recording.h"
#include "store/scores/file.h"
#include "store/timeline/format.h"
#include "support/program.h"
#include "support/stored.h"
#include "test.h"

#include <glob.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static Save save;
static Bytes rewritten;

static void for_each_kept(const char *name, void (*check)(const char *path)) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "tests/store/kept/*/%s", name);
    glob_t found;
    CHECK(glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check(found.gl_pathv[i]);
    globfree(&found);
}

/* Whetstones are checked apart. The rules no longer use random state, or the way that a room was
 * left. Version 1 wrote every status, even with no turns left. */
static bool is_not_rewritten(const char *field) {
    static const char *const starts[] = {
        "checksum=", "version=",  "edge=",  "whettings=",  "random=",
        "left_by=",  "stunned=0", "held=0", "distracted=0"};
    for (int32_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(field, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

/* Sets are written in the order of the kinds, which is free to change. */
static void check_set(char *wanted) {
    char *members = strchr(wanted, '=') + 1, key[16], *rest = NULL;
    snprintf(key, sizeof key, "\t%.*s", (int)(members - wanted), wanted);
    const char *found = strstr(rewritten.items, key);
    CHECK_THAT(found && strcspn(found + 1, "\t") == strlen(wanted), "%s was lost", wanted);
    for (char *member = strtok_r(members, ",", &rest); member; member = strtok_r(NULL, ",", &rest))
        CHECK(strstr(found, member) &&
              strstr(found, member) < found + 1 + strcspn(found + 1, "\t"));
}

/* Written again, the file must have every old field in the old order, though it may have more. */
static void check_nothing_lost(Slice old) {
    LIST_PUSH(rewritten, '\0');
    const char *rest = rewritten.items;
    while (old.start < old.end) {
        Slice line = slice_take(&old, '\n');
        bool is_ox = false;
        for (slice_take(&line, '\t'); line.start < line.end;) {
            const Slice field = slice_take(&line, '\t');
            char *wanted = strndup(field.start, slice_size(field));
            is_ox |= strcmp(wanted, "kind=frozen ox") == 0;
            if (strncmp(wanted, "met=", 4) == 0 || strncmp(wanted, "owns=", 5) == 0)
                check_set(wanted);
            else if (is_ox && strcmp(wanted, "cooldown=9") == 0) /* its warmth is a status now */
                CHECK(strstr(rewritten.items, "\twarm=20\t"));
            else if (!is_not_rewritten(wanted))
                rest = strstr(rest, wanted);
            CHECK_THAT(rest != NULL, "%s was lost", wanted);
            free(wanted);
        }
    }
}

static void play_on(int32_t most_commands) {
    static Events events;
    const View *view = game_view(save.game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    for (int32_t i = 0; i < most_commands && !phase_is_over(view->phase); i++)
        game_apply(save.game, bot_choose(bot, view), &events);
    bot_free(bot);
}

static void check_save(const char *path) {
    const Slice old = stored_read(path);
    CHECK_THAT(save_decode(&save, old) == SAVE_SOUND, "%s does not load", path);
    save_encode(&save, &rewritten);
    /* Sight is worked out afresh, so the remembered spots, which end the legend, may differ. */
    check_nothing_lost((Slice){old.start, strstr(old.start, "\nspot\tground=unknown")});
    check_nothing_lost((Slice){strstr(old.start, "\njournal\t"), old.end});
    const View *view = game_view(save.game);
    const char *edge = strstr(old.start, "\tedge=");
    if (edge)
        CHECK_INT(view->hero.whetstones, strtol(edge + strlen("\tedge="), NULL, 10));
    const char *halves = strstr(old.start, "\twhettings=");
    if (halves)
        CHECK_INT(view->hero.whetstones,
                  (strtol(halves + strlen("\twhettings="), NULL, 10) + 1) / 2);
    const int32_t turn = view->turn;
    play_on(50);
    CHECK(view->turn > turn);
    game_free(save.game);
}

static void check_scores(const char *path) {
    Slice text = stored_read(path);
    Score score;
    ScoreLists lists;
    rewritten.count = 0;
    for (Slice line; take_tidy_line(&text, &line);) {
        CHECK(score_decode(line, &score, &lists) == SAVE_SOUND);
        score_encode(score, &lists, &rewritten);
    }
    CHECK(rewritten.count > 0);
    check_nothing_lost(stored_read(path));
}

static void check_record(const char *path) {
    StoredRecord stored = {0};
    CHECK(record_decode(&stored, stored_read(path)) == SAVE_SOUND);
    CHECK(stored.record.totals.all.wins > 0 && record_feats_earned(&stored.record) > 0);
    record_encode(&stored, &rewritten);
    check_nothing_lost(stored_read(path));
    record_free(&stored.record);
}

static void check_recording(const char *path) {
    Failure failure;
    Recording *recording = recording_open(path, &failure);
    CHECK_THAT(recording && !recording_has_gaps(recording), "%s does not play", path);
    Path picture;
    snprintf(picture.text, sizeof picture.text, "%s.txt", path);
    CHECK_TEXT(stored_picture(recording_frame(recording, recording_length(recording) - 1)),
               stored_read(picture.text).start);
    recording_free(recording);
}

/* Where its commands lead depends on the rules, so they are only read. */
static void check_timeline(const char *path) {
    const Slice old = stored_read(path);
    Timeline timeline = {0};
    CHECK_THAT(timeline_decode(&timeline, old), "%s does not load", path);
    rewritten.count = 0;
    for (int32_t i = 0; i < timeline.commands.count; i++)
        timeline_encode_command(timeline.commands.items[i], &rewritten);
    CHECK(rewritten.count > 0);
    check_nothing_lost((Slice){strstr(old.start, "\ncommand\t"), old.end});
    timeline_free(&timeline);
}

TEST(kept_saves_load_whole_and_play_on) {
    for_each_kept("*.save", check_save);
}

TEST(kept_scores_are_read_whole) {
    for_each_kept("scores", check_scores);
}

TEST(kept_records_are_read_whole) {
    for_each_kept("record", check_record);
}

TEST(kept_recordings_play_to_their_last_frame) {
    for_each_kept("*.replay", check_recording);
}

TEST(kept_timelines_are_read_whole) {
    for_each_kept("*.timeline", check_timeline);
}

TEST(the_present_formats_are_kept) {
    char path[64];
    snprintf(path, sizeof path, "tests/store/kept/%d-%d-%d-%d/record", SAVE_VERSION,
             RECORDING_VERSION, SCORES_VERSION, RECORD_VERSION);
    CHECK(slice_size(stored_read(path)) > 0);
}

static void check_run_ends(const char *path) {
    CHECK(save_decode(&save, stored_read(path)) == SAVE_SOUND);
    const View *view = game_view(save.game);
    play_on(20000);
    CHECK_THAT(phase_is_over(view->phase), "%s is stuck at depth %d", path, view->level.depth);
    game_free(save.game);
}

TEST(kept_saves_can_be_played_to_an_end) {
    for_each_kept("*.save", check_run_ends);
}

static void check_says_once_that_the_rules_changed(const char *path) {
    CHECK(save_decode(&save, stored_read(path)) == SAVE_SOUND);
    const uint64_t seed = save.game->seed.value;
    game_free(save.game);
    if (save.read_version == SAVE_VERSION)
        return;
    CHECK_INT(program_shell("rm -rf data/raydelve/saves").status, 0);
    stored_write(data_path("saves/%" PRIu64 ".save", seed).text, stored_read(path));
    SavedRun *run = stored_open(seed);
    const char *notice = run_take_notice(run);
    CHECK_THAT(notice && strstr(notice, "The rules have changed"), "%s says nothing", path);
    stored_close(run);
    run = stored_open(seed);
    CHECK(run_was_resumed(run) && !run_take_notice(run));
    stored_close(run);
}

TEST(a_run_from_an_earlier_release_says_once_that_the_rules_have_changed) {
    for_each_kept("*.save", check_says_once_that_the_rules_changed);
}

static const View *open_kept(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "tests/store/kept/%s.save", name);
    CHECK(save_decode(&save, stored_read(path)) == SAVE_SOUND);
    return game_view(save.game);
}

TEST(a_first_release_fight_keeps_its_marked_squares) {
    const View *view = open_kept("1-1-1/fight");
    CHECK(view_spot(view, view->at).flags & SPOT_MARKED);
    CHECK(view->sightings[0].winding_up);
    game_free(save.game);
}

/* The bot is kept alive, so that this says nothing of how well it fights. */
TEST(an_earlier_run_can_be_won_with_the_plumbwright_asleep_or_in_mid_fight) {
    static const char *const names[] = {"1-1-1/last-level", "1-1-1/plumbwright",
                                        "2-1-1/plumbwright"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        const View *view = open_kept(names[i]);
        CHECK(view->level.depth == LAST_DEPTH && !hero_has_prize(&view->hero));
        save.game->actors[PLAYER].health = save.game->actors[PLAYER].max_health = 1000;
        game_refresh(save.game);
        play_on(3000);
        CHECK(view->phase == PHASE_WON && view->falls.begun);
        game_free(save.game);
    }
}

TEST(a_first_release_run_that_holds_the_plumb_can_be_won) {
    const View *view = open_kept("1-1-1/plumb");
    play_on(1000);
    CHECK_INT(view->phase, PHASE_WON);
    game_free(save.game);
}

TEST(a_second_release_escape_goes_on_and_can_be_won) {
    const View *view = open_kept("2-1-1/escape");
    CHECK(view->falls.begun && hero_has_prize(&view->hero));
    play_on(1000);
    CHECK_INT(view->phase, PHASE_WON);
    game_free(save.game);
}

TEST(a_second_release_run_keeps_its_ally_and_its_choice) {
    CHECK_INT(open_kept("2-1-1/ally")->ally_count, 1);
    game_free(save.game);

    static Events events;
    const View *view = open_kept("2-1-1/choosing");
    const Kind relic = view->choices[0];
    CHECK_INT(game_apply(save.game, (Command){.type = COMMAND_CHOOSE}, &events), ACCEPTED);
    CHECK(hero_owns(&view->hero, relic));
    game_free(save.game);
}

TEST(a_first_release_run_is_taught_the_tools_on_its_next_turn) {
    static Events events;
    open_kept("1-1-1/plumbwright");
    CHECK_INT(game_apply(save.game, (Command){.type = COMMAND_WAIT}, &events), ACCEPTED);
    int32_t taught = 0;
    for (const Event *event = events.items; event < events.items + events.count; event++)
        taught += event->type == EVENT_FIRST_SIGHT && category_of(event->what) == CATEGORY_TOOL;
    CHECK_INT(taught, 2);
    game_free(save.game);
}
