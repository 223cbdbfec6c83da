/* What plain play does with each line that is typed, and what it says back. */
#ifndef UI_PLAIN_DIALOGUE_H
#define UI_PLAIN_DIALOGUE_H

#include "play/driver.h"
#include "play/play.h"
#include "ui/plain.h"

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    Play *play;
    bool (*should_stop)(void);
    FILE *out; /* holds each answer until its turn has been saved */
    Driver driver;
    LastReport reported;
    int32_t lines_said, repeats_said; /* how far the journal has been printed */
    bool abandoning;                  /* the player has been asked, and has yet to answer */
    bool ending_told;
} Dialogue;

void dialogue_begin(Dialogue *dialogue);

/* Returns false if the line says to quit. */
bool dialogue_hear(Dialogue *dialogue, const char *line);

void dialogue_free(Dialogue *dialogue);

#endif
