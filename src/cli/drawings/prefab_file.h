/* Reading the room that a --prefab names. */
#ifndef CLI_PREFAB_FILE_H
#define CLI_PREFAB_FILE_H

#include "base/failure.h"
#include "raydelve/dungeon.h"

/* NULL if the file is no prefab. It is named after the file, without its folder or extension. */
RdPrefab *prefab_read(const char *path, Failure *failure);

#endif
