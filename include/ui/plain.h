/* Playing by lines: reads what the player types, and puts the view into words. */
#ifndef UI_PLAIN_H
#define UI_PLAIN_H

#include "auto/action.h"
#include "base/failure.h"
#include "play/practice.h"

#include <stdio.h>

enum { PLAIN_LINE_BYTES = 200, OFFERED_RANK = -1 /* of a new run for which none was named */ };

typedef enum {
    ORDER_NOTHING, /* a blank line, or a comment */
    ORDER_COMMAND,
    ORDER_AUTO,
    ORDER_LOOK, /* around, or at the target */
    ORDER_ABOUT,
    ORDER_LEGEND, /* about something that is no Kind */
    ORDER_AIM,
    ORDER_DIG_SITES, /* the walls, for the command's slot */
    ORDER_KNOWN,
    ORDER_PRIZES,
    ORDER_MAP,
    ORDER_STATUS,
    ORDER_PACK,
    ORDER_BUILD,
    ORDER_LORE,
    ORDER_MESSAGES,
    ORDER_RECORD, /* its part is the entry */
    ORDER_HELP,
    ORDER_ABANDON, /* not yet confirmed */
    ORDER_YES,
    ORDER_NO,
    ORDER_NEW_RUN,
    ORDER_SAME_SEED,
    ORDER_REVIEW,
    ORDER_PRACTICE,
    ORDER_LESSON, /* the count is its number, or 0 for the list */
    ORDER_NEXT_LESSON,
    ORDER_QUIT,
} OrderType;

/* What one line asks for. */
typedef struct {
    OrderType type;
    Command command;
    AutoGoal goal;
    int32_t count;  /* of messages */
    int32_t entry;  /* of the legend */
    Point target;   /* NOWHERE if there is none */
    Kind kind;      /* what is asked about, or aimed */
    Start start;    /* of a new run */
    bool previewed; /* only say what its first turn would do */
    PracticeRequest practice;
} Order;

enum { MAX_DOOR_NUMBERS = 256 };

/* The doors that have been described, in that order, so that each keeps its number on its level. */
typedef struct {
    int32_t depth, count;
    Point doors[MAX_DOOR_NUMBERS];
} DoorNumbers;

/* Names in the line are looked up in the view. Any text is safe to pass. */
bool plain_parse(const View *view, const DoorNumbers *numbers, const char *line, Order *order,
                 Failure *failure);

void plain_help(FILE *out);

typedef struct {
    char text[PLAIN_LINE_BYTES];
} CommandLine;

typedef LIST(CommandLine) CommandLines;

/* The line that gives a command, which the rules must accept and a player must be able to give. */
CommandLine plain_command_line(const View *view, Command command);

/* The lines that play a branch, with a yes for each warning. Release them with free(items). */
CommandLines plain_answer_lines(const Timeline *timeline, const Branch *answer);

/* What the player has been told, so that a report can leave out what has not changed. All zeros
 * means nothing yet. */
typedef struct {
    int32_t depth, health;
    uint64_t place, things, offers; /* digests */
    bool monsters;
    bool in_lesson; /* which has no depth or seed to tell of */
    DoorNumbers numbers;
} LastReport;

/* What the player needs to know before the next move: always what threatens and the monsters,
 * and then the place and its things if they have changed. */
void plain_report(FILE *out, const View *view, LastReport *reported);

/* How far an automatic action has taken the player, so that they can keep their bearings. */
void plain_journey(FILE *out, const View *view, Point from, int32_t turns);

/* Everything in sight, and the steps that are open. */
void plain_look(FILE *out, const View *view, LastReport *reported);
void plain_lore(FILE *out, const View *view, Point at);
void plain_look_at(FILE *out, const View *view, Point at);
void plain_about(FILE *out, const View *view, Kind kind);
void plain_legend(FILE *out, int32_t entry);

/* What one turn would do, and to whom. */
void plain_preview(FILE *out, const View *view, Command command);

/* The same for a command, or for the first turn of an automatic action that has that memory. */
void plain_preview_order(FILE *out, const View *view, const AutoAction *action, Order order);

/* The same for a throw or a shot, after where it would land. */
void plain_aim(FILE *out, const View *view, Kind item, Command command);

/* Where the verb or the item in a slot could dig. */
void plain_dig_sites(FILE *out, const View *view, int32_t slot);

/* The things and unexplored doors that are remembered, in sight or not. */
void plain_known(FILE *out, const View *view);

/* The prizes, keys and stairs that the doors point to. */
void plain_prizes(FILE *out, const View *view);
void plain_stair_signs(FILE *out, const View *view);

void plain_map(FILE *out, const View *view);
void plain_status(FILE *out, const View *view, bool in_lesson);
void plain_build(FILE *out, const View *view);
void plain_pack(FILE *out, const View *view);

#endif
