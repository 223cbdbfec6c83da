/* Where the user's own files live. */
#ifndef BASE_FOLDERS_H
#define BASE_FOLDERS_H

#include <limits.h>
#include <stdbool.h>

typedef enum { FOLDER_DATA, FOLDER_CONFIG } Folder;

/* The path of raydelve/NAME, or with an empty name of raydelve, in the XDG folder. It need not
 * exist. Returns false if there is no home folder, or the path is too long. */
bool folder_path(Folder folder, const char *name, char path[PATH_MAX]);

#endif
