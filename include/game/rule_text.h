/* A kind's rule in words. The text in its row holds no number, only placeholders that are filled
 * from the fields that the rules read, so the two cannot disagree.
 *
 *   {harm} {heavy}       "3 damage", or "3 damage (9 to monsters)" where depth multiplies it
 *   {harm to monsters}   "9 damage", for what never hurts the player
 *   {harm to you}        "3 damage", for what hurts only the player; also {heavy to you}
 *   {bonus} {block}      "3 damage"
 *   {inflicts}           "3 turns", for which the status lasts; also {lasts}, {recovery}, {period}
 *   {rest} {door}        "3 turns", of a monster that is slow, or has paws
 *   {radius}             "2 squares"; also {range}, {shove}, {tread}, {distance}
 *   {stealth} {uses}     "2 steps", "1 use"
 *   {heals} {percent}    "50%"
 *   {cap}                "50%", the most of a blow that the row can block
 *   {resists} {weakness} "50%" and "2 damage", from the first resistance that has one
 *   {surprise}           "3 times"
 *   {heard}              "up to 3 rooms away", or "only in this room"
 *   {loudness}           "2 rooms", for what changes how far a noise carries
 *   {amount} {health}    "4"
 *   {rule}               the whole text, which makes sense only of another row
 *
 * Numbers lose their sign. {#radius} is the number with no unit. {fire:harm} reads the row of that
 * name, and {trait:rule} the row's own trait. */
#ifndef GAME_RULE_TEXT_H
#define GAME_RULE_TEXT_H

#include "game/kind.h"

/* A card, which is a name, a colon and a rule, fits two lines of this many columns. */
enum { CARD_COLUMNS = 75, RULE_TEXT_SIZE = 200 };

typedef struct {
    char text[RULE_TEXT_SIZE];
} RuleText;

/* With the numbers that hold at that depth. A placeholder that is unknown, or whose field is zero,
 * is left as it stands, and the tests refuse it. */
RuleText rule_text(Kind kind, int32_t depth);

/* The same for any text that speaks of a row. */
RuleText rule_text_from(const char *pattern, Kind kind, int32_t depth);

#endif
