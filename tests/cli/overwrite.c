#include "base/failure.h"
#include "support/program.h"
#include "test.h"

#include <stdio.h>

/* Runs `raydelve ARGUMENTS -o` on the file, and on a symbolic and a hard link to it. The shell
 * expands the file's name, and the arguments may give it as $file. */
static void check_protected(const char *arguments, const char *file, const char *role) {
    char command[400];
    snprintf(command, sizeof command,
             "file=$(ls %s) && cp $file copy && ln -sf $file soft && ln -f $file hard", file);
    CHECK_INT(program_shell(command).status, 0);
    for (const char *const *name = (const char *const[]){"./$file", "soft", "hard", NULL}; *name;
         name++) {
        snprintf(command, sizeof command,
                 "file=$(ls %s); $RAYDELVE %s -o %s; status=$?; cmp $file copy && exit $status",
                 file, arguments, *name);
        CHECK_REFUSED(program_shell(command), STATUS_USAGE, role);
    }
}

static void play_two_runs(void) {
    CHECK_INT(RUN_WITH_INPUT("wait\nabandon\nyes\n", "7", "--plain").status, 0);
    CHECK_INT(RUN_WITH_INPUT("wait\n", "8", "--plain").status, 0);
}

TEST(an_export_does_not_overwrite_its_plan) {
    folder_write("plan.txt", "\n  ....     ....   \n  ....     ....\n\n\n\n\n\n");
    check_protected("map 1 --from $file", "plan.txt", "the plan");
    check_protected("map 1 --from soft", "plan.txt", "the plan");
    check_protected("map 1 --from - <$file", "plan.txt", "the plan");
    check_protected("map 1 --from /dev/stdin <$file", "plan.txt", "the plan");
    check_protected("explain 1 --from $file", "plan.txt", "the plan");
    CHECK_INT(RUN("map", "1", "--from", "plan.txt", "-o", "copy").status, 0);
}

TEST(an_export_does_not_overwrite_a_recording) {
    play_two_runs();
    check_protected("replay --format cast", "data/raydelve/recordings/8-*", "the recording");
    check_protected("replay 7 --format cast", "data/raydelve/recordings/7-*", "the recording");
    program_shell("cp data/raydelve/recordings/7-* run");
    check_protected("replay run", "run", "the recording to be exported");
    for (int32_t i = 0; i < 2; i++)
        CHECK_INT(RUN("replay", "-o", "data/raydelve/recordings/8.cast").status, 0);
}

TEST(an_export_does_not_overwrite_scores_saves_or_settings) {
    play_two_runs();
    check_protected("scores", "data/raydelve/scores", "score file");
    check_protected("scores", "data/raydelve/history", "the history");
    check_protected("scores --format text", "data/raydelve/saves/8.save", "a saved run");
    program_shell("mkdir -p config/raydelve; $RAYDELVE config >mine; ln -s ../../mine "
                  "config/raydelve/config");
    check_protected("explain 1", "mine", "settings file");
    check_protected("scout 1", "mine", "settings file");
}
