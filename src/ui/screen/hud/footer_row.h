/* The footer while it is being filled, from both ends. Whatever does not fit is left out. */
#ifndef UI_SCREEN_FOOTER_ROW_H
#define UI_SCREEN_FOOTER_ROW_H

#include "ui/screen/hud/footer.h"

enum { FOOTER_GAP = 2 };

typedef struct {
    const Scene *scene;
    Point at;    /* the first free cell */
    int32_t end; /* the column after the last */
} Footer;

Footer footer_begin(const Scene *scene);

/* Shades the line, to set it off from the messages. */
void footer_finish(const Scene *scene);

static inline int32_t footer_room(const Footer *footer) {
    return footer->end - footer->at.x;
}

/* A hint with no words is passed over. */
void footer_add(Footer *footer, Hint hint);
void footer_add_right(Footer *footer, Hint hint, Ink ink);

void footer_add_named(Footer *footer, Cell cell, Ink ink, const char *text);
void footer_add_named_right(Footer *footer, Cell cell, const char *text);

#endif
