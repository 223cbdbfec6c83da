#include "copies.h"

#include "base/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LOCK_TRIES = 10 };

static const char *const ENDINGS[COPY_COUNT] = {
    [COPY_DRAFT] = "save.new", /* as base/replace.h names it */
    [COPY_SAVE] = "save",
    [COPY_PREVIOUS] = "previous",
    [COPY_SYNCED] = "synced",
};

Path saves_path(void) {
    return data_path("saves");
}

void copies_init(Copies *copies, uint64_t seed) {
    *copies = (Copies){.seed = seed, .lock = -1, .loaded = COPY_COUNT};
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        copies->paths[copy] = data_path("saves/%" PRIu64 ".%s", seed, ENDINGS[copy]);
}

static bool exists(const Path *path) {
    struct stat status;
    return lstat(path->text, &status) == 0;
}

static bool remove_if_there(const Path *path) {
    return unlink(path->text) == 0 || errno == ENOENT;
}

/* The lock */

static Path lock_path(const Copies *copies) {
    return data_path("locks/%" PRIu64, copies->seed);
}

static bool has_been_removed(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && status.st_nlink == 0;
}

/* A file system that has no locks is no reason not to save. A holder removes the file on leaving,
 * so one that was opened just before then must be opened again. */
bool copies_lock(Copies *copies) {
    const Path path = lock_path(copies);
    for (int32_t tries = 1; (copies->lock = disk_create(&path, O_RDWR)) >= 0; tries++) {
        const bool taken = flock(copies->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!taken && (tries == LOCK_TRIES || !has_been_removed(copies->lock)))
            return true;
        close(copies->lock);
        copies->lock = -1;
        if (taken)
            return false;
    }
    return true;
}

void copies_unlock(Copies *copies) {
    if (copies->lock >= 0)
        unlink(lock_path(copies).text);
    disk_close(copies->lock);
    copies->lock = -1;
}

/* Loading */

static bool load_copy(Copies *copies, Copy copy, Save *save, Bytes *text, Failure *failure) {
    const Path *path = &copies->paths[copy];
    if (!exists(path))
        return true;
    if (!disk_read(path->text, text))
        return errno == ENOENT ||
               fail(failure, "cannot read %s: %s; mend that, or start another run with --new",
                    path->text, strerror(errno));
    const Slice all = bytes_from(text, 0);
    const bool wanted = !save->game;
    Soundness soundness = wanted ? save_decode(save, all) : save_inspect(all);
    if (soundness == SAVE_NEWER)
        return fail(failure,
                    "%s is from a newer version of raydelve; upgrade to resume it, or start "
                    "another run with --new",
                    path->text);
    if (wanted && save->game && save->game->view.seed.value != copies->seed) {
        game_free(save->game);
        *save = (Save){0};
        soundness = SAVE_DAMAGED;
    }
    if (wanted && save->game)
        copies->loaded = copy;
    copies->damaged[copy] = soundness == SAVE_DAMAGED && copy != COPY_DRAFT;
    return true;
}

/* Every save makes a new file, so this changes whenever anyone saves. */
static uint64_t fingerprint(const Copies *copies) {
    struct stat status;
    if (stat(copies->paths[COPY_SAVE].text, &status) != 0)
        return 0;
    return rng_scramble(status.st_ino) ^ (uint64_t)status.st_mtime << 24 ^ (uint64_t)status.st_size;
}

bool copies_load(Copies *copies, Save *save, Failure *failure) {
    *save = (Save){0};
    copies->fingerprint = fingerprint(copies);
    Bytes text = {0};
    bool done = true;
    for (Copy copy = 0; done && copy < COPY_COUNT; copy++)
        done = load_copy(copies, copy, save, &text, failure);
    free(text.items);
    if (!done) {
        game_free(save->game);
        save->game = NULL;
    }
    return done;
}

/* Writing */

/* Without the lock, another process may have played this seed since it was loaded here. */
static bool lock_late(Copies *copies) {
    const bool vacant = copies_lock(copies);
    if (vacant && copies->lock < 0)
        return false;
    if (vacant && fingerprint(copies) == copies->fingerprint)
        return true;
    copies_unlock(copies);
    errno = EBUSY;
    return false;
}

static bool set_aside(Copies *copies, Copy copy) {
    Path aside;
    int32_t number = 0;
    do
        aside = data_path("saves/%" PRIu64 ".%s.damaged-%d", copies->seed, ENDINGS[copy], ++number);
    while (exists(&aside));
    copies->damaged[copy] = rename(copies->paths[copy].text, aside.text) != 0 && errno != ENOENT;
    return !copies->damaged[copy];
}

/* Makes the save the previous copy. Renaming one file over another would cost three times as much,
 * as file systems take that as a hint to start writing to the disk. */
static bool step_back(const Copies *copies) {
    const Path *save = &copies->paths[COPY_SAVE], *previous = &copies->paths[COPY_PREVIOUS];
    return !exists(save) || (remove_if_there(previous) && rename(save->text, previous->text) == 0);
}

bool copies_make_ready(Copies *copies) {
    if (copies->ready)
        return true;
    if ((copies->lock < 0 && !lock_late(copies)) || !disk_make_way(&copies->paths[COPY_SAVE]))
        return false;
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (copies->damaged[copy] && !set_aside(copies, copy))
            return false;
    if (copies->loaded == COPY_DRAFT) {
        if (!step_back(copies) ||
            rename(copies->paths[COPY_DRAFT].text, copies->paths[COPY_SAVE].text) != 0)
            return false;
        copies->loaded = COPY_SAVE;
    }
    copies->ready = true;
    return true;
}

/* No other copy is touched until the draft is whole, and from then on the draft would load. */
static bool write_save(const Copies *copies, Slice save, bool durably) {
    Replacement draft;
    if (!replace_begin(&draft, copies->paths[COPY_SAVE].text,
                       REPLACE_ALONE | (durably ? REPLACE_DURABLY : 0)))
        return false;
    setvbuf(draft.stream, NULL, _IONBF, 0);
    if (fwrite(save.start, slice_size(save), 1, draft.stream) == 1 && step_back(copies))
        return replace_commit(&draft);
    replace_cancel(&draft);
    return false;
}

bool copies_write(Copies *copies, Slice save, bool durably) {
    copies->ready = copies_make_ready(copies) && write_save(copies, save, durably) &&
                    (!durably || disk_replace(&copies->paths[COPY_SYNCED], save));
    return copies->ready;
}

/* The oldest goes first, so that a kill never leaves an earlier turn as the newest copy. */
bool copies_remove(Copies *copies) {
    const Path synced_draft = data_path("saves/%" PRIu64 ".synced.new", copies->seed);
    bool done = copies_make_ready(copies) && remove_if_there(&synced_draft);
    for (Copy copy = COPY_COUNT; done && copy-- > 0;)
        done = remove_if_there(&copies->paths[copy]);
    return done;
}

/* Listing */

static bool names_a_copy(const char *name, uint64_t *seed) {
    Slice ending = {name, name + strlen(name)};
    if (!slice_number(slice_take(&ending, '.'), seed))
        return false;
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (slice_is(ending, ENDINGS[copy]))
            return true;
    return false;
}

bool seeds_hold(const SavedSeeds *seeds, uint64_t seed) {
    for (int32_t i = seeds->count - 1; i >= 0; i--)
        if (seeds->items[i].seed == seed)
            return true;
    return false;
}

SavedSeeds copies_list(void) {
    SavedSeeds seeds = {0};
    const Entries files = disk_list("saves");
    for (int32_t i = 0; i < files.count; i++) {
        uint64_t seed;
        if (names_a_copy(files.items[i].name, &seed) && !seeds_hold(&seeds, seed))
            LIST_PUSH(seeds, (SavedSeed){seed, (uint64_t)files.items[i].written.tv_sec});
    }
    free(files.items);
    return seeds;
}
