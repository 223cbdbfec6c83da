#include "base/replace.h"

#include "base/sync.h"

#include <errno.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Leaves room for a suffix within the longest file name. */
enum { DRAFT_STEM_BYTES = 200 };

enum { MAX_LINKS = 40 };

static bool fits(int length) {
    if (length >= PATH_MAX)
        errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

/* Rewrites the path of a symbolic link to that of its target. Unlike with realpath, the target need
 * not exist. */
static bool follow_links(char path[PATH_MAX]) {
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_MAX];
        const int length = (int)readlink(path, target, sizeof target);
        if (length <= 0)
            return true;
        const char *slash = strrchr(path, '/');
        const int kept = slash && target[0] != '/' ? (int)(slash + 1 - path) : 0;
        if (!fits(kept + length))
            return false;
        memcpy(path + kept, target, (size_t)length);
        path[kept + length] = '\0';
    }
    errno = ELOOP;
    return false;
}

static bool name_draft(Replacement *replacement) {
    const char *path = replacement->path;
    if (replacement->flags & REPLACE_ALONE)
        return fits(snprintf(replacement->draft, PATH_MAX, "%s.new", path));
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const int stem = (int)(name - path) + (int)strnlen(name, DRAFT_STEM_BYTES);
    return fits(snprintf(replacement->draft, PATH_MAX, "%.*s.%ld.new", stem, path, (long)getpid()));
}

bool replace_begin(Replacement *replacement, const char *path, unsigned flags) {
    replacement->stream = NULL;
    replacement->flags = flags;
    if (!fits(snprintf(replacement->path, PATH_MAX, "%s", path)) ||
        !follow_links(replacement->path) || !name_draft(replacement))
        return false;
    unlink(replacement->draft);
    replacement->stream = fopen(replacement->draft, "wbx");
    struct stat old;
    if (replacement->stream && stat(path, &old) == 0)
        fchmod(fileno(replacement->stream), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    return replacement->stream != NULL;
}

static bool close_draft(Replacement *replacement) {
    FILE *stream = replacement->stream;
    if (fflush(stream) != 0 || ferror(stream))
        return false;
    if ((replacement->flags & REPLACE_DURABLY) && !sync_file(fileno(stream)))
        return false;
    replacement->stream = NULL;
    return fclose(stream) == 0;
}

bool replace_commit(Replacement *replacement) {
    if (!close_draft(replacement) || rename(replacement->draft, replacement->path) != 0) {
        replace_cancel(replacement);
        return false;
    }
    /* The file is in place by now, so a file system that cannot sync a folder is no failure. */
    if (replacement->flags & REPLACE_DURABLY)
        sync_path(dirname(replacement->draft));
    return true;
}

void replace_cancel(Replacement *replacement) {
    const int cause = errno;
    if (replacement->stream)
        fclose(replacement->stream);
    replacement->stream = NULL;
    unlink(replacement->draft);
    errno = cause;
}
