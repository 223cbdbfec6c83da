#include "store/codec.h"

#include "support/stored.h"
#include "test.h"

#include <stdlib.h>

typedef struct {
    int32_t numbers[5];
    uint8_t colour;
    bool colours[3], flag;
    uint64_t bits;
    char text[8];
} Sample;

static const char *const COLOURS[] = {"red", "pale blue", "green"};

static void describe_sample(Codec *codec, Sample *sample) {
    codec_record(codec, "sample");
    codec_numbers(codec, "numbers", MANY(sample->numbers, 5), (Range){-9, 300});
    codec_names(codec, "colour", ONE(sample->colour), NAMES(COLOURS));
    codec_set(codec, "colours", sample->colours, NAMES(COLOURS));
    codec_flag(codec, "flag", &sample->flag);
    codec_bits64(codec, "bits", &sample->bits);
    codec_text(codec, "text", sample->text, sizeof sample->text);
}

/* The name of what was wrong, or an empty text. */
static const char *read_sample(const char *text, Sample *sample) {
    Codec codec = codec_reading(stored_text(text));
    describe_sample(&codec, sample);
    return codec.fault ? codec.fault : "";
}

TEST(one_description_writes_and_reads_every_kind_of_field) {
    static const char line[] = "sample\tnumbers=-9,0*3,300\tcolour=pale blue\tcolours=red,green"
                               "\tflag=yes\tbits=18446744073709551615\ttext=a\\t\\\\\\n\\r\xFF";
    Sample sample = {{-9, 0, 0, 0, 300}, 1, {true, false, true}, true, UINT64_MAX, "a\t\\\n\r\xFF"};
    Bytes out = {0};
    Codec codec = codec_writing(&out);
    describe_sample(&codec, &sample);
    LIST_PUSH(out, '\0');
    CHECK_TEXT(out.items, line);
    free(out.items);

    Sample read = {0};
    CHECK_TEXT(read_sample(line, &read), "");
    CHECK(memcmp(read.numbers, sample.numbers, sizeof read.numbers) == 0);
    CHECK(read.colour == 1 && read.colours[0] && !read.colours[1] && read.colours[2]);
    CHECK(read.flag && read.bits == UINT64_MAX);
    CHECK_TEXT(read.text, sample.text);
}

TEST(fields_may_be_unknown_missing_or_in_any_order) {
    Sample sample = {.bits = 7};
    CHECK_TEXT(
        read_sample("samples\tflag=no\nsample\tflags=3\tflag=yes\tcolour=green\nx\ty=1", &sample),
        "");
    CHECK(sample.flag && sample.colour == 2 && sample.bits == 7);
}

TEST(a_missing_field_must_leave_a_value_that_is_in_range) {
    CHECK_TEXT(read_sample("sample\tflag=yes", &(Sample){.numbers = {-10}}), "numbers");
}

TEST(a_wrong_value_is_a_fault_that_names_its_field) {
    static const char *const cases[][2] = {
        {"sample\tnumbers=301*5", "numbers"},
        {"sample\tnumbers=-10*5", "numbers"},
        {"sample\tnumbers=1*4", "numbers"},
        {"sample\tnumbers=1*6", "numbers"},
        {"sample\tnumbers=4294967297*5", "numbers"},
        {"sample\tnumbers=1*18446744073709551615,1*6", "numbers"},
        {"sample\tnumbers=1,,1*3", "numbers"},
        {"sample\tcolour=blue", "colour"},
        {"sample\tcolours=red,1", "colours"},
        {"sample\tbits=18446744073709551616", "bits"},
        {"sample\tbits=", "bits"},
        {"sample\ttext=12345678", "text"},
        {"sample\ttext=\\q", "text"},
        {"sample\ttext=\\", "text"},
        {"sample\tflag=no\nsample\tflag=yes", "sample"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_TEXT(read_sample(cases[i][0], &(Sample){0}), cases[i][1]);
}

TEST(words_cannot_hold_what_would_drive_a_terminal) {
    char words[16] = "";
    Codec codec = codec_reading(stored_text("line\twords=a\033[2J"));
    codec_record(&codec, "line");
    codec_words(&codec, "words", words, sizeof words);
    CHECK(codec.fault != NULL);
}
