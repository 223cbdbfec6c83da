/* Reading the plan that --from names. */
#ifndef CLI_PLAN_FILE_H
#define CLI_PLAN_FILE_H

#include "base/failure.h"
#include "raydelve/dungeon.h"

#include <stdio.h>

/* NULL if the file is no plan. `name` is what messages call it. A folder, a binary file or an
 * endless stream is refused without reading it all. */
RdPlan *plan_read(FILE *file, const char *name, Failure *failure);

/* Says on standard error if the level's floor is not quite as drawn. The plan may be NULL. */
void plan_report_changes(const RdPlan *plan, const RdLevel *level);

#endif
