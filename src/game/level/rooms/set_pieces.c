/* The set pieces that are built in, and which of them each level gets. */
#include "game/level/rooms/set_pieces.h"

#include "game/level/deal/roster.h"
#include "game/level/deal/shuffle.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *folder, *file;
    const uint8_t *text;
} FILES[] = {
#include "assets/rooms.h"
};

enum { PIECES = COUNT_OF(FILES) };
enum { WAGER_PERCENT = 60, SHARED_PERCENT = 70, SHARED_WITH_WAGER_PERCENT = 15 };

/* A deck is cut into this many hands, and levels take turns at them. A theme has a level at three
 * depths; the shared decks serve two levels at each depth, and so come round after four. */
enum { THEME_HANDS = 3, SHARED_HANDS = 8 };

/* One for each prize, so that fetching it is a choice. */
enum { SIDE_ROOMS = 4 };

/* A level needs only a few, so each is read when it is first asked for, by whichever thread. */
static SetPiece pieces[PIECES];
static atomic_bool was_read[PIECES];

static const SetPiece *piece_at(int32_t i) {
    static pthread_mutex_t reading = PTHREAD_MUTEX_INITIALIZER;
    if (was_read[i])
        return &pieces[i];
    Failure failure;
    pthread_mutex_lock(&reading);
    if (!was_read[i] &&
        !set_piece_read(&pieces[i], FILES[i].folder, (const char *)FILES[i].text, &failure)) {
        fprintf(stderr, "raydelve: %s: %s\n", FILES[i].file, failure.text);
        abort();
    }
    was_read[i] = true;
    pthread_mutex_unlock(&reading);
    return &pieces[i];
}

SetPieces set_pieces(void) {
    for (int32_t i = 0; i < PIECES; i++)
        piece_at(i);
    return (SetPieces){pieces, PIECES};
}

const char *set_piece_path(const SetPiece *piece) {
    return FILES[piece - pieces].file;
}

const SetPiece *set_piece_named(const char *name) {
    for (int32_t i = 0; i < PIECES; i++)
        if (strstr((const char *)FILES[i].text, name) && strcmp(piece_at(i)->name, name) == 0)
            return &pieces[i];
    return NULL;
}

const SetPiece *set_piece_in(const RdLevel *level, int32_t room) {
    if (!level->rooms[room].prefab || room == level->start_room || room == level->exit_room)
        return NULL;
    for (int32_t i = 0; i < PIECES; i++)
        if (was_read[i] && pieces[i].prefab == level->rooms[room].prefab)
            return &pieces[i];
    return NULL;
}

static bool has_its_monsters(const SetPiece *piece, uint64_t seed, LevelId id) {
    if (!piece->needs[0])
        return true;
    const Roster roster = roster_of(seed, id);
    for (int32_t i = 0; i < MAX_PIECE_NEEDS && piece->needs[i]; i++)
        if (!roster_has(&roster, piece->needs[i]))
            return false;
    return true;
}

static bool may_appear(const SetPiece *piece, uint64_t seed, LevelId id) {
    return (piece->themes >> id.theme & 1) && id.depth >= piece->depths.low &&
           id.depth <= piece->depths.high &&
           !(piece->needs_loop && id.condition == KIND_NO_LOOPS) &&
           !((piece->flags & RD_PREFAB_DEAD_END) && id.condition == KIND_ONE_RING) &&
           has_its_monsters(piece, seed, id);
}

/* A piece from one hand of the folder's deck, or NULL if none there may appear. */
static const RdPrefab *deal_piece(uint64_t seed, LevelId id, const char *folder, int32_t turn,
                                  int32_t hands) {
    int32_t deck[PIECES] = {0};
    int32_t count = 0;
    Rng rng = rng_stream(seed, folder, 0);
    for (int32_t piece = 0; piece < PIECES; piece++)
        if (*FILES[piece].folder == *folder && strcmp(FILES[piece].folder, folder) == 0)
            SHUFFLE_IN(&rng, deck, count, piece);
    const int32_t size = (count - turn % hands + hands - 1) / hands;
    for (int32_t i = 0; i < size; i++) {
        const SetPiece *piece = piece_at(deck[turn % hands + (turn / hands + i) % size * hands]);
        if (may_appear(piece, seed, id))
            return piece->prefab;
    }
    return NULL;
}

static void add_prefab(RdOptions *options, const RdPrefab *prefab) {
    options->prefabs[rd_prefab_count(options)] = prefab;
}

static void add_set_pieces(RdOptions *options, uint64_t seed, LevelId id) {
    const int32_t turn = SIDES * id.depth + id.side;
    Rng rng = rng_stream(seed, "set pieces", level_number(id));
    const RdPrefab *own =
        deal_piece(seed, id, theme_rules(id.theme)->folder, id.depth, THEME_HANDS);
    const RdPrefab *wager = rng_percent(&rng, WAGER_PERCENT) && id.depth < LAST_DEPTH
                                ? deal_piece(seed, id, "wagers", turn, SHARED_HANDS)
                                : NULL;
    if (id.depth == 1) { /* It is too short for more than one. */
        add_prefab(options, wager ? wager : own);
        return;
    }
    /* A warden's room is large, and takes the place of the wager and the shared piece. */
    const RdPrefab *lair = deal_piece(seed, id, "wardens", 0, 1);
    add_prefab(options, lair);
    add_prefab(options, own);
    if (lair)
        return;
    add_prefab(options, wager);
    if (!own || rng_percent(&rng, wager ? SHARED_WITH_WAGER_PERCENT : SHARED_PERCENT))
        add_prefab(options, deal_piece(seed, id, "shared", turn, SHARED_HANDS));
}

RdOptions level_options(uint64_t seed, LevelId id) {
    RdOptions options = theme_options(id.theme);
    if (id.depth == 1)
        options.rooms = FIRST_LEVEL_ROOMS;
    if (id.condition == KIND_NO_LOOPS)
        options.loops = 0;
    if (sides_at(id.depth) > 1) {
        options.side_rooms = SIDE_ROOMS;
        /* Rooms that are all of one round shape leave spaces that only a rectangle will fit. */
        if ((options.shapes & (options.shapes - 1)) == 0)
            options.shapes |= 1U << RD_SHAPE_RECT;
    }
    options.one_ring = id.condition == KIND_ONE_RING;
    add_set_pieces(&options, seed, id);
    return options;
}
