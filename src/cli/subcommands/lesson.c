/* `raydelve lesson` with no number, into a pipe: the list. */
#include "cli/commands.h"

#include "cli/output.h"
#include "ui/plain/lessons.h"

bool run_lesson_list(const Args *args, Failure *failure) {
    (void)args;
    Output output;
    if (!output_open(&output, NULL, failure))
        return false;
    plain_list_lessons(output.stream);
    return output_finish(&output, failure);
}
