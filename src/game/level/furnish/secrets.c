#include "game/level/furnish/secrets.h"

#include <stdlib.h>

bool is_secret(Kind kind) {
    const Category category = category_of(kind);
    return family_of(kind) != FAMILY_FEATURES || category == CATEGORY_TRAP ||
           category == CATEGORY_CHEST;
}

static bool can_veil(Kind kind) {
    return category_of(kind) == CATEGORY_TERRAIN && !is_obstacle(kind);
}

static bool looks_bare(const Site *site, Point at) {
    return !(*claim_at(site, at) & (CLAIM_COVERED | CLAIM_VEILED));
}

void site_veil(Site *site, Kind kind, Point at) {
    if (!can_veil(kind) || !looks_bare(site, at))
        return;
    LIST_PUSH(site->veils, (Thing){.kind = kind, .at = at});
    *claim_at(site, at) |= CLAIM_VEILED;
}

static Kind ground_among(const Things *things, int32_t first, Point at) {
    for (int32_t i = first; i < things->count; i++)
        if (point_equal(things->items[i].at, at) && can_veil(things->items[i].kind))
            return things->items[i].kind;
    return KIND_NONE;
}

/* The ground beside a cell, if there is more of it than of empty floor. */
static Kind ground_round(const Site *site, int32_t first, Point at, int32_t room) {
    Kind ground = KIND_NONE;
    int32_t lead = 0;
    EACH_STRAIGHT_DIRECTION(way) {
        const Point next = point_step(at, way);
        if (!is_floor_of(site, next, room))
            continue;
        const uint8_t claims = *claim_at(site, next);
        const Kind kind = claims & CLAIM_VEILED ? ground_among(&site->veils, 0, next)
                                                : ground_among(site->things, first, next);
        ground = ground ? ground : kind;
        lead += kind ? 1 : claims & CLAIM_TAKEN ? 0 : -1;
    }
    return lead > 0 ? ground : KIND_NONE;
}

/* A hole of several cells is closed from its rim inwards. */
void site_veil_piece(Site *site, int32_t first, int32_t room) {
    for (int32_t before = -1; before < site->veils.count;) {
        before = site->veils.count;
        for (int32_t i = first; i < site->things->count; i++) {
            const Thing thing = site->things->items[i];
            if (is_secret(thing.kind) && looks_bare(site, thing.at))
                site_veil(site, ground_round(site, first, thing.at, room), thing.at);
        }
    }
}

static int by_cell(const void *left, const void *right) {
    const Thing *a = left, *b = right;
    if (a->at.y != b->at.y)
        return a->at.y - b->at.y;
    return a->at.x != b->at.x ? a->at.x - b->at.x : (int)a->kind - (int)b->kind;
}

void site_hide_secrets(Site *site) {
    Things *things = site->things;
    int32_t kept = 0;
    for (int32_t i = 0; i < things->count; i++) {
        const Thing thing = things->items[i];
        const bool veiled = can_veil(thing.kind) && (*claim_at(site, thing.at) & CLAIM_VEILED);
        if (!thing.inside && !is_secret(thing.kind) && !veiled)
            things->items[kept++] = (Thing){.kind = thing.kind, .at = thing.at};
    }
    things->count = kept;
    for (int32_t i = 0; i < site->veils.count; i++)
        LIST_PUSH(*things, site->veils.items[i]);
    if (things->count > 0)
        qsort(things->items, (size_t)things->count, sizeof(Thing), by_cell);
}
