/* The monsters in sight and what each will do, on one line. In a crowd the names go first and then
 * the health, and those that will do the same are put together. */
#ifndef UI_SCREEN_MONSTER_LIST_H
#define UI_SCREEN_MONSTER_LIST_H

#include "ui/screen/hud/footer_row.h"
#include "ui/words/intent.h"

/* How many of them are given in full. */
enum { DETAIL_STATES = 0, DETAIL_NEAREST = 1 };

typedef struct {
    const Scene *scene;
    int32_t count;
    Intent intents[MAX_MONSTERS];
} MonsterList;

/* With the first `count` of the view's sightings. */
void monster_list_fill(MonsterList *list, const Scene *scene, int32_t count);

/* The columns that it takes at that detail, with the gap after it. */
int32_t monster_list_columns(const MonsterList *list, int32_t detail);

/* In as much detail as fits. Any that do not fit at all are counted, as in "+2". */
void monster_list_draw(const MonsterList *list, Footer *footer);

#endif
