#include "codec.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char SEAL_FORMAT[] = "\tchecksum=%016" PRIx64;
enum { SEAL_BYTES = 26 };

Codec codec_writing(Bytes *out) {
    return (Codec){.out = out};
}

Codec codec_reading(Slice text) {
    return (Codec){.text = text};
}

bool codec_require(Codec *codec, bool condition, const char *name) {
    if (!condition && !codec->fault)
        codec->fault = name;
    return !codec->fault;
}

/* Records */

/* Leaves the record's fields in `line`. */
static bool find_record(Codec *codec, Slice *line) {
    while (codec->ahead.start < codec->ahead.end) {
        *line = slice_take(&codec->ahead, '\n');
        if (slice_skip(line, codec->group) && slice_skip(line, "\t"))
            return true;
    }
    *line = codec->ahead;
    return false;
}

int32_t codec_group(Codec *codec, const char *name, int32_t count, int32_t limit) {
    codec->group = name;
    if (!codec_is_reading(codec))
        return count;
    codec->ahead = codec->text;
    for (count = 0; find_record(codec, &(Slice){0});)
        count++;
    codec->ahead = codec->text;
    return codec_require(codec, count <= limit, name) ? count : 0;
}

void codec_next(Codec *codec) {
    if (codec_is_reading(codec)) {
        find_record(codec, &codec->fields);
        return;
    }
    if (codec->out->count > 0 && codec->out->items[codec->out->count - 1] != '\n')
        LIST_PUSH(*codec->out, '\n');
    bytes_add_text(codec->out, codec->group);
}

void codec_record(Codec *codec, const char *name) {
    codec_group(codec, name, 1, 1);
    codec_next(codec);
}

/* Fields */

static void put_key(Bytes *out, const char *key) {
    LIST_PUSH(*out, '\t');
    bytes_add_text(out, key);
    LIST_PUSH(*out, '=');
}

static bool find_field(const Codec *codec, const char *key, Slice *value) {
    for (Slice rest = codec->fields; rest.start < rest.end && !codec->fault;) {
        *value = slice_take(&rest, '\t');
        if (slice_skip(value, key) && slice_skip(value, "="))
            return true;
    }
    return false;
}

/* A key waits for the save, which takes half as long again with snprintf. */
static void put_number(Bytes *out, uint64_t number) {
    if (number >= 10)
        put_number(out, number / 10);
    LIST_PUSH(*out, (char)('0' + number % 10));
}

void codec_bits64(Codec *codec, const char *key, uint64_t *bits) {
    Slice value;
    if (!codec_is_reading(codec)) {
        put_key(codec->out, key);
        put_number(codec->out, *bits);
    } else if (find_field(codec, key, &value)) {
        codec_require(codec, slice_number(value, bits), key);
    }
}

/* Lists of numbers or names */

/* What values may be. With names, they are stored by name. */
typedef struct {
    Range range;
    const char *const *names;
} Domain;

static Domain domain_of(Names names) {
    return (Domain){{0, names.count - 1}, names.names};
}

static int32_t value_at(Values values, int32_t index) {
    const uint8_t *place = (const uint8_t *)values.first + (size_t)index * values.stride;
    return values.size == sizeof(int32_t)    ? *(const int32_t *)place
           : values.size == sizeof(uint16_t) ? *(const uint16_t *)place
                                             : *place;
}

static void set_value_at(Values values, int32_t index, int32_t value) {
    uint8_t *place = (uint8_t *)values.first + (size_t)index * values.stride;
    if (values.size == sizeof(int32_t))
        *(int32_t *)place = value;
    else if (values.size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)value;
    else
        *place = (uint8_t)value;
}

static bool parse_value(Slice word, Domain domain, int32_t *value) {
    if (domain.names) {
        for (*value = 0; *value <= domain.range.high; ++*value)
            if (slice_is(word, domain.names[*value]))
                return true;
        return false;
    }
    const bool negative = slice_skip(&word, "-");
    uint64_t size;
    if (!slice_number(word, &size) || size > INT32_MAX)
        return false;
    *value = negative ? -(int32_t)size : (int32_t)size;
    return *value >= domain.range.low && *value <= domain.range.high;
}

/* The index after the run of equal values that starts at `first`. */
static int32_t end_of_run(Values values, int32_t first) {
    const int32_t value = value_at(values, first);
    int32_t next = first + 1;
    while (next < values.count && value_at(values, next) == value)
        next++;
    return next;
}

static void put_values(Bytes *out, Values values, Domain domain) {
    for (int32_t first = 0, next; first < values.count; first = next) {
        const int32_t value = value_at(values, first);
        next = end_of_run(values, first);
        if (first > 0)
            LIST_PUSH(*out, ',');
        if (value < 0)
            LIST_PUSH(*out, '-');
        if (domain.names)
            bytes_add_text(out, domain.names[value]);
        else
            put_number(out, (uint64_t)llabs(value));
        if (next - first > 1) {
            LIST_PUSH(*out, '*');
            put_number(out, (uint64_t)(next - first));
        }
    }
}

static bool parse_values(Slice list, Values values, Domain domain) {
    int32_t filled = 0;
    while (list.start < list.end) {
        Slice item = slice_take(&list, ',');
        int32_t value;
        uint64_t repeats = 1;
        if (!parse_value(slice_take(&item, '*'), domain, &value) ||
            (item.start < item.end && !slice_number(item, &repeats)) ||
            repeats > (uint64_t)(values.count - filled))
            return false;
        while (repeats-- > 0)
            set_value_at(values, filled++, value);
    }
    return filled == values.count;
}

static bool all_within(Values values, Range range) {
    for (int32_t i = 0; i < values.count; i++)
        if (value_at(values, i) < range.low || value_at(values, i) > range.high)
            return false;
    return true;
}

static void describe_values(Codec *codec, const char *key, Values values, Domain domain) {
    Slice list;
    if (!codec_is_reading(codec)) {
        put_key(codec->out, key);
        put_values(codec->out, values, domain);
    } else if (find_field(codec, key, &list)) {
        codec_require(codec, parse_values(list, values, domain), key);
    } else {
        codec_require(codec, all_within(values, domain.range), key);
    }
}

void codec_numbers(Codec *codec, const char *key, Values values, Range range) {
    describe_values(codec, key, values, (Domain){range, NULL});
}

void codec_names(Codec *codec, const char *key, Values values, Names names) {
    describe_values(codec, key, values, domain_of(names));
}

void codec_flag(Codec *codec, const char *key, bool *flag) {
    static const char *const answers[] = {"no", "yes"};
    codec_names(codec, key, MANY(flag, 1), NAMES(answers));
}

static void put_set(Bytes *out, const bool members[], Names names) {
    const int32_t start = out->count;
    for (int32_t i = 0; i < names.count; i++) {
        if (!members[i])
            continue;
        if (out->count > start)
            LIST_PUSH(*out, ',');
        bytes_add_text(out, names.names[i]);
    }
}

static bool parse_set(Slice list, bool members[], Names names) {
    for (int32_t member; list.start < list.end; members[member] = true)
        if (!parse_value(slice_take(&list, ','), domain_of(names), &member))
            return false;
    return true;
}

void codec_set(Codec *codec, const char *key, bool members[], Names names) {
    Slice list;
    if (!codec_is_reading(codec)) {
        put_key(codec->out, key);
        put_set(codec->out, members, names);
    } else if (find_field(codec, key, &list)) {
        codec_require(codec, parse_set(list, members, names), key);
    }
}

/* Text: a backslash and a letter stand for each byte that would break the line up. */

static const char AWKWARD[] = "\\\t\n\r";
static const char ESCAPES[] = "\\tnr";

static void put_text(Bytes *out, const char *text) {
    for (;; text++) {
        const size_t plain = strcspn(text, AWKWARD);
        bytes_add(out, text, plain);
        text += plain;
        if (!*text)
            return;
        LIST_PUSH(*out, '\\');
        LIST_PUSH(*out, ESCAPES[strchr(AWKWARD, *text) - AWKWARD]);
    }
}

static bool parse_text(Slice value, char *text, size_t size) {
    memset(text, 0, size);
    for (size_t length = 0; value.start < value.end; length++) {
        char byte = *value.start++;
        if (byte == '\\') {
            const char *escape = value.start < value.end ? strchr(ESCAPES, *value.start++) : NULL;
            if (!escape)
                return false;
            byte = AWKWARD[escape - ESCAPES];
        }
        if (byte == '\0' || length + 1 == size)
            return false;
        text[length] = byte;
    }
    return true;
}

void codec_text(Codec *codec, const char *key, char *text, size_t size) {
    Slice value;
    if (!codec_is_reading(codec)) {
        put_key(codec->out, key);
        put_text(codec->out, text);
    } else if (find_field(codec, key, &value)) {
        codec_require(codec, parse_text(value, text, size), key);
    }
}

void codec_words(Codec *codec, const char *key, char *words, size_t size) {
    codec_text(codec, key, words, size);
    for (const char *at = words; codec_is_reading(codec) && *at;)
        codec_require(codec, text_is_printable(text_next(&at)), key);
}

/* Checksums */

void codec_seal(Codec *codec, int32_t offset) {
    char seal[SEAL_BYTES + 1];
    snprintf(seal, sizeof seal, SEAL_FORMAT, slice_checksum(bytes_from(codec->out, offset)));
    bytes_add_text(codec->out, seal);
    LIST_PUSH(*codec->out, '\n');
}

bool codec_is_sealed(Slice text) {
    while (text.start < text.end && (text.end[-1] == '\n' || text.end[-1] == '\r'))
        text.end--;
    if (slice_size(text) < SEAL_BYTES)
        return false;
    text.end -= SEAL_BYTES;
    char seal[SEAL_BYTES + 1];
    snprintf(seal, sizeof seal, SEAL_FORMAT, slice_checksum(text));
    return memcmp(seal, text.end, SEAL_BYTES) == 0;
}
