/* Writing a user's text so that it stays text. What is not printable becomes '?', except in JSON,
 * which can hold every character. The escapes write no enclosing quotes. */
#ifndef EXPORT_ESCAPE_H
#define EXPORT_ESCAPE_H

#include <stdint.h>
#include <stdio.h>

void escape_xml_character(FILE *out, uint32_t character);
void escape_xml(FILE *out, const char *text);
void escape_json(FILE *out, const char *text);
/* Writes `before` as it is, and then the text as a JSON string. */
void print_json_string(FILE *out, const char *before, const char *text);
/* Graphviz reads entities and backslashes in a label, and takes other attributes as they stand. */
void escape_dot_label(FILE *out, const char *text);
void escape_dot_value(FILE *out, const char *text);

#endif
