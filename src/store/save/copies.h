/* The copies of one seed's save on disk. Each turn overwrites two of them in place, one after the
 * other, so that a kill at any moment leaves the last turn shown whole in at least one. */
#ifndef STORE_SAVE_COPIES_H
#define STORE_SAVE_COPIES_H

#include "lock.h"
#include "store/disk.h"
#include "store/save.h"

/* In the order in which they are read. */
typedef enum {
    COPY_DRAFT, /* of a first save, or of any by release 1.0; a kill may leave it, whole or not */
    COPY_SAVE,  /* the latest */
    COPY_PREVIOUS, /* the one before */
    COPY_SYNCED,   /* from the last pause in play, and sure to outlast a power cut */
    COPY_COUNT
} Copy;

typedef struct {
    uint64_t seed;
    Path paths[COPY_COUNT];
    Lock lock;
    Copy loaded;              /* or last written; COPY_COUNT if none was */
    bool damaged[COPY_COUNT]; /* and not yet set aside */
    uint64_t fingerprint; /* of COPY_SAVE as it was last found or written; 0 if there was none */
    uint64_t checksum;    /* of the copy that was loaded */
    Bytes latest;         /* what COPY_SAVE holds; empty unless that is known to be sound */
} Copies;

void copies_init(Copies *copies, uint64_t seed);

/* Releases the lock too. */
void copies_free(Copies *copies);

bool copies_exist(const Copies *copies);

/* Loads the newest sound copy; the game is NULL if there is none. It changes nothing on disk, and
 * fails if a copy cannot be read or comes from a later release. */
bool copies_load(Copies *copies, Save *save, Failure *failure);

/* The rest return false with errno set; EBUSY means that another process has taken the run over.
 * The first takes the lock, again if its file is gone, and sets damaged copies aside, and must
 * succeed before the others. */
bool copies_make_ready(Copies *copies);
bool copies_write(Copies *copies, Slice save);
bool copies_remove(Copies *copies);

/* Makes a save that has been written outlast a power cut. Another thread may call this while
 * writing goes on. */
bool copies_sync(const Copies *copies, Slice save);

typedef struct {
    uint64_t seed, played;
} SavedSeed;

typedef LIST(SavedSeed) SavedSeeds;

/* The seeds that have any copy, the latest played first. */
bool copies_list(SavedSeeds *seeds, Failure *failure);

#endif
