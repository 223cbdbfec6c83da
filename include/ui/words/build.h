/* The player's whole build, with its real numbers, a line at a time. */
#ifndef UI_WORDS_BUILD_H
#define UI_WORDS_BUILD_H

#include "ui/words/descriptions.h"

/* `kind` is KIND_NONE for a line of figures. */
typedef void EntryWriter(void *context, Kind kind, const char *name, const char *text);

void build_describe(const View *view, EntryWriter *line, void *context);

#endif
