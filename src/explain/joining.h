/* The verdicts that joined the rooms. Two stages step through them: on the graph, and on the map.
 */
#ifndef EXPLAIN_JOINING_H
#define EXPLAIN_JOINING_H

#include "draw.h"

int32_t count_joins(const Trace *trace);

/* Whether it is a corridor once so many joins are done. It must be one of those, or drawn. */
bool join_stands(const TracedRoute *route, int32_t done);

/* For each room, the lowest room that it is joined to after so many joins. Release it with free. */
int32_t *groups_after(const Drawing *drawing, int32_t done);

/* Sets the counts; and for a single step, a caption that gives its pair, length and verdict. */
void describe_joining(const Drawing *drawing);

#endif
