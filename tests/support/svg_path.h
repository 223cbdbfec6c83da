/* Reads the closed paths of an SVG map's ground, in which a cell is 40 units. */
#ifndef TESTS_SUPPORT_SVG_PATH_H
#define TESTS_SUPPORT_SVG_PATH_H

#include "base/geom.h"

/* For each cell, how many times the path winds round its middle. It ends at a quote. */
void path_windings(const char *path, Size size, int8_t *windings);

#endif
