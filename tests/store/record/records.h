/* Score lines that the record's tests make up, and the record as they find it. */
#ifndef TESTS_STORE_RECORD_RECORDS_H
#define TESTS_STORE_RECORD_RECORDS_H

#include "store/record.h"
#include "store/scores/file.h"
#include "support/program.h"
#include "support/stored.h"
#include "test.h"

/* 2027-01-02, a Saturday: the daily is a mason's, at rank 1. */
enum { SATURDAY = 20820, DAY_SECONDS = 86400 };

/* A death by a keg ram, which killed two sots. Each call gives another name and a later time. */
Score made_up_score(uint64_t seed, int32_t depth);
void add_score(Score score);

/* Fails the test unless it is in that state. It lasts until the next call. */
const Record *record_in_state(RecordState state);

#endif
