#include "base/folders.h"

#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *variable, *under_home;
} FOLDERS[] = {
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share"},
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
};

bool folder_path(Folder folder, const char *name, char path[PATH_MAX]) {
    const char *chosen = getenv(FOLDERS[folder].variable);
    const bool is_chosen = chosen && chosen[0] == '/';
    const char *base = is_chosen ? chosen : getenv("HOME");
    return base && *base &&
           snprintf(path, PATH_MAX, "%s%s/raydelve%s%s", base,
                    is_chosen ? "" : FOLDERS[folder].under_home, *name ? "/" : "", name) < PATH_MAX;
}
