#include "review/review.h"

#include "base/threads.h"
#include "game/game.h"

#include <stdlib.h>

struct Review {
    Findings findings;
    pthread_t thread;
    bool has_thread;
    atomic_bool stop, done;
};

static int heaviest_first(const void *first, const void *second) {
    const Loss *a = first, *b = second;
    return a->amount != b->amount ? b->amount - a->amount : (int)a->cause - (int)b->cause;
}

static void trace_health(Findings *findings) {
    const CommandList *commands = &findings->timeline->commands;
    Game *game = game_clone(findings->timeline->start);
    int32_t amounts[KIND_COUNT] = {0};
    Events events;
    findings->first_turn = game_view(game)->turn;
    for (int32_t i = 0; i < commands->count; i++) {
        LIST_PUSH(findings->healths, game_view(game)->health);
        game_apply(game, commands->items[i], &events);
        for (const Event *event = events.items; event < events.items + events.count; event++)
            if ((event->type == EVENT_HIT || event->type == EVENT_AMBUSH) &&
                event->whom == KIND_PLAYER)
                amounts[event->who] += event->amount;
    }
    game_free(game);
    EACH_KIND(kind)
        if (amounts[kind] > 0)
            findings->losses[findings->loss_count++] = (Loss){kind, amounts[kind]};
    qsort(findings->losses, (size_t)findings->loss_count, sizeof(Loss), heaviest_first);
}

static void *work(void *context) {
    Review *review = context;
    review->findings.way_out = way_out_search(review->findings.timeline, &review->stop);
    trace_health(&review->findings);
    atomic_store(&review->done, true);
    return NULL;
}

Review *review_start(const Timeline *timeline) {
    Review *review = memory_new(1, sizeof *review);
    review->findings.timeline = timeline;
    review->has_thread = thread_start(&review->thread, work, review);
    if (!review->has_thread)
        work(review);
    return review;
}

const Findings *review_findings(const Review *review) {
    return atomic_load(&review->done) ? &review->findings : NULL;
}

const Findings *review_wait(Review *review) {
    if (review->has_thread)
        pthread_join(review->thread, NULL);
    review->has_thread = false;
    return &review->findings;
}

void review_free(Review *review) {
    if (!review)
        return;
    atomic_store(&review->stop, true);
    free(review_wait(review)->way_out.branch.commands.items);
    free(review->findings.healths.items);
    free(review);
}
