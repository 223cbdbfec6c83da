/* Rewrites the man page and the completions in assets/. */
#include "support/manual.h"

#include <stdlib.h>

int main(void) {
    for (int i = 0; i < MANUAL_FILE_COUNT; i++) {
        FILE *out = fopen(MANUAL_FILES[i].path, "w");
        if (out)
            MANUAL_FILES[i].write(out);
        if (!out || fclose(out) != 0) {
            perror(MANUAL_FILES[i].path);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
