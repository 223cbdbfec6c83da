#include "cli/levels.h"

#include "cli/drawings/plan_file.h"
#include "cli/drawings/prefab_file.h"

#include <errno.h>
#include <string.h>

static RdPlan *open_plan(const char *path, Failure *failure) {
    if (strcmp(path, "-") == 0)
        return plan_read(stdin, "standard input", failure);
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail(failure, "cannot read %.200s: %s; give --from a text file in which . is floor", path,
             strerror(errno));
        return NULL;
    }
    RdPlan *plan = plan_read(file, path, failure);
    fclose(file);
    return plan;
}

bool args_levels(const Args *args, Levels *levels, Failure *failure) {
    *levels = (Levels){.request = args->request};
    RdOptions *options = &levels->request.options;
    if (args->from) {
        options->plan = levels->plan = open_plan(args->from, failure);
        return levels->plan != NULL;
    }
    for (int32_t i = 0; i < args->prefab_count; i++) {
        options->prefabs[i] = levels->prefabs[i] = prefab_read(args->prefabs[i], failure);
        if (!levels->prefabs[i]) {
            levels_free(levels);
            return false;
        }
    }
    return true;
}

void levels_free(Levels *levels) {
    rd_plan_free(levels->plan);
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        rd_prefab_free(levels->prefabs[i]);
}

bool args_regain_keyboard(const Args *args, Failure *failure) {
    if (!args->from || strcmp(args->from, "-") != 0 || freopen("/dev/tty", "r", stdin))
        return true;
    return fail(failure,
                "the plan took standard input, and there is no terminal to read keys from; "
                "give --from a file, or print the level with raydelve map");
}
