/* Properties that more than one kind could have. For a thing that is unique, compare with its kind.
 * An actor also has the tags of its statuses, and the player those of gear, traits and relics. */
#ifndef GAME_TAGS_H
#define GAME_TAGS_H

typedef enum {
    TAG_UNIQUE,  /* there is only one */
    TAG_NAMED,   /* it has a name of its own, which takes no article */
    TAG_UNDEALT, /* no level is made with it: it comes of a kit, a choice or another thing */
    TAG_STAPLE,  /* an item that is in no deck: any seed may have it, any number of times */

    /* Actors */
    TAG_PAWED,       /* has no hands, so doors take it longer */
    TAG_HOMEBOUND,   /* never leaves its room */
    TAG_NEEDS_DOORS, /* is answered by shutting one, so it never strays into caves */
    TAG_SHORT_REACH, /* cannot strike into a doorway */
    TAG_MOBS,        /* hits harder for each other of its kind that is beside the player */
    TAG_SLOW,        /* rests its legs every third turn */
    TAG_MASSIVE,     /* cannot be shoved or dragged */
    TAG_SLEEPLESS,   /* starts awake */
    TAG_BLIND,
    TAG_DEAF,        /* though a decoy reaches even the deaf */
    TAG_HEARS_ROCK,  /* hears any noise that is near, whatever lies between */
    TAG_SHUNS_LIGHT, /* never steps onto a lit cell */
    TAG_SURE_FOOTED,
    TAG_HELPLESS,   /* loses its turns */
    TAG_ROOTED,     /* cannot step */
    TAG_OBLIVIOUS,  /* takes no notice of the player */
    TAG_BURSTS,     /* dies with its heavy blow, over its radius */
    TAG_TRACKS,     /* always knows where the player is */
    TAG_KEEPS_AWAY, /* does not come to a player who waits */
    TAG_AVOIDABLE,  /* is too strong to fight, and easy to leave alone */
    TAG_PATROLS,    /* walks a loop, and soon gives up a chase */
    TAG_DOZING,     /* a status that ends when its bearer is hurt */
    TAG_MINOR,      /* a status that matters less than its bearer's mood */
    TAG_SHIELDED,   /* takes a third of the player's blows from the way that it faces */
    TAG_TOUGH,      /* takes only a share of them, from every side */
    TAG_SWIFT,      /* takes two steps a turn when hunting */
    TAG_WARDEN,     /* keeps a room, and what the level is for; it starts on guard */
    TAG_LASTING,    /* a status that does not run down */
    TAG_ALLY,       /* fights for the player */

    /* The player */
    TAG_LIGHT_FOOTED,  /* springs no traps, and wades without a sound */
    TAG_HEARS_ROOMS,   /* senses the monsters in this room and the next */
    TAG_PEEKS,         /* senses what lies beyond a shut door beside it */
    TAG_NIGHT_EYES,    /* senses monsters in line of sight, however dark it is */
    TAG_SPENT_BY_BLOW, /* a status that ends with the next attack */

    /* Weapons and other items */
    TAG_SHOOTS,
    TAG_SWEEPS,
    TAG_PIERCES,
    TAG_PULLS,
    TAG_MISSILE,   /* hits as a weapon does, with the damage bonus and any surprise */
    TAG_SWAPS,     /* also of a monster whose blow changes its place with the player's */
    TAG_FLEETING,  /* does not outlast the level */
    TAG_VERSATILE, /* besides a door or a wall, it can be aimed at a monster */

    /* Features and elements */
    TAG_OPAQUE,
    TAG_FLAMMABLE,
    TAG_SLIPPERY,
    TAG_TRAMPLED, /* a cover that is gone once someone has left it */
    TAG_RUSTLES,  /* a cover that is loud under the player, and shows in the dark */
    TAG_FRAGILE,  /* a cover that goes off when it is stepped on or hit */
    TAG_KNOCKED,  /* furniture that goes off when it is hit */
    TAG_TOLLS,    /* gives its status to all who can hear in the room */
    TAG_LANE,     /* its blast is its row of the room */
    TAG_RESETS,   /* a trap that can be sprung again */

    /* Conditions */
    TAG_RICH, /* its prizes are better */

    TAG_COUNT
} Tag;

#endif
