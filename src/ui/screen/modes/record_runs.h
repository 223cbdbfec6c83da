/* The first page of the record's screen: the best runs, the dailies, and the causes of death. */
#ifndef UI_SCREEN_MODES_RECORD_RUNS_H
#define UI_SCREEN_MODES_RECORD_RUNS_H

#include "ui/screen/panel.h"
#include "ui/words/record.h"

/* With more rows to fill, it shows more weeks and more causes. */
void record_write_runs(Page *page, const PlayerProgress *progress, int32_t rows);

#endif
