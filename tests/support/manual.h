/* The man page and the shell completions, made from the option table. `make manual` writes them to
 * assets/, and a test checks that they are up to date. */
#ifndef TESTS_SUPPORT_MANUAL_H
#define TESTS_SUPPORT_MANUAL_H

#include <stdio.h>

typedef struct {
    const char *path;
    void (*write)(FILE *out);
} ManualFile;

enum { MANUAL_FILE_COUNT = 4 };
extern const ManualFile MANUAL_FILES[MANUAL_FILE_COUNT];

void manual_write_page(FILE *out);
void manual_write_bash(FILE *out);
void manual_write_zsh(FILE *out);
void manual_write_fish(FILE *out);

#endif
