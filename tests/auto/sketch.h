/* A view drawn as text, for trying routes and automatic actions without the rules.
 *
 *     #  wall       .  floor      ,  corridor   '  open door   >  stairs    (space) unknown
 *     @  player     !  item       ^  trap       *  bait        &  fire      %  grease
 *     ~  the Seep   C  chest      L  lock       B  bolted      x  marked    O  pillar
 *     z, w, h: a crumbler that sleeps, wanders or hunts
 */
#ifndef TESTS_BOT_SKETCH_H
#define TESTS_BOT_SKETCH_H

#include "auto/action.h"

/* SKETCH("#####", "#@.>#", "#####"). The view lasts until the next is drawn; all is in sight. */
#define SKETCH(...) sketch_draw((const char *const[]){__VA_ARGS__, NULL})
View *sketch_draw(const char *const rows[]);

/* The cells of the latest view. */
extern SpotGrid sketch_spots;

/* Redraws one cell. */
void sketch_put(View *view, Point at, char symbol);

/* Carries out a move: it slides, wipes grease and picks up items. A trap or fire fails the test. */
void sketch_move(View *view, Command command);

#endif
