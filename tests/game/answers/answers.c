/* Every monster has an answer that pays: in its own scene, the answer saves a third or more of the
 * health that the fight key alone would cost. */
#include "game/answers/play.h"

#include "game/content/themes.h"

/* clang-format off */
static const Answer ANSWERS[] = {
    /* Back into the doorway. */
    {KIND_CRUMBLER, "l", .drawing = {
        "#######   #######",
        "#..11.#   #.....#",
        "#..1.@',,,'.....#",
        "#...1.#   #....>#",
        "#######   #######"}},
    /* A brickbat stops it before it wakes the next room. */
    {KIND_TATTLE, "A", .friend = KIND_SOT, .item = KIND_BRICKBAT, .drawing = {
        "#######   #######",
        "#.....#   #...z.#",
        "#@..1.',,,'.....#",
        "#.....#   #z...>#",
        "#######   #######"}},
    /* Step aside, and it stuns itself on the wall. */
    {KIND_KEG_RAM, ".k", .drawing = {
        "#############",
        "#...........#",
        "#.@....1....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Throw something as it runs, and do not follow it in. */
    {KIND_PINCHPURSE, "lA", .friend = KIND_SOT, .item = KIND_BRICKBAT, .drawing = {
        "#######   #######",
        "#.....#   #..z..#",
        "#.@1..',,,'.....#",
        "#.....#   #z...>#",
        "#######   #######"}},
    /* Tip a cask. */
    {KIND_SOT, "Tk", .thing = KIND_CASK, .drawing = {
        "#############",
        "#..x........#",
        "#..@1.......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Shut its door. */
    {KIND_DRAUGHT, ".Sl", .drawing = {
        "#######   #######",
        "#.....#   #.....#",
        "#.....',,@'....1#",
        "#.....#   #....>#",
        "#######   #######"}},
    /* Step round it, and roll it into its friends. */
    {KIND_PUFFLING, "kl", .friend = KIND_SOT, .drawing = {
        "#############",
        "#......2....#",
        "#...1..2....#",
        "#..@...2....#",
        "#..........>#",
        "#############"}},
    /* Step into the caps. */
    {KIND_GRIT_BAT, "hy", .thing = KIND_TALL_CAPS, .drawing = {
        "#############",
        "#xx.........#",
        "#xx@....1...#",
        "#xx.....1...#",
        "#..........>#",
        "#############"}},
    /* Cut one, and stand on its stump. */
    {KIND_RINGCAP, "lll", .drawing = {
        "#############",
        "#....1.1....#",
        "#..@1..1....#",
        "#.....1.....#",
        "#..........>#",
        "#############"}},
    /* Burn it in its bed, before it has fed. */
    {KIND_GLUTTON_SLUG, "U62", .thing = KIND_TALL_CAPS, .item = KIND_EMBER_JAR, .drawing = {
        "#############",
        "#.....xxxxx.#",
        "#.@...x1xxx.#",
        "#.....xxxxx.#",
        "#..........>#",
        "#############"}},
    /* Watch them until they sleep. */
    {KIND_TIPTOE, "...", .drawing = {
        "#############",
        "#....1......#",
        "#.@..1......#",
        "#....1......#",
        "#..........>#",
        "#############"}},
    /* Step away, and leave the spores to its friend. */
    {KIND_PICKER, ".u", .friend = KIND_TIPTOE, .drawing = {
        "#############",
        "#...o.......#",
        "#..@.2..1...#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Meet them one at a time, in a corridor. */
    {KIND_MANGLER, "hh", .drawing = {
        "#######   #######",
        "#.....#   #..1..#",
        "#.....',,,'@.1..#",
        "#.....#   #....>#",
        "#######   #######"}},
    /* Draw it onto dry floor. */
    {KIND_SOPLING, "hh..", .drawing = {
        "#############",
        "#....~~~~...#",
        "#...@~~1~...#",
        "#....~~~~...#",
        "#..........>#",
        "#############"}},
    /* Step off its line as you close in. */
    {KIND_RINSE_HOOK, "lu", .drawing = {
        "#############",
        "#...........#",
        "#.@....1....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Step out of the pool that its friend stands in. */
    {KIND_JOLT_NEWT, "nn", .friend = KIND_MANGLER, .drawing = {
        "#############",
        "#...~~~~~...#",
        "#..@~~2~1~..#",
        "#...~~~~~...#",
        "#..........>#",
        "#############"}},
    /* Tip a tub under it. */
    {KIND_STIFFSHIRT, "Tk", .thing = KIND_WASH_TUB, .drawing = {
        "#############",
        "#..x........#",
        "#..@1.......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Tip a tub under it. */
    {KIND_SOAPER, "Tk", .thing = KIND_WASH_TUB, .drawing = {
        "#############",
        "#..x........#",
        "#..@1.......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Put the ice between you. */
    {KIND_BLOCKHEAD, "hk", .thing = KIND_ICE, .drawing = {
        "#############",
        "#..xxxxx.1..#",
        "#..xxxxx....#",
        "#..@........#",
        "#..........>#",
        "#############"}},
    /* Slide to it. */
    {KIND_SLEETER, ".l", .thing = KIND_ICE, .drawing = {
        "#############",
        "#...........#",
        "#.@xxxxxx1..#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Stand still, and throw. */
    {KIND_GLAZIER, "AAA", .item = KIND_BRICKBAT, .drawing = {
        "#############",
        "#......1....#",
        "#.@.........#",
        "#......1....#",
        "#..........>#",
        "#############"}},
    /* Shake it off with a step. */
    {KIND_CHILBLAIN, "lk", .drawing = {
        "#############",
        "#...........#",
        "#..@1.......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Walk past before it thaws. */
    {KIND_FROZEN_OX, "nnlllllll>", .drawing = {
        "#############",
        "#...........#",
        "#.@...1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Step aside, and its friend hits the wall. */
    {KIND_CURLER, ".k", .friend = KIND_MANGLER, .drawing = {
        "#############",
        "#...........#",
        "#..@...2.1..#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Kill it from afar. */
    {KIND_DRIPLING, "A", .item = KIND_BRICKBAT, .drawing = {
        "#############",
        "#.....1.....#",
        "#.@...1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Step out of the corridor. */
    {KIND_FLUE_HOG, "hh", .drawing = {
        "#######   #######",
        "#.....#   #.....#",
        "#.....'@,,'1....#",
        "#.....#   #....>#",
        "#######   #######"}},
    /* Kill her first. */
    {KIND_WICKWIFE, "AA", .friend = KIND_DRIPLING, .item = KIND_BRICKBAT, .drawing = {
        "#############",
        "#.........2.#",
        "#.@...1.....#",
        "#.........2.#",
        "#..........>#",
        "#############"}},
    /* Step off its line as you close in. */
    {KIND_CAROMER, "lu", .drawing = {
        "#############",
        "#...........#",
        "#.@......1..#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Throw fire at your own feet, while you are in wax. */
    {KIND_CHANDLER, ".U42", .item = KIND_EMBER_JAR, .drawing = {
        "#############",
        "#....1......#",
        "#...@1......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Light its trail. */
    {KIND_SUET, "..Tl", .thing = KIND_STOVE, .drawing = {
        "#############",
        "#...........#",
        "#.@x..1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Walk it into a pit. */
    {KIND_ECHO, "j", .thing = KIND_PIT, .drawing = {
        "#############",
        "#...........#",
        "#.@....1....#",
        "#......x....#",
        "#..........>#",
        "#############"}},
    /* Ring its bell first. */
    {KIND_RINGER, ".Tl", .thing = KIND_BELL, .drawing = {
        "#############",
        "#...........#",
        "#..@x1......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Hit it to stun its friends, and turn on them. */
    {KIND_BELL_CRAB, "hny", .friend = KIND_RINGER, .drawing = {
        "#############",
        "#...........#",
        "#.1@2.......#",
        "#...2.......#",
        "#..........>#",
        "#############"}},
    /* Ring the bell. */
    {KIND_MISCAST, "Th", .thing = KIND_BELL, .drawing = {
        "#############",
        "#...........#",
        "#.x@..1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Step off the mark, to the wall. */
    {KIND_PITMAN, ".k", .friend = KIND_ECHO, .drawing = {
        "#############",
        "#...........#",
        "#..@.2..1...#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Dodge its chain until it drags itself in. */
    {KIND_HOISTER, ".k", .thing = KIND_PIT, .drawing = {
        "#############",
        "#...........#",
        "#..@.x1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Bury him in the loop that he guards. */
    {KIND_LATCH_CLERK, "..Pl", .drawing = {
        "#######   #######",
        "#.....#   #.....#",
        "#....@A,,,'1....#",
        "#.....#   #.....#",
        "###'###   ###'###",
        "   ,         ,   ",
        "###'#########'###",
        "#..............>#",
        "#################"}},
    /* Throw something, and walk past. */
    {KIND_EARWARDEN, "U11nnlllllll>", .item = KIND_CLACKER, .drawing = {
        "#############",
        "#...........#",
        "#.@...1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Leave him to his round. */
    {KIND_ROUNDSMAN, "bnlllllll>", .drawing = {
        "#############",
        "#...........#",
        "#...@.1.....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Light a fire in its room. */
    {KIND_BLOT, "Th", .thing = KIND_STOVE, .dark = true, .drawing = {
        "#############",
        "#...........#",
        "#x@.1.......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Keep still, and throw. */
    {KIND_SUMMONER, ".AA", .item = KIND_BRICKBAT, .drawing = {
        "#############",
        "#...........#",
        "#.@1........#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Burn its paper. */
    {KIND_COPYIST, "U72", .thing = KIND_LOOSE_LEAVES, .item = KIND_EMBER_JAR, .drawing = {
        "#############",
        "#.....xxx...#",
        "#.@...x1x...#",
        "#.....xxx...#",
        "#..........>#",
        "#############"}},
    /* Knock the prop as he comes under its roof. */
    {KIND_HEWER, "..Tl", .drawing = {
        "#############",
        "#...........#",
        "#.@T...1....#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Stop him before he digs through. */
    {KIND_TRIBUTER, "U52", .friend = KIND_STAMPER, .item = KIND_EMBER_JAR, .drawing = {
        "#######   #######",
        "#.....#   #...z.#",
        "#@...1#   #...z.#",
        "#.....#   #.....#",
        "###'###   ###'###",
        "   ,         ,   ",
        "###'#########'###",
        "#..............>#",
        "#################"}},
    /* Step out, and the roof falls on its friend. */
    {KIND_KNOCKER, "jh", .friend = KIND_HEWER, .drawing = {
        "#############",
        "#...........#",
        "#...@.T1....#",
        "#....2......#",
        "#..........>#",
        "#############"}},
    /* Let it mark the floor, and shelter beside a pillar. */
    {KIND_STAMPER, "h", .drawing = {
        "#############",
        "#...........#",
        "#|.@.1......#",
        "#...........#",
        "#..........>#",
        "#############"}},
    /* Step into the loop door and out again, and he buries his friends. */
    {KIND_PILLAR_ROBBER, ".lh", .friend = KIND_HEWER, .drawing = {
        "#######   #######",
        "#1....#   #.....#",
        "#....@',,,'22...#",
        "#.....#   #.....#",
        "###'###   ###'###",
        "   ,         ,   ",
        "###'#########'###",
        "#..............>#",
        "#################"}},
    /* Step out of the blast, which takes its friend. */
    {KIND_FIREDAMP, ".hh", .friend = KIND_HEWER, .drawing = {
        "#############",
        "#...........#",
        "#...@.1.2...#",
        "#...........#",
        "#..........>#",
        "#############"}},
};
/* clang-format on */

TEST(every_monster_that_a_theme_deals_has_a_scene) {
    for (const KindId *kind = kinds_in(CATEGORY_MONSTER); *kind; kind++) {
        int32_t scenes = 0;
        for (int32_t i = 0; i < COUNT_OF(ANSWERS); i++)
            scenes += ANSWERS[i].monster == *kind;
        CHECK_THAT(scenes == is_dealt_by_seed(*kind), "the %s needs one scene in %s",
                   kind_info(*kind)->name, __FILE__);
    }
}

TEST(each_answer_saves_a_third_of_what_the_fight_key_costs) {
    for (const Answer *answer = ANSWERS; answer < ANSWERS + COUNT_OF(ANSWERS); answer++) {
        const int32_t by_key = cost_of_scene(answer, ""),
                      by_answer = cost_of_scene(answer, answer->script);
        CHECK_THAT(by_key > 0 && 3 * by_answer <= 2 * by_key,
                   "the %s costs %d with its answer, and %d without",
                   kind_info(answer->monster)->name, by_answer, by_key);
    }
}
