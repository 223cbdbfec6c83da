/* Keeps a Play's progress in step with the record on disk, and with its run. */
#ifndef PLAY_COUNTING_H
#define PLAY_COUNTING_H

#include "play/play.h"
#include "store/record.h"

/* Changes nothing on disk, and forgets nothing that has yet to get there. */
RecordState play_read_record(Play *play);

/* For a run that has just been opened. */
void play_begin_counting(Play *play);

/* Notes the cards that the front end has shown since the last call. */
void play_count_cards(Play *play);

/* Reads the record again once the run's end is on disk. */
void play_count_ending(Play *play);

void play_count_lesson(Play *play, int32_t number);

#endif
