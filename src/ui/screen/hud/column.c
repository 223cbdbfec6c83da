#include "ui/screen/hud/column.h"

#include "ui/screen/lines.h"

Column column_begin(const Scene *scene, Rect area) {
    const bool at_edge = area.x + area.width == scene->canvas->size.width;
    return (Column){scene, area, area.y - scene->regions.framed, area.width - 2 + at_edge};
}

bool column_heading(Column *column, const char *title, Action action) {
    const Scene *scene = column->scene;
    const Rect area = column->area;
    if (column_rows_left(column) < 2) {
        column->y = area.y + area.height;
        return false;
    }
    const int32_t y = column->y++;
    draw_rule(scene, area, y);
    canvas_printf(scene->canvas, (Point){area.x, y}, theme_ink(scene->theme), " %s ", title);
    char key[KEY_NAME_SIZE];
    if (action == ACTION_NONE || action_key(scene->keymap, action, key)[0] == '\0')
        return true;
    const int32_t x = area.x + column->width - (int32_t)strlen(key) - 1;
    if (x > area.x + (int32_t)strlen(title) + 1) {
        canvas_text(scene->canvas, (Point){x, y}, INK_QUIET, "[");
        canvas_text(scene->canvas,
                    (Point){canvas_text(scene->canvas, (Point){x + 1, y}, INK_STRONG, key), y},
                    INK_QUIET, "]");
    }
    scene_button(scene, (Rect){area.x, y, area.width, 1}, scene->keymap->keys[action][0]);
    return true;
}

void column_add(Column *column, ColumnRow row) {
    if (column_rows_left(column) <= 0)
        return;
    Canvas *canvas = column->scene->canvas;
    const Point at = {column->area.x + 1, column->y++};
    const int32_t figure = row.figure ? (int32_t)strlen(row.figure) : 0;
    const int32_t room = max32(1, column->width - 2 - figure - (figure > 0));
    if ((int32_t)strlen(row.name) > room && row.short_name)
        row.name = row.short_name;
    if (row.cell.glyph.ascii != '\0')
        canvas_put(canvas, at, row.cell.glyph, row.cell.ink);
    canvas_printf(canvas, (Point){at.x + 2, at.y}, row.ink, "%.*s", room, row.name);
    if ((int32_t)strlen(row.name) > room)
        canvas_put(canvas, (Point){at.x + 1 + room, at.y}, (Glyph){u'…', '.'}, row.ink);
    if (figure > 0)
        canvas_text(canvas, (Point){at.x + column->width - figure, at.y}, row.figure_ink,
                    row.figure);
    row.button.area = (Rect){at.x, at.y, column->width, 1};
    scene_add_button(column->scene, row.button);
}

void column_note(Column *column, int32_t indent, const char *text) {
    Rect area = {column->area.x + 1 + indent, column->y, column->width - indent, 0};
    area.height = canvas_wrap(column->scene->canvas, area, INK_QUIET, text);
    if (area.height <= column_rows_left(column))
        column->y += canvas_wrap(column->scene->canvas, area, INK_QUIET, text);
}
