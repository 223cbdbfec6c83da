#include "game/level/furnish/bands.h"

#include "game/content/elites.h"

enum {
    MIXED_PERCENT = 15, /* of bands are a chance pair, although the theme has one that would do */
    STRAY_PERCENT = 50,
    FIRST_ELITE_DEPTH = 2,
    DRAWING_TRIES = 6,
    MAX_CROWD = 7,
    ROUNDS = 2, /* the most bands that a room can have */
};

/* How soon a room gets a band. Luck adds up to URGENCY_LUCK - 1. */
enum { URGENCY_OTHER, URGENCY_STAIRS = 2, URGENCY_WANTED, URGENCY_LUCK = 4, URGENCIES = 7 };

static bool stays_put(Kind kind) {
    return !kind_has(kind, TAG_PATROLS);
}

/* One of a part of the roster; KIND_NONE if none there will do. */
static Kind draw_among(Site *site, int32_t from, int32_t to) {
    const int32_t first = rng_below(&site->rng, max32(1, to - from));
    for (int32_t i = 0; i < to - from; i++) {
        const Kind kind = site->roster.kinds[from + (first + i) % (to - from)];
        if (stays_put(kind))
            return kind;
    }
    return KIND_NONE;
}

Kind roster_draw(Site *site) {
    return draw_among(site, 0, site->roster.natives);
}

static int32_t size_of(const Band *band) {
    int32_t size = 0;
    while (size < MAX_BAND && band->members[size])
        size++;
    return size;
}

static int32_t cost_of(const Band *band) {
    int32_t cost = 0;
    for (int32_t i = 0; i < MAX_BAND; i++)
        cost += kind_info(band->members[i])->cost;
    return cost;
}

static bool can_form(const Site *site, const Band *band, Kind with) {
    bool has = false, all_here = true;
    for (int32_t i = 0; i < MAX_BAND; i++) {
        has |= band->members[i] == with;
        all_here &= !band->members[i] | roster_has(&site->roster, band->members[i]);
    }
    return has && all_here && with != KIND_NONE;
}

/* One of the theme's bands that has this monster in it, or else a chance pair. */
static Band band_with(Site *site, Kind kind) {
    Band band = {{kind, roster_draw(site)}};
    const Theme *homes = site->roster.homes;
    int32_t seen = 0;
    if (rng_percent(&site->rng, MIXED_PERCENT))
        return band;
    for (int32_t i = 0; i < 1 + (homes[0] != homes[1]); i++) {
        const Band *all = theme_rules(homes[i])->bands;
        for (const Band *one = all; one < all + MAX_BANDS && one->members[0]; one++)
            if (can_form(site, one, kind) && rng_below(&site->rng, ++seen) == 0)
                band = *one;
    }
    return band;
}

/* The first that costs no more than this, or failing that the cheapest that was drawn. */
static Band draw_band(Site *site, int32_t most) {
    Band best = {0};
    for (int32_t try = 0; try < DRAWING_TRIES && (try == 0 || cost_of(&best) > most); try++) {
        const Band band = band_with(site, roster_draw(site));
        if (try == 0 || cost_of(&band) < cost_of(&best))
            best = band;
    }
    /* A stray joins if the budget allows, and else takes the place of the last member. */
    const Kind stray = rng_percent(&site->rng, STRAY_PERCENT)
                           ? draw_among(site, site->roster.natives, site->roster.count)
                           : KIND_NONE;
    const int32_t size = size_of(&best);
    const bool joins =
        size < 2 || (size < MAX_BAND && cost_of(&best) + kind_info(stray)->cost <= most);
    if (stray)
        best.members[joins ? size : size - 1] = stray;
    return best;
}

/* An elite counts twice. */
static int32_t cost_since(const Site *site, int32_t first) {
    int32_t cost = 0;
    for (const Thing *thing = site->things->items + first;
         thing < site->things->items + site->things->count; thing++)
        if (stays_put(thing->kind))
            cost += kind_info(thing->kind)->cost * (thing->trait ? 2 : 1);
    return cost;
}

/* Puts a band in the room, round its prize if it has one, and returns what it cost. */
static int32_t post_band(Site *site, int32_t room, int32_t most, bool elite) {
    RoomPlan *plan = &site->rooms[room];
    const Band band = draw_band(site, most);
    const int32_t first = site->things->count;
    const Point post =
        plan->has_prize ? plan->prize : site_random_cell(site, site->level->rooms[room].box);
    for (int32_t i = 0; i < size_of(&band); i++)
        if (site_place_near(site, band.members[i], post, room) && elite) {
            last_thing(site)->trait = elite_draw(&site->rng, band.members[i]);
            elite = !last_thing(site)->trait;
        }
    plan->has_monsters = true;
    return cost_since(site, first);
}

/* A crowd has no monster that is too strong to fight, since it would only block the room. */
void post_crowd(Site *site, int32_t room, Point post, int32_t cost) {
    const int32_t first = site->things->count;
    for (int32_t try = 0; try < DRAWING_TRIES; try++) {
        const Band band = draw_band(site, cost);
        for (int32_t i = 0; i < size_of(&band); i++)
            if (cost_since(site, first) < cost && site->things->count - first < MAX_CROWD &&
                !kind_has(band.members[i], TAG_AVOIDABLE))
                site_place_near(site, band.members[i], post, room);
    }
    site->rooms[room].has_monsters = site->rooms[room].quiet = true;
}

static bool can_take_band(const RoomPlan *plan) {
    return !plan->closed && !plan->quiet;
}

/* Walks back from the stairs by the distances, and keeps the rooms of the long way empty. */
static void keep_long_way_empty(Site *site, const int32_t *distances) {
    for (int32_t room = site->level->exit_room; distances[room] > 0;) {
        const RdExit *way = rd_first_exit(&site->graph, room);
        while (way->corridor == site->gate || distances[way->leads_to] != distances[room] - 1)
            way = rd_next_exit(&site->graph, way);
        room = way->leads_to;
        site->rooms[room].quiet |= !is_on_short_way(site, room) && !site->rooms[room].has_prize;
    }
}

/* A room on the short way to the stairs that a longer way goes round; or NO_ROOM. */
static int32_t choose_avoidable_room(Site *site) {
    const RdLevel *level = site->level;
    const int32_t first = rng_below(&site->rng, level->room_count);
    for (int32_t i = 0, tries = 0; i < level->room_count && tries < DRAWING_TRIES; i++) {
        const int32_t room = (first + i) % level->room_count;
        if (!can_take_band(&site->rooms[room]) || room == level->exit_room ||
            !is_on_short_way(site, room))
            continue;
        tries++;
        const int32_t *distances = site_distances(site, level->start_room, site->gate, room);
        if (distances[level->exit_room] > site->rooms[level->exit_room].from_start &&
            distances[level->exit_room] < UNREACHED) {
            keep_long_way_empty(site, distances);
            return room;
        }
    }
    return NO_ROOM;
}

static bool set_piece_has_elite(const Site *site) {
    for (int32_t i = 0; i < site->stamped; i++)
        if (category_of(site->things->items[i].trait) == CATEGORY_ELITE)
            return true;
    return false;
}

/* The room of a prize, and an unguarded one if there is any; or NO_ROOM. */
static int32_t choose_elite_room(Site *site) {
    int32_t best = NO_ROOM, best_score = 0;
    for (int32_t room = 0; room < site->level->room_count; room++) {
        const RoomPlan *plan = &site->rooms[room];
        if (!plan->has_prize || !can_take_band(plan))
            continue;
        const int32_t score =
            1 + rng_below(&site->rng, URGENCY_LUCK) + (plan->has_monsters ? 0 : URGENCY_LUCK);
        if (score > best_score) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

static int32_t urgency_of(Site *site, int32_t room) {
    const int32_t need = room == site->level->exit_room ? URGENCY_STAIRS
                         : site->rooms[room].has_prize || is_on_short_way(site, room)
                             ? URGENCY_WANTED
                             : URGENCY_OTHER;
    return need + rng_below(&site->rng, URGENCY_LUCK);
}

/* The rooms that matter are served first. Each has a band before any has two, and a set piece
 * that has its own monsters has no more. */
static void spend(Site *site, int32_t budget, int32_t share) {
    int32_t *urgencies = site->scratch;
    for (int32_t room = 0; room < site->level->room_count; room++)
        urgencies[room] = urgency_of(site, room);
    for (int32_t turn = 0; turn < ROUNDS * URGENCIES; turn++)
        for (int32_t room = 0; room < site->level->room_count && budget > share / 4; room++) {
            const RoomPlan *plan = &site->rooms[room];
            if (urgencies[room] == URGENCIES - 1 - turn % URGENCIES && can_take_band(plan) &&
                (!plan->has_monsters || (turn >= URGENCIES && !plan->piece)))
                budget -= post_band(site, room, min32(budget, share), false);
        }
}

void place_bands(Site *site) {
    const int32_t share = site->rules->budget / 3; /* the most that one band should cost */
    int32_t budget = for_rooms(site->rules->budget, site->level) - cost_since(site, 0);
    const int32_t avoidable = choose_avoidable_room(site);
    if (avoidable != NO_ROOM && !site->rooms[avoidable].has_monsters)
        budget -= post_band(site, avoidable, site->rules->budget / 2, false);
    const int32_t lair = choose_elite_room(site);
    if (lair != NO_ROOM)
        budget -= post_band(site, lair, share * 2 / 3,
                            site->id.depth >= FIRST_ELITE_DEPTH && !set_piece_has_elite(site));
    spend(site, budget, share);
}
