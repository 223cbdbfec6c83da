#include "tile_sheet.h"

#include "cli/output.h"
#include "export/formats.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool file_holds(const char *path, PngBytes bytes) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size != bytes.count)
        return false;
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    int32_t same = 0;
    while (same < bytes.count && fgetc(file) == bytes.items[same])
        same++;
    fclose(file);
    return same == bytes.count;
}

/* Returns 0 or an errno, which is EEXIST if anything has that name. */
static int create_file(const char *path, PngBytes bytes) {
    FILE *file = fopen(path, "wbx");
    if (!file)
        return errno;
    output_take_companion(path);
    const bool written = fwrite(bytes.items, (size_t)bytes.count, 1, file) == 1;
    return fclose(file) == 0 && written ? 0 : errno;
}

bool tile_sheet_put_beside(const char *map_path, SheetName *name, Failure *failure) {
    const char *slash = strrchr(map_path, '/');
    const int folder_length = slash ? (int)(slash + 1 - map_path) : 0;
    const PngBytes sheet = tmx_sheet();
    char path[PATH_MAX + sizeof name->text];
    int cause = EEXIST;
    for (int32_t number = 1; cause == EEXIST; number++) {
        snprintf(name->text, sizeof name->text,
                 number == 1 ? "raydelve-tiles.png" : "raydelve-tiles-%d.png", number);
        snprintf(path, sizeof path, "%.*s%s", folder_length, map_path, name->text);
        const bool is_the_map = strcmp(path, map_path) == 0;
        cause = is_the_map ? EEXIST : file_holds(path, sheet) ? 0 : create_file(path, sheet);
    }
    free(sheet.items);
    return cause == 0 ||
           fail(failure, "cannot write the map's tiles to %.200s: %s", path, strerror(cause));
}
