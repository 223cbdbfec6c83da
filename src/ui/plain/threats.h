/* Plain play's account of the coming turn. */
#ifndef UI_PLAIN_THREATS_H
#define UI_PLAIN_THREATS_H

#include "auto/outlook.h"

#include <stdio.h>

/* What staying would cost, and which steps are safe. */
void print_threats(FILE *out, const View *view, const Outlook *outlook);

/* Each with what it will do if the player stays; first those that would hurt the player. */
void print_monsters(FILE *out, const View *view, const Outlook *outlook);

/* What the trade, or a thing at hand, would do to hunters now, each with the line to type. */
void print_payoffs(FILE *out, const View *view, const Outlook *outlook);

/* The steps that can be taken without ending on a marked square. Returns how many. */
int32_t print_open_steps(FILE *out, const View *view, const char *heading);

#endif
