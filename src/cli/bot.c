/* `raydelve bot`: lets the computer play a range of seeds. */
#include "bot/trials/series.h"
#include "bot_watch.h"
#include "cli/commands.h"
#include "seed_job.h"

static bool play_series(const Call *call, FILE *out, Failure *failure) {
    const TrialFormat format = call->format == FORMAT_JSON ? TRIAL_JSON : TRIAL_TEXT;
    return trial_series_run(seed_job(call, out), call->policy, format, failure);
}

bool run_bot(const Call *call, Failure *failure) {
    Output output;
    if (!output_open(&output, call->output, failure))
        return false;
    const bool finished =
        (call->given[OPTION_WATCH] ? bot_watch : play_series)(call, output.stream, failure);
    return seed_job_close(&output, finished, failure);
}
