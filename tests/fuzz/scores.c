/* Each line of the input is tried as it is, and with a checksum. What is read must write again. */
#include "fuzz.h"
#include "sealed.h"

#include "store/scores/file.h"

#include <stdlib.h>

static void check_rewrite(const Score *score) {
    Bytes line = {0};
    Scores again = {0};
    score_encode(*score, NULL, &line);
    scores_decode(&again, bytes_from(&line, 0));
    if (again.runs.count != 1 || !scores_hold(bytes_from(&line, 0), &score->origin) ||
        strcmp(again.runs.items[0].seed.phrase, score->seed.phrase) != 0 ||
        !score_fate(score).text[0] || !local_time(score->played).text[0])
        abort();
    free(again.runs.items);
    free(line.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = with_lines_sealed(data, size);
    bytes_add(&text, data, size);
    Scores scores = {0};
    scores_decode(&scores, bytes_from(&text, 0));
    for (int32_t i = 0; i < scores.runs.count; i++)
        check_rewrite(&scores.runs.items[i]);
    free(scores.runs.items);
    free(text.items);
    return 0;
}
