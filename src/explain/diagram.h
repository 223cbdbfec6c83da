/* Lays out a graph in character cells. A node is three cells wide. An edge is a line with at most
 * two corners, which keeps clear of nodes and other edges where it can. */
#ifndef EXPLAIN_DIAGRAM_H
#define EXPLAIN_DIAGRAM_H

#include "explain/trace.h"

enum { NODE_WIDTH = 3 };

typedef struct {
    int32_t first,
        length;  /* its cells in Diagram.cells, from inside one node to inside the other */
    Point label; /* where its length is written from */
} Wire;

typedef struct {
    Wire *wires; /* for each of the trace's edges */
    LIST(Point) cells;
} Diagram;

/* Each label has space for the number that `lengths` gives for its edge. */
Diagram diagram_new(const Trace *trace, const int32_t *lengths);
void diagram_free(Diagram *diagram);

/* At the room's centre. */
Rect diagram_node(const RdLevel *level, int32_t room);

#endif
