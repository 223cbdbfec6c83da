#include "support/svg_path.h"

#include "test.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Size size;
    int8_t *windings;
    double x, y;
} Pen;

static void line_to(Pen *pen, double x, double y) {
    for (int32_t row = 0; row < pen->size.height; row++) {
        const double middle = row * 40 + 20;
        if ((pen->y <= middle) == (y <= middle))
            continue;
        const double crossing = pen->x + (x - pen->x) * (middle - pen->y) / (y - pen->y);
        int8_t *cells = &pen->windings[row * pen->size.width];
        for (int32_t column = 0; column < pen->size.width && column * 40 + 20 < crossing; column++)
            cells[column] = (int8_t)(cells[column] + (y > pen->y ? 1 : -1));
    }
    pen->x = x;
    pen->y = y;
}

/* A quarter of an upright ellipse. */
static void arc_by(Pen *pen, bool clockwise, double across, double down) {
    const double x = pen->x, y = pen->y;
    const bool starts_level = (across * down > 0) == clockwise;
    for (int32_t step = 1; step <= 16; step++) {
        const double t = step / 16., sine = 2 * t / (1 + t * t), versine = t * sine;
        line_to(pen, x + across * (starts_level ? sine : versine),
                y + down * (starts_level ? versine : sine));
    }
}

void path_windings(const char *path, Size size, int8_t *windings) {
    Pen pen = {size, memset(windings, 0, (size_t)size_area(size)), 0, 0}, start = pen;
    while (*path != '"') {
        const char command = *path++;
        double numbers[7] = {0};
        for (int32_t i = 0; i < 7; i++) {
            char *end = NULL;
            numbers[i] = (double)strtol(path, &end, 10);
            path = end;
        }
        if (command == 'M')
            start = pen = (Pen){size, windings, numbers[0], numbers[1]};
        else if (command == 'L')
            line_to(&pen, numbers[0], numbers[1]);
        else if (command == 'h')
            line_to(&pen, pen.x + numbers[0], pen.y);
        else if (command == 'v')
            line_to(&pen, pen.x, pen.y + numbers[0]);
        else if (command == 'a')
            arc_by(&pen, numbers[4] > 0, numbers[5], numbers[6]);
        else if (command == 'z')
            line_to(&pen, start.x, start.y);
        else
            FAIL("unknown path command %c", command);
    }
}
