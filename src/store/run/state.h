/* What opening a run and saving it share. */
#ifndef STORE_RUN_STATE_H
#define STORE_RUN_STATE_H

#include "store/recording/file.h"
#include "store/run.h"
#include "store/save/copies.h"
#include "store/save/syncer.h"

enum { MAX_NOTICES = 4 };

typedef enum {
    STEP_NONE,
    STEP_SAVE,
    STEP_SYNC,
    STEP_RECORDING,
    STEP_REPORT,
    STEP_SCORE,
    STEP_RECORD,
    STEP_REMOVAL
} Step;

/* The first step that failed, and the errno that said why. */
typedef struct {
    Step step; /* STEP_NONE if all is well */
    int cause;
} Trouble;

struct SavedRun {
    Save save;
    Copies copies;
    RecordingFile recording;
    Path history;
    Path report; /* empty until it is written */
    bool resumed;
    bool ended; /* it has its score and its report, and its saves are gone */

    Bytes text;      /* the save, as it was last encoded */
    bool needs_sync; /* it has been written since it last went to the syncer */
    Syncer syncer;
    bool in_history, folders_synced;
    Trouble trouble;
    char warning[JOURNAL_TEXT_SIZE];

    char notices[MAX_NOTICES][JOURNAL_TEXT_SIZE];
    int32_t notices_given, notices_taken;
};

static inline const View *view_of(const SavedRun *run) {
    return game_view(run->save.game);
}

/* The run has no game yet, and no lock. */
SavedRun *run_new(uint64_t seed);
void run_free(SavedRun *run);

void run_notify(SavedRun *run, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Drops a loaded game that has ended, after doing whatever its ending left undone. */
bool run_clear_if_ended(SavedRun *run, Failure *failure);

#endif
