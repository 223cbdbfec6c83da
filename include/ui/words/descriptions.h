/* What is on the map, in words. A function that takes `text` replaces it, and returns it. */
#ifndef UI_WORDS_DESCRIPTIONS_H
#define UI_WORDS_DESCRIPTIONS_H

#include "auto/action.h"
#include "base/journal.h"
#include "game/earshot.h"
#include "game/rule_text.h"

enum { WORDS_SIZE = 640 };

/* Adds one to the text, supplying its capital and its full stop. */
__attribute__((format(printf, 2, 3))) void add_sentence(char text[WORDS_SIZE], const char *format,
                                                        ...);

/* Sentences on all that is known of a cell, but for any monster. */
const char *spot_words(const View *view, Point at, char text[WORDS_SIZE]);

/* A shoving weapon rests between shoves by the same flag, but can still strike meanwhile. */
static inline bool is_reloading(const View *view) {
    return view->hero.reloading && kind_has(view->hero.weapon.kind, TAG_SHOOTS);
}

/* "NE" for a monster whose shield is up; otherwise NULL. */
const char *shield_facing(const Sighting *sighting);

/* "keg ram, hunting, 7/9 HP" */
const char *sighting_words(const Sighting *sighting, char text[WORDS_SIZE]);

/* What a kind does at this depth, with its range, but not its name. */
const char *kind_words(const View *view, Kind kind, char text[WORDS_SIZE]);

/* The same for a monster, after what its modifier does. */
const char *monster_words(const View *view, const Sighting *monster, char text[WORDS_SIZE]);

/* The same, and what its trait does. */
const char *item_words(const View *view, Item item, char text[WORDS_SIZE]);

/* The same for a relic or upgrade on offer, and what of the player's it works with. */
const char *choice_words(const View *view, Kind kind, char text[WORDS_SIZE]);

/* What a thing at hand does; and for a sluice, what it would flood and keep dry. */
const char *offer_words(const View *view, Kind what, char text[WORDS_SIZE]);

/* The verb to go before a status's name: `to_be` as in "are held", or "suffer" for one that hurts.
 */
const char *status_verb(Kind status, const char *to_be);

/* A sentence on each status; and "You are here.", with the same of the player's. */
const char *statuses_words(const View *view, const Statuses *statuses, char text[WORDS_SIZE]);
const char *player_words(const View *view, char text[WORDS_SIZE]);

/* "Heard in 3 rooms."; empty for what is silent. */
const char *earshot_words(const Earshot *earshot, char text[WORDS_SIZE]);

/* "sly awl", or "poultice x2" */
typedef struct {
    char text[sizeof(ItemName) + sizeof " x65535"];
} StackName;

StackName stack_name(Item item);

/* "north-east", or "here" for the player's own cell. */
const char *bearing_words(const View *view, Point at);

typedef struct {
    char text[48];
} Offset;

/* "3 east 2 north", or "here". The same words can be typed back. */
Offset offset_to(const View *view, Point at);

#endif
