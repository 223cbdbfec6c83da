/* All the stages on one page. */
#ifndef EXPLAIN_SHEET_H
#define EXPLAIN_SHEET_H

#include "explain/stages.h"

#include <stdio.h>

/* In 7-bit characters, but for a phrase seed in the title. */
void sheet_write_text(FILE *out, const Trace *trace);

void sheet_write_svg(FILE *out, const Trace *trace, Palette palette);

#endif
