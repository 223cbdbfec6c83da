#include "overwrite.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/memory.h"

#include <dirent.h>
#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

/* The files that are read without being named on the command line. */
typedef struct {
    Folder folder;
    const char *subfolder, *pattern;
    const char *what;
} StoredFiles;

static const StoredFiles STORED[] = {
    {FOLDER_CONFIG, "", "config", "your settings file"},
    {FOLDER_DATA, "", "scores", "your score file"},
    {FOLDER_DATA, "", "record", "your record"},
    {FOLDER_DATA, "", "history", "the history of your runs"},
    {FOLDER_DATA, "saves", "*", "a saved run"},
    {FOLDER_DATA, "recordings", "*.replay", "the recording of a run"},
    {FOLDER_DATA, "timelines", "*.timeline", "what a run keeps for its review"},
};

static bool is_among(const struct stat *file, const StoredFiles *stored) {
    char path[PATH_MAX];
    DIR *folder = folder_path(stored->folder, stored->subfolder, path) ? opendir(path) : NULL;
    if (!folder)
        return false;
    bool found = false;
    struct stat other;
    for (const struct dirent *entry; !found && (entry = readdir(folder)) != NULL;)
        found = fnmatch(stored->pattern, entry->d_name, 0) == 0 &&
                fstatat(dirfd(folder), entry->d_name, &other, 0) == 0 && same_file(file, &other);
    closedir(folder);
    return found;
}

/* Which input the file is, or NULL if it is none. */
static const char *input_role(const Args *args, const struct stat *file) {
    if (args->from && (strcmp(args->from, "-") == 0 ? file_is_open_as(file, STDIN_FILENO)
                                                    : file_is_at(file, args->from)))
        return "the plan that --from reads";
    for (int32_t i = 0; i < args->prefab_count; i++)
        if (file_is_at(file, args->prefabs[i]))
            return "a room that --prefab reads";
    if (args->file && file_is_at(file, args->file))
        return "the recording to be exported";
    for (int32_t i = 0; i < COUNT_OF(STORED); i++)
        if (is_among(file, &STORED[i]))
            return STORED[i].what;
    return NULL;
}

bool check_overwrite(const Args *args, Failure *failure) {
    struct stat file;
    if (!args->output || strcmp(args->output, "-") == 0 || stat(args->output, &file) != 0 ||
        !S_ISREG(file.st_mode))
        return true;
    const char *role = input_role(args, &file);
    return !role ||
           fail_usage(failure, "will not overwrite %.200s, which is %s; give -o another file",
                      args->output, role);
}
