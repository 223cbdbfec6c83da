#include "record/feats.h"

#include "counters.h"

#define FEAT(title, target, lasting, text)                                                         \
    .name = (title), .goal = (target), .span = SPAN_##lasting, .about = (text),                    \
    .announcement = "New feat: " title "! " text

/* The first ones are the first to be suggested. */
const Feat FEATS[] = {
    {FEAT("Cutthroat", 4, LEVEL, "Kill 4 monsters by surprise on one level."),
     .counts = count_surprise_kills},
    {FEAT("Runaround", 3, LEVEL, "See hunters lose your trail 3 times on one level."),
     .counts = count_lost_trails},
    {FEAT("Bonfire", 4, LEVEL, "Kill 4 monsters with fire on one level."),
     .counts = count_kills_with_element, .subject = KIND_FIRE},
    {FEAT("Undertaker", 3, TURN, "Bury 3 monsters with one keystone."), .counts = count_kills_by,
     .subject = KIND_KEYSTONE},
    {FEAT("Lullaby", 3, TURN, "Put 3 monsters to sleep at once."), .counts = count_given_status,
     .subject = KIND_DROWSED},
    {FEAT("Own Goal", 6, RUN, "Get monsters to kill 6 other monsters in one run."),
     .counts = count_kills_by_monsters},
    {FEAT("Hard Stop", 1, TURN, "Kill a monster by pushing it into something."),
     .counts = count_kills_by, .subject = KIND_SLAM},
    {FEAT("Cold Feet", 2, TURN, "Freeze 2 wading monsters into the ice at once."),
     .counts = count_afflicted_by, .subject = KIND_ICE},
    {FEAT("Full Peal", 4, TURN, "Stun 4 monsters with one ring of a bell."),
     .counts = count_afflicted_by, .subject = KIND_BELL},
    {FEAT("Mind the Gap", 3, RUN, "Send 3 monsters into pits in one run."),
     .counts = count_kills_by, .subject = KIND_PIT},
    {FEAT("Timber", 2, TURN, "Kill 2 monsters at once by knocking out a prop."),
     .counts = count_kills_by, .subject = KIND_LOOSE_ROOF},

    {FEAT("Full House", 3, TURN, "As a mason, drop one roof on 3 monsters."),
     .counts = count_hurt_by, .subject = KIND_MASONRY, .trade = KIND_MASON},
    {FEAT("Ditched", 3, TURN, "As a sapper, catch 3 monsters in one trench."),
     .counts = count_hurt_by, .subject = KIND_TRENCH, .trade = KIND_SAPPER},
    {FEAT("Scapegoat", 1, TURN, "As a thief, slip past a monster so that others kill it."),
     .counts = count_verb_kills_by_monsters, .trade = KIND_THIEF},
    {FEAT("Lights Out", 4, TURN, "As a lamplighter, dazzle 4 monsters at once."),
     .counts = count_given_status, .subject = KIND_DAZZLED, .trade = KIND_LAMPLIGHTER},

    {FEAT("Light Fingers", 1, TURN, "Rob a monster that has not noticed you."),
     .counts = count_robberies},
    {FEAT("Clean Sweep", 6, RUN, "Take every prize on 6 levels in one run."),
     .counts = count_emptied_levels},
    {FEAT("Nick of Time", 1, TURN, "Take a prize within 5 turns of the Seep ruining it."),
     .counts = count_late_prizes},
    {FEAT("Gambler", 3, RUN, "Accept 3 wagers in one run."), .counts = count_wagers},

    {FEAT("Untouched", 9, LEVEL, "Leave a level with 9 kills, and no HP lost on it."),
     .counts = count_kills, .spoils = is_hurt},
    {FEAT("Clean Hands", 4, LEVEL, "Leave a level with 4 kills, and no hit with a weapon."),
     .counts = count_kills, .spoils = strikes_a_blow},
    {FEAT("Ghost", 1, LEVEL, "Take a prize, and leave its level without being hunted."),
     .counts = count_prizes, .spoils = is_hunted},
    {FEAT("Thick Skin", 6, RUN, "Go down 6 stairs before you use a poultice."),
     .counts = count_stairs, .spoils = uses_a_poultice},
    {FEAT("Wrecker", 1, TURN, "Win, with most of your kills made by the dungeon."),
     .counts = count_wins_by_the_dungeon},
};

void feat_count_turn(const Feat *feat, FeatCount *count, const PlayedTurn *turn) {
    const bool leaves_level = count_stairs(turn, KIND_NONE) > 0;
    const bool waits_for_stairs = feat->spoils && feat->span == SPAN_LEVEL;
    /* What is seen on the stairs belongs to the next level. */
    if (feat->spoils && !leaves_level && feat->spoils(turn))
        count->spoiled = true;
    if (!count->spoiled && (!feat->trade || feat->trade == turn->after->hero.trade))
        count->count = min32(feat->goal, count->count + feat->counts(turn, feat->subject));
    if (!count->spoiled && (leaves_level || !waits_for_stairs))
        count->best = max32(count->best, count->count);
    if (feat->span == SPAN_TURN || (feat->span == SPAN_LEVEL && leaves_level))
        *count = (FeatCount){.best = count->best};
}
