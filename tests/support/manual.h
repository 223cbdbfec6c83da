/* The man page and the shell completions, made from the option table, and docs/content.md, made
 * from the content rows. `make generated` writes them, and a test checks that they are up to date.
 */
#ifndef TESTS_SUPPORT_MANUAL_H
#define TESTS_SUPPORT_MANUAL_H

#include <stdio.h>

typedef struct {
    const char *path;
    void (*write)(FILE *out);
} ManualFile;

enum { MANUAL_FILE_COUNT = 5 };
extern const ManualFile MANUAL_FILES[MANUAL_FILE_COUNT];

void manual_write_page(FILE *out);
void manual_write_bash(FILE *out);
void manual_write_zsh(FILE *out);
void manual_write_fish(FILE *out);
void manual_write_content(FILE *out);

#endif
