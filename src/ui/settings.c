/* The display settings and their values. */
#include "ui/settings.h"

#include "base/memory.h"
#include "base/names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_ASCII] = {"ascii", "off|on", "on", "draw with 7-bit characters only"},
    [SETTING_COLOUR] = {"colour", "auto|none|basic|full", NULL,
                        "none, the terminal's own 8 colours, or 256"},
    [SETTING_PALETTE] = {"palette", "standard|colour-blind", NULL,
                         "the colours of monsters, items and marks"},
    [SETTING_EFFECTS] = {"effects", "on|off", "on", "animate shots, fire and collapses"},
    [SETTING_MOUSE] = {"mouse", "on|off", "on", "click to move, look and pick"},
    [SETTING_CARDS] = {"cards", "once|always", NULL,
                       "teach each card once, or afresh in every run"},
};

/* Other words that people use. The first whose meaning is among a setting's choices counts. */
static const struct {
    const char *word, *meaning;
} SYNONYMS[] = {
    {"yes", "on"},
    {"true", "on"},
    {"1", "on"},
    {"no", "off"},
    {"false", "off"},
    {"0", "off"},
    {"on", "auto"},
    {"off", "none"},
    {"no", "none"},
    {"never", "none"},
    {"0", "none"},
    {"8", "basic"},
    {"16", "basic"},
    {"256", "full"},
    {"always", "full"},
    {"default", "standard"},
    {"colourblind", "colour-blind"},
    {"colorblind", "colour-blind"},
    {"color-blind", "colour-blind"},
};

enum { MAX_CHOICES = 4, CHOICES_SIZE = 40 };

const SettingInfo *setting_info(Setting setting) {
    return &SETTINGS[setting];
}

static int32_t find_choice(const char *const names[MAX_CHOICES], const char *value) {
    int32_t choice = names_find(names, MAX_CHOICES, value);
    for (int32_t i = 0; i < COUNT_OF(SYNONYMS) && choice == NO_NAME; i++)
        if (strcasecmp(SYNONYMS[i].word, value) == 0)
            choice = names_find(names, MAX_CHOICES, SYNONYMS[i].meaning);
    return choice;
}

bool setting_choose(SettingChoices *choices, Setting setting, const char *value, Failure *failure) {
    const SettingInfo *info = &SETTINGS[setting];
    char list[CHOICES_SIZE], *rest = NULL;
    snprintf(list, sizeof list, "%s", info->choices);
    const char *names[MAX_CHOICES];
    for (int32_t i = 0; i < MAX_CHOICES; i++)
        names[i] = strtok_r(i == 0 ? list : NULL, "|", &rest);

    const char *word = value ? value : info->implied;
    if (!word)
        return fail_usage(failure, "%s needs a value; give %s", info->name,
                          names_listed(names, MAX_CHOICES).text);
    const int32_t choice = find_choice(names, word);
    if (choice == NO_NAME)
        return fail_usage(failure, "%s cannot be '%.40s'; give %s", info->name, word,
                          names_listed(names, MAX_CHOICES).text);
    choices->given[setting] = true;
    choices->choice[setting] = choice;
    return true;
}

static void set(Settings *settings, Setting setting, int32_t choice) {
    switch (setting) {
    case SETTING_ASCII:
        settings->ascii = choice != 0;
        break;
    case SETTING_COLOUR:
        settings->colour = (ColourMode)choice;
        break;
    case SETTING_PALETTE:
        settings->palette = (Palette)choice;
        break;
    case SETTING_EFFECTS:
        settings->effects = choice == 0;
        break;
    case SETTING_MOUSE:
        settings->mouse = choice == 0;
        break;
    case SETTING_CARDS:
        settings->teach_again = choice != 0;
        break;
    case SETTING_COUNT:
        break;
    }
}

void settings_apply(Settings *settings, const SettingChoices *choices) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (choices->given[setting])
            set(settings, setting, choices->choice[setting]);
}

Settings settings_default(void) {
    Settings settings = {.keymap = keymap_default()};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        set(&settings, setting, 0);
    return settings;
}

bool colour_is_declined(ColourMode mode) {
    const char *refusal = getenv("NO_COLOR");
    return mode == COLOUR_NONE || (mode == COLOUR_AUTO && refusal && *refusal);
}
