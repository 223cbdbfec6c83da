#include "support/scene.h"

#include "game/level/setup.h"
#include "game/rules/noise.h"
#include "game/rules/pack.h"
#include "store/save.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 48, MAX_HEIGHT = 16, MAX_HISTORY = 4096, UNLABELLED = -1 };

static Game *game;
static Event history[MAX_HISTORY];
static int32_t history_count;

typedef struct {
    RdLevel level;
    uint8_t tiles[MAX_WIDTH * MAX_HEIGHT];
    int32_t room_at[MAX_WIDTH * MAX_HEIGHT];
    int32_t labels[MAX_WIDTH * MAX_HEIGHT];
    RdRoom rooms[MAX_WIDTH * MAX_HEIGHT];
    RdCorridor corridors[MAX_WIDTH * MAX_HEIGHT];
    Point paths[MAX_WIDTH * MAX_HEIGHT];
    Things things;
} Drawing;

static RdTile tile_of(char symbol) {
    if (strchr("+'A=", symbol))
        return RD_TILE_DOOR;
    return symbol == ' '   ? RD_TILE_ROCK
           : symbol == '#' ? RD_TILE_WALL
           : symbol == ',' ? RD_TILE_CORRIDOR
                           : RD_TILE_FLOOR;
}

/* Kinds share letters, so drawings have a legend of their own, which no new kind changes. */
static const Kind LEGEND[UINT8_MAX + 1] = {
    ['&'] = KIND_CHEST,        ['0'] = KIND_CASK,        ['3'] = KIND_SMUDGE_POT,
    ['4'] = KIND_BARREL_STACK, [';'] = KIND_GREASE,      ['='] = KIND_BRASS_LOCK,
    ['A'] = KIND_KEYSTONE,     ['D'] = KIND_BLOCKHEAD,   ['E'] = KIND_EARWARDEN,
    ['G'] = KIND_ROUNDSMAN,    ['H'] = KIND_FLUE_HOG,    ['I'] = KIND_STIFFSHIRT,
    ['J'] = KIND_RINSE_HOOK,   ['L'] = KIND_LATCH_CLERK, ['M'] = KIND_MANGLER,
    ['N'] = KIND_GLAZIER,      ['O'] = KIND_PIT,         ['P'] = KIND_PLUMBWRIGHT,
    ['Q'] = KIND_BELL,         ['R'] = KIND_KEG_RAM,     ['S'] = KIND_SOT,
    ['T'] = KIND_PROP,         ['W'] = KIND_WICKWIFE,    ['\\'] = KIND_ICE,
    ['b'] = KIND_GRIT_BAT,     ['c'] = KIND_CRUMBLER,    ['d'] = KIND_DRIPLING,
    ['e'] = KIND_CHILBLAIN,    ['f'] = KIND_PUFFLING,    ['g'] = KIND_GLUTTON_SLUG,
    ['i'] = KIND_TIPTOE,       ['k'] = KIND_CAROMER,     ['l'] = KIND_SLEETER,
    ['m'] = KIND_PICKER,       ['n'] = KIND_JOLT_NEWT,   ['o'] = KIND_PUFFBALL,
    ['p'] = KIND_PINCHPURSE,   ['r'] = KIND_RINGCAP,     ['s'] = KIND_SOPLING,
    ['t'] = KIND_TATTLE,       ['v'] = KIND_SOAPER,      ['w'] = KIND_DRAUGHT,
    ['|'] = KIND_PILLAR,       ['~'] = KIND_WATER,
};

static Kind kind_of(char symbol) {
    const Kind kind = LEGEND[(uint8_t)symbol];
    CHECK_THAT(kind || strchr(" #.,+'@>", symbol), "'%c' is not in the legend of scenes", symbol);
    return kind;
}

static void label_room(Drawing *drawing, Point at, RdRoom *room) {
    RdLevel *level = &drawing->level;
    int32_t *label = &drawing->labels[grid_index(level->size, at)];
    if (rd_tile_at(level, at) != RD_TILE_FLOOR || *label != UNLABELLED)
        return;
    *label = level->room_count;
    drawing->room_at[grid_index(level->size, at)] = *label;
    room->box.width = max32(room->box.width, at.x - room->box.x + 1);
    room->box.height = max32(room->box.height, at.y - room->box.y + 1);
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++)
        label_room(drawing, point_step(at, way), room);
}

static int32_t room_beside(const Drawing *drawing, Point door, int32_t other_than) {
    for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS; way++) {
        const Point at = point_step(door, way);
        const int32_t label = drawing->labels[grid_index(drawing->level.size, at)];
        if (rd_tile_at(&drawing->level, at) == RD_TILE_FLOOR && label != other_than)
            return label;
    }
    FAIL("the door at %d,%d leads nowhere", door.x, door.y);
}

static void follow_corridor(Drawing *drawing, Point at) {
    RdLevel *level = &drawing->level;
    RdCorridor corridor = {.rooms = {room_beside(drawing, at, UNLABELLED)},
                           .first = level->path_count};
    for (bool going = true; going; corridor.length++) {
        drawing->labels[grid_index(level->size, at)] = 0;
        drawing->paths[level->path_count++] = at;
        going = false;
        for (Direction way = NORTH; way < (Direction)STRAIGHT_DIRECTIONS && !going; way++) {
            const Point next = point_step(at, way);
            going = rd_tile_at(level, next) >= RD_TILE_DOOR &&
                    drawing->labels[grid_index(level->size, next)] == UNLABELLED;
            at = going ? next : at;
        }
    }
    corridor.rooms[1] = room_beside(drawing, at, corridor.rooms[0]);
    drawing->corridors[level->corridor_count++] = corridor;
}

/* Rooms must be rectangles. */
static void find_rooms_and_corridors(Drawing *drawing) {
    RdLevel *level = &drawing->level;
    level->room_at = drawing->room_at;
    level->rooms = drawing->rooms;
    level->corridors = drawing->corridors;
    level->paths = drawing->paths;
    for (int32_t i = 0; i < size_area(level->size); i++)
        drawing->room_at[i] = RD_NONE;
    for (int32_t i = 0; i < size_area(level->size); i++) {
        const Point at = grid_point(level->size, i);
        RdRoom room = {.box = {at.x, at.y, 0, 0}};
        label_room(drawing, at, &room);
        room.centre = (Point){at.x + room.box.width / 2, at.y + room.box.height / 2};
        if (room.box.width > 0)
            drawing->rooms[level->room_count++] = room;
    }
    for (int32_t i = 0; i < size_area(level->size); i++)
        if (level->tiles[i] == RD_TILE_DOOR && drawing->labels[i] == UNLABELLED)
            follow_corridor(drawing, grid_point(level->size, i));
    level->start_room = drawing->labels[grid_index(level->size, level->start)];
}

static void read_symbol(Drawing *drawing, char symbol, Point at) {
    RdLevel *level = &drawing->level;
    CHECK_THAT(size_contains(level->size, at), "the drawing is too large");
    drawing->tiles[grid_index(level->size, at)] = (uint8_t)tile_of(symbol);
    drawing->labels[grid_index(level->size, at)] = UNLABELLED;
    level->start = symbol == '@' ? at : level->start;
    level->exit = symbol == '>' ? at : level->exit;
    if (kind_of(symbol))
        LIST_PUSH(drawing->things, (Thing){.kind = kind_of(symbol), .at = at});
}

static void end_scene(void) {
    game_free(game);
    game = NULL;
}

static void stage(Drawing *drawing, const char *const *rows) {
    RdLevel *level = &drawing->level;
    setup_level(game, level, &drawing->things);
    EACH_MONSTER(monster, game) {
        monster->mood = monster->kind == KIND_ROUNDSMAN ? MOOD_WANDERING : MOOD_ASLEEP;
    }
    for (int32_t y = 0; rows[y]; y++)
        for (const char *door = rows[y]; (door = strchr(door, '\'')) != NULL; door++) {
            set_ground(game, (Point){(int32_t)(door - rows[y]), y}, GROUND_DOOR_OPEN);
        }
    game_refresh(game);
    free(drawing->things.items);
}

Game *scene_start(int32_t depth, const char *const *rows) {
    Drawing drawing = {.level = {.size = {MAX_WIDTH, MAX_HEIGHT}, .exit = NOWHERE}};
    drawing.level.tiles = drawing.tiles;
    for (int32_t y = 0; rows[y]; y++)
        for (int32_t x = 0; rows[y][x]; x++)
            read_symbol(&drawing, rows[y][x], (Point){x, y});
    CHECK_THAT(!point_equal(drawing.level.exit, NOWHERE), "the drawing has no stairs");
    find_rooms_and_corridors(&drawing);
    end_scene();
    history_count = 0;
    game = game_blank();
    game->level = level_at(depth);
    game->hero.weapon = one_of(KIND_TROWEL);
    game->hero.trade = KIND_MASON;
    game->actors[PLAYER].health = game->actors[PLAYER].max_health = 40;
    stage(&drawing, rows);
    return game;
}

void scene_put(Kind kind, int32_t x, int32_t y) {
    Spot spot = spot_at(game, (Point){x, y});
    if (family_of(kind) == FAMILY_ITEMS)
        spot.item = one_of(kind);
    else
        spot.fixture = (KindId)kind;
    spot.flags |= category_of(kind) == CATEGORY_TRAP ? SPOT_HIDDEN : 0;
    set_spot(game, (Point){x, y}, spot);
    game_refresh(game);
}

void scene_give(Kind item) {
    if (category_of(item) == CATEGORY_WEAPON)
        game->hero.weapon = one_of(item);
    else
        pack_add(game, one_of(item));
    game_refresh(game);
}

void scene_set_health(int32_t health, int32_t max_health) {
    game->actors[PLAYER].health = health;
    game->actors[PLAYER].max_health = max_health;
    game_refresh(game);
}

void scene_rouse(void) {
    EACH_MONSTER(monster, game) {
        alert(game, monster, player_at(game));
        monster->startled = false;
    }
    game_refresh(game);
}

Actor *scene_sleeper(Kind kind, int32_t x, int32_t y) {
    Actor *monster = monster_add(game, kind, (Point){x, y}, MOOD_ASLEEP);
    game_refresh(game);
    return monster;
}

Actor *scene_hunter(Kind kind, int32_t x, int32_t y) {
    Actor *monster = monster_add(game, kind, (Point){x, y}, MOOD_ASLEEP);
    scene_rouse();
    return monster;
}

Refusal scene_apply(Command command) {
    static Events events;
    game_refresh(game); /* with whatever the test has changed by hand */
    const Refusal refusal = game_apply(game, command, &events);
    for (int32_t i = 0; i < events.count && history_count < MAX_HISTORY; i++)
        history[history_count++] = events.items[i];
    return refusal;
}

Refusal scene_move(char move) {
    static const char ways[] = "kljhunby";
    if (move == '.')
        return scene_apply((Command){.type = COMMAND_WAIT});
    return scene_apply(
        (Command){.type = COMMAND_MOVE, .direction = (Direction)(strchr(ways, move) - ways)});
}

void scene_play(const char *moves) {
    for (const char *move = moves; *move; move++)
        CHECK_THAT(scene_move(*move) == ACCEPTED, "move %d of \"%s\" was refused",
                   (int)(move - moves) + 1, moves);
}

Refusal scene_use(Kind item, int32_t x, int32_t y) {
    int32_t slot = 0;
    while (slot < PACK_SLOTS && game->hero.pack[slot].kind != item)
        slot++;
    return scene_apply(
        (Command){.type = COMMAND_USE, .slot = slot < PACK_SLOTS ? slot : -1, .target = {x, y}});
}

Refusal scene_trade(int32_t x, int32_t y) {
    return scene_apply((Command){.type = COMMAND_USE, .slot = VERB_SLOT, .target = {x, y}});
}

Refusal scene_act(CommandType type, int32_t x, int32_t y) {
    return scene_apply((Command){.type = type, .target = {x, y}});
}

Actor *scene_monster(Kind kind) {
    EACH_MONSTER(monster, game) {
        if (monster->kind == kind)
            return monster;
    }
    return NULL;
}

Spot scene_spot(int32_t x, int32_t y) {
    return spot_at(game, (Point){x, y});
}

Spot scene_known(int32_t x, int32_t y) {
    return view_spot(&game->view, (Point){x, y});
}

const Event *scene_event(EventType type) {
    for (int32_t i = history_count - 1; i >= 0; i--)
        if (history[i].type == type)
            return &history[i];
    return NULL;
}

int32_t scene_damage(Kind who, Kind whom) {
    int32_t total = 0;
    for (const Event *event = history; event < history + history_count; event++)
        if ((event->type == EVENT_HIT || event->type == EVENT_AMBUSH) && event->who == who &&
            event->whom == whom)
            total += event->amount;
    return total;
}

Game *scene_reloaded(Game *saved) {
    static Save save, loaded;
    Bytes text = {0};
    for (int32_t i = 0; i < saved->layout.rooms.count; i++)
        saved->layout.rooms.items[i].area = 1; /* scenes do not measure it */
    save = (Save){.origin = {.name = "1"}, .game = saved};
    save_encode(&save, &text);
    CHECK_INT(save_decode(&loaded, bytes_from(&text, 0)), SAVE_SOUND);
    free(text.items);
    return loaded.game;
}
