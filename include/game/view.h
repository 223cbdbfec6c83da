/* All that the player knows. The screen, the bots, travel and recordings read nothing else. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "base/seed.h"
#include "game/actor.h"
#include "game/dig_sites.h"
#include "game/falls.h"
#include "game/signs.h"
#include "game/spot_grid.h"
#include "game/terms.h"
#include "game/trade.h"

enum {
    PACK_SLOTS = 8,
    SLOT_STACK = 3, /* consumables of one kind that share a slot */
    MAX_OWNED = 40,

    RELIC_CHOICES = 3,

    MAX_ALLIES = 4,
    MAX_OFFERS = 16,

    MAX_FLIGHT = 24,
    MAX_BLAST = 256,
    NO_SLOT = -1,
    VERB_SLOT = PACK_SLOTS, /* using this one is using the trade's verb */

};

typedef enum {
    PHASE_PLAYING,
    PHASE_CHOOSING,
    PHASE_DEAD,
    PHASE_WON,
    PHASE_ABANDONED,
    PHASE_COUNT
} Phase;

/* A monster in sight. The damage figures count armour, upgrades and surprise. */
typedef struct {
    int32_t id; /* stays the same while it lives on this level */
    Kind kind, elite;
    Point at;
    int32_t health, max_health;
    Mood mood;
    Direction facing;
    Statuses statuses;
    int32_t steps_to_wake; /* of a sleeper; 0 if footsteps never will */
    bool sensed;           /* only heard, or given away by its marks */
    bool winding_up;       /* it has marked squares */
    Item carries;
    int32_t dealt; /* by the player's next attack on it */
    int32_t taken; /* from its ordinary attack */
    int32_t heavy; /* from its marked attack; 0 if it has none */
    bool has_special;
    int32_t cooldown; /* turns until its special move is ready */
    bool startled;    /* it loses its next turn */
    /* A slow one takes no step on one turn in so many; 0 for any other. The coming turn is 1. */
    int32_t rests_every, rests_in;
} Sighting;

/* Something that the player can do here and now, besides moving and using the pack. */
typedef struct {
    Command command;
    Kind what; /* KIND_NONE for a door or the stairs */
} Offer;

/* The least share of health that a blow has left the player with. All zeros is unhurt. */
typedef struct {
    int32_t depth, health, max_health;
    Kind cause;
} CloseCall;

/* The player's own state, none of which is hidden. */
typedef struct {
    Kind trade;
    int32_t rank;
    int32_t verb_uses; /* left on this level */
    int32_t more_uses; /* a level, from upgrades */
    Item weapon, armour;
    Item pack[PACK_SLOTS];
    /* Keys, relics and the plumb, which take no slot, in the order of their kinds. */
    int32_t owned_count;
    Kind owned[MAX_OWNED];
    bool met[KIND_COUNT]; /* what has been seen in this run */
    bool met_lintel[LINTEL_COUNT];
    int32_t whetstones; /* each adds 1 to the weapon and to missiles */
    bool reloading;     /* the weapon's shot or shove needs a turn's rest */
    int32_t kills;
    int32_t dungeon_kills;      /* those of them that were not by a weapon or a missile */
    CloseCall closest_call;     /* on this level */
    CloseCall narrowest_escape; /* on those that were left alive */
} Hero;

typedef struct Layout Layout;

struct View {
    Seed seed;
    bool sandbox; /* --wander: the levels are bare, and nothing is kept */
    Phase phase;
    Kind cause; /* of death */
    LevelId level;
    uint8_t path[LAST_DEPTH]; /* the side taken at each depth so far */
    int32_t turn;
    Hero hero;
    Kind choices[RELIC_CHOICES]; /* in PHASE_CHOOSING */

    Size size;
    const SpotGrid *spots; /* as they are remembered */
    Rect visible_box;      /* holds every cell that is in sight */
    Point stairs;          /* the first that was found, or NOWHERE */
    Point last_doorway;    /* NOWHERE until the player has stood in one */

    Point at;
    int32_t health, max_health;
    Statuses statuses;
    int32_t damage;      /* of an attack from here, on a monster that is aware */
    int32_t ambush;      /* the same, on one that is not */
    int32_t bonus;       /* the part of the damage that comes of the place, or of a status */
    int32_t shove;       /* how far every other blow knocks back */
    int32_t ways_out;    /* of the room that the player is in; 0 in a corridor */
    int32_t tread;       /* how far a footstep here is heard */
    int32_t quiet_steps; /* that a sleeper hears before it wakes */
    int32_t block;       /* taken off each blow by armour */
    int32_t seep_turns;  /* until the Seep rises or next spreads; NO_SEEP if it will not */
    bool seep_risen;
    int32_t sighting_count;
    Sighting sightings[MAX_MONSTERS]; /* nearest first, those only sensed last */
    int32_t ally_count;
    Sighting allies[MAX_ALLIES]; /* they are not among the sightings */
    bool sees_marks;             /* some square in sight is marked */
    int32_t offer_count;
    Offer offers[MAX_OFFERS];
    int32_t wagers_seen, terms_count;
    Terms terms[MAX_TERMS]; /* of every wager that has been seen, and still stands */
    Signs signs;
    Falls falls;
    int32_t dig_site_count; /* in this room, for a player who can dig */
    DigSite dig_sites[MAX_DIG_SITES];

    /* The rest is for dry runs. */
    Actor actors[MAX_ACTORS]; /* the player, the sightings and the allies, by their ids */
    int32_t seep_pace;
    bool kits_lie_out, follower_came, reopened;
    /* The rooms and corridors, of which the doors' marks, the Seep's clock and the player's ears
     * all tell. Only the game module sees inside. It is NULL for a view that no game has made. */
    const Layout *layout;
};

static inline bool phase_is_over(Phase phase) {
    return phase >= PHASE_DEAD;
}

static inline bool mood_is_unaware(Mood mood) {
    return mood == MOOD_ASLEEP || mood == MOOD_WANDERING;
}

/* Scree spares the last part of the player's health, so it never bars the way. */
static inline bool cover_grazes(Kind cover, int32_t health, int32_t max_health) {
    const KindInfo *row = kind_info(cover);
    return cover == KIND_SCREE && 100 * (health - row->harm) >= row->percent * max_health;
}

/* The Seep stings harder in each act. */
static inline int32_t seep_harm(int32_t depth) {
    return kind_info(KIND_SEEP)->harm + 3 * (dungeon_strength(depth) - 1) / 2;
}

/* Outside the map, all is unknown. */
static inline Spot view_spot(const View *view, Point at) {
    return grid_spot(view->spots, at);
}

static inline bool view_is_on_stairs(const View *view) {
    return view_spot(view, view->at).ground == GROUND_STAIRS;
}

/* Whether a monster is in sight, and so is the first of the sightings. */
static inline bool view_has_company(const View *view) {
    return view->sighting_count > 0 && !view->sightings[0].sensed;
}

/* Whether a monster in sight is aware of the player, or a square is marked. */
bool view_is_in_fight(const View *view);

/* Whether the player, or a monster, has a tag by any means. */
bool view_has(const View *view, Tag tag);
bool sighting_has(const Sighting *monster, Tag tag);

/* How far round a monster a cell lies: 0 is the way that it faces, and its front ends at 1. */
enum { EDGE_OF_FRONT = 1 };
static inline int32_t way_round(const Sighting *monster, Point at) {
    return point_manhattan(point_step(monster->at, monster->facing),
                           point_step(monster->at, direction_towards(monster->at, at)));
}

/* What a relic, trait or status adds to a blow from here, whatever is hit. */
int32_t view_bonus_of(const View *view, Kind source);

/* The steps in working out a blow, in order. */
typedef enum {
    DAMAGE_WEAPON,
    DAMAGE_WHETSTONES,
    DAMAGE_BONUS,
    DAMAGE_CRAMPED,   /* a sweeping weapon, outside a room */
    DAMAGE_TOO_CLOSE, /* a shot at the next square */
    DAMAGE_SHIELD,
    DAMAGE_TOUGH,
    DAMAGE_GUARD, /* a warden's */
    DAMAGE_SURPRISE,
    DAMAGE_DEFENCE, /* the victim's armour, or how it takes the blow's element */
    DAMAGE_STEP_TYPES
} DamageStepType;

typedef struct {
    int32_t after[DAMAGE_STEP_TYPES]; /* the damage so far */
    Kind element;
} DamageSteps;

/* How the monster's `dealt` comes about. */
DamageSteps view_damage_steps(const View *view, const Sighting *monster);

/* The turns that a status has left; 0 if it is not among them. */
int32_t status_turns(const Statuses *statuses, Kind status);

/* With 0 turns, it ends. A status for which there is no room is ignored. */
void status_set(Statuses *statuses, Kind status, int32_t turns);

/* What is in a slot: a stack of the pack, or the trade with its uses left. Zeros for no slot. */
Item hero_item(const Hero *hero, int32_t slot);
/* Whether no earlier slot holds the same kind. */
bool hero_slot_is_first(const Hero *hero, int32_t slot);
int32_t hero_verb_limit(const Hero *hero);

Start hero_start(const Hero *hero);

/* The highest rank that is offered for the next run: one more after a win. */
int32_t view_rank_earned(const View *view);

void close_call_keep(CloseCall *closest, CloseCall call);

bool hero_owns(const Hero *hero, Kind kind);
bool hero_has_prize(const Hero *hero);
void hero_gain(Hero *hero, Kind kind);
void hero_lose(Hero *hero, Kind kind);

/* NULL if no monster is known to be there. */
const Sighting *view_monster_at(const View *view, Point at);
const Sighting *view_ally_at(const View *view, Point at);

static inline const Sighting *view_creature_at(const View *view, Point at) {
    return view_ally_at(view, at) ? view_ally_at(view, at) : view_monster_at(view, at);
}

/* The terms that a command would accept; NULL if it names none. */
const Terms *view_terms(const View *view, Command command);

/* Whether it is on guard in a room that the player is outside of, and not next to the player. A
 * move or the fight key then goes closer, since a blow from here would be healed. */
bool view_warden_would_heal(const View *view, const Sighting *monster);

/* The monster that a move would attack: the next one, or an aware one within a pole's reach. */
const Sighting *view_foe_ahead(const View *view, Direction direction);

/* Whether the player could step there, as far as is known: monsters aside, but counting chests,
 * furniture, bolts, and locks without their keys. */
bool view_can_enter(const View *view, Point at);

/* Why the rules would refuse a move. */
Refusal view_check_move(const View *view, Direction direction);

/* Where a step ends. Grease carries it one cell further, and ice to its far side; either is wiped
 * from the cell that was stepped on. */
Point view_landing(const View *view, Point from, Direction direction);

/* The same from where the player stands; NOWHERE if the move would be an attack, or refused. */
Point view_step_end(const View *view, Direction direction);

/* Whether some step ends on a square that is not marked. */
bool view_can_step_clear(const View *view);

/* The number of the room that a known cell is in, or that is at the nearer end of its corridor. */
int32_t view_room_near(const View *view, Point at);

/* Whether the player has seen all of its floor. */
bool view_has_seen_room(const View *view, int32_t room);

/* `against` is an element or a status; nothing is immune to KIND_NONE. */
bool sighting_is_immune(const Sighting *monster, Kind against);

/* Whether the wet on a cell would keep that thing's fire from whoever stands there. */
bool view_is_quenched(const View *view, Kind thing, Point at);

/* Of two known cells. One in a corridor counts as in the room at its nearer end. */
bool view_same_room(const View *view, Point a, Point b);

/* The known fire on a cell, or a known trap that the player would spring; or else KIND_NONE. */
Kind view_hazard_at(const View *view, Point at);

/* The pit, bell or prop that a step would slide into; or else KIND_NONE. */
Kind view_slide_hits(const View *view, Point from, Direction direction);

/* What it would mean for a corridor to fall, counted in rooms from the player's own. */
typedef struct {
    Point far_door;
    int32_t round; /* to the room behind that door, by the way round */
    int32_t stairs_now, stairs_after;
} Detour;

/* The corridor is the one with that door. One that is part of no loop cannot fall, and makes no
 * detour. */
Detour view_detour(const View *view, Point door);

/* The cell on the other side of a neighbouring door. */
Point view_past_door(const View *view, Point door);

/* Whether stepping there would pick something up. */
bool view_would_take(const View *view, Point at);

/* Whether COMMAND_TAKE would change the gear in use for what lies underfoot, as the pack is full.
 */
bool view_would_swap(const View *view);

/* The one thing that a map shows on a cell, creatures included; KIND_NONE for only its ground. */
Kind view_uppermost(const View *view, Point at);

typedef struct {
    int32_t length;
    Point path[MAX_FLIGHT]; /* from next to the player, to where it lands */
    int32_t blast_count;
    Point blast[MAX_BLAST]; /* the known cells that it would act on */
} Flight;

bool blast_covers(const Flight *flight, Point at);

/* What would come of aiming an item, or the wielded weapon, at a target. The rules decide by this
 * same function. The path is filled in even when the answer is a refusal. */
Refusal view_aim(const View *view, Kind item, Point target, Flight *flight);

/* Why the rules would refuse to use an item of the pack, on that target if it needs one. */
Refusal view_check_use(const View *view, Kind item, Point target);

/* The path of something that flew between two cells: straight, or else round one bend. */
void flight_between(const View *view, Point from, Point to, Flight *flight);

#endif
