#include "play/counting.h"

#include "ui/words/record.h"

#include <errno.h>
#include <time.h>

RecordState play_read_record(Play *play) {
    PlayerProgress *progress = &play->progress;
    Record record;
    const RecordState state = record_read(&record);
    const int cause = errno;
    record_merge(&record, &progress->record);
    record_free(&progress->record);
    progress->record = record;
    progress->today = day_of((uint64_t)time(NULL));
    errno = cause;
    return state;
}

static void tell_of_record(Play *play, RecordState state) {
    if (state == RECORD_DAMAGED && record_update(NULL))
        play_notify(play, "The record was damaged. It is set aside, and rebuilt from the scores.");
    else if (state == RECORD_DAMAGED)
        play_notify(play, "The record is damaged, and cannot be rebuilt yet: %s.", strerror(errno));
    else if (state == RECORD_NEWER)
        play_notify(play, "The record is from a newer release, so it is left as it is.");
    else if (state == RECORD_UNREADABLE)
        play_notify(play, "Cannot read the record: %s.", strerror(errno));
}

static void tell_of_daily(Play *play) {
    const PlayerProgress *progress = &play->progress;
    char text[WORDS_SIZE];
    if (progress->attempt > 0)
        play_notify(play, "%s", daily_words(progress, play->view, text));
    else if (!run_was_resumed(play->run) && day_of_seed(play->view->seed.value) == progress->today)
        play_notify(play, "This is today's seed, but not the daily, which is as a %s.",
                    start_name(start_of_daily(progress->today)).text);
}

static void recall_cards(Play *play) {
    const PlayerProgress *progress = &play->progress;
    EACH_KIND(kind)
        play->taught.kinds[kind] =
            progress->tally->taught[kind] ||
            (!play->options.teach_again && record_of_kind(&progress->record, kind).taught);
    play->taught_before = play->taught;
}

void play_count_cards(Play *play) {
    EACH_KIND(kind)
        if (play->taught.kinds[kind] && !play->taught_before.kinds[kind])
            progress_note_taught(&play->progress, kind);
    play->taught_before = play->taught;
}

/* Opening a run may settle an earlier one's end, so the record is read only now. */
void play_begin_counting(Play *play) {
    tell_of_record(play, play_read_record(play));
    progress_begin(&play->progress, run_tally(play->run), play->view, run_daily_day(play->run));
    play->ending_counted = false;
    recall_cards(play);
    tell_of_daily(play);
}

void play_count_ending(Play *play) {
    if (play->ending_counted || !phase_is_over(game_view(play->game)->phase) ||
        run_unsaved(play->run))
        return;
    play->ending_counted = true;
    play_read_record(play);
}

void play_count_lesson(Play *play, int32_t number) {
    Record *record = &play->progress.record;
    if (record_has_lesson(record, number))
        return;
    record->lessons |= lesson_bit(number);
    if (!record_keep_lessons(record->lessons))
        play_notify(play, "Cannot note this lesson in the record: %s.", strerror(errno));
}
