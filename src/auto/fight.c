/* One turn against the nearest monster. Whether to strike, wait or step is settled by dry runs. */
#include "auto/duel.h"
#include "game/dry_run.h"
#include "game/preview.h"
#include "steps.h"

#include <stdlib.h>

enum {
    BLOWS_WORTH_A_STEP = 2,
    WAITING_REACH = 2, /* beyond the weapon's: a hunter that is so near may be let come */
};

static bool goes_better(Duel duel, Duel than) {
    if (duel.end == DUEL_LOST)
        return than.end == DUEL_LOST && duel.health_left < than.health_left;
    return duel.end == DUEL_WON && (than.end == DUEL_LOST || duel.harm < than.harm);
}

/* The player's blow on a monster after some steps round it; 0 if they lead out of reach. */
static int32_t blow_after(DryRun *run, const View *view, const Sighting *monster, Opening steps) {
    Point at = view->at;
    for (int32_t i = 0; i < steps.count; i++) {
        at = point_step(at, steps.commands[i].direction);
        if (point_distance(at, monster->at) != 1 || !view_can_enter(view, at) ||
            view_hazard_at(view, at) || in_seep(view, at) > in_seep(view, view->at))
            return 0;
    }
    dry_run_start(run, view);
    for (int32_t i = 0; i < steps.count; i++)
        dry_run_apply(run, steps.commands[i]);
    const Sighting *after = view_monster_at(dry_run_view(run), monster->at);
    return after && point_equal(dry_run_view(run)->at, at) ? after->dealt : 0;
}

/* Where a blow from here is blunted, as by a shield: one or two steps round the monster. */
static void flank(const AutoAction *action, const View *view, const Sighting *monster,
                  Command *command) {
    if (monster->dealt >= view->damage || monster->health <= BLOWS_WORTH_A_STEP * monster->dealt ||
        point_distance(view->at, monster->at) != 1 || !view_has_dry_runs(view))
        return;
    DryRun *run = dry_run_new();
    /* The single steps come first, and then each pair. */
    for (int32_t i = 0; i < DIRECTIONS * (1 + DIRECTIONS); i++) {
        const Direction first = (Direction)(i % DIRECTIONS);
        const Direction second = (Direction)(i / DIRECTIONS % DIRECTIONS);
        const Opening steps = {1 + (i >= DIRECTIONS),
                               {{.type = COMMAND_MOVE, .direction = first},
                                {.type = COMMAND_MOVE, .direction = second}}};
        if (!obstacle_to_step(&action->awareness, view, view->at, first).stop &&
            blow_after(run, view, monster, steps) > monster->dealt &&
            goes_better(duel_foretell(view, monster, steps),
                        duel_foretell(view, monster, NO_OPENING))) {
            *command = steps.commands[0];
            break;
        }
    }
    free(run);
}

/* Whoever steps up to the other is hit first, so a hunter is let come if that goes better. */
static bool should_wait(const View *view, const Sighting *monster, Command step) {
    const int32_t reach = kind_info(view->hero.weapon.kind)->range;
    return point_distance(view->at, monster->at) <= reach + WAITING_REACH &&
           goes_better(duel_foretell(view, monster, (Opening){1, {{.type = COMMAND_WAIT}}}),
                       duel_foretell(view, monster, (Opening){1, {step}}));
}

/* The hunters next to the player come first, by the blows that they can take; then the nearest. */
static int32_t attack_order(const View *view, const Sighting *monster) {
    if (monster->mood == MOOD_HUNTING && point_distance(monster->at, view->at) == 1)
        return (monster->health - 1) / max32(1, monster->dealt);
    return INT16_MAX;
}

static bool backfires(const View *view, Command attack) {
    return preview_of(view, attack).loses_turns && !preview_of_waiting(view).loses_turns;
}

static bool is_harmless(const View *view, Command attack) {
    const Preview preview = preview_of(view, attack);
    return view_has_dry_runs(view) && preview_is_harmless(&preview, view->at);
}

/* Returns the monster to attack, or NULL. One that is passed over becomes the reason to stop. */
static const Sighting *pick_victim(const View *view, Command *command, Reason *passed_over) {
    const Sighting *victim = NULL;
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count && !monster->sensed; monster++) {
        Command attack;
        if ((victim && attack_order(view, monster) >= attack_order(view, victim)) ||
            !duel_attack(view, monster, &attack))
            continue;
        if (backfires(view, attack)) {
            *passed_over = (Reason){STOP_BACKFIRES, monster->kind};
        } else {
            victim = monster;
            *command = attack;
        }
    }
    return victim;
}

/* A player on a marked square fights on if they cannot get off it, or if the blow leaves the marked
 * attack harmless. */
Reason step_fight(AutoAction *action, const View *view, Command *command) {
    if (!view_has_company(view))
        return because(STOP_NO_MONSTER);
    Reason reason = because(STOP_NONE);
    const Sighting *victim = pick_victim(view, command, &reason), *nearest = &view->sightings[0];
    const bool on_mark = is_marked(&action->awareness, view, view->at);
    if (on_mark && view_can_step_clear(view))
        return because(victim && is_harmless(view, *command) ? STOP_NONE : STOP_MARKED);
    if (victim) {
        flank(action, view, victim, command);
        return because(STOP_NONE);
    }
    if (reason.stop)
        return reason;
    course_set(&action->course, COURSE_TO_CELL, nearest->at);
    reason = course_next(&action->course, view, &command->direction);
    if (!reason.stop && should_wait(view, nearest, *command)) {
        *command = (Command){.type = COMMAND_WAIT};
        return (Reason){STOP_NONE, nearest->kind};
    }
    const bool no_worse = on_mark && reason.stop == STOP_MARKED &&
                          !view_hazard_at(view, view_step_end(view, command->direction));
    return no_worse ? because(STOP_NONE) : reason;
}
