#include "ui/screen/preview.h"

#include "auto/first_turn.h"
#include "game/dry_run.h"
#include "ui/cells.h"
#include "ui/screen/ground.h"
#include "ui/screen/hud/footer_row.h"
#include "ui/screen/hud/status.h"
#include "ui/screen/world.h"

#include <stdlib.h>
#include <string.h>

/* Where a monster ends up is shown by its letter, with no block behind it. */
static const Ink GHOST_INK = {.fore = 250, .back = CANVAS_BACK, .style = STYLE_DIM};
static const char GHOST_KEY[] = "grey: where it goes";

static void shade(const Scene *scene, Point at, Shading shading) {
    Cell *cell = scene_cell(scene, at);
    if (cell && !view_creature_at(scene->view, at))
        cell_shade(cell, scene->palette, shading);
}

static void shade_route(const Scene *scene, const Route *route) {
    for (int32_t i = 0; i < route->steps.count; i++)
        shade(scene, route->steps.items[i], SHADING_ROUTE);
}

void draw_planned_route(const Scene *scene, const AutoAction *action, AutoGoal goal) {
    Route route = auto_first_route(action, scene->view, goal);
    shade_route(scene, &route);
    route_free(&route);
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
        if (now.ground == GROUND_UNKNOWN || !is_changed(now, spot) ||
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
    return view_can_enter(view, at) && view_spot(view, at).ground != GROUND_UNKNOWN ? 1
                                                                                    : ROUTE_BARRED;
}

/* To the far end of a fallen corridor; it has no steps unless the player knows a way. */
static Route find_way_round(const View *now, const View *after, Point door) {
    const Point far_door = view_detour(now, door).far_door;
    const Search search = {
        .is_goal = is_behind_door, .cost = cost_of_known_step, .context = &far_door};
    Route route = {0};
    route_find(&route, after, search);
    return route;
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
    const FireSpread spread = fire_spread_of(scene->view, command);
    for (int32_t i = 0; i < spread.count; i++)
        shade(scene, spread.cells[i], SHADING_AFFECTED);
    if (!point_equal(preview->falls, NOWHERE)) {
        Route route = find_way_round(scene->view, dry_run_view(run), preview->falls);
        shade_route(scene, &route);
        route_free(&route);
    }
    free(run);
    free(waiting);
}

void keep_route_clear(Scene *scene, const Route *route, Panel panel, int32_t least_width) {
    const Rect before = scene->pointed;
    for (int32_t i = 0; i < route->steps.count; i++)
        scene->pointed = rect_including(scene->pointed, route->steps.items[i]);
    if (!panel_fits_beside(scene, panel, least_width))
        scene->pointed = before;
}

void keep_way_round_clear(Scene *scene, Command pull, Panel panel, int32_t least_width) {
    if (!view_has_dry_runs(scene->view))
        return;
    DryRun *run = dry_run_of(scene->view, pull);
    Route route = find_way_round(scene->view, dry_run_view(run), pull.target);
    keep_route_clear(scene, &route, panel, least_width);
    route_free(&route);
    free(run);
}

static Cell victim_cell(const Scene *scene, const Outcome *outcome) {
    const Hue hue = outcome->is_ally ? HUE_RED : outcome->killed ? HUE_GREEN : HUE_YELLOW;
    Cell cell = {kind_cell(scene->palette, outcome->monster->kind).glyph,
                 ink_inverted(hue_ink(scene->palette, hue))};
    cell.glyph = outcome->killed ? (Glyph){u'†', 'X'} : cell.glyph;
    cell.ink.style |= STYLE_UNDERLINE;
    return cell;
}

static bool leaves_ghost(const View *view, const Outcome *outcome) {
    return !outcome->killed && !outcome->monster->sensed && !point_equal(outcome->end, view->at) &&
           !view_creature_at(view, outcome->end) &&
           !(view_spot(view, outcome->end).flags & SPOT_MARKED);
}

static void draw_outcome(const Scene *scene, const Outcome *outcome) {
    Cell *now = scene_cell(scene, outcome->monster->at), *end = scene_cell(scene, outcome->end);
    if (now && outcome_suffers(outcome))
        *now = victim_cell(scene, outcome);
    if (end && leaves_ghost(scene->view, outcome))
        cell_overlay(end,
                     (Cell){kind_cell(scene->palette, outcome->monster->kind).glyph, GHOST_INK});
}

static Cell player_ghost(const Scene *scene) {
    return (Cell){kind_cell(scene->palette, KIND_PLAYER).glyph, INK_STRONG};
}

/* A hazard that the player would step into stays in view. */
static void draw_player_after(const Scene *scene, const Preview *preview) {
    Cell *now = scene_cell(scene, scene->view->at), *end = scene_cell(scene, preview->end);
    if (now && preview->harm > 0)
        now->ink = player_cell(scene->palette, (Spot){.flags = SPOT_MARKED}).ink;
    if (end && end != now && preview->hazard)
        shade(scene, preview->end, SHADING_AFFECTED);
    else if (end && end != now)
        cell_overlay(end, player_ghost(scene));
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
    const Outcome *killed = NULL, *hit = NULL;
    bool moved = false;
    for (int32_t i = preview->outcome_count - 1; i >= 0; i--) {
        const Outcome *outcome = &preview->outcomes[i];
        killed = outcome->killed ? outcome : killed;
        hit = outcome_suffers(outcome) && !outcome->killed ? outcome : hit;
        moved |= leaves_ghost(scene->view, outcome);
    }
    Footer footer = footer_begin(scene);
    for (; hints->what; hints++)
        footer_add(&footer, *hints);
    if (killed)
        footer_add_named(&footer, victim_cell(scene, killed), INK_PLAIN, "dies");
    if (hit)
        footer_add_named(&footer, victim_cell(scene, hit), INK_PLAIN, "is hit");
    if (preview->refusal == ACCEPTED && !preview->hazard && preview->outcome_count > 0 &&
        !point_equal(preview->end, scene->view->at))
        footer_add_named(&footer, player_ghost(scene), INK_PLAIN, "you, after");
    if (moved && (int32_t)strlen(GHOST_KEY) <= footer_room(&footer))
        canvas_text(scene->canvas, footer.at, GHOST_INK, GHOST_KEY);
    footer_finish(scene);
}
