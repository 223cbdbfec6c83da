/* The record as lines, for plain play and `raydelve record`. */
#ifndef UI_PLAIN_RECORD_H
#define UI_PLAIN_RECORD_H

#include "ui/words/record.h"

#include <stdio.h>

void plain_record(FILE *out, const PlayerProgress *progress, RecordPart part);

#endif
