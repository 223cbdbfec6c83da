#include "copies.h"

#include "base/sync.h"
#include "store/history.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const char *const ENDINGS[COPY_COUNT] = {
    [COPY_DRAFT] = "save.new",
    [COPY_SAVE] = "save",
    [COPY_PREVIOUS] = "previous",
    [COPY_SYNCED] = "synced",
};

Path saves_path(void) {
    return data_path("saves");
}

void copies_init(Copies *copies, uint64_t seed) {
    *copies = (Copies){.seed = seed, .loaded = COPY_COUNT};
    lock_init(&copies->lock, seed);
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        copies->paths[copy] = data_path("saves/%" PRIu64 ".%s", seed, ENDINGS[copy]);
}

void copies_free(Copies *copies) {
    lock_release(&copies->lock);
    free(copies->latest.items);
}

bool copies_exist(const Copies *copies) {
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (disk_has(copies->paths[copy].text))
            return true;
    return false;
}

static bool remove_if_there(const char *path) {
    return unlink(path) == 0 || errno == ENOENT;
}

/* Loading */

/* Leaves out the blank lines that disk_overwrite pads with. */
static bool read_copy(const Copies *copies, Copy copy, Bytes *text) {
    const bool done = disk_read(copies->paths[copy].text, text);
    while (text->count > 1 && memcmp(text->items + text->count - 2, "\n\n", 2) == 0)
        text->count--;
    return done;
}

static bool is_later(const Save *save, const Save *other) {
    if (save->origin.started != other->origin.started)
        return save->origin.started > other->origin.started;
    const int32_t turns = game_view(save->game)->turn - game_view(other->game)->turn;
    return turns != 0 ? turns > 0 : save->journal.added > other->journal.added;
}

/* Puts the copy in place of what has been loaded so far, if it is sound and is the later. */
static Soundness decode_copy(Copies *copies, Copy copy, Slice text, Save *save) {
    Save found;
    Soundness soundness = save_decode(&found, text);
    if (found.game && found.game->seed.value != copies->seed)
        soundness = SAVE_DAMAGED;
    if (soundness != SAVE_SOUND || (save->game && !is_later(&found, save))) {
        game_free(found.game);
        return soundness;
    }
    game_free(save->game);
    *save = found;
    copies->loaded = copy;
    copies->checksum = slice_checksum(text);
    return SAVE_SOUND;
}

/* The draft or the save wins whenever it is sound, so that one which is copied in resumes. Of the
 * two spare copies, either may be the later. */
static Soundness judge_copy(Copies *copies, Copy copy, Slice text, Save *save) {
    if (!codec_is_sealed(text)) /* whatever version it claims */
        return SAVE_DAMAGED;
    return copies->loaded <= COPY_SAVE ? save_inspect(text) : decode_copy(copies, copy, text, save);
}

/* `torn` says whether the copy looks like a write that was cut short. */
static bool load_copy(Copies *copies, Copy copy, Save *save, bool *torn, Failure *failure) {
    const char *path = copies->paths[copy].text;
    Bytes text = {0};
    if (!read_copy(copies, copy, &text)) {
        const int cause = errno;
        free(text.items);
        return disk_is_absent(cause) ||
               fail(failure, "cannot read %s: %s; mend that, or start another run with --new", path,
                    strerror(cause));
    }
    const Slice all = bytes_from(&text, 0);
    const Soundness soundness = judge_copy(copies, copy, all, save);
    if (copy == COPY_SAVE)
        copies->fingerprint = slice_checksum(all);
    if (copy == COPY_SAVE && copies->loaded == COPY_SAVE)
        bytes_set(&copies->latest, all);
    copies->damaged[copy] = soundness == SAVE_DAMAGED && copy != COPY_DRAFT;
    *torn = copies->damaged[copy] && save_is_torn(all);
    free(text.items);
    return soundness != SAVE_NEWER ||
           fail(failure,
                "%s is from a newer version of raydelve; upgrade to resume it, or start another "
                "run with --new",
                path);
}

bool copies_load(Copies *copies, Save *save, Failure *failure) {
    *save = (Save){0};
    bool torn[COPY_COUNT] = {0};
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (!load_copy(copies, copy, save, &torn[copy], failure)) {
            game_free(save->game);
            save->game = NULL;
            return false;
        }
    /* A kill tears at most the copy that is being overwritten, which is no damage to report. */
    const Copy spare = copies->loaded == COPY_SAVE ? COPY_PREVIOUS : COPY_SAVE;
    if (copies->lock.other_process && copies->loaded <= COPY_PREVIOUS && torn[spare])
        copies->damaged[spare] = false;
    return true;
}

/* Writing */

/* While the lock was not held, another process may have played this seed. */
static bool is_as_it_was_found(const Copies *copies) {
    Bytes text = {0};
    const bool read = read_copy(copies, COPY_SAVE, &text);
    const int cause = read || disk_is_absent(errno) ? EBUSY : errno;
    const uint64_t fingerprint = read ? slice_checksum(bytes_from(&text, 0)) : 0;
    free(text.items);
    errno = cause;
    return cause == EBUSY && fingerprint == copies->fingerprint;
}

static bool take_lock_late(Copies *copies) {
    if (!lock_take(&copies->lock))
        errno = EBUSY;
    if (!lock_is_held(&copies->lock))
        return false;
    if (is_as_it_was_found(copies))
        return true;
    lock_release(&copies->lock);
    return false;
}

static bool set_aside(Copies *copies, Copy copy) {
    const char *path = copies->paths[copy].text;
    const Path aside = disk_aside_path(path, disk_count_aside(path) + 1);
    copies->damaged[copy] = rename(path, aside.text) != 0 && errno != ENOENT;
    return !copies->damaged[copy];
}

/* If the save was deleted along with the lock, the next is written as a first one is. */
static void give_up_lost_lock(Copies *copies) {
    lock_release(&copies->lock);
    if (disk_has(copies->paths[COPY_SAVE].text))
        return;
    copies->loaded = COPY_COUNT;
    copies->fingerprint = 0;
    copies->latest.count = 0;
}

bool copies_make_ready(Copies *copies) {
    if (lock_is_lost(&copies->lock))
        give_up_lost_lock(copies);
    if (!lock_is_held(&copies->lock) && !take_lock_late(copies))
        return false;
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (copies->damaged[copy] && !set_aside(copies, copy))
            return false;
    return true;
}

/* No other copy could stand in for a torn one, so it goes through the draft. */
static bool write_first(const Copies *copies, Slice save) {
    const char *draft = copies->paths[COPY_DRAFT].text;
    return disk_overwrite(draft, save) && rename(draft, copies->paths[COPY_SAVE].text) == 0;
}

/* Whichever of the two is being overwritten, the other holds the turn that was last shown. A draft
 * would load before either, so it goes once the save is whole. */
bool copies_write(Copies *copies, Slice save) {
    if (copies->latest.count > 0 &&
        !disk_overwrite(copies->paths[COPY_PREVIOUS].text, bytes_from(&copies->latest, 0)))
        return false;
    copies->latest.count = 0;
    if (copies->loaded == COPY_COUNT ? !write_first(copies, save)
                                     : !disk_overwrite(copies->paths[COPY_SAVE].text, save))
        return false;
    if (copies->loaded != COPY_SAVE && !remove_if_there(copies->paths[COPY_DRAFT].text))
        return false;
    copies->loaded = COPY_SAVE;
    copies->fingerprint = slice_checksum(save);
    bytes_set(&copies->latest, save);
    return true;
}

/* The two that load first are synced first, or a power cut could leave them sound but older. A
 * folder that has been deleted gets no copy until it is locked again, or a second game would resume
 * from that. */
bool copies_sync(const Copies *copies, Slice save) {
    if (!disk_has(copies->lock.path.text))
        return true;
    for (Copy copy = COPY_SAVE; copy <= COPY_PREVIOUS; copy++)
        if (!sync_path(copies->paths[copy].text) && errno != ENOENT)
            return false;
    return disk_replace(copies->paths[COPY_SYNCED].text, save);
}

/* The oldest goes first, so that a kill never leaves an earlier turn as the newest copy. */
bool copies_remove(Copies *copies) {
    const Path synced_draft = data_path("saves/%" PRIu64 ".synced.new", copies->seed);
    copies->latest.count = 0;
    copies->loaded = COPY_COUNT;
    bool done = remove_if_there(synced_draft.text);
    for (Copy copy = COPY_COUNT; done && copy-- > 0;)
        done = remove_if_there(copies->paths[copy].text);
    return done;
}

/* Listing */

static bool names_a_copy(const char *name) {
    Slice ending = slice_of(name);
    if (!slice_number(slice_take(&ending, '.'), &(uint64_t){0}))
        return false;
    for (Copy copy = 0; copy < COPY_COUNT; copy++)
        if (slice_is(ending, ENDINGS[copy]))
            return true;
    return false;
}

bool copies_list(SavedSeeds *seeds, Failure *failure) {
    *seeds = (SavedSeeds){0};
    Entries files;
    if (!disk_list("saves", names_a_copy, &files))
        return fail(failure, "cannot read the saves in %s: %s; mend that to see or resume them",
                    saves_path().text, strerror(errno));
    history_sort(&files, NAMED_BY_SEED);
    for (const Entry *file = files.items; seeds->count < files.count; file++)
        LIST_PUSH(*seeds,
                  (SavedSeed){strtoull(file->name, NULL, 10), (uint64_t)file->written.tv_sec});
    free(files.items);
    return true;
}
