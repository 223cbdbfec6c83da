/* The two stages that show the rooms as a graph: all its edges, and the tree that is chosen. */
#include "diagram.h"
#include "joining.h"

#include <stdio.h>
#include <stdlib.h>

/* In the order in which they are drawn. */
typedef enum { EDGE_HIDDEN, EDGE_DROPPED, EDGE_OPEN, EDGE_TAKEN, EDGE_LOOKS } EdgeLook;

/* The arrays have an element for each of the trace's edges. */
typedef struct {
    EdgeLook *looks;
    int32_t *lengths;
    int32_t picked; /* the edge that this step is about, or RD_NONE */
} Edges;

static int32_t count_edges(const Trace *trace) {
    return trace->edges.count;
}

static Edges edges_new(const Trace *trace) {
    const Edges edges = {memory_new(trace->edges.count, sizeof *edges.looks),
                         memory_new(trace->edges.count, sizeof *edges.lengths), RD_NONE};
    for (int32_t i = 0; i < trace->edges.count; i++) {
        edges.looks[i] = EDGE_OPEN;
        edges.lengths[i] = trace->edges.items[i].length;
    }
    return edges;
}

static void edges_free(Edges *edges) {
    free(edges->looks);
    free(edges->lengths);
}

static Ink edge_ink(const Drawing *drawing, EdgeLook look) {
    return look == EDGE_TAKEN     ? hue_ink(drawing->palette, HUE_GREEN)
           : look == EDGE_DROPPED ? hue_ink(drawing->palette, HUE_RED)
                                  : INK_QUIET;
}

static void draw_wire(const Drawing *drawing, const Diagram *diagram, Wire wire, EdgeLook look,
                      Ink ink) {
    const Point *cells = &diagram->cells.items[wire.first];
    for (int32_t i = 1; i < wire.length - 1; i++)
        if (look == EDGE_OPEN)
            draw_arms(drawing, cells[i], path_arms(&cells[i]), ink);
        else
            canvas_put(drawing->map, cells[i],
                       look == EDGE_TAKEN ? heavy_glyph(path_arms(&cells[i]), '#') : GLYPH_DOT,
                       ink);
}

/* A node has the colour of its group, if there are groups. Its brackets show only in ASCII. */
static void draw_nodes(const Drawing *drawing, const int32_t *groups) {
    for (int32_t room = 0; room < drawing->level->room_count; room++) {
        const Rect node = diagram_node(drawing->level, room);
        const Ink ink = ink_inverted(room_ink(drawing, groups ? groups[room] : room));
        const RoomLabel name = room_label(room);
        canvas_put(drawing->map, (Point){node.x, node.y}, (Glyph){' ', '['}, ink);
        canvas_put(drawing->map, (Point){node.x + NODE_WIDTH - 1, node.y}, (Glyph){' ', ']'}, ink);
        canvas_text(drawing->map, (Point){node.x + (strlen(name.text) < NODE_WIDTH), node.y}, ink,
                    name.text);
    }
    add_legend(drawing, GLYPH_PLAIN('A'), ink_inverted(room_ink(drawing, 0)), "room");
}

static void draw_graph(const Drawing *drawing, const Edges *edges, const int32_t *groups) {
    const int32_t count = drawing->trace->edges.count;
    const Ink picked = hue_ink(drawing->palette, HUE_YELLOW);
    Diagram diagram = diagram_new(drawing->trace, edges->lengths);
    for (EdgeLook look = EDGE_DROPPED; look < EDGE_LOOKS; look++)
        for (int32_t i = 0; i < count; i++)
            if (edges->looks[i] == look)
                draw_wire(drawing, &diagram, diagram.wires[i], look,
                          i == edges->picked ? picked : edge_ink(drawing, look));
    for (int32_t i = 0; i < count; i++)
        if (edges->looks[i] != EDGE_HIDDEN)
            canvas_printf(drawing->map, diagram.wires[i].label,
                          i == edges->picked ? ink_inverted(picked) : INK_STRONG, "%d",
                          edges->lengths[i]);
    draw_nodes(drawing, groups);
    add_legend(drawing, GLYPH_PLAIN('5'), INK_STRONG, "length");
    if (edges->picked != RD_NONE)
        drawing->slide->focus = diagram.wires[edges->picked].label;
    diagram_free(&diagram);
}

static void draw_room_graph(const Drawing *drawing) {
    Edges edges = edges_new(drawing->trace);
    for (int32_t i = drawing->done; i < drawing->trace->edges.count; i++)
        edges.looks[i] = EDGE_HIDDEN;
    set_counts(drawing, "%s, %s", amount_of(drawing->level->room_count, "room").text,
               amount_of(drawing->done, "edge").text);
    if (drawing->is_single) {
        edges.picked = drawing->done - 1;
        const TracedRoute *edge = &drawing->trace->edges.items[edges.picked];
        set_caption(drawing, "Rooms %s and %s: the shortest corridor found has length %d.",
                    room_label(edge->rooms[0]).text, room_label(edge->rooms[1]).text, edge->length);
    } else {
        set_caption(drawing, "Each room shrinks to a point. An edge links two rooms that a "
                             "corridor could join. Its number is the length of the shortest one.");
    }
    draw_graph(drawing, &edges, NULL);
    add_legend(drawing, GLYPH_LINE, edge_ink(drawing, EDGE_OPEN), "edge");
    edges_free(&edges);
}

/* Returns the route's edge. One that is taken shows the length that was dug. */
static int32_t judge_edge(const Drawing *drawing, Edges *edges, const TracedRoute *route) {
    int32_t edge = 0;
    while (!routes_share_pair(&drawing->trace->edges.items[edge], route))
        edge++;
    if (join_stands(route, drawing->done)) {
        edges->looks[edge] = EDGE_TAKEN;
        edges->lengths[edge] = route->length;
    } else if (edges->looks[edge] != EDGE_TAKEN) {
        edges->looks[edge] = EDGE_DROPPED;
    }
    return edge;
}

static const char *tree_caption(const Drawing *drawing) {
    static const char *const captions[RD_CONNECT_COUNT] = {
        [RD_CONNECT_NEAREST] =
            "Kruskal's algorithm: go through the edges from the shortest up, and "
            "take each one whose rooms are not yet joined. Stop when all are.",
        [RD_CONNECT_RANDOM] =
            "Go through the edges in random order, and take each one whose rooms "
            "are not yet joined. Any of its candidates may be used, however long.",
        [RD_CONNECT_TREE] = "Go through the splits of the first stage, from the smallest parts up. "
                            "For each split, take the shortest edge that crosses it.",
    };
    if (drawing->trace->one_ring)
        return "This level is to be one great ring, so edges between neighbours round the map come "
               "first. Take each one whose rooms are not yet joined.";
    return captions[drawing->level->connector];
}

static void draw_tree(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    Edges edges = edges_new(trace);
    const int32_t round =
        trace->joins.count ? trace->joins.items[max32(0, drawing->done - 1)].round : 0;
    for (int32_t i = 0; i < trace->edges.count; i++)
        if (trace->edges.items[i].round > round)
            edges.looks[i] = EDGE_HIDDEN;
    for (int32_t i = 0; i < trace->drawn.count; i++)
        judge_edge(drawing, &edges, &trace->drawn.items[i]);
    for (int32_t i = 0; i < drawing->done; i++) {
        const int32_t edge = judge_edge(drawing, &edges, &trace->joins.items[i]);
        edges.picked = drawing->is_single ? edge : RD_NONE;
    }
    set_caption(drawing, "%s", tree_caption(drawing));
    describe_joining(drawing);
    int32_t *groups = groups_after(drawing, drawing->done);
    draw_graph(drawing, &edges, groups);
    add_legend(drawing, heavy_glyph(ARMS_HORIZONTAL, '#'), edge_ink(drawing, EDGE_TAKEN), "taken");
    add_legend(drawing, GLYPH_DOT, edge_ink(drawing, EDGE_DROPPED), "not taken");
    add_legend(drawing, GLYPH_LINE, edge_ink(drawing, EDGE_OPEN), "untried");
    free(groups);
    edges_free(&edges);
}

const StageInfo GRAPH_STAGE = {
    .name = "Room graph",
    .count = count_edges,
    .draw = draw_room_graph,
    .sums_up = true,
    .step_time = TIME_TO_SEE,
    .about = "This is a weighted graph of the rooms that lie near each other. A length counts the "
             "cells of a corridor, with both its doors. The lines only show which rooms are "
             "linked: they are not the corridors, and two lines that cross do not meet."};

const StageInfo TREE_STAGE = {
    .name = "Spanning tree",
    .count = count_joins,
    .draw = draw_tree,
    .sums_up = true,
    .step_time = TIME_TO_READ,
    .about = "A spanning tree joins all the rooms with no loop. Each room starts as a group of its "
             "own, with its own colour, and taking an edge merges two groups. The structure that "
             "tracks them is called union-find. Taking the shortest edges first gives a minimum "
             "spanning tree: the least digging that will do. If the edges run out, longer rays "
             "find more, and the sorting starts again."};
