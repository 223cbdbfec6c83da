/* A save: a snapshot of a run, as text that docs/files.md describes. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "base/journal.h"
#include "codec.h"
#include "game/state.h"
#include "record/tally.h"
#include "store/scores.h"

/* A place in the score file, and a sum of the bytes before it. All zeros is its start. */
typedef struct {
    uint64_t offset, sum;
} ScoreMark;

typedef struct {
    Origin origin;
    Game *game;
    Journal journal;
    RunTally tally;
    ScoreMark scores_before; /* its own score can only come after this */
    int32_t read_version;    /* of the file that it came from, or 0 */
} Save;

typedef enum { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER } Soundness;

/* Replaces `out`. The save is left as it is, though one description both reads and writes it. */
void save_encode(Save *save, Bytes *out);

/* Judges by the version and the checksum alone. */
Soundness save_inspect(Slice text);

/* Whether the text starts as a save does, as far as it goes, but fails its checksum. */
bool save_is_torn(Slice text);

/* Overwrites the save, whose game is NULL unless it is sound. A game that loads is safe to play. */
Soundness save_decode(Save *save, Slice text);

/* Reads only the tally, from a text that save_encode has made. */
void save_read_tally(Slice text, RunTally *tally);

/* The first thing about a game that the rules could not cope with, or NULL. Each field must already
 * be within its own range. */
const char *save_find_flaw(const Game *game);

void describe_score_mark(Codec *codec, ScoreMark *mark);

#endif
