/* The rooms that are drawn in assets/rooms. docs/rooms.md gives their format. */
#ifndef GAME_LEVEL_ROOMS_SET_PIECES_H
#define GAME_LEVEL_ROOMS_SET_PIECES_H

#include "base/failure.h"
#include "game/content/themes.h"

typedef enum {
    PICK_NOTHING,
    PICK_KIND,
    PICK_ANY, /* of a category */
    PICK_PRIZE,
    PICK_GUARD,
    PICK_FURNITURE,
    PICK_ELEMENT,
    PICK_TRAP,
} PickType;

/* What a legend asks for. */
typedef struct {
    PickType type;
    Kind kind;
    Category category;
    int32_t count;
    bool elite;
} Pick;

typedef struct {
    Pick thing, inside;
    Point at; /* in the drawing */
} Slot;

enum { MAX_PIECE_NAME = 32, MAX_PIECE_LORE = 320, MAX_PIECE_NEEDS = 6 };

typedef struct {
    char name[MAX_PIECE_NAME], lore[MAX_PIECE_LORE];
    const char *folder;
    int32_t header_lines; /* in its file, above the drawing */
    Range depths;
    uint32_t themes; /* a bit for each that may have it */
    Lamplight lamps;
    uint32_t flags;  /* RdPrefabFlag bits */
    bool sealed;     /* some of its floor cannot be walked to */
    bool needs_loop; /* on its level */
    bool is_wager;
    Kind warden;                 /* that it holds, or KIND_NONE */
    LIST(Slot) slots;            /* in reading order */
    Kind needs[MAX_PIECE_NEEDS]; /* the monsters that it names, and that a seed may be without */
    RdPrefab *prefab;
} SetPiece;

typedef struct {
    const SetPiece *items; /* by folder */
    int32_t count;
} SetPieces;

/* All that are built in. */
SetPieces set_pieces(void);

/* The file in assets/rooms that a built-in piece was read from. */
const char *set_piece_path(const SetPiece *piece);

/* NULL if there is none. */
const SetPiece *set_piece_named(const char *name);

/* The set piece that a room is, or NULL. The start and the stairs are always ordinary rooms. */
const SetPiece *set_piece_in(const RdLevel *level, int32_t room);

/* Reads one file of a folder. If that fails, the piece is left empty. */
bool set_piece_read(SetPiece *piece, const char *folder, const char *text, Failure *failure);
void set_piece_free(SetPiece *piece);

#endif
