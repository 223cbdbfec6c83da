#include "game/level/furnish/stamp.h"

#include "game/content/elites.h"
#include "game/level/deal/decks.h"
#include "game/level/furnish/bands.h"
#include "game/level/furnish/loot.h"
#include "game/level/furnish/secrets.h"
#include "game/tools.h"

/* Where the level has no card to spare, a guild token takes its place. */
static Kind any_of(Site *site, Category category) {
    if (category == CATEGORY_CONSUMABLE)
        return site_supply(site);
    Kind kind =
        category == CATEGORY_UPGRADE ? KIND_NONE : deal_spare(site->seed, site->id, category).kind;
    for (int32_t i = 0; i < site->things->count; i++)
        kind = site->things->items[i].kind == kind ? KIND_NONE : kind;
    return kind ? kind : KIND_GUILD_TOKEN;
}

static Kind kind_for(Site *site, Pick pick) {
    switch (pick.type) {
    case PICK_ANY:
        return any_of(site, pick.category);
    case PICK_PRIZE: /* when it cannot be one */
        return site_supply(site);
    case PICK_GUARD:
        return roster_draw(site);
    case PICK_FURNITURE:
        return site->theme->furniture;
    case PICK_ELEMENT:
        return site->theme->element;
    case PICK_TRAP:
        return deal_trap(&site->rng, site->theme);
    default:
        return pick.kind;
    }
}

/* What the theme supplies may or may not block, so it is laid last, and only where it can be. */
static bool is_from_theme(Pick pick) {
    return pick.type == PICK_FURNITURE || pick.type == PICK_ELEMENT || pick.type == PICK_TRAP;
}

void arm_boss(Site *site) {
    const Tools tools = tools_of(site->seed);
    site_add_inside(site, kind_info(last_thing(site)->kind)->carries);
    for (int32_t i = 0; i < TOOLS_HELD; i++)
        site_add_inside(site, tools.kinds[i]);
}

static void fill_in_details(Site *site, Pick pick, int32_t room) {
    Thing *thing = last_thing(site);
    thing->extra = pick.count - 1;
    if (pick.type == PICK_ANY && category_of(thing->kind) == pick.category &&
        pick.category <= CATEGORY_ARMOUR)
        thing->trait = deal_spare(site->seed, site->id, pick.category).trait;
    if (category_of(thing->kind) == CATEGORY_MONSTER) {
        site->rooms[room].has_monsters = true;
        thing->trait = pick.elite ? elite_draw(&site->rng, thing->kind) : KIND_NONE;
    }
}

static void stamp_slot(Site *site, const Slot *slot, int32_t room, Prizes *prizes) {
    const RdRoom *bounds = &site->level->rooms[room];
    const Point at = rd_prefab_cell(bounds, slot->at);
    RoomPlan *plan = &site->rooms[room];
    /* A prize on the way to the stairs would be no choice, unless it has a price. */
    if (slot->thing.type == PICK_PRIZE && prizes->count > 0 &&
        (bounds->role != RD_ROLE_ROUTE || plan->piece->is_wager)) {
        const Item prize = take_prize(site, prizes);
        site_add(site, prize.kind, at);
        mark_prize(site, prize, room);
        return;
    }
    site_add(site, kind_for(site, slot->thing), at);
    fill_in_details(site, slot->thing, room);
    if (slot->thing.kind == KIND_PLUMBWRIGHT)
        arm_boss(site);
    else if (kind_has(slot->thing.kind, TAG_WARDEN))
        site_add_inside(site, kind_info(slot->thing.kind)->carries);
    if (slot->inside.type) {
        site_add_inside(site, kind_for(site, slot->inside));
        fill_in_details(site, slot->inside, room);
    }
}

void stamp_set_piece(Site *site, int32_t room, Prizes *prizes) {
    const SetPiece *piece = site->rooms[room].piece;
    const Slot *end = piece->slots.items + piece->slots.count;
    const int32_t first = site->things->count;
    for (const Slot *slot = piece->slots.items; slot < end; slot++)
        if (!is_from_theme(slot->thing))
            stamp_slot(site, slot, room, prizes);
    for (int32_t i = first; i < site->things->count; i++)
        if (site->things->items[i].inside || piece->is_wager)
            site_keep_approach(site, &site->things->items[i], room);
    for (const Slot *slot = piece->slots.items; slot < end; slot++)
        if (is_from_theme(slot->thing))
            site_lay(site, kind_for(site, slot->thing),
                     rd_prefab_cell(&site->level->rooms[room], slot->at), room);
    site_veil_piece(site, first, room);
}
