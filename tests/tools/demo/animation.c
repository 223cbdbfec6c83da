/* A cell is drawn once for as long as it stays the same. Cells that come and go together form a
 * group, whose class says how long it shows, and whose delay says from when. */
#include "animation.h"

#include "base/memory.h"
#include "export/picture.h"

#include <stdlib.h>

typedef struct {
    const Frame *frames;
    int32_t count, still, tenths;
    bool *lasts; /* for each length of time, whether any group has it */
} Animation;

static bool is_same(Cell a, Cell b) {
    return a.glyph.unicode == b.glyph.unicode && a.ink.back == b.ink.back &&
           (a.ink.fore == b.ink.fore || a.glyph.unicode == ' ');
}

/* The last frame through which a cell that is new in `first` stays; -1 if it is old or blank. */
static int32_t last_frame(const Animation *animation, int32_t first, int32_t index) {
    const Frame *frames = animation->frames;
    const Cell cell = frames[first].canvas.cells[index];
    if (is_same(cell, (Cell){GLYPH_BLANK, INK_PLAIN}) ||
        (first > 0 && is_same(cell, frames[first - 1].canvas.cells[index])))
        return -1;
    int32_t last = first;
    while (last + 1 < animation->count && is_same(cell, frames[last + 1].canvas.cells[index]))
        last++;
    return last;
}

static void write_group(FILE *out, Animation *animation, int32_t first, int32_t last) {
    const Frame *frames = animation->frames;
    Canvas group = {0};
    canvas_reset(&group, frames[first].canvas.size);
    bool any = false;
    for (int32_t i = 0; i < size_area(group.size); i++)
        if (last_frame(animation, first, i) == last) {
            group.cells[i] = frames[first].canvas.cells[i];
            any = true;
        }
    if (any) {
        const int32_t lasts = frames[last].end - frames[first].start;
        const int32_t ago = frames[animation->still].start - frames[first].start;
        const bool in_still = first <= animation->still && animation->still <= last;
        animation->lasts[lasts] = true;
        fprintf(out, "<g class=\"t%d%s\" style=\"animation-delay:-%.1fs\">", lasts,
                in_still ? "" : " h", (ago + animation->tenths) % animation->tenths / 10.0);
        picture_write_cells(out, &group);
        fputs("</g>", out);
    }
    canvas_free(&group);
}

static void write_style(FILE *out, const Animation *animation) {
    fprintf(out, "<style>\n.h{visibility:hidden}\ng[class]{animation:%.1fs step-end infinite}\n",
            animation->tenths / 10.0);
    for (int32_t lasts = 1; lasts < animation->tenths; lasts++)
        if (animation->lasts[lasts])
            fprintf(out,
                    "g.t%d{animation-name:t%d}"
                    "@keyframes t%d{0%%{visibility:visible}%.4f%%,to{visibility:hidden}}\n",
                    lasts, lasts, lasts, 100.0 * lasts / animation->tenths);
    fputs("@media (prefers-reduced-motion:reduce){g[class]{animation-name:none}}\n</style>\n", out);
}

void animation_write_svg(FILE *out, const Frame *frames, int32_t count, int32_t still,
                         const char *title) {
    Animation animation = {frames, count, still, frames[count - 1].end, NULL};
    animation.lasts = memory_new(animation.tenths + 1, sizeof *animation.lasts);
    picture_begin(out, frames[0].canvas.size, title);
    for (int32_t first = 0; first < count; first++)
        for (int32_t last = first; last < count; last++)
            write_group(out, &animation, first, last);
    write_style(out, &animation);
    picture_end(out);
    free(animation.lasts);
}
