#include "keyboard.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { ESC = 0x1b, BEL = 0x07, DEL = 0x7f, CTRL_L = 0x0c };
enum { ESCAPE_MS = 25, TAIL_MS = 150, PASTE_GAP_MS = 2000 };

/* Our own curses key numbers, above any that a terminal's entry may add. */
enum { PASTE_BEGINS = 0x4000, PASTE_ENDS, FIRST_SPELLING };

enum { MAX_SPELLINGS = 6, MAX_NUMBERS = 3 };

/* Terminal entries leave some of these out and disagree over the keypad, so they are given here. */
static const struct {
    uint32_t code;
    bool shift;
    int numbers[MAX_NUMBERS];             /* as curses reports the key */
    const char *spellings[MAX_SPELLINGS]; /* as terminals send it, after an Esc */
} KEYS[] = {
    {CODE_UP, false, {KEY_UP}, {"[A", "OA"}},
    {CODE_DOWN, false, {KEY_DOWN}, {"[B", "OB"}},
    {CODE_RIGHT, false, {KEY_RIGHT}, {"[C", "OC"}},
    {CODE_LEFT, false, {KEY_LEFT}, {"[D", "OD"}},
    {CODE_HOME, false, {KEY_HOME}, {"[H", "OH", "[1~", "[7~"}},
    {CODE_END, false, {KEY_END}, {"[F", "OF", "[4~", "[8~"}},
    {CODE_PAGE_UP, false, {KEY_PPAGE}, {"[5~"}},
    {CODE_PAGE_DOWN, false, {KEY_NPAGE}, {"[6~"}},
    {CODE_CENTRE, false, {KEY_BEG, KEY_B2}, {"[E", "OE", "[G", "OG"}},
    {CODE_UP, true, {KEY_SR}, {"[1;2A", "[1;5A", "[a"}},
    {CODE_DOWN, true, {KEY_SF}, {"[1;2B", "[1;5B", "[b"}},
    {CODE_RIGHT, true, {KEY_SRIGHT}, {"[1;2C", "[1;5C", "[c"}},
    {CODE_LEFT, true, {KEY_SLEFT}, {"[1;2D", "[1;5D", "[d"}},
    {CODE_HOME, true, {KEY_SHOME}, {"[1;2H", "[1;5H"}},
    {CODE_END, true, {KEY_SEND}, {"[1;2F", "[1;5F"}},
    {CODE_PAGE_UP, true, {KEY_SPREVIOUS}, {"[5;2~", "[5;5~"}},
    {CODE_PAGE_DOWN, true, {KEY_SNEXT}, {"[6;2~", "[6;5~"}},
    {CODE_ENTER, false, {'\n', '\r', KEY_ENTER}, {"OM"}},
    {CODE_BACKSPACE, false, {'\b', DEL, KEY_BACKSPACE}, {0}},
    {CODE_DELETE, false, {KEY_DC}, {"[3~"}},
    {CODE_TAB, false, {'\t'}, {0}},
    {CODE_TAB, true, {KEY_BTAB}, {"[Z"}},
};

/* In application mode the keypad sends Esc O j to Esc O y for these. */
static const char KEYPAD[] = "*+,-./0123456789";

/* The keys of a Russian or Ukrainian keyboard, each followed by what a US one has there. */
static const char SAME_PLACE[] =
    "йqцwуeкrеtнyгuшiщoзpх[ъ]фaыsвdаfпgрhоjлkдlж;э'яzчxсcмvиbтnьmб,ю.ё`іsї]є'"
    "ЙQЦWУEКRЕTНYГUШIЩOЗPХ{Ъ}ФAЫSВDАFПGРHОJЛKДLЖ:Э\"ЯZЧXСCМVИBТNЬMБ<Ю>Ё~ІSЇ}Є\"";

static void define_sequence(const char *after_escape, int number) {
    char sequence[16] = {ESC};
    strncat(sequence, after_escape, sizeof sequence - 2);
    define_key(sequence, number);
}

void keyboard_start(Keyboard *keyboard, const Settings *settings) {
    /* Reading from a pad never redraws the screen, as reading from a window may. */
    *keyboard = (Keyboard){.window = newpad(1, 1), .keymap = settings->keymap};
    keypad(keyboard->window, TRUE);
    if (!getenv("ESCDELAY"))
        set_escdelay(ESCAPE_MS);
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        for (int32_t j = 0; j < MAX_SPELLINGS && KEYS[i].spellings[j]; j++)
            define_sequence(KEYS[i].spellings[j], FIRST_SPELLING + i);
    for (int32_t i = 0; KEYPAD[i]; i++)
        define_sequence((const char[]){'O', (char)('j' + i), '\0'}, KEYPAD[i]);
    define_sequence("[200~", PASTE_BEGINS);
    define_sequence("[201~", PASTE_ENDS);
    /* Curses blocks after an event that is not in the mask, so ask for all and sift them here. */
    if (settings->mouse && mousemask(ALL_MOUSE_EVENTS, NULL))
        mouseinterval(0);
}

static int next_number(const Keyboard *keyboard, int wait_ms) {
    wtimeout(keyboard->window, wait_ms);
    return wgetch(keyboard->window);
}

/* After Esc [ or Esc O: parameters, then one final byte. */
static void skip_control_sequence(const Keyboard *keyboard) {
    enum { MOUSE_REPORT_BYTES = 3 };
    int byte = next_number(keyboard, TAIL_MS);
    /* Two forms break the rule: an old mouse report, and the Linux console's function keys. */
    for (int extra = byte == 'M' ? MOUSE_REPORT_BYTES : byte == '['; extra > 0; extra--)
        next_number(keyboard, TAIL_MS);
    while (byte >= ' ' && byte < '@')
        byte = next_number(keyboard, TAIL_MS);
}

/* A terminal's report, which ends with a bell or with Esc \. */
static void skip_control_string(const Keyboard *keyboard) {
    int byte = 0;
    while (byte != ERR && byte != BEL && byte != ESC)
        byte = next_number(keyboard, TAIL_MS);
    if (byte == ESC)
        next_number(keyboard, TAIL_MS);
}

/* Decoded here because curses stalls on UTF-8 in the C locale. */
static uint32_t read_character(const Keyboard *keyboard, int first) {
    char bytes[TEXT_CHAR_BYTES + 1] = {(char)first};
    const int32_t length = 1 + (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0);
    for (int32_t i = 1; i < length; i++) {
        const int next = next_number(keyboard, ESCAPE_MS);
        if (next < 0x80 || next >= 0xC0) {
            if (next != ERR)
                ungetch(next);
            return CODE_NONE;
        }
        bytes[i] = (char)next;
    }
    const char *text = bytes;
    const uint32_t character = text_next(&text);
    return text_is_printable(character) ? character : CODE_NONE;
}

/* Curses has found no sequence that it knows. Alt and a key counts as Esc alone. */
static uint32_t read_after_escape(Keyboard *keyboard, int64_t now) {
    const int next = next_number(keyboard, 0);
    if (next == '[' || next == 'O') {
        skip_control_sequence(keyboard);
        return CODE_NONE;
    }
    if (next == ']' || next == 'P' || next == '_' || next == '^' || next == 'X') {
        skip_control_string(keyboard);
        return CODE_NONE;
    }
    if (next == ERR)
        keyboard->escape_until = now + ESCAPE_MS + TAIL_MS;
    else if (next == ESC || next > UINT8_MAX)
        ungetch(next);
    else
        read_character(keyboard, next);
    return CODE_ESCAPE;
}

static Key read_mouse(void) {
    static const struct {
        mmask_t events;
        uint32_t code;
    } buttons[] = {
        {BUTTON1_PRESSED | BUTTON1_CLICKED, CODE_CLICK},
        {BUTTON3_PRESSED | BUTTON3_CLICKED, CODE_RIGHT_CLICK},
        {BUTTON4_PRESSED, CODE_WHEEL_UP},
#if NCURSES_MOUSE_VERSION > 1
        {BUTTON5_PRESSED, CODE_WHEEL_DOWN},
#endif
    };
    /* Curses reports a burst of events at once, latest first. */
    for (MEVENT event; getmouse(&event) == OK;)
        for (int32_t i = 0; i < COUNT_OF(buttons); i++)
            if (event.bstate & buttons[i].events)
                return (Key){.code = buttons[i].code, .at = {event.x, event.y}};
    return (Key){.code = CODE_NONE};
}

/* A letter that the player has bound keeps its own meaning. */
static uint32_t in_latin(const Keyboard *keyboard, uint32_t character) {
    if (character <= DEL || keymap_action(&keyboard->keymap, character) != ACTION_NONE)
        return character;
    for (const char *pair = SAME_PLACE; *pair; pair++)
        if (text_next(&pair) == character)
            return (uint32_t)*pair;
    return character;
}

static bool is_number_of(int32_t row, int number) {
    for (int32_t i = 0; i < MAX_NUMBERS && KEYS[row].numbers[i]; i++)
        if (KEYS[row].numbers[i] == number)
            return true;
    return number == FIRST_SPELLING + row;
}

static Key decode(Keyboard *keyboard, int number, int64_t now) {
    for (int32_t row = 0; row < COUNT_OF(KEYS); row++)
        if (is_number_of(row, number))
            return (Key){.code = KEYS[row].code, .shift = KEYS[row].shift};
    if (number == KEY_MOUSE)
        return read_mouse();
    if (number == ESC)
        return (Key){.code = read_after_escape(keyboard, now)};
    if ((number == '[' || number == 'O') && now < keyboard->escape_until)
        skip_control_sequence(keyboard);
    else if (number <= UINT8_MAX)
        return (Key){.code = in_latin(keyboard, read_character(keyboard, number))};
    return (Key){.code = CODE_NONE};
}

Heard keyboard_read(Keyboard *keyboard, int64_t now, Key *key) {
    const int number = next_number(keyboard, 0);
    if (number == ERR)
        return HEARD_NOTHING;
    if (number == PASTE_BEGINS || now < keyboard->paste_until) {
        keyboard->paste_until = number == PASTE_ENDS ? 0 : now + PASTE_GAP_MS;
        return HEARD_NOISE;
    }
    if (number == CTRL_L)
        return HEARD_REDRAW;
    const Key decoded = decode(keyboard, number, now);
    if (decoded.code == CODE_NONE)
        return HEARD_NOISE;
    *key = decoded;
    return HEARD_KEY;
}
