/* The bottom line: what can be done here, and who is in sight or else which keys to try. */
#ifndef UI_SCREEN_FOOTER_H
#define UI_SCREEN_FOOTER_H

#include "ui/screen/scene.h"

/* A key and what it does, for the footer. Any move stands for all of them. A list of hints ends
 * with one whose `what` is NULL. */
typedef struct {
    Action action;
    const char *what;
} Hint;

/* As action_key, but "Arrows" for any move while the arrows do move. */
const char *hint_key(const Keymap *keymap, Action action, char name[KEY_NAME_SIZE]);

/* The footer: as many of the hints as fit; a line of text; or whatever matters most in play. */
void draw_hints(const Scene *scene, const Hint *hints);
void draw_prompt(const Scene *scene, Ink ink, const char *text);
void draw_footer(const Scene *scene, int32_t unread);

/* A warning in place of the footer, and of as many rows above it as it needs. */
void draw_note(const Scene *scene, const char *text);

/* Which of the view's offers the footer names, if any. */
enum { NO_OFFER = -1 };
int32_t hinted_offer(const View *view, const Outlook *outlook);

#endif
