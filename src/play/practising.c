/* Going from a death to its review, into a practice, and back. */
#include "play/play.h"

Review *play_review(Play *play) {
    if (!play->review && play->timeline.start && game_view(play->game)->phase == PHASE_DEAD)
        play->review = review_start(&play->timeline);
    return play->review;
}

void play_begin_practice(Play *play, Practice *practice) {
    practice_free(play->practice);
    play->practice = practice;
    play->view = practice->view;
    play->journal = &practice->journal;
    play->events.count = 0;
}

void play_leave_practice(Play *play) {
    if (!play->practice)
        return;
    practice_free(play->practice);
    play->practice = NULL;
    play->view = play->game ? game_view(play->game) : NULL;
    play->journal = play->game_journal;
    play->events.count = 0;
}

/* With no findings yet, or no way out, it begins at the level's start. */
static Practice *practice_of(const Timeline *timeline, const Findings *findings) {
    const bool has_answer = findings && way_out_is_found(&findings->way_out);
    Practice *practice = practice_new("Practice", timeline, 0);
    practice->tells_of_peace = true;
    if (has_answer) {
        practice_set_answer(practice, &findings->way_out.branch);
        practice->from = practice->answer.from;
    }
    return practice;
}

static bool begin_at_turn(Practice *practice, int32_t turn, Failure *failure) {
    const Timeline *timeline = &practice->timeline;
    Game *game = game_clone(timeline->start);
    const View *view = game_view(game);
    const int32_t first = view->turn;
    Events events;
    for (int32_t i = 0; i < timeline->commands.count; i++) {
        practice->from = view->turn <= turn ? i : practice->from;
        game_apply(game, timeline->commands.items[i], &events);
    }
    const int32_t last = view->turn - 1;
    game_free(game);
    return (turn >= first && turn <= last) ||
           fail_usage(failure, "turn %d is not on that death's level; give --turn from %d to %d",
                      turn, first, last);
}

Practice *practice_load(const Seed *seed, int32_t turn, Failure *failure) {
    Timeline timeline;
    if (!timeline_load_death(seed, &timeline, failure))
        return NULL;
    Review *review = review_start(&timeline);
    Practice *practice = practice_of(&timeline, review_wait(review));
    review_free(review);
    timeline_free(&timeline);
    if (turn != WAY_OUT_TURN && !begin_at_turn(practice, turn, failure)) {
        practice_free(practice);
        return NULL;
    }
    practice_rewind(practice, PRACTICE_RETRY);
    return practice;
}

const char *play_practise(Play *play, PracticeRequest request) {
    const bool begins = !play->practice;
    if (begins && (request == PRACTICE_UNDO || request == PRACTICE_LEAVE))
        return "That is only for practice, which a death offers.";
    if (begins && !play_review(play))
        return "Only a death can be practised.";
    if (begins)
        play_begin_practice(play, practice_of(&play->timeline, review_findings(play->review)));
    const char *objection = practice_objection(play->practice, request);
    play->events.count = 0;
    if (request == PRACTICE_LEAVE || (objection && begins))
        play_leave_practice(play);
    else if (!objection)
        practice_rewind(play->practice, request);
    return objection;
}
