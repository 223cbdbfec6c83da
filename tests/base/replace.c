#include "base/replace.h"
#include "support/program.h"
#include "test.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static Replacement begin(const char *name, unsigned flags) {
    Replacement replacement;
    CHECK(chdir(test_folder()) == 0);
    CHECK(replace_begin(&replacement, name, flags));
    fputs("new", replacement.stream);
    return replacement;
}

TEST(a_file_is_old_until_the_commit_and_keeps_its_mode_and_link) {
    CHECK_INT(program_shell("printf old >file; chmod 640 file; ln -s file link").status, 0);
    Replacement replacement = begin("link", REPLACE_DURABLY);
    fflush(replacement.stream);
    CHECK_TEXT(folder_read("file"), "old");
    CHECK(replace_commit(&replacement));
    CHECK_TEXT(folder_read("file"), "new");
    struct stat status;
    CHECK(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    CHECK(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
    CHECK_TEXT(program_shell("ls").out, "file\nlink\n");
}

TEST(a_lone_writer_clears_the_draft_of_one_that_was_killed) {
    folder_write("file.new", "half of something");
    Replacement replacement = begin("file", REPLACE_ALONE);
    CHECK(replace_commit(&replacement));
    CHECK_TEXT(program_shell("ls; cat file").out, "file\nnew");
}

TEST(a_cancelled_or_failed_replacement_leaves_the_file_and_no_draft) {
    folder_write("file", "old");
    Replacement replacement = begin("file", 0);
    replace_cancel(&replacement);
    replacement = begin("file", 0);
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, limit.rlim_max});
    const bool replaced = replace_commit(&replacement);
    const int cause = errno;
    setrlimit(RLIMIT_FSIZE, &limit);
    CHECK(!replaced && cause == EFBIG);
    CHECK_TEXT(program_shell("ls; cat file").out, "file\nold");
}
