#include "game/common/sources.h"

#include "game/trade.h"

static void add(Sources *sources, Kind kind) {
    if (kind)
        sources->kinds[sources->count++] = (KindId)kind;
}

static void add_item(Sources *sources, Item item) {
    add(sources, item.kind);
    add(sources, kind_info(item.kind)->trait);
    add(sources, item.trait);
}

Sources sources_of_monster(Kind kind, Kind elite, const Statuses *statuses) {
    Sources sources;
    sources.count = 0; /* clearing all of it would take longer than filling it */
    add(&sources, kind);
    add(&sources, elite);
    for (int32_t i = 0; i < statuses->count; i++)
        add(&sources, statuses->items[i].kind);
    return sources;
}

Sources sources_of_sighting(const Sighting *monster) {
    return sources_of_monster(monster->kind, monster->elite, &monster->statuses);
}

Sources sources_of_player(Kind condition, const Hero *hero, const Statuses *statuses) {
    Sources sources = sources_of_monster(KIND_PLAYER, condition, statuses);
    add(&sources, hero->trade);
    for (int32_t rank = 1; rank <= hero->rank; rank++)
        add(&sources, rank_rule(rank));
    add_item(&sources, hero->weapon);
    add_item(&sources, hero->armour);
    for (int32_t i = 0; i < hero->owned_count; i++)
        add(&sources, hero->owned[i]);
    return sources;
}

Sources sources_of_view(const View *view) {
    return sources_of_player(view->level.condition, &view->hero, &view->statuses);
}

Sources sources_of_attack(const View *view, Item item, const Statuses *statuses) {
    Sources sources = sources_of_monster(KIND_NONE, KIND_NONE, statuses);
    add_item(&sources, item);
    add_item(&sources, view->hero.armour);
    for (int32_t i = 0; i < view->hero.owned_count; i++)
        add(&sources, view->hero.owned[i]);
    return sources;
}

bool sources_have(const Sources *sources, Tag tag) {
    for (int32_t i = 0; i < sources->count; i++)
        if (kind_has(sources->kinds[i], tag))
            return true;
    return false;
}

int32_t sources_sum(const Sources *sources, size_t offset) {
    int32_t sum = 0;
    for (int32_t i = 0; i < sources->count; i++)
        sum += *(const int16_t *)((const char *)kind_info(sources->kinds[i]) + offset);
    return sum;
}

Kind sources_kind(const Sources *sources, size_t offset) {
    Kind kind = KIND_NONE;
    for (int32_t i = 0; i < sources->count && !kind; i++)
        kind = *(const KindId *)((const char *)kind_info(sources->kinds[i]) + offset);
    return kind;
}

bool view_has(const View *view, Tag tag) {
    const Sources sources = sources_of_view(view);
    return sources_have(&sources, tag);
}

bool sighting_has(const Sighting *monster, Tag tag) {
    const Sources sources = sources_of_sighting(monster);
    return sources_have(&sources, tag);
}
