#include "joining.h"

#include <stdlib.h>

int32_t count_joins(const Trace *trace) {
    return trace->joins.count;
}

bool join_stands(const TracedRoute *route, int32_t done) {
    return (route->verdict == RD_VERDICT_DUG || route->verdict == RD_VERDICT_KEPT) &&
           (route->filled_in == 0 || route->filled_in >= done);
}

static int32_t group_of(int32_t *groups, int32_t room) {
    while (groups[room] != room)
        room = groups[room] = groups[groups[room]];
    return room;
}

int32_t *groups_after(const Drawing *drawing, int32_t done) {
    const int32_t rooms = drawing->level->room_count;
    int32_t *groups = memory_new(rooms, sizeof *groups);
    for (int32_t room = 0; room < rooms; room++)
        groups[room] = room;
    const TracedRoutes *drawn = &drawing->trace->drawn;
    for (int32_t i = 0; i < drawn->count + done; i++) {
        const TracedRoute *route =
            i < drawn->count ? &drawn->items[i] : &drawing->trace->joins.items[i - drawn->count];
        const int32_t a = group_of(groups, route->rooms[0]), b = group_of(groups, route->rooms[1]);
        if (join_stands(route, done))
            groups[max32(a, b)] = min32(a, b);
    }
    for (int32_t room = 0; room < rooms; room++)
        groups[room] = groups[groups[room]];
    return groups;
}

static bool has_corridor(const TracedRoutes *routes, int32_t count, const TracedRoute *pair,
                         int32_t done) {
    for (int32_t i = 0; i < count; i++)
        if (routes_share_pair(&routes->items[i], pair) && join_stands(&routes->items[i], done))
            return true;
    return false;
}

static const char *why_passed_over(const Drawing *drawing, const TracedRoute *join, bool joined) {
    const Trace *trace = drawing->trace;
    const int32_t done = drawing->done;
    if (has_corridor(&trace->joins, done, join, done) ||
        has_corridor(&trace->drawn, trace->drawn.count, join, done))
        return "Passed over: these two have a corridor already.";
    if (joined)
        return "Passed over: they are already joined through other rooms, so it would make a loop.";
    if (drawing->level->connector != RD_CONNECT_TREE)
        return "Passed over: one of them must stay a dead end, with only one door.";
    for (int32_t room = 0; room < drawing->level->room_count; room++)
        if (drawing->level->rooms[room].prefab)
            return "Passed over: the split between them has its corridor, or one of them must "
                   "stay a dead end.";
    return "Passed over: the split between them has its one corridor already.";
}

static const char *verdict_words(const Drawing *drawing, const TracedRoute *join, bool joined) {
    switch (join->verdict) {
    case RD_VERDICT_JOINED:
        return why_passed_over(drawing, join, joined);
    case RD_VERDICT_TOUCHES:
        return "Refused: it would cross or touch a corridor that is already dug.";
    case RD_VERDICT_FILLED_IN:
        return "Filled in again: it may be in the way of a room that cannot be reached.";
    default:
        return join->pass == RD_PASS_WINDING
                   ? "Taken: no ray served, so a search through the rock found this winding way."
                   : "Taken: they were in different groups, which now become one.";
    }
}

void describe_joining(const Drawing *drawing) {
    const TracedRoute *joins = drawing->trace->joins.items;
    int32_t *groups = groups_after(drawing, drawing->done);
    int32_t taken = 0, length = 0, apart = 0;
    for (int32_t i = 0; i < drawing->done; i++)
        if (join_stands(&joins[i], drawing->done)) {
            taken++;
            length += joins[i].length;
        }
    for (int32_t room = 0; room < drawing->level->room_count; room++)
        apart += groups[room] == room;
    set_counts(drawing, "%d taken, length %d, %s", taken, length, amount_of(apart, "group").text);
    if (drawing->is_single) {
        const TracedRoute *join = &joins[drawing->done - 1];
        const bool new_round = drawing->done > 1 && join->round > join[-1].round;
        drawing->slide->focus = *route_path(drawing, join);
        set_caption(drawing, "%s %s and %s, length %d. %s",
                    new_round ? "New rays are cast. Rooms" : "Rooms",
                    room_label(join->rooms[0]).text, room_label(join->rooms[1]).text, join->length,
                    verdict_words(drawing, join, groups[join->rooms[0]] == groups[join->rooms[1]]));
    }
    free(groups);
}
