#include "store/recording/format.h"

#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>

static const Size SCREEN = {RECORDING_WIDTH, RECORDING_HEIGHT};

static Recorder recorder;
static Bytes file;
static LIST(Canvas) shown;
static LIST(int32_t) ends; /* of each frame in the file */
static Failure failure;

static void scribble(Canvas *canvas, Rng *rng, int32_t strokes) {
    for (; strokes > 0; strokes--) {
        Rect area = {.height = 1};
        area.x = rng_below(rng, RECORDING_WIDTH);
        area.y = rng_below(rng, RECORDING_HEIGHT);
        area.width = rng_between(rng, 1, 9);
        const int32_t look = rng_below(rng, rng_percent(rng, 50) ? 20 : 20000);
        canvas_fill(canvas, area,
                    (Glyph){(uint16_t)(0x2500 + look % 100), (uint8_t)('!' + look % 90)},
                    (Ink){(uint8_t)(16 + look % 239), (uint8_t)(16 + look % 13),
                          (uint8_t)(look % BASIC_COUNT), (uint8_t)(look % 16)});
    }
}

/* Frame n has turn n. Now and then, `wild` changes most of the picture. */
static void record_scribbles(int32_t frames, bool wild) {
    Rng rng = rng_stream(5, "scribbles", frames);
    recording_add_heading(&file);
    for (int32_t i = 0; i < frames; i++) {
        Canvas canvas = {0};
        canvas_reset(&canvas, SCREEN);
        if (i > 0)
            memcpy(canvas.cells, shown.items[i - 1].cells, FRAME_CELLS * sizeof(Cell));
        scribble(&canvas, &rng, wild && i % 40 == 7 ? 2000 : 1);
        canvas_printf(&canvas, (Point){0, 0}, INK_PLAIN, "%d", i);
        const Moment moment = {i, 1 + i / 100, {3, 4}, i * 10};
        CHECK(recorder_add(&recorder, &canvas, moment));
        CHECK(!recorder_add(&recorder, &canvas, moment));
        LIST_PUSH(shown, canvas);
        LIST_PUSH(ends, file.count + recorder.frames.count);
    }
    bytes_add(&file, recorder.frames.items, (size_t)recorder.frames.count);
}

static void check_frame(Recording *recording, int32_t index) {
    const Cell *got = recording_frame(recording, index)->cells;
    const Cell *want = shown.items[recording_moments(recording)[index].turn].cells;
    for (int32_t i = 0; i < FRAME_CELLS; i++)
        CHECK(got[i].glyph.unicode == want[i].glyph.unicode &&
              got[i].glyph.ascii == want[i].glyph.ascii &&
              memcmp(&got[i].ink, &want[i].ink, sizeof(Ink)) == 0);
}

static Recording *parse(int32_t length) {
    return recording_parse(file.items, (size_t)length, "it", &failure);
}

TEST(every_frame_comes_back_in_any_order) {
    record_scribbles(600, true);
    Recording *recording = parse(file.count);
    CHECK(recording && !recording_has_gaps(recording));
    CHECK_INT(recording_length(recording), 600);
    Rng rng = rng_stream(1, "seeks", 0);
    for (int32_t i = 0; i < 600; i++)
        check_frame(recording, i);
    for (int32_t i = 0; i < 200; i++)
        check_frame(recording, rng_below(&rng, 600));
    const Moment moment = recording_moments(recording)[30];
    CHECK(moment.turn == 30 && moment.depth == 1 && moment.focus.y == 4 && moment.pause == 300);
    recording_free(recording);
}

TEST(a_recording_cut_anywhere_plays_up_to_the_cut) {
    record_scribbles(test_cases(40, 600), false);
    for (int32_t length = 0, whole = 0; length < file.count; length++) {
        whole += ends.items[whole] == length;
        Recording *recording = parse(length);
        CHECK_INT(recording ? recording_length(recording) : 0, whole);
        if (recording) {
            CHECK_INT(recording_has_gaps(recording), length != ends.items[whole - 1]);
            check_frame(recording, whole - 1);
        }
        recording_free(recording);
    }
}

TEST(a_damaged_recording_shows_no_wrong_frame_and_goes_on_at_the_next_key_frame) {
    record_scribbles(600, false);
    Rng rng = rng_stream(1, "flips", 0);
    for (int32_t i = 0; i < test_cases(150, 20000); i++) {
        char *byte = &file.items[rng_between(&rng, sizeof RECORDING_HEADING + 1, file.count - 1)];
        const char was = *byte;
        *byte = (char)(was ^ rng_between(&rng, 1, 255));
        Recording *recording = parse(file.count);
        CHECK(recording && recording_has_gaps(recording));
        CHECK(recording_length(recording) >= 600 - 256 && recording_length(recording) < 600);
        for (int32_t frame = i % 97; frame < recording_length(recording); frame += 97)
            check_frame(recording, frame);
        recording_free(recording);
        *byte = was;
    }
}

TEST(any_one_bad_byte_in_the_heading_loses_no_frame) {
    record_scribbles(5, false);
    for (int32_t at = 0; at < (int32_t)strlen("raydelve recording 1\n"); at++) {
        const char was = file.items[at];
        for (int32_t flip = 1; flip <= UINT8_MAX; flip++) {
            file.items[at] = (char)(was ^ flip);
            Recording *recording = parse(file.count);
            CHECK_THAT(recording != NULL, "byte %d: %s", at, failure.text);
            CHECK_INT(recording_length(recording), 5);
            check_frame(recording, 4);
            recording_free(recording);
        }
        file.items[at] = was;
    }
}

TEST(a_recording_cannot_send_control_characters) {
    Canvas canvas = {0};
    canvas_reset(&canvas, SCREEN);
    canvas.cells[0] = (Cell){{0x9B, '\033'}, {1, 2, 200, 0xFF}};
    recording_add_heading(&recorder.frames);
    recorder_add(&recorder, &canvas, (Moment){0});
    canvas_free(&canvas);
    file = recorder.frames;
    Recording *recording = parse(file.count);
    const Cell cell = recording_frame(recording, 0)->cells[0];
    CHECK(cell.glyph.unicode == '?' && cell.glyph.ascii == '?' && cell.ink.basic < BASIC_COUNT);
    recording_free(recording);
}

TEST(a_recording_has_every_turn_across_resumes_and_a_torn_end) {
    RUN_WITH_INPUT("wait\nwait\n", "42", "--plain");
    CHECK_INT(program_shell("printf torn | tee -a data/raydelve/recordings/*").status, 0);
    RUN_WITH_INPUT("explore\nexplore\n", "42", "--plain");
    CHECK_INT(stored_count("recordings"), 1);
    Path path;
    CHECK(recording_find(NULL, &path));
    Recording *recording = recording_open(path.text, &failure);
    int32_t turn = 0;
    for (int32_t i = 0; i < recording_length(recording); i++) {
        const int32_t next = recording_moments(recording)[i].turn;
        CHECK(next == turn || next == turn + 1);
        turn = next;
    }
    recording_free(recording);
    SavedRun *run = stored_open(42);
    CHECK(turn > 2 && turn == stored_view(run)->turn);
    stored_close(run);
}

/* Each picture in the seed's recording, one after another. */
static void add_pictures(uint64_t seed, Bytes *pictures) {
    Path path;
    CHECK(recording_find(&(Seed){.value = seed}, &path));
    Recording *recording = recording_open(path.text, &failure);
    for (int32_t i = 0; i < recording_length(recording); i++)
        bytes_add_text(pictures, stored_picture(recording_frame(recording, i)));
    LIST_PUSH(*pictures, '\0');
    recording_free(recording);
}

/* At 80x24 the recording takes the frames that were drawn for the player. */
TEST(a_recording_is_the_same_whatever_the_window) {
    static const Size windows[] = {{80, 24}, {100, 30}};
    Bytes pictures[2] = {0};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Pty *pty = pty_start((PtyCall){.arguments = PTY_WORDS("42"), .size = windows[i]});
        pty_expect(pty, "Turn 0");
        for (const char *key = ".ii.??lhxq"; *key; key++) {
            pty_type(pty, (char[]){*key, '\0'});
            pty_settle(pty);
        }
        CHECK_INT(pty_finish(pty), 0);
        pty_free(pty);
        add_pictures(42, &pictures[i]);
        CHECK_INT(program_shell("rm -r data").status, 0);
    }
    CHECK_HAS(pictures[0].items, "Turn 2");
    CHECK_TEXT(pictures[0].items, pictures[1].items);
    free(pictures[0].items);
    free(pictures[1].items);
}

TEST(replay_finds_the_run_played_last_or_a_seed_and_says_why_if_it_cannot) {
    CHECK_REFUSED(RUN("replay"), 1, "no run is recorded yet");
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    RUN("77", "--plain");
    Path path;
    CHECK(recording_find(NULL, &path));
    CHECK_HAS(path.text, "/42-");
    CHECK(recording_find(&(Seed){.value = 77}, &path));
    CHECK_HAS(path.text, "/77-");
    CHECK_INT(RUN("replay", "77", "-o", "run.cast").status, 0);
    RUN("--seed", "red dragon", "--plain");
    CHECK_INT(RUN("replay", "Red Dragon", "--format", "cast").status, 0);
    CHECK_TEXT(RUN("replay", "--seed", "red dragon", "--format", "cast").out,
               RUN("replay", "Red Dragon", "--format", "cast").out);
    CHECK_INT(RUN("replay", "--seed", "red dragon", "--format", "cast").status, 0);
    CHECK_REFUSED(RUN("replay", "--seed", "blue dragon"), 1, "no run on seed blue dragon");
    CHECK_REFUSED(RUN("replay", "7"), 1, "no run on seed 7");
    CHECK_REFUSED(RUN("replay"), 1, "-o FILE.cast");
    CHECK_REFUSED(RUN("replay", "absent"), 1, "No such file");
    CHECK_REFUSED(RUN("replay", "data"), 1, "directory");
    CHECK_REFUSED(RUN("replay", "/dev/zero"), 1, "not an ordinary file");
    CHECK_REFUSED(RUN("replay", "run.cast"), 1, "not a recording");
    folder_write("later", "raydelve recording 2\n");
    CHECK_REFUSED(RUN("replay", "later"), 1, "newer version");
    folder_write("empty", "raydelve recording 1\n");
    CHECK_REFUSED(RUN("replay", "empty", "-o", "run.cast"), 1, "no whole frame");
    CHECK_HAS(folder_read("run.cast"), "{\"version\":2,\"width\":80,\"height\":24,");
}

/* The text of each output event, as a terminal would get it. */
static void unwrap_cast(const char *cast, Bytes *out) {
    for (const char *at = cast; (at = strstr(at, ",\"o\",\"")) != NULL;)
        for (at += strlen(",\"o\",\""); *at != '"'; at++) {
            const bool escape = strncmp(at, "\\u001b", 6) == 0;
            const int control = *at != '\\' ? 0 : at[1] == 'r' ? '\r' : at[1] == 'n' ? '\n' : 0;
            at += escape ? 5 : *at == '\\';
            LIST_PUSH(*out, (char)(escape ? '\033' : control ? control : *at));
        }
    LIST_PUSH(*out, '\0');
}

TEST(an_asciicast_leaves_a_terminal_showing_the_last_frame_above_a_clear_row) {
    SavedRun *run = stored_open(42);
    stored_play(run, POLICY_CAREFUL, 2);
    stored_close(run);
    const char *cast = RUN("replay", "--format", "cast").out;
    CHECK_HAS(cast, "\"m\",\"Depth 2\"]\n");
    unwrap_cast(cast, &file);
    folder_write("raw", file.items);
    Path path;
    snprintf(path.text, sizeof path.text, "%s/raw", test_folder());
    Pty *pty = pty_start((PtyCall){.program = "cat", .arguments = PTY_WORDS(path.text)});
    CHECK_INT(pty_finish(pty), 0);

    CHECK(recording_find(NULL, &path));
    Recording *recording = recording_open(path.text, &failure);
    const Canvas *last = recording_frame(recording, recording_length(recording) - 1);
    for (int32_t i = 0; i < FRAME_CELLS; i++) {
        const PtyCell cell = pty_cell(pty, grid_point(SCREEN, i));
        const int32_t below = i + SCREEN.width;
        CHECK_INT(cell.character, below < FRAME_CELLS ? last->cells[below].glyph.unicode : ' ');
    }
    recording_free(recording);
    pty_free(pty);
}
