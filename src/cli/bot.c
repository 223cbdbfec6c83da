/* `raydelve bot`: lets the computer play a range of seeds. */
#include "bot/trials/series.h"
#include "bot_watch.h"
#include "cli/commands.h"
#include "seed_job.h"

static bool play_series(const Call *call, FILE *out, Failure *failure) {
    SeriesOptions options = {call->policy, call->start, call->start, call->by,
                             call->format == FORMAT_JSON ? TRIAL_JSON : TRIAL_TEXT};
    if ((call->by >> BY_TRADE & 1) && !call->given[OPTION_TRADE]) {
        options.least.trade = 0;
        options.most.trade = TRADE_COUNT - 1;
    }
    if ((call->by >> BY_RANK & 1) && !call->given[OPTION_RANK]) {
        options.least.rank = 0;
        options.most.rank = LAST_RANK;
    }
    return trial_series_run(seed_job(call, out), options, failure);
}

bool run_bot(const Call *call, Failure *failure) {
    Output output;
    if (!output_open(&output, call->output, failure))
        return false;
    const bool finished =
        (call->given[OPTION_WATCH] ? bot_watch : play_series)(call, output.stream, failure);
    return seed_job_close(&output, finished, failure);
}
