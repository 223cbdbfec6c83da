/* A dry run's result, held against what the rules then do to the real game. */
#include "game/commands/commands.h"
#include "game/dry_run/state.h"
#include "game/preview.h"
#include "game/turn.h"
#include "support/secrets.h"
#include "support/stirred.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAME(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0)

static bool same_actor(const Actor *a, const Actor *b) {
    return a->kind == b->kind && SAME(a->at, b->at) && a->health == b->health &&
           a->mood == b->mood && SAME(a->statuses, b->statuses) && SAME(a->carries, b->carries) &&
           a->cooldown == b->cooldown && a->startled == b->startled &&
           a->mark_count == b->mark_count &&
           memcmp(a->marks, b->marks, (size_t)a->mark_count * sizeof(Point)) == 0;
}

static bool same_ground(Spot a, Spot b) {
    return a.ground == b.ground && a.cover == b.cover && a.haze == b.haze &&
           (a.fixture == b.fixture || ((a.flags | b.flags) & SPOT_HIDDEN));
}

static bool is_in_sight(const View *view, int32_t id) {
    return id == PLAYER ||
           (view->actors[id].kind && !view_creature_at(view, view->actors[id].at)->sensed);
}

/* In the player, and in every creature and cell that was in sight. */
static bool same_in_sight(const View *before, const Game *a, const Game *b) {
    bool same = a->phase == b->phase && a->turn == b->turn && SAME(a->hero.pack, b->hero.pack) &&
                a->hero.verb_uses == b->hero.verb_uses;
    for (int32_t id = 0; same && id < MAX_ACTORS; id++)
        same = !is_in_sight(before, id) || same_actor(&a->actors[id], &b->actors[id]);
    EACH_CELL(at, before->visible_box)
        same = same && (!(view_spot(before, at).flags & SPOT_VISIBLE) ||
                        same_ground(grid_spot(&a->spots, at), grid_spot(&b->spots, at)));
    return same;
}

/* And in those that were only sensed. */
static bool same_result(const View *before, const Game *a, const Game *b) {
    bool same = same_in_sight(before, a, b);
    for (int32_t id = 0; same && id < MAX_ACTORS; id++)
        same = !before->actors[id].kind || same_actor(&a->actors[id], &b->actors[id]);
    return same;
}

/* Whether the turn would have gone otherwise without the game's secrets. */
static bool unseen_took_part(const Game *game, Command command, const Game *real) {
    static Game bare;
    static Events events;
    for (Guess guess = 0; guess < GUESS_COUNT; guess++) {
        game_copy(&bare, game);
        secrets_remove(&bare, guess);
        turn_play(&bare, command, true, &events);
        if (!same_result(&game->view, &bare, real))
            return true;
    }
    return false;
}

static void check_summary(const Preview *preview, const Game *real) {
    CHECK_INT(preview->health, real->view.health);
    CHECK_INT(preview->dies, real->phase == PHASE_DEAD);
    CHECK(point_equal(preview->end, real->view.at));
    for (int32_t i = 0; i < preview->outcome_count; i++) {
        const Outcome *outcome = &preview->outcomes[i];
        const Actor *monster = &real->actors[outcome->monster->id];
        CHECK(outcome->killed || (monster->kind && point_equal(monster->at, outcome->end)));
        CHECK(outcome->killed || monster->health >= outcome->monster->health - outcome->harm);
    }
}

static void print_actor(const char *when, const Actor *actor) {
    printf(" %s at %d,%d with %d in mood %d;", when, actor->at.x, actor->at.y, actor->health,
           actor->mood);
}

static void print_spot(const char *when, Spot spot) {
    printf(" %s ground %d, %s, %s, %s;", when, spot.ground, kind_info(spot.cover)->name,
           kind_info(spot.haze)->name, kind_info(spot.fixture)->name);
}

static void print_differences(const View *before, const Game *foretold, const Game *real) {
    for (int32_t id = 0; id < MAX_ACTORS; id++) {
        if (!before->actors[id].kind || same_actor(&foretold->actors[id], &real->actors[id]))
            continue;
        printf("  %s:", kind_info(before->actors[id].kind)->name);
        print_actor("began", &before->actors[id]);
        print_actor("foretold", &foretold->actors[id]);
        print_actor("ended", &real->actors[id]);
        putchar('\n');
    }
    EACH_CELL(at, before->visible_box) {
        const Spot a = grid_spot(&foretold->spots, at), b = grid_spot(&real->spots, at);
        if (!(view_spot(before, at).flags & SPOT_VISIBLE) || same_ground(a, b))
            continue;
        printf("  cell %d,%d:", at.x, at.y);
        print_spot("foretold", a);
        print_spot("ended", b);
        putchar('\n');
    }
}

static void count_monsters(const View *before, const Game *foretold, const Game *real,
                           Tally *tally) {
    for (const Sighting *seen = before->sightings;
         seen < before->sightings + before->sighting_count && !seen->sensed; seen++) {
        tally->watched[seen->kind]++;
        tally->strayed[seen->kind] +=
            !same_actor(&foretold->actors[seen->id], &real->actors[seen->id]);
    }
}

static void check_turn(const Game *game, Command command, Rng *rng, Tally *tally) {
    static Game real;
    static DryRun run;
    static Events events;
    (void)rng;
    dry_run_start(&run, &game->view);
    const Refusal refusal = command_check(game, command);
    CHECK_INT(dry_run_apply(&run, command), refusal);
    if (refusal != ACCEPTED || dry_run_has_left(&run))
        return;
    game_copy(&real, game);
    turn_play(&real, command, true, &events);
    tally->checked++;
    count_monsters(&game->view, &run.game, &real, tally);
    if (same_result(&game->view, &run.game, &real)) {
        const Preview preview = preview_of(&game->view, command);
        check_summary(&preview, &real);
        return;
    }
    if (!unseen_took_part(game, command, &real)) {
        print_turn(&game->view, command, &events);
        print_differences(&game->view, &run.game, &real);
        FAIL("turn %d was foretold wrongly", game->turn);
    }
    tally->unseen++;
    tally->unseen_in_sight += !same_in_sight(&game->view, &run.game, &real);
    tally->unseen_harm += run.game.view.health != real.view.health;
}

static void report(const Tally *tally) {
    if (test_cases(false, true))
        printf("  %d turns; something unseen took part in %d, changed what was in sight in %d, and "
               "the player's health in %d\n",
               tally->checked, tally->unseen, tally->unseen_in_sight, tally->unseen_harm);
    /* Or a dry run that knew nothing could pass, with every turn put down to the unseen. */
    CHECK_THAT(20 * tally->unseen_in_sight < tally->checked, "%d of %d", tally->unseen_in_sight,
               tally->checked);
}

static double share_strayed(const Tally *tally, Kind kind) {
    return (double)tally->strayed[kind] / max32(1, tally->watched[kind]);
}

/* Nor may any one kind of monster be missing, or be always put down to the unseen. */
static void report_monsters(const Tally *tally) {
    Kind rarest = kinds_in(CATEGORY_MONSTER)[0], wildest = rarest;
    for (const KindId *kind = kinds_in(CATEGORY_MONSTER); *kind; kind++) {
        rarest = tally->watched[*kind] < tally->watched[rarest] ? *kind : rarest;
        wildest = share_strayed(tally, *kind) > share_strayed(tally, wildest) ? *kind : wildest;
    }
    CHECK_THAT(tally->watched[rarest] > 0, "no %s was met", kind_info(rarest)->name);
    if (test_cases(true, false))
        return;
    printf("  the %s was in sight least, for %d turns; the %s was foretold worst, wrongly in %d of "
           "%d\n",
           kind_info(rarest)->name, tally->watched[rarest], kind_info(wildest)->name,
           tally->strayed[wildest], tally->watched[wildest]);
    CHECK(share_strayed(tally, wildest) < 0.15);
}

static void play_run(int32_t seed, Tally *tally) {
    play_stirred_run(seed, check_turn, tally);
}

TEST(a_dry_run_is_exact_in_whole_runs) {
    const Tally tally = soak_seeds(test_cases(4, 400), play_run);
    report(&tally);
    CHECK(getenv("SEEDS") || tally.checked > test_cases(1000, 1000000));
}

static void play_fight(int32_t seed, Tally *tally) {
    play_brawl(seed, check_turn, tally);
}

TEST(a_dry_run_is_exact_in_brawls_with_every_monster) {
    const Tally tally = soak_seeds(test_cases(64, 3000), play_fight);
    report(&tally);
    if (!getenv("SEEDS"))
        report_monsters(&tally);
}
