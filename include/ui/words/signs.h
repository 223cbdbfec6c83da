/* The doors' signs and the stairs' labels, in words. Each replaces `text`, and returns it. */
#ifndef UI_WORDS_SIGNS_H
#define UI_WORDS_SIGNS_H

#include "game/dig_sites.h"
#include "ui/words/descriptions.h"

#define NO_DIG_SITES "You sound the walls that you have seen here. None rings hollow."

/* "3b, Toadstool Beds, lamps out" */
const char *level_words(LevelId level, char text[WORDS_SIZE]);

/* "poultice x2", or "stair to 3b" */
const char *destination_name(const Signs *signs, const Destination *destination,
                             char text[WORDS_SIZE]);

/* "2 rooms off, 80 to spare", "3 rooms off, too late" or "ruined" */
const char *prospect_words(const Signs *signs, const Destination *destination,
                           char text[WORDS_SIZE]);

/* A sentence if the key that it needs is not in the list; otherwise empty. */
const char *lost_key_words(const Signs *signs, const Destination *destination);

/* "3b, Toadstool Beds: guild token, awl" */
const char *label_words(const StairLabel *label, char text[WORDS_SIZE]);

/* "A short cut: 20 steps less to the awl." */
const char *dig_site_words(const Signs *signs, const DigSite *site, char text[WORDS_SIZE]);

/* Sentences on what lies below a stair, beyond a door, or at stake in the sluice. */
const char *stair_words(const Signs *signs, int32_t side, char text[WORDS_SIZE]);
const char *signpost_words(const Signs *signs, const Signpost *post, char text[WORDS_SIZE]);
const char *sluice_words(const Signs *signs, char text[WORDS_SIZE]);

/* "Behind its lock: the awl."; empty if no prize is. */
const char *unlocked_words(const Signs *signs, Kind key, char text[WORDS_SIZE]);

#endif
