#include "ui/screen/hud/monster_list.h"

#include "ui/cells.h"
#include "ui/screen/buttons.h"

#include <stdio.h>
#include <string.h>

enum { COUNT_COLUMNS = 3, LABEL_SIZE = 80 };

/* So many of the nearest have their names, and so many their health. The rest are in groups. */
typedef struct {
    int32_t named, measured;
} Detail;

/* One or more letters, and the words after them. */
typedef struct {
    int32_t count;
    int32_t members[MAX_MONSTERS];
    char label[LABEL_SIZE]; /* the name and the health, each with a space after it */
    char intent[LABEL_SIZE];
    Tone tone;
} Entry;

/* Those that are only sensed come last, and are listed as far as the last that attacks. */
void monster_list_fill(MonsterList *list, const Scene *scene, int32_t count) {
    const Outcome *outcomes = scene->outlook.staying.outcomes;
    while (count > 0 && outcomes[count - 1].monster->sensed &&
           outcomes[count - 1].deed < DEED_MISSES)
        count--;
    list->scene = scene;
    list->count = count;
    for (int32_t i = 0; i < count; i++)
        list->intents[i] = intent_of(scene->view, &outcomes[i]);
}

static bool do_alike(const MonsterList *list, int32_t a, int32_t b) {
    return strcmp(list->intents[a].brief, list->intents[b].brief) == 0;
}

/* False if the monster is in the entry of a nearer one. */
static bool entry_at(const MonsterList *list, Detail detail, int32_t index, Entry *entry) {
    const Sighting *monster = &list->scene->view->sightings[index];
    const Intent *intent = &list->intents[index];
    const bool named = index < detail.named, grouped = index >= detail.measured;
    *entry = (Entry){.count = 1, .members = {index}, .tone = intent->tone};
    if (!grouped)
        snprintf(entry->label, LABEL_SIZE, "%s%s%d/%d ",
                 named ? monster_name(monster->kind, monster->elite).text : "", named ? " " : "",
                 monster->health, monster->max_health);
    for (int32_t other = detail.measured; grouped && other < list->count; other++) {
        if (other == index || !do_alike(list, index, other))
            continue;
        if (other < index)
            return false;
        entry->members[entry->count++] = other;
    }
    snprintf(entry->intent, LABEL_SIZE, "%s%s",
             entry->count > 1 && intent->tone == TONE_BAD ? "each " : "",
             named ? intent->text : intent->brief);
    return true;
}

static int32_t entry_columns(const Entry *entry) {
    return entry->count + 1 + (int32_t)(strlen(entry->label) + strlen(entry->intent)) + FOOTER_GAP;
}

static int32_t columns_at(const MonsterList *list, Detail detail) {
    int32_t columns = 0;
    Entry entry;
    for (int32_t i = 0; i < list->count; i++)
        columns += entry_at(list, detail, i, &entry) ? entry_columns(&entry) : 0;
    return columns;
}

int32_t monster_list_columns(const MonsterList *list, int32_t detail) {
    return columns_at(list, (Detail){detail, detail});
}

/* The nearest gets its health and then its name. Then the rest get theirs, likewise. */
static Detail more_detail(Detail detail, int32_t count) {
    if (detail.named == 0 ? detail.measured == 0 : detail.measured < count)
        return (Detail){detail.named, detail.measured + 1};
    return (Detail){detail.named + 1, detail.measured};
}

static Detail best_detail(const MonsterList *list, int32_t columns) {
    Detail best = {0, 0};
    while (best.named < list->count && columns_at(list, more_detail(best, list->count)) <= columns)
        best = more_detail(best, list->count);
    return best;
}

/* Every letter is on a block, so that it cannot be taken for a key. */
static void draw_letter(const Scene *scene, Point at, const Sighting *monster) {
    Sighting seen = *monster;
    seen.sensed = false;
    Cell cell = monster_cell(scene->palette, &seen, (Spot){0});
    cell.ink.style = (cell.ink.style & STYLE_UNDERLINE) | STYLE_REVERSE;
    canvas_put(scene->canvas, at, cell.glyph, cell.ink);
    scene_add_button(scene,
                     (Button){.area = {at.x, at.y, 1, 1}, .has_cell = true, .cell = monster->at});
}

static void draw_entry(const Entry *entry, Footer *footer) {
    const Scene *scene = footer->scene;
    for (int32_t i = 0; i < entry->count; i++, footer->at.x++)
        draw_letter(scene, footer->at, &scene->view->sightings[entry->members[i]]);
    footer->at.x++;
    footer->at.x = canvas_text(scene->canvas, footer->at, INK_QUIET, entry->label);
    footer->at.x = FOOTER_GAP + canvas_text(scene->canvas, footer->at,
                                            tone_ink(scene->palette, entry->tone), entry->intent);
}

void monster_list_draw(const MonsterList *list, Footer *footer) {
    const int32_t columns = footer_room(footer) + FOOTER_GAP;
    const Detail detail = best_detail(list, columns);
    const int32_t kept = columns_at(list, detail) > columns ? COUNT_COLUMNS + FOOTER_GAP : 0;
    int32_t left_out = 0;
    Entry entry;
    for (int32_t i = 0; i < list->count; i++) {
        if (!entry_at(list, detail, i, &entry))
            continue;
        if (entry_columns(&entry) + kept > footer_room(footer) + FOOTER_GAP)
            left_out += entry.count;
        else
            draw_entry(&entry, footer);
    }
    if (left_out > 0)
        footer->at.x = FOOTER_GAP +
                       canvas_printf(footer->scene->canvas, footer->at, INK_PLAIN, "+%d", left_out);
}
