#include "export/fields.h"

static void add_text(Fields *fields, const char *name, const char *text) {
    fields->items[fields->count++] = (ExportField){.name = name, .type = FIELD_TEXT, .text = text};
}

static void add_value(Fields *fields, const char *name, FieldType type, int32_t value) {
    fields->items[fields->count++] = (ExportField){.name = name, .type = type, .value = value};
}

Fields level_fields(const ExportedLevel *exported) {
    const LevelId id = exported->id;
    Fields fields = {0};
    add_value(&fields, "depth", FIELD_NUMBER, id.depth);
    add_text(&fields, "side", side_name(id.side));
    add_text(&fields, "theme", theme_name(id.theme));
    add_text(&fields, "condition", id.condition ? kind_info(id.condition)->name : NULL);
    return fields;
}

Fields room_fields(const ExportedLevel *exported, const RoomNotes *notes, int32_t room) {
    const RdRoom *shape = &exported->level->rooms[room];
    const Place *place = &notes->places[room];
    Fields fields = {0};
    add_text(&fields, "shape", RD_SHAPE_NAMES[shape->shape]);
    if (!exported->for_players)
        add_value(&fields, "number", FIELD_NUMBER, notes->numbers[room]);
    add_text(&fields, "name", place->name);
    if (!exported->for_players)
        add_text(&fields, "description", place->about);
    add_text(&fields, "prefab", place->prefab);
    add_text(&fields, "role", RD_ROLE_NAMES[shape->role]);
    add_value(&fields, "distance", FIELD_NUMBER, shape->distance);
    add_value(&fields, "dark", FIELD_FLAG, place->dark);
    return fields;
}

Fields corridor_fields(const RoomNotes *notes, int32_t corridor) {
    Fields fields = {0};
    add_value(&fields, "loop", FIELD_FLAG, is_on_loop(notes, corridor));
    return fields;
}

Fields thing_fields(const RdLevel *level, Thing thing) {
    Fields fields = {0};
    if (thing.inside)
        add_value(&fields, "inside", FIELD_FLAG, true);
    add_value(&fields, "room", FIELD_NUMBER, rd_room_at(level, thing.at));
    if (thing.prize)
        add_value(&fields, "prize", FIELD_FLAG, true);
    if (thing.trait)
        add_text(&fields, category_name(category_of(thing.trait)), kind_info(thing.trait)->name);
    if (thing.extra > 0)
        add_value(&fields, "count", FIELD_NUMBER, thing.extra + 1);
    return fields;
}

void field_write_value(FILE *out, ExportField field, void (*escape)(FILE *out, const char *text)) {
    if (field.type == FIELD_TEXT)
        escape(out, field.text);
    else if (field.type == FIELD_FLAG)
        fputs(field.value ? "true" : "false", out);
    else
        fprintf(out, "%d", field.value);
}
