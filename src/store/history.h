/* The order in which runs were played. It is kept in a file, since the clock may be set back. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H

#include "disk.h"
#include "store/scores.h"

Path history_path(void);

/* Notes that this run is the latest. If that fails, the order stays as it was. */
void history_add(const char *history, const Origin *origin);

typedef enum { NAMED_BY_SEED, NAMED_BY_RUN } Naming;

/* Leaves one entry for each seed or run, with no ending on its name, the latest played first. Any
 * that the history lacks come last, the latest written first. */
void history_sort(Entries *files, Naming naming);

#endif
