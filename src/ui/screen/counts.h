/* The turns that each corridor has left, written on the stone beside its doors. */
#ifndef UI_SCREEN_COUNTS_H
#define UI_SCREEN_COUNTS_H

#include "ui/screen/scene.h"

void draw_counts(const Scene *scene);

#endif
