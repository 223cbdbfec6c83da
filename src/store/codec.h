/* Records of named fields, a line each, which saves and scores are made of:
 *
 *     actor <tab> kind=keg ram <tab> at=12,7 <tab> health=9
 *
 * A codec either writes or reads, and the same calls drive both, so a struct is described once.
 * Reading finds records and fields by name, passes over any that nobody asks for, and leaves the
 * value of a missing field as it was. After the first fault, nothing more is read. */
#ifndef STORE_CODEC_H
#define STORE_CODEC_H

#include "bytes.h"
#include "game/kind.h"

typedef struct {
    Bytes *out;        /* NULL when reading */
    Slice text;        /* all that is being read */
    Slice ahead;       /* the lines after the current record */
    Slice fields;      /* of the current record */
    const char *group; /* the name of the current record */
    const char *fault; /* the name of the first record or field that was wrong */
} Codec;

Codec codec_writing(Bytes *out);
Codec codec_reading(Slice text);

static inline bool codec_is_reading(const Codec *codec) {
    return codec->out == NULL;
}

/* Notes a fault unless the condition holds. Returns whether all is well so far. */
bool codec_require(Codec *codec, bool condition, const char *name);

/* Turns to the records of one name, and returns how many there are: `count` when writing, and at
 * most `limit` when reading. Call codec_next before the fields of each. */
int32_t codec_group(Codec *codec, const char *name, int32_t count, int32_t limit);
void codec_next(Codec *codec);

/* Turns to the only record of this name. */
void codec_record(Codec *codec, const char *name);

/* Values in memory. Each is a uint8_t, a uint16_t, a bool, an int32_t or an enum. */
typedef struct {
    void *first;
    int32_t count;
    size_t size, stride;
} Values;

#define ONE(value) MANY(&(value), 1)
#define MANY(array, count) ((Values){array, count, sizeof *(array), sizeof *(array)})
#define EACH(array, count, member)                                                                 \
    ((Values){&(array)->member, count, sizeof(array)->member, sizeof *(array)})

/* The stable names of an enum's values. */
typedef struct {
    const char *const *names;
    int32_t count;
} Names;

#define NAMES(table) ((Names){table, COUNT_OF(table)})

/* A field holds its values with commas between, and "0*12" stands for twelve zeros. */
void codec_numbers(Codec *codec, const char *key, Values values, Range range);
void codec_names(Codec *codec, const char *key, Values values, Names names);
void codec_flag(Codec *codec, const char *key, bool *flag);
void codec_bits64(Codec *codec, const char *key, uint64_t *bits);

/* Stores the names of those members that are true. */
void codec_set(Codec *codec, const char *key, bool members[], Names names);

/* Text may hold any byte but NUL; words must be fit to show on a terminal. */
void codec_text(Codec *codec, const char *key, char *text, size_t size);
void codec_words(Codec *codec, const char *key, char *words, size_t size);

/* Ends the current line with a last field, the checksum of all that was written from `offset`. */
void codec_seal(Codec *codec, int32_t offset);

/* Whether the text, less its last line ending, ends with the checksum of the rest. */
bool codec_is_sealed(Slice text);

#endif
