/* Where the user's files for this program belong. */
#ifndef BASE_XDG_H
#define BASE_XDG_H

#include <limits.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* $VARIABLE/raydelve/NAME, or $HOME/USUAL/raydelve/NAME if the variable is unset, empty or
 * relative. The text is empty if there is no home either, or the path would be too long. */
Path xdg_path(const char *variable, const char *usual, const char *name);

#endif
