/* The copies of one seed's save on disk, and the lock that gives one process the right to them. */
#ifndef STORE_COPIES_H
#define STORE_COPIES_H

#include "disk.h"
#include "save.h"

/* The newest comes first. */
typedef enum {
    COPY_DRAFT,    /* being written; a kill may have left it, whole or not */
    COPY_SAVE,     /* the latest */
    COPY_PREVIOUS, /* the one before */
    COPY_SYNCED,   /* from the last new level or exit, and sure to outlast a power cut */
    COPY_COUNT
} Copy;

typedef struct {
    uint64_t seed;
    Path paths[COPY_COUNT];
    int lock;                 /* -1 until it is held */
    Copy loaded;              /* COPY_COUNT if none was */
    bool damaged[COPY_COUNT]; /* and not yet set aside */
    uint64_t fingerprint;     /* of the save that was found on loading */
    bool ready;               /* to be written */
} Copies;

void copies_init(Copies *copies, uint64_t seed);

/* Returns false only if another process holds the lock. If it cannot be made, as in a read-only
 * home, that is tried again before any write. */
bool copies_lock(Copies *copies);
void copies_unlock(Copies *copies);

/* Loads the newest sound copy; the game is NULL if there is none. It changes nothing on disk, and
 * fails if a copy cannot be read or comes from a later release. */
bool copies_load(Copies *copies, Save *save, Failure *failure);

/* These return false with errno set; EBUSY means that another process has taken the run over.
 * The first takes the lock and sets damaged copies aside, and the others start by calling it. */
bool copies_make_ready(Copies *copies);
bool copies_write(Copies *copies, Slice save, bool durably);
bool copies_remove(Copies *copies);

typedef struct {
    uint64_t seed, played;
} SavedSeed;

typedef LIST(SavedSeed) SavedSeeds;

/* The seeds that have any copy, the latest played first. */
SavedSeeds copies_list(void);
bool seeds_hold(const SavedSeeds *seeds, uint64_t seed);

#endif
