#include "keyboard.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { BEL = 0x07, CTRL_L = 0x0c };
enum { ESCAPE_MS = 25, LONGEST_GAP_MS = 2000 };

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
    {CODE_UP, true, {KEY_SR}, {"[1;2A", "[1;5A", "[a", "Oa"}},
    {CODE_DOWN, true, {KEY_SF}, {"[1;2B", "[1;5B", "[b", "Ob"}},
    {CODE_RIGHT, true, {KEY_SRIGHT}, {"[1;2C", "[1;5C", "[c", "Oc"}},
    {CODE_LEFT, true, {KEY_SLEFT}, {"[1;2D", "[1;5D", "[d", "Od"}},
    {CODE_HOME, true, {KEY_SHOME}, {"[1;2H", "[1;5H", "[7$", "[7^"}},
    {CODE_END, true, {KEY_SEND}, {"[1;2F", "[1;5F", "[8$", "[8^"}},
    {CODE_PAGE_UP, true, {KEY_SPREVIOUS}, {"[5;2~", "[5;5~", "[5$", "[5^"}},
    {CODE_PAGE_DOWN, true, {KEY_SNEXT}, {"[6;2~", "[6;5~", "[6$", "[6^"}},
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
    /* Curses turns mouse reports on and off, but must pass on their bytes, of which Del is one. */
    keyboard->has_mouse = settings->mouse && mousemask(ALL_MOUSE_EVENTS, NULL) != 0;
    define_key(NULL, KEY_MOUSE);
    define_key((const char[]){DEL, '\0'}, 0);
}

static int next_number(const Keyboard *keyboard, int wait_ms) {
    wtimeout(keyboard->window, wait_ms);
    return wgetch(keyboard->window);
}

static bool more_follows(const Keyboard *keyboard, int wait_ms) {
    const int next = next_number(keyboard, wait_ms);
    return next != ERR && ungetch(next) == OK && next != ESC && next <= UINT8_MAX;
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

static Key key_of(int number) {
    for (int32_t row = 0; row < COUNT_OF(KEYS); row++)
        if (is_number_of(row, number))
            return (Key){.code = KEYS[row].code, .shift = KEYS[row].shift};
    return (Key){.code = number >= ' ' && number < DEL ? (uint32_t)number : CODE_NONE};
}

static bool begins_sequence(int number) {
    return number == '[' || number == 'O';
}

static bool begins_string(int number) {
    return number == ']' || number == 'P' || number == '_' || number == '^' || number == 'X';
}

/* Whether what comes after a lone Esc, however much later, may begin the rest of a sequence. Alone,
 * it is taken for a key if it could be meant as one. */
static bool is_late_introducer(const Keyboard *keyboard, int number) {
    const bool has_use = keymap_action(&keyboard->keymap, (uint32_t)number) != ACTION_NONE ||
                         (number == 'O' && action_is_move(keymap_action(&keyboard->keymap, 'o')));
    return (begins_sequence(number) && !has_use) ||
           ((begins_sequence(number) || begins_string(number)) &&
            more_follows(keyboard, ESCAPE_MS));
}

/* Whether what comes after Esc and an introducer is the rest of a sequence, and not typing. It is
 * if it comes in a burst, or completes a known key. */
static bool is_late_tail(const Keyboard *keyboard, int introducer, int number) {
    return number >= ' ' && number < DEL &&
           (key_defined((const char[]){ESC, (char)introducer, (char)number, '\0'}) > 0 ||
            more_follows(keyboard, ESCAPE_MS));
}

static void begin_tail(Keyboard *keyboard, int introducer, bool is_spent, int64_t now) {
    keyboard->is_spent = is_spent;
    keyboard->tail_until = now + LONGEST_GAP_MS;
    keyboard->in_string = begins_string(introducer);
    if (begins_sequence(introducer))
        keyboard->sequence = sequence_begin((char)introducer);
}

static void await_tail(Keyboard *keyboard, int introducer, int64_t now) {
    keyboard->introducer = introducer;
    keyboard->tail_until = now + LONGEST_GAP_MS;
}

/* Curses has found no sequence that it knows. Alt and a key counts as Esc alone. */
static Key read_after_escape(Keyboard *keyboard, int64_t now) {
    const int next = next_number(keyboard, 0);
    if (begins_sequence(next) || begins_string(next)) {
        if (!more_follows(keyboard, 0)) {
            await_tail(keyboard, next, now);
            return (Key){.code = CODE_ESCAPE, .shift = true};
        }
        begin_tail(keyboard, next, false, now);
        return (Key){.code = CODE_NONE};
    }
    if (next == ERR)
        keyboard->after_escape = true;
    else if (next == ESC || next > UINT8_MAX)
        ungetch(next);
    else
        read_character(keyboard, next);
    const bool ends_string = next == '\\';
    return (Key){.code = ends_string ? CODE_NONE : CODE_ESCAPE,
                 .shift = next != ERR && next != ESC};
}

static void note_paste_mark(Keyboard *keyboard, int number, int64_t now) {
    if (number == PASTE_BEGINS || number == PASTE_ENDS)
        keyboard->paste_until = number == PASTE_BEGINS ? now + LONGEST_GAP_MS : 0;
}

static Key continue_sequence(Keyboard *keyboard, char byte, int64_t now) {
    if (!sequence_add(&keyboard->sequence, byte))
        return (Key){.code = CODE_NONE};
    const int number = key_defined(keyboard->sequence.text);
    const Key key = number > 0 ? key_of(number) : sequence_mouse(&keyboard->sequence);
    note_paste_mark(keyboard, number, now);
    keyboard->sequence = (Sequence){0};
    return keyboard->is_spent ? (Key){.code = CODE_NONE} : key;
}

/* A control string ends with a bell or with an Esc. Returns whether the number is used up. */
static bool continue_string(Keyboard *keyboard, int number) {
    const bool inside = keyboard->in_string && number != ESC && number <= UINT8_MAX;
    keyboard->in_string = inside && number != BEL;
    return inside;
}

/* Settles whether an unfinished sequence or string goes on with this number. */
static void settle_tail(Keyboard *keyboard, int number, int64_t now) {
    const int introducer = keyboard->introducer;
    keyboard->introducer = 0;
    if (now >= keyboard->tail_until) {
        keyboard->sequence = (Sequence){0};
        keyboard->in_string = false;
    } else if (introducer && is_late_tail(keyboard, introducer, number)) {
        begin_tail(keyboard, introducer, true, now);
    }
}

static Key decode(Keyboard *keyboard, int number, int64_t now) {
    settle_tail(keyboard, number, now);
    if (sequence_accepts(&keyboard->sequence, number))
        return continue_sequence(keyboard, (char)number, now);
    const bool after_escape = keyboard->after_escape;
    keyboard->after_escape = false;
    keyboard->sequence = (Sequence){0};
    note_paste_mark(keyboard, number, now);
    if (continue_string(keyboard, number))
        return (Key){.code = CODE_NONE};
    if (after_escape && is_late_introducer(keyboard, number)) {
        await_tail(keyboard, number, now);
        return (Key){.code = CODE_FALSE_ESCAPE};
    }
    if (number == ESC)
        return read_after_escape(keyboard, now);
    if (number > DEL && number <= UINT8_MAX)
        return (Key){.code = in_latin(keyboard, read_character(keyboard, number))};
    return key_of(number);
}

Heard keyboard_read(Keyboard *keyboard, int64_t now, Key *key) {
    const int number = next_number(keyboard, 0);
    if (number == ERR)
        return HEARD_NOTHING;
    const bool pasted = now < keyboard->paste_until;
    if (pasted)
        keyboard->paste_until = now + LONGEST_GAP_MS;
    const Key decoded = decode(keyboard, number, now);
    if (number == CTRL_L && !pasted)
        return HEARD_REDRAW;
    if (decoded.code == CODE_NONE || pasted)
        return HEARD_NOISE;
    *key = decoded;
    return HEARD_KEY;
}
