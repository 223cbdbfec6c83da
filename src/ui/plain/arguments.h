/* What may follow each verb of plain play. */
#ifndef UI_PLAIN_ARGUMENTS_H
#define UI_PLAIN_ARGUMENTS_H

#include "ui/plain/phrase.h"

/* Completes an order from the words after its verb. */
typedef bool ArgumentParser(const ParseContext *context, Phrase rest, Order *order,
                            Failure *failure);

ArgumentParser parse_nothing, parse_go, parse_open, parse_run, parse_stairs, parse_follow,
    parse_attack, parse_slot, parse_use, parse_aim, parse_trade, parse_start, parse_record_part,
    parse_offer, parse_accept, parse_choice, parse_about, parse_look, parse_count;

#endif
