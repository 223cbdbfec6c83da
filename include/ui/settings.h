/* How the player wants the game to look and answer. One table declares the display settings, for
 * the command line and the settings file alike. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "base/failure.h"
#include "ui/actions.h"
#include "ui/palette.h"

#include <stdio.h>

/* AUTO takes what the terminal offers, unless NO_COLOR is set. */
typedef enum { COLOUR_AUTO, COLOUR_NONE, COLOUR_BASIC, COLOUR_FULL } ColourMode;

typedef struct {
    bool ascii;
    ColourMode colour;
    Palette palette;
    bool effects;
    bool mouse;
    bool teach_again; /* the cards of earlier runs */
    Keymap keymap;
} Settings;

typedef enum {
    SETTING_ASCII,
    SETTING_COLOUR,
    SETTING_PALETTE,
    SETTING_EFFECTS,
    SETTING_MOUSE,
    SETTING_CARDS,
    SETTING_COUNT
} Setting;

typedef struct {
    const char *name;    /* of the option, and of the line in the file */
    const char *choices; /* "on|off": the default comes first */
    const char *implied; /* what the option means with no value; NULL if it needs one */
    const char *about;
} SettingInfo;

const SettingInfo *setting_info(Setting setting);

/* The settings that have been given a value. All zeros gives none. */
typedef struct {
    bool given[SETTING_COUNT];
    int32_t choice[SETTING_COUNT];
} SettingChoices;

/* Takes an option's value; NULL stands for the implied one. A failure lists the valid choices. */
bool setting_choose(SettingChoices *choices, Setting setting, const char *value, Failure *failure);

/* Whether the user wants no colour, by a setting or by NO_COLOR. */
bool colour_is_declined(ColourMode mode);

Settings settings_default(void);
void settings_apply(Settings *settings, const SettingChoices *choices);

/* The defaults, overridden by the settings file if there is one, and then by the options. */
bool settings_load(Settings *settings, const SettingChoices *options, Failure *failure);

/* Applies the lines of a settings file. A failure gives `name`, the line and the valid choices. */
bool settings_read(Settings *settings, FILE *file, const char *name, Failure *failure);

/* Prints a settings file that explains every line, and changes nothing until it is edited. */
void settings_print_default(FILE *out);

#endif
