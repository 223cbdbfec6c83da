#include "base/seed.h"
#include "base/rng.h"
#include "test.h"

#include <string.h>

static Seed parsed(const char *text) {
    Seed seed;
    Failure failure;
    CHECK_THAT(seed_parse(text, &seed, &failure), "%s", failure.text);
    return seed;
}

static void check_refused(const char *text, const char *cause) {
    Seed seed;
    Failure failure;
    CHECK_THAT(!seed_parse(text, &seed, &failure), "'%s' was accepted", text);
    CHECK_INT(failure.status, STATUS_USAGE);
    CHECK_HAS(failure.text, cause);
}

TEST(a_seed_is_decimal_or_hex) {
    CHECK_INT(parsed("0").value, 0);
    CHECK_INT(parsed("010").value, 10);
    CHECK_INT(parsed(" 42 ").value, 42);
    CHECK_INT(parsed("0XfF").value, 255);
    CHECK(parsed("18446744073709551615").value == UINT64_MAX);
    const Seed number = parsed("0xff");
    CHECK_TEXT(number.phrase, "");
}

TEST(a_bad_seed_is_refused_with_its_cause) {
    check_refused("18446744073709551616", "too large");
    check_refused("0x10000000000000000", "too large");
    const char *const not_seeds[] = {"", "  ", "-1", "+1", "1.5", "4 2", "?!"};
    for (size_t i = 0; i < sizeof not_seeds / sizeof *not_seeds; i++)
        check_refused(not_seeds[i], "is not a seed");
    char phrase[SEED_PHRASE_BYTES + 2] = "";
    memset(phrase, 'a', SEED_PHRASE_BYTES);
    CHECK_TEXT(parsed(phrase).phrase, phrase);
    phrase[SEED_PHRASE_BYTES] = 'a';
    check_refused(phrase, "too long");
}

TEST(a_phrase_gives_the_same_seed_in_every_release) {
    CHECK(parsed("red dragon").value == UINT64_C(14117380101816334081));
    CHECK(parsed("  Red   DRAGON ").value == UINT64_C(14117380101816334081));
    CHECK_TEXT(parsed("  Red   DRAGON ").phrase, "red dragon");
    CHECK(parsed("дракон").value == UINT64_C(8753425490357070556));
}

TEST(a_seed_is_shown_as_harmless_text) {
    char text[SEED_TEXT_SIZE];
    const Seed number = parsed("0x2a"), phrase = parsed("a\033[2jb");
    CHECK_TEXT(seed_text(&number, text), "42");
    CHECK_TEXT(seed_text(&phrase, text), "a?[2jb");
}

TEST(the_daily_seed_changes_at_midnight_utc) {
    CHECK_INT(seed_daily(0).value, 19700101);
    CHECK_INT(seed_daily(1709251199).value, 20240229);
    CHECK_INT(seed_daily(1709251200).value, 20240301);
}

TEST(the_random_stream_is_splitmix64) {
    Rng rng = {0};
    CHECK(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    CHECK(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
    CHECK(rng_next(&rng) == UINT64_C(0x06c45d188009454f));
}

TEST(each_seed_purpose_and_index_has_its_own_stream) {
    const uint64_t state = rng_stream(42, "rooms", 1).state;
    CHECK(state == UINT64_C(11666118903214383963));
    CHECK(state != rng_stream(43, "rooms", 1).state);
    CHECK(state != rng_stream(42, "roomz", 1).state);
    CHECK(state != rng_stream(42, "rooms", 2).state);
}

TEST(random_numbers_cover_their_range_evenly) {
    Rng rng = {7};
    int32_t counts[7] = {0}, hits = 0;
    for (int32_t i = 0; i < 70000; i++) {
        const int32_t value = rng_between(&rng, -3, 3);
        CHECK(value >= -3 && value <= 3);
        counts[value + 3]++;
        hits += rng_percent(&rng, 30);
        CHECK(!rng_percent(&rng, 0));
        CHECK(rng_percent(&rng, 100));
    }
    for (int32_t i = 0; i < 7; i++)
        CHECK(counts[i] > 9600 && counts[i] < 10400);
    CHECK(hits > 20500 && hits < 21500);
}
