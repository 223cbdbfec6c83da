/* The settings file: lines of `name = value`, where a name is a setting or an action. */
#include "ui/settings.h"

#include "base/folders.h"
#include "base/memory.h"
#include "base/names.h"
#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPACES " \t"
#define CURSOR_KEYS "Up, Down, Left, Right, Home, End, PgUp, PgDn"
#define OTHER_KEYS "Centre, Enter, Esc, Tab, Space, Backspace or Del"

enum { MAX_FILE_BYTES = 64 * 1024, NAME_COUNT = (int32_t)SETTING_COUNT + ACTION_COUNT };

typedef struct {
    Settings *settings;
    SettingChoices choices;
    int32_t line;
    int32_t bound_on[ACTION_COUNT]; /* the line that gave each action its keys, or 0 */
} SettingsReader;

/* Cuts off the next word, without any quotes round it or comma after it. NULL at a comment. */
static char *next_word(char **text, bool may_be_hash) {
    char *word = *text + strspn(*text, SPACES);
    size_t length = strcspn(word, SPACES);
    if (length == 0 || (word[0] == '#' && !(may_be_hash && length == 1)))
        return NULL;
    *text = word + length + (word[length] != '\0');
    if (length > 1 && word[length - 1] == ',')
        length--;
    if (length > 2 && strchr("\"'", word[0]) && word[length - 1] == word[0])
        word++, length -= 2;
    word[length] = '\0';
    return word;
}

static bool read_value(SettingsReader *reader, Setting setting, char *rest, Failure *failure) {
    if (!setting_choose(&reader->choices, setting, next_word(&rest, false), failure))
        return false;
    const char *extra = next_word(&rest, false);
    return !extra ||
           fail(failure, "'%.40s' follows the value; remove it, or put # before it", extra);
}

static bool read_keys(SettingsReader *reader, Action action, char *rest, Failure *failure) {
    Keymap *keymap = &reader->settings->keymap;
    uint32_t codes[KEYS_PER_ACTION];
    int32_t count = 0;
    const char *word = next_word(&rest, true);
    if (!word)
        return fail(failure, "%s has no keys; give some, or the word none",
                    action_info(action)->name);
    for (; word && strcasecmp(word, "none") != 0; word = next_word(&rest, false)) {
        const uint32_t code = key_named(word);
        if (code == CODE_NONE)
            return fail(failure,
                        "'%.40s' is not a key; give one character, or " CURSOR_KEYS ", " OTHER_KEYS,
                        word);
        if (count == KEYS_PER_ACTION)
            return fail(failure, "too many keys; give an action at most %d", KEYS_PER_ACTION);
        const Action rival = keymap_action(keymap, code);
        if (rival != ACTION_NONE && rival != action && reader->bound_on[rival])
            return fail(failure, "line %d gives the key %s to %s too; remove one of them",
                        reader->bound_on[rival], word, action_info(rival)->name);
        codes[count++] = code;
    }
    keymap_bind(keymap, action, codes, count);
    reader->bound_on[action] = reader->line;
    return true;
}

static bool fail_name(const char *const names[NAME_COUNT], const char *name, Failure *failure) {
    const NameList near = names_nearest(names, NAME_COUNT, name);
    return fail(
        failure,
        "'%.40s' is not a setting%s%s%s; give %s, or an action that `raydelve config` lists", name,
        *near.text ? " (did you mean " : "", near.text, *near.text ? "?)" : "",
        names_listed(names, SETTING_COUNT).text);
}

static bool read_line(SettingsReader *reader, char *line, Failure *failure) {
    line += strspn(line, SPACES);
    if (*line == '\0' || *line == '#' || *line == ';')
        return true;
    char *name_end = line + strcspn(line, SPACES "=:");
    char *rest = name_end + strspn(name_end, SPACES);
    rest += *rest == '=' || *rest == ':';
    *name_end = '\0';
    for (char *underscore; (underscore = strchr(line, '_')) != NULL;)
        *underscore = '-';

    const char *names[NAME_COUNT];
    for (int32_t i = 0; i < NAME_COUNT; i++)
        names[i] = i < SETTING_COUNT ? setting_info((Setting)i)->name
                                     : action_info((Action)(i - SETTING_COUNT))->name;
    const int32_t found =
        strcasecmp(line, "color") == 0 ? SETTING_COLOUR : names_find(names, NAME_COUNT, line);
    if (found == NO_NAME)
        return fail_name(names, line, failure);
    return found < SETTING_COUNT
               ? read_value(reader, (Setting)found, rest, failure)
               : read_keys(reader, (Action)(found - SETTING_COUNT), rest, failure);
}

static bool read_lines(Settings *settings, char *text, const char *name, Failure *failure) {
    SettingsReader reader = {.settings = settings};
    text_make_spaces_plain(text);
    while (*text) {
        char *line = text, *end = text + strcspn(text, "\r\n");
        text = end + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        reader.line++;
        Failure mistake;
        if (!read_line(&reader, line, &mistake))
            return fail(failure, "%s, line %d: %s", name, reader.line, mistake.text);
    }
    settings_apply(settings, &reader.choices);
    return true;
}

static bool fail_to_read(const char *name, Failure *failure) {
    return fail(failure, "cannot read the settings in %s: %s; mend or remove it", name,
                strerror(errno));
}

bool settings_read(Settings *settings, FILE *file, const char *name, Failure *failure) {
    char *text = memory_new(MAX_FILE_BYTES + 2, 1);
    const size_t length = fread(text, 1, MAX_FILE_BYTES + 1, file);
    bool read = false;
    if (ferror(file))
        fail_to_read(name, failure);
    else if (strlen(text) < length)
        fail(failure, "%s is UTF-16 or binary; save it as UTF-8 text", name);
    else if (length > MAX_FILE_BYTES)
        fail(failure, "%s is over %d KiB; start again from `raydelve config`", name,
             MAX_FILE_BYTES / 1024);
    else
        read = read_lines(settings, text, name, failure);
    free(text);
    return read;
}

static bool read_users_file(Settings *settings, Failure *failure) {
    char path[PATH_MAX];
    if (!folder_path(FOLDER_CONFIG, "config", path))
        return true;
    FILE *file = fopen(path, "r");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR || fail_to_read(path, failure);
    const bool read = settings_read(settings, file, path, failure);
    fclose(file);
    return read;
}

bool settings_load(Settings *settings, const SettingChoices *options, Failure *failure) {
    *settings = settings_default();
    if (!read_users_file(settings, failure))
        return false;
    settings_apply(settings, options);
    return true;
}

static void print_keys(FILE *out, const ActionInfo *action) {
    enum { HELP_COLUMN = 30 };
    int column = fprintf(out, "# %s =", action->name);
    for (int32_t i = 0; i < KEYS_PER_ACTION && action->keys[i] != CODE_NONE; i++)
        column += fprintf(out, " %s", key_label(action->keys[i], (char[KEY_NAME_SIZE]){0}));
    fprintf(out, "%*s # %s\n", max32(0, HELP_COLUMN - column), "", action->help);
}

void settings_print_default(FILE *out) {
    fputs("# Settings for raydelve. Keep this file as ~/.config/raydelve/config, or in\n"
          "# $XDG_CONFIG_HOME/raydelve if that is set. To change a line, remove the # at\n"
          "# its start. Options on the command line override it.\n",
          out);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = setting_info(setting);
        fprintf(out, "\n## %s (%s)\n# %s = %.*s\n", info->about, info->choices, info->name,
                (int)strcspn(info->choices, "|"), info->choices);
    }
    fprintf(out,
            "\n## Keys. A line replaces an action's keys with up to %d others, or with none,\n"
            "## and takes them from any action that had them. A key is one character,\n"
            "## whose case matters, or " CURSOR_KEYS ",\n## " OTHER_KEYS ".\n\n",
            KEYS_PER_ACTION);
    for (Action action = 0; action < ACTION_COUNT; action++)
        print_keys(out, action_info(action));
}
