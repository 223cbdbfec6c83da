/* `raydelve bot`: lets the computer play a range of seeds. */
#include "bot/trials/series.h"
#include "bot_watch.h"
#include "cli/commands.h"
#include "seed_job.h"

static bool play_series(const Args *args, FILE *out, Failure *failure) {
    SeriesOptions options = {args->policy,
                             args->start,
                             args->start,
                             args->by,
                             args->format == FORMAT_JSON ? TRIAL_JSON : TRIAL_TEXT,
                             args->without};
    if ((args->by >> BY_TRADE & 1) && !args->given[OPTION_TRADE]) {
        options.least.trade = 0;
        options.most.trade = TRADE_COUNT - 1;
    }
    if ((args->by >> BY_RANK & 1) && !args->given[OPTION_RANK]) {
        options.least.rank = 0;
        options.most.rank = LAST_RANK;
    }
    return trial_series_run(seed_job(args, out), options, failure);
}

bool run_bot(const Args *args, Failure *failure) {
    Output output;
    if (!output_open(&output, args->output, failure))
        return false;
    const bool finished =
        (args->given[OPTION_WATCH] ? bot_watch : play_series)(args, output.stream, failure);
    return seed_job_close(&output, finished, failure);
}
