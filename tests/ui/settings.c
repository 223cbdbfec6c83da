#include "ui/settings.h"

#include "base/memory.h"
#include "support/program.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

static bool read_bytes(const char *text, size_t size, Settings *settings, Failure *failure) {
    FILE *file = fmemopen((void *)text, size, "r");
    CHECK(file != NULL);
    *settings = settings_default();
    const bool read = settings_read(settings, file, "config", failure);
    fclose(file);
    return read;
}

static Settings settings_of(const char *text) {
    Settings settings;
    Failure failure;
    CHECK_THAT(read_bytes(text, strlen(text), &settings, &failure), "%s", failure.text);
    return settings;
}

static bool are_defaults(Settings settings) {
    const Keymap keymap = keymap_default();
    return !settings.ascii && settings.colour == COLOUR_AUTO &&
           settings.palette == PALETTE_STANDARD && settings.effects && settings.mouse &&
           memcmp(&settings.keymap, &keymap, sizeof keymap) == 0;
}

TEST(settings_read_the_same_however_the_file_was_saved) {
    static const char *const forms[] = {
        "ascii = on\ncolour = none\nnorth-west = t Home\n",
        "\357\273\277ascii = on\r\ncolour = none\r\nnorth-west = t Home\r\n",
        "ascii\302\240=\302\240on\ncolour = none\302\240\nnorth-west = t\302\240Home\n",
        "ascii=on\rcolour=none\rnorth-west=t Home",
        "\n  # mine\n\tASCII\t=\tYes  \n\n; too\nColor: \"off\" # plain\nNorth_West t, HOME # ok\n",
    };
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        const Settings settings = settings_of(forms[i]);
        CHECK(settings.ascii && settings.colour == COLOUR_NONE && settings.effects);
        CHECK_INT(keymap_action(&settings.keymap, 't'), ACTION_NORTH_WEST);
        CHECK_INT(keymap_action(&settings.keymap, CODE_HOME), ACTION_NORTH_WEST);
        CHECK_INT(keymap_action(&settings.keymap, 'y'), ACTION_NONE);
    }
}

TEST(every_display_setting_can_be_changed) {
    const Settings settings =
        settings_of("ascii on\ncolour basic\npalette colour-blind\neffects off\nmouse off\n");
    CHECK(settings.ascii && !settings.effects && !settings.mouse);
    CHECK(settings.colour == COLOUR_BASIC && settings.palette == PALETTE_COLOUR_BLIND);
}

TEST(any_action_can_take_any_printable_key) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int key = '!'; key <= '~'; key++) {
            char line[64];
            snprintf(line, sizeof line, "%s = %c\n", action_info(action)->name, key);
            const Settings settings = settings_of(line);
            CHECK_THAT(keymap_action(&settings.keymap, (uint32_t)key) == action, "%s", line);
        }
}

TEST(a_mistake_gives_its_line_and_the_choices) {
    static const char *const mistakes[][2] = {
        {"\r\n\r\ncolour = purple", "config, line 3: colour cannot be 'purple'; give auto, none,"},
        {"palette", "line 1: palette needs a value; give standard or colour-blind"},
        {"#\nefects = off",
         "line 2: 'efects' is not a setting (did you mean effects?); give ascii"},
        {"mouse = on off", "'off' follows the value"},
        {"north = Upp", "'Upp' is not a key; give one character, or Up, Down"},
        {"north =", "north has no keys"},
        {"north = 1 2 3 4 5 6 7", "at most 6"},
        {"north = t\nsouth = t", "line 2: line 1 gives the key t to north too"},
        {"\033[2J = 1", "'?[2J' is not a setting"},
    };
    Settings settings;
    Failure failure;
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++) {
        CHECK(!read_bytes(mistakes[i][0], strlen(mistakes[i][0]), &settings, &failure));
        CHECK_HAS(failure.text, mistakes[i][1]);
    }
    CHECK(!read_bytes("\xFF\xFE#\0\n\0", 6, &settings, &failure));
    CHECK_HAS(failure.text, "save it as UTF-8");
}

TEST(the_printed_file_gives_the_defaults_with_its_lines_off_or_on) {
    const Ran printed = RUN("config");
    CHECK_INT(printed.status, 0);
    CHECK(are_defaults(settings_of(printed.out)));
    const Ran enabled = program_shell("\"$RAYDELVE\" config | sed -n 's/^# \\([a-z-]* =\\)/\\1/p'");
    int32_t lines = 0;
    for (const char *at = enabled.out; *at; at++)
        lines += *at == '\n';
    CHECK_INT(lines, (int32_t)SETTING_COUNT + ACTION_COUNT);
    CHECK(are_defaults(settings_of(enabled.out)));
}

TEST(options_override_the_users_file) {
    program_shell("mkdir -p config/raydelve");
    folder_write("config/raydelve/config", "ascii = on\nmouse = off\n");
    SettingChoices options = {0};
    Settings settings;
    Failure failure;
    CHECK(setting_choose(&options, SETTING_MOUSE, NULL, &failure));
    CHECK(settings_load(&settings, &options, &failure));
    CHECK(settings.ascii && settings.mouse);

    setenv("XDG_CONFIG_HOME", "relative", 1);
    CHECK(settings_load(&settings, &options, &failure) && are_defaults(settings));
    program_shell("mv config .config");
    CHECK(settings_load(&settings, &options, &failure) && settings.ascii);
}

TEST(a_bad_settings_file_stops_play_before_any_run_begins) {
    program_shell("mkdir -p config/raydelve");
    folder_write("config/raydelve/config", "\nasci = on\n");
    CHECK_REFUSED(RUN("42", "--plain"), 1, "raydelve/config, line 2");
    CHECK(program_shell("test -e data").status != 0);
    program_shell("rm config/raydelve/config; mkdir config/raydelve/config");
    CHECK_REFUSED(RUN("42", "--plain"), 1, "cannot read the settings");
}
