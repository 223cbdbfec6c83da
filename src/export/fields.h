/* The facts about a level, room, corridor or thing that JSON, TMX and DOT all carry. Each format
 * only spells them, so none can fall behind the others. */
#ifndef EXPORT_FIELDS_H
#define EXPORT_FIELDS_H

#include "export/rooms.h"

#include <stdio.h>

typedef enum { FIELD_TEXT, FIELD_NUMBER, FIELD_FLAG } FieldType;

typedef struct {
    const char *name;
    const char *text; /* NULL for none; it may be a user's */
    FieldType type;
    int32_t value; /* RD_NONE for none */
} ExportField;

enum { MAX_FIELDS = 8 };

typedef struct {
    int32_t count;
    ExportField items[MAX_FIELDS];
} Fields;

Fields level_fields(const ExportedLevel *exported);
Fields room_fields(const ExportedLevel *exported, const RoomNotes *notes, int32_t room);
Fields corridor_fields(const RoomNotes *notes, int32_t corridor);
Fields thing_fields(const RdLevel *level, Thing thing);

static inline bool field_is_null(ExportField field) {
    return field.type == FIELD_TEXT ? !field.text : field.value == RD_NONE;
}

/* Writes a field that is not null, with no quotes. Text goes through `escape`. */
void field_write_value(FILE *out, ExportField field, void (*escape)(FILE *out, const char *text));

#endif
