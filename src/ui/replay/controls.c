#include "ui/replay.h"

#include "base/memory.h"

static const struct {
    const char *name;
    int32_t quarters;
} SPEEDS[] = {{"1/4x", 1}, {"1/2x", 2}, {"1x", 4},   {"2x", 8},
              {"4x", 16},  {"8x", 32},  {"16x", 64}, {"64x", 256}};

enum { NORMAL_SPEED = 2, LEAP = 50, SHORTEST_DELAY = 20, SECOND_DIGIT_WITHIN = 1000 };

Replay replay_start(const Moment *moments, int32_t length) {
    return (Replay){.moments = moments, .length = length, .speed = NORMAL_SPEED};
}

const char *replay_speed_name(const Replay *replay) {
    return SPEEDS[replay->speed].name;
}

static int32_t last_frame(const Replay *replay) {
    return replay->length - 1;
}

static void go_to(Replay *replay, int32_t frame) {
    replay->at = clamp32(frame, 0, last_frame(replay));
}

static void step(Replay *replay, int32_t frames) {
    replay->paused = true;
    go_to(replay, replay->at + frames);
}

/* The first frame at this depth or below; the last frame if the run never got there. */
static int32_t arrival(const Replay *replay, int32_t depth) {
    int32_t frame = 0;
    while (frame < last_frame(replay) && replay->moments[frame].depth < depth)
        frame++;
    return frame;
}

/* Goes to the start of this level, or from near there to the start of the one before. */
static void go_back_a_level(Replay *replay) {
    enum { NEAR_START = 5 };
    const int32_t earlier = max32(0, replay->at - (replay->paused ? 1 : NEAR_START));
    go_to(replay, arrival(replay, replay->moments[earlier].depth));
}

/* "1" goes to level 1 at once, and a "2" soon after makes that 12. */
static void go_to_typed_level(Replay *replay, Key key, Key before) {
    int32_t depth = (int32_t)key.code - '0';
    if (before.code == '1' && key.time - before.time < SECOND_DIGIT_WITHIN &&
        10 + depth <= replay->moments[last_frame(replay)].depth)
        depth += 10;
    else
        replay->digit = key;
    go_to(replay, arrival(replay, depth));
}

static void click(Replay *replay, Point at) {
    const Rect track = replay->track;
    if (rect_contains(track, at))
        go_to(replay, (int32_t)((int64_t)(at.x - track.x) * last_frame(replay) /
                                max32(1, track.width - 1)));
    else
        replay->paused = !replay->paused;
}

static bool is_at_its_end(const Replay *replay) {
    return replay->at == (replay->rewinding ? 0 : last_frame(replay));
}

static void play_or_pause(Replay *replay) {
    const bool finished = replay->at == last_frame(replay) && !replay->rewinding;
    replay->paused = !replay->paused && !finished;
    replay->rewinding = false;
    if (finished)
        replay->at = 0;
}

static void change_speed(Replay *replay, int32_t by) {
    replay->speed = clamp32(replay->speed + by, 0, COUNT_OF(SPEEDS) - 1);
}

/* Several keys do each thing; this gives the one that the help page names first. */
static uint32_t usual_key(uint32_t code) {
    static const uint32_t aliases[][2] = {
        {CODE_RIGHT, '.'},   {'l', '.'},       {CODE_WHEEL_DOWN, '.'},
        {CODE_LEFT, ','},    {'h', ','},       {CODE_WHEEL_UP, ','},
        {CODE_UP, '+'},      {'k', '+'},       {'=', '+'},
        {CODE_DOWN, '-'},    {'j', '-'},       {CODE_PAGE_DOWN, '>'},
        {CODE_PAGE_UP, '<'}, {CODE_HOME, 'g'}, {CODE_END, 'G'},
        {CODE_ENTER, ' '},   {'p', ' '},       {CODE_ESCAPE, 'q'},
        {'Q', 'q'},
    };
    for (int32_t i = 0; i < COUNT_OF(aliases); i++)
        if (aliases[i][0] == code)
            return aliases[i][1];
    return code;
}

static void obey(Replay *replay, uint32_t code) {
    switch (code) {
    case ' ':
        play_or_pause(replay);
        break;
    case '.':
    case ',':
        step(replay, code == '.' ? 1 : -1);
        break;
    case ']':
    case '[':
        go_to(replay, replay->at + (code == ']' ? LEAP : -LEAP));
        break;
    case '+':
    case '-':
        change_speed(replay, code == '+' ? 1 : -1);
        break;
    case 'r':
        replay->rewinding = !replay->rewinding || replay->paused;
        replay->paused = false;
        break;
    case '>':
        go_to(replay, arrival(replay, replay->moments[replay->at].depth + 1));
        break;
    case '<':
        go_back_a_level(replay);
        break;
    case 'g':
    case 'G':
        go_to(replay, code == 'g' ? 0 : last_frame(replay));
        break;
    case 'b':
        replay->bar_hidden = !replay->bar_hidden;
        break;
    default:
        break;
    }
}

bool replay_press(Replay *replay, Key key) {
    const uint32_t code = usual_key(key.code);
    const Key before = replay->digit;
    replay->digit = (Key){0};
    if (replay->helping || code == '?') {
        replay->helping = !replay->helping;
        return key.code != 'q';
    }
    if (code >= '0' && code <= '9')
        go_to_typed_level(replay, key, before);
    else if (code == CODE_CLICK)
        click(replay, key.at);
    else
        obey(replay, code);
    return code != 'q';
}

/* The next frame to show, and how long until then. Frames that would flash by are passed over. */
static int32_t next_frame(const Replay *replay, int32_t *delay) {
    Replay ahead = *replay;
    int32_t recorded = 0;
    do {
        const int32_t from = ahead.at;
        go_to(&ahead, from + (replay->rewinding ? -1 : 1));
        recorded += replay->moments[max32(from, ahead.at)].pause;
        *delay = recorded * SPEEDS[NORMAL_SPEED].quarters / SPEEDS[replay->speed].quarters;
    } while (*delay < SHORTEST_DELAY && !is_at_its_end(&ahead));
    return ahead.at;
}

int32_t replay_delay(const Replay *replay) {
    int32_t delay = REPLAY_STILL;
    if (!replay->paused && !replay->helping && !is_at_its_end(replay))
        next_frame(replay, &delay);
    return delay;
}

void replay_tick(Replay *replay) {
    replay->at = next_frame(replay, &(int32_t){0});
    replay->paused = replay->rewinding && is_at_its_end(replay);
}
