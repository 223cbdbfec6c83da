#include "base/xdg.h"

#include <stdio.h>
#include <stdlib.h>

Path xdg_path(const char *variable, const char *usual, const char *name) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    Path path;
    int length = PATH_MAX;
    if (chosen && chosen[0] == '/')
        length = snprintf(path.text, PATH_MAX, "%s/raydelve/%s", chosen, name);
    else if (home && home[0])
        length = snprintf(path.text, PATH_MAX, "%s/%s/raydelve/%s", home, usual, name);
    if (length >= PATH_MAX)
        path.text[0] = '\0';
    return path;
}
