#include "ui/screen/preview.h"

#include "auto/first_turn.h"
#include "game/dry_run.h"
#include "ui/cells.h"
#include "ui/screen/ground.h"
#include "ui/screen/hud/footer_row.h"
#include "ui/screen/hud/status.h"
#include "ui/screen/world.h"

#include <stdlib.h>

enum { GHOST_FORE = 250 };

static void shade(const Scene *scene, Point at, Shading shading) {
    Cell *cell = scene_cell(scene, at);
    if (cell && !view_creature_at(scene->view, at))
        cell_shade(cell, scene->palette, shading);
}

static Rect shade_route(const Scene *scene, const Route *route) {
    Rect span = rect_around(scene->view->at, 0);
    for (int32_t i = 0; i < route->steps.count; i++) {
        shade(scene, route->steps.items[i], SHADING_ROUTE);
        span = rect_including(span, route->steps.items[i]);
    }
    return span;
}

Rect draw_planned_route(const Scene *scene, const AutoAction *action, AutoGoal goal) {
    Route route = auto_first_route(action, scene->view, goal);
    const Rect span = shade_route(scene, &route);
    route_free(&route);
    return span;
}

static bool is_changed(Spot now, Spot after) {
    const bool only_opens = ground_is_door(now.ground) && ground_is_door(after.ground);
    return (now.ground != after.ground && !only_opens) || now.fixture != after.fixture ||
           (after.cover && now.cover != after.cover) || (after.haze && now.haze != after.haze) ||
           ((after.flags ^ now.flags) & (SPOT_WEDGED | SPOT_SEEP));
}

/* What would change anyway, such as a spreading fire, is left as it is. */
static void draw_changed_ground(const Scene *scene, const View *after, const View *otherwise) {
    const View *view = scene->view;
    const Rect shown = scene_shown_cells(scene);
    EACH_CELL(at, shown) {
        const Spot now = view_spot(view, at);
        Spot spot = view_spot(after, at);
        if (spot_is_unseen(now) || !is_changed(now, spot) ||
            !is_changed(view_spot(otherwise, at), spot) || (now.flags & SPOT_MARKED) ||
            point_equal(at, view->at) || view_creature_at(view, at))
            continue;
        spot.flags = (uint16_t)((spot.flags & ~SPOT_MARKED) | SPOT_VISIBLE);
        *scene_cell(scene, at) = spot_cell(scene->palette, scene->theme, spot);
        shade(scene, at, SHADING_AFFECTED);
    }
}

static bool is_behind_door(const View *view, Point at, const void *context) {
    return point_manhattan(at, *(const Point *)context) == 1 &&
           ground_is_in_room(view_spot(view, at).ground);
}

static int32_t cost_of_known_step(const View *view, Point at, const void *context) {
    (void)context;
    return view_can_enter(view, at) && !spot_is_unseen(view_spot(view, at)) ? 1 : ROUTE_BARRED;
}

/* To the far end of a fallen corridor, if the player knows a way. */
static void draw_way_round(const Scene *scene, const View *after, Point door) {
    const Point far_door = view_detour(scene->view, door).far_door;
    const Search search = {
        .is_goal = is_behind_door, .cost = cost_of_known_step, .context = &far_door};
    Route route = {0};
    route_find(&route, after, search);
    shade_route(scene, &route);
    route_free(&route);
}

static DryRun *dry_run_of(const View *view, Command command) {
    DryRun *run = dry_run_new();
    dry_run_start(run, view);
    dry_run_apply(run, command);
    return run;
}

static void draw_ground_after(const Scene *scene, Command command, const Preview *preview) {
    DryRun *run = dry_run_of(scene->view, command);
    DryRun *waiting = dry_run_of(scene->view, (Command){.type = COMMAND_WAIT});
    draw_changed_ground(scene, dry_run_view(run), dry_run_view(waiting));
    if (!point_equal(preview->falls, NOWHERE))
        draw_way_round(scene, dry_run_view(run), preview->falls);
    free(run);
    free(waiting);
}

static bool suffers(const Outcome *outcome) {
    return outcome->killed || outcome->harm > 0 || outcome->status;
}

static Cell victim_cell(const Scene *scene, const Outcome *outcome) {
    const Hue hue = outcome->is_ally ? HUE_RED : outcome->killed ? HUE_GREEN : HUE_YELLOW;
    Cell cell = {kind_cell(scene->palette, outcome->monster->kind).glyph,
                 ink_inverted(hue_ink(scene->palette, hue))};
    cell.glyph = outcome->killed ? (Glyph){u'†', 'X'} : cell.glyph;
    cell.ink.style |= STYLE_UNDERLINE;
    return cell;
}

/* A letter with no block behind it. */
static Cell ghost_cell(const Scene *scene, Kind kind) {
    return (Cell){kind_cell(scene->palette, kind).glyph,
                  {.fore = GHOST_FORE, .back = CANVAS_BACK, .style = STYLE_DIM}};
}

static bool leaves_ghost(const View *view, const Outcome *outcome) {
    return !outcome->killed && !outcome->monster->sensed && !point_equal(outcome->end, view->at) &&
           !view_creature_at(view, outcome->end) &&
           !(view_spot(view, outcome->end).flags & SPOT_MARKED);
}

static void draw_outcome(const Scene *scene, const Outcome *outcome) {
    Cell *now = scene_cell(scene, outcome->monster->at), *end = scene_cell(scene, outcome->end);
    if (now && suffers(outcome))
        *now = victim_cell(scene, outcome);
    if (end && leaves_ghost(scene->view, outcome))
        cell_overlay(end, ghost_cell(scene, outcome->monster->kind));
}

/* A hazard that the player would step into stays in view. */
static void draw_player_after(const Scene *scene, const Preview *preview) {
    Cell *now = scene_cell(scene, scene->view->at), *end = scene_cell(scene, preview->end);
    if (now && preview->harm > 0)
        now->ink = player_cell(scene->palette, (Spot){.flags = SPOT_MARKED}).ink;
    if (end && end != now && preview->hazard)
        shade(scene, preview->end, SHADING_AFFECTED);
    else if (end && end != now)
        cell_overlay(end, (Cell){kind_cell(scene->palette, KIND_PLAYER).glyph, INK_STRONG});
}

Preview draw_preview(const Scene *scene, Command command) {
    const Preview preview = preview_of(scene->view, command);
    if (preview.refusal != ACCEPTED || preview.leaves || !view_has_dry_runs(scene->view))
        return preview;
    draw_status(scene, &preview);
    draw_earshot(scene, command);
    draw_ground_after(scene, command, &preview);
    for (int32_t i = 0; i < preview.outcome_count; i++)
        draw_outcome(scene, &preview.outcomes[i]);
    draw_player_after(scene, &preview);
    return preview;
}

void draw_preview_hints(const Scene *scene, const Preview *preview, const Hint *hints) {
    const Outcome *killed = NULL, *hit = NULL, *moved = NULL;
    for (int32_t i = preview->outcome_count - 1; i >= 0; i--) {
        const Outcome *outcome = &preview->outcomes[i];
        killed = outcome->killed ? outcome : killed;
        hit = suffers(outcome) && !outcome->killed ? outcome : hit;
        moved = leaves_ghost(scene->view, outcome) ? outcome : moved;
    }
    Footer footer = footer_begin(scene);
    for (; hints->what; hints++)
        footer_add(&footer, *hints);
    if (killed)
        footer_add_named(&footer, victim_cell(scene, killed), INK_PLAIN, "dies");
    if (moved)
        footer_add_named(&footer, ghost_cell(scene, moved->monster->kind), INK_PLAIN, "goes here");
    if (hit)
        footer_add_named(&footer, victim_cell(scene, hit), INK_PLAIN, "is hit");
    footer_finish(scene);
}
