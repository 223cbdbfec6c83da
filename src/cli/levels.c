#include "cli/levels.h"

#include "plan_file.h"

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

bool call_levels(const Call *call, Levels *levels, Failure *failure) {
    levels->plan = call->from ? open_plan(call->from, failure) : NULL;
    if (call->from && !levels->plan)
        return false;
    levels->request = call->request;
    levels->request.options.plan = levels->plan;
    return true;
}

void levels_free(Levels *levels) {
    rd_plan_free(levels->plan);
    levels->plan = NULL;
}

bool call_regain_keyboard(const Call *call, Failure *failure) {
    if (!call->from || strcmp(call->from, "-") != 0 || freopen("/dev/tty", "r", stdin))
        return true;
    return fail(failure,
                "the plan took standard input, and there is no terminal to read keys from; "
                "give --from a file, or print the level with raydelve map");
}
