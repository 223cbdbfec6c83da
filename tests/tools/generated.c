/* Rewrites the files that are made from the program. `make generated` runs it. */
#include "support/catalogue.h"
#include "support/manual.h"

#include <stdlib.h>
#include <string.h>

#define SCOUT_MANUAL "docs/scout.md"
#define PROMPT "    $ raydelve "
#define INDENT "    "

enum { LINE_SIZE = 1000 };

static void require(bool done, const char *what) {
    if (!done) {
        perror(what);
        exit(EXIT_FAILURE);
    }
}

static char *text_of(void (*write)(FILE *out)) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    require(out, "open_memstream");
    write(out);
    require(fclose(out) == 0, "open_memstream");
    return text;
}

/* Frees the text. */
static void replace(const char *path, char *text) {
    FILE *out = fopen(path, "w");
    require(out && fputs(text, out) >= 0 && fclose(out) == 0, path);
    free(text);
}

/* Writes what the program prints for these arguments, up to so many lines. */
static void write_example(FILE *out, const char *arguments, int32_t lines) {
    char line[LINE_SIZE + 16];
    snprintf(line, sizeof line, "\"$RAYDELVE\" %s", arguments);
    FILE *printed = popen(line, "r"); /* NOLINT(cert-env33-c): an example is a shell command. */
    require(printed, arguments);
    while (fgets(line, sizeof line, printed))
        if (lines-- > 0)
            fprintf(out, INDENT "%s", line);
    if (pclose(printed) != 0) {
        fprintf(stderr, SCOUT_MANUAL ": this example failed: raydelve %s", arguments);
        exit(EXIT_FAILURE);
    }
}

/* An example runs from a prompt to a blank line. One that ends in "..." keeps its length. */
static void write_scout_manual(FILE *out) {
    FILE *manual = fopen(SCOUT_MANUAL, "r");
    require(manual, SCOUT_MANUAL);
    char line[LINE_SIZE], arguments[LINE_SIZE] = "";
    for (int32_t shown = 0; fgets(line, sizeof line, manual);) {
        const bool cut_short = strcmp(line, INDENT "...\n") == 0;
        if (*arguments && !cut_short && *line != '\n') {
            shown++;
            continue;
        }
        if (*arguments)
            write_example(out, arguments, cut_short ? shown : INT32_MAX);
        fputs(line, out);
        shown = 0;
        snprintf(arguments, sizeof arguments, "%s",
                 strncmp(line, PROMPT, strlen(PROMPT)) == 0 ? line + strlen(PROMPT) : "");
    }
    if (*arguments)
        write_example(out, arguments, INT32_MAX);
    fclose(manual);
}

/* Whether the kept catalogue has other levels under the same version. Says so, if it has. */
static bool needs_new_version(const char *fresh) {
    FILE *kept = fopen(CATALOGUE_PATH, "r");
    require(kept, CATALOGUE_PATH);
    const char *constant = catalogue_version_to_raise(kept, fresh);
    fclose(kept);
    if (constant)
        fprintf(stderr,
                "Seeds no longer hold what they did, so nothing was rewritten.\n"
                "Raise %s, and run `make generated` again.\n"
                "If no release has had this version yet, run `make generated UNRELEASED=1`.\n",
                constant);
    return constant != NULL;
}

int main(int argc, char **argv) {
    const bool unreleased = argc > 1 && strcmp(argv[1], "--unreleased") == 0;
    char *catalogue = text_of(catalogue_write);
    if (!unreleased && needs_new_version(catalogue)) {
        free(catalogue);
        return EXIT_FAILURE;
    }
    replace(CATALOGUE_PATH, catalogue);
    for (int32_t i = 0; i < MANUAL_FILE_COUNT; i++)
        replace(MANUAL_FILES[i].path, text_of(MANUAL_FILES[i].write));
    replace(SCOUT_MANUAL, text_of(write_scout_manual));
    return EXIT_SUCCESS;
}
