/* Any settings file gives either a keymap in which no key has two meanings, or one clean line. */
#include "fuzz.h"

#include "ui/settings.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = size > 0 ? fmemopen((void *)data, size, "r") : NULL;
    if (!file)
        return 0;
    Settings settings = settings_default();
    Failure failure;
    const bool read = settings_read(&settings, file, "config", &failure);
    fclose(file);
    if (!read && (!strstr(failure.text, "config") || strpbrk(failure.text, "\n\r\033")))
        abort();
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int32_t i = 0; i < KEYS_PER_ACTION && settings.keymap.keys[action][i]; i++)
            if (keymap_action(&settings.keymap, settings.keymap.keys[action][i]) != action)
                abort();
    return 0;
}
