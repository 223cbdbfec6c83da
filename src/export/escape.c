#include "export/escape.h"

#include "base/text.h"

#include <inttypes.h>

static void put_printable(FILE *out, uint32_t character) {
    char bytes[TEXT_CHAR_BYTES];
    const int32_t length = text_encode(text_is_printable(character) ? character : '?', bytes);
    fwrite(bytes, 1, (size_t)length, out);
}

void escape_xml_character(FILE *out, uint32_t character) {
    if (character == '<' || character == '>' || character == '&' || character == '"')
        fprintf(out, "&#%" PRIu32 ";", character);
    else
        put_printable(out, character);
}

void escape_xml(FILE *out, const char *text) {
    for (uint32_t character; (character = text_next(&text)) != 0;)
        escape_xml_character(out, character);
}

/* JSON and Graphviz quote alike. */
static void put_quoted(FILE *out, uint32_t character) {
    if (character == '"' || character == '\\')
        fputc('\\', out);
    put_printable(out, character);
}

void escape_json(FILE *out, const char *text) {
    for (uint32_t character; (character = text_next(&text)) != 0;)
        if (text_is_printable(character))
            put_quoted(out, character);
        else
            fprintf(out, "\\u%04" PRIx32, character);
}

void escape_dot_label(FILE *out, const char *text) {
    for (uint32_t character; (character = text_next(&text)) != 0;)
        if (character == '&')
            fputs("&amp;", out);
        else
            put_quoted(out, character);
}

/* DOT cannot spell an odd number of backslashes before a quote, so there one is added. */
void escape_dot_value(FILE *out, const char *text) {
    bool odd = false;
    for (uint32_t character; (character = text_next(&text)) != 0;) {
        if (character == '"')
            fputs(odd ? "\\\\" : "\\", out);
        put_printable(out, character);
        odd = character == '\\' && !odd;
    }
    if (odd)
        fputc('\\', out);
}

void print_json_string(FILE *out, const char *before, const char *text) {
    fprintf(out, "%s\"", before);
    escape_json(out, text);
    fputc('"', out);
}
