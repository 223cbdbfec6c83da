#include "base/text.h"
#include "base/failure.h"
#include "base/journal.h"
#include "test.h"

#include <stdio.h>

static void check_copy(const char *from, size_t size, const char *expected) {
    char copy[64];
    text_copy_printable(copy, size, from);
    CHECK_TEXT(copy, expected);
}

TEST(text_is_read_a_character_at_a_time) {
    const char *text = "aé€𝄞";
    const uint32_t expected[] = {'a', 0xE9, 0x20AC, 0x1D11E, 0, 0};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++)
        CHECK_INT(text_next(&text), expected[i]);
}

TEST(every_character_survives_encoding) {
    for (uint32_t character = 1; character <= 0x10FFFF; character++) {
        char bytes[TEXT_CHAR_BYTES + 1] = "";
        const int32_t length = text_encode(character, bytes);
        CHECK_INT(length, 1 + (character > 0x7F) + (character > 0x7FF) + (character > 0xFFFF));
        const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        CHECK_INT(text_next(&(const char *){bytes}), surrogate ? TEXT_INVALID : character);
    }
}

TEST(a_printable_copy_has_no_controls_or_stray_bytes) {
    check_copy("a\tb\n\033\177", 64, "a?b???");
    check_copy("\302\233", 64, "?");            /* the one-byte CSI */
    check_copy("\342\200\250", 64, "?");        /* a line separator */
    check_copy("\300\257", 64, "??");           /* an overlong slash */
    check_copy("\364\220\200\200", 64, "????"); /* past Unicode */
    check_copy("cut\342\202", 64, "cut??");
    CHECK(!text_is_printable(0x202E));
}

TEST(a_short_copy_ends_between_characters) {
    check_copy("a€b", 1, "");
    check_copy("a€b", 4, "a");
    check_copy("a€b", 5, "a€");
}

TEST(a_failure_is_one_clean_line_with_a_status) {
    Failure failure;
    CHECK(!fail(&failure, "no %s", "file\nname"));
    CHECK_TEXT(failure.text, "no file?name");
    CHECK_INT(failure.status, 1);
    CHECK(!fail_usage(&failure, "%0*d€", (int)sizeof failure.text - 2, 0));
    CHECK_TEXT(failure.text + sizeof failure.text - 3, "0?");
    CHECK_INT(failure.status, 2);
}

TEST(the_journal_folds_repeats) {
    static Journal journal;
    journal_add(&journal, 1, TONE_BAD, "Ouch.");
    journal_add(&journal, 4, TONE_BAD, "Ouch.");
    journal_add(&journal, 5, TONE_GOOD, "Better.\n");
    journal_add(&journal, 6, TONE_BAD, "Ouch.");
    CHECK_INT(journal_count(&journal), 3);
    CHECK_INT(journal_line(&journal, 0)->repeats, 2);
    CHECK_INT(journal_line(&journal, 0)->turn, 4);
    CHECK_TEXT(journal_line(&journal, 1)->text, "Better.?");
    CHECK_INT(journal_line(&journal, 1)->tone, TONE_GOOD);
    CHECK_INT(journal_line(&journal, 2)->repeats, 1);
}

TEST(a_full_journal_drops_its_oldest_lines) {
    static Journal journal;
    for (int32_t turn = 0; turn < JOURNAL_LINES + 50; turn++) {
        char text[16];
        snprintf(text, sizeof text, "%d", turn);
        journal_add(&journal, turn, TONE_PLAIN, text);
    }
    CHECK_INT(journal_count(&journal), JOURNAL_LINES);
    CHECK_TEXT(journal_line(&journal, 0)->text, "50");
    CHECK_INT(journal_line(&journal, JOURNAL_LINES - 1)->turn, JOURNAL_LINES + 49);
}
