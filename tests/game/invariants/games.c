/* Whole games, checked after every turn. */
#include "player.h"

#include "bot/policy.h"
#include "support/builds.h"
#include "support/soak.h"
#include "test.h"

#include <string.h>

/* What the others of its kind can add to a mobbing monster's blow. */
static int32_t mob_of(Kind kind) {
    return kind_has(kind, TAG_MOBS) ? DIRECTIONS - 1 : 0;
}

/* The row that gives a hit's harm. For a trade's verb, that is the trade's. */
static Kind row_with_figure(const View *before, Command command, const Event *hit) {
    const bool slipped_past = hit->who == KIND_SLAM && before->hero.trade == KIND_THIEF &&
                              command.type == COMMAND_USE && command.slot == VERB_SLOT &&
                              point_equal(hit->at, before->at);
    return hit->who == KIND_MASONRY  ? KIND_MASON
           : hit->who == KIND_TRENCH ? KIND_SAPPER
           : slipped_past            ? KIND_THIEF
                                     : hit->who;
}

/* Wax runs out before the monsters act, so in its last turn the figure is that of the row. */
static int32_t heavy_limit(const View *before, const Sighting *seen) {
    const KindInfo *row = kind_info(seen->kind);
    return row->element == KIND_FIRE && status_turns(&before->statuses, KIND_WAXED) == 1
               ? max32(row->heavy, seen->heavy)
               : seen->heavy;
}

/* The most that the player had been told a hit could do; -1 for a hit that no figure covers. */
static int32_t shown_limit(const View *before, Kind armour, Command command, const Event *hit) {
    const bool by_monster = category_of(hit->who) == CATEGORY_MONSTER;
    const Resistance weakness = kind_info(hit->whom)->resists[0];
    const int32_t act = min32(4, (before->level.depth + 2) / 3);
    const Kind source = row_with_figure(before, command, hit);
    if (hit->who == KIND_SEEP)
        return (const int32_t[]){1, 2, 4, 5}[act - 1];
    if (hit->who == KIND_SUMMONED)
        return kind_info(KIND_SUMMONED)->heavy;
    if (!by_monster && hit->who != KIND_PLAYER)
        return kind_info(source)->harm * (hit->whom == KIND_PLAYER ? 1 : act) +
               (weakness.against == hit->what ? weakness.extra : 0) +
               ((armour == KIND_OILSKIN || armour == KIND_CUTTERS_FUR) && hit->whom == KIND_PLAYER
                    ? 2
                    : 0);
    for (const Sighting *seen = before->sightings;
         seen < before->sightings + before->sighting_count; seen++) {
        if (hit->who == KIND_PLAYER && point_equal(seen->at, hit->at) &&
            command.type != COMMAND_USE)
            return seen->dealt;
        if (hit->whom == KIND_PLAYER && seen->kind == hit->who &&
            armour == before->hero.armour.kind)
            return max32(seen->taken + mob_of(seen->kind), heavy_limit(before, seen));
    }
    return -1;
}

/* A blockhead's row says that it loses 4 for each square of the slide that has just been seen. */
static int32_t wear_limit(const Events *events, const Event *hit) {
    for (const Event *slide = hit; slide-- > events->items;)
        if (slide->type == EVENT_SLID && slide->whom == KIND_BLOCKHEAD &&
            point_equal(slide->at, hit->at))
            return 4 * point_distance(slide->from, slide->at);
    return 0;
}

/* What a warden's own row says that it loses to a cause; -1 if it says nothing. */
static int32_t weakness_limit(const View *before, Command command, const Event *hit) {
    const KindInfo *row = kind_info(hit->whom);
    if (hit->whom == KIND_WAKEMAN && hit->who == KIND_DROWSED)
        return row->amount;
    if (hit->whom == KIND_DOWAGER && row_with_figure(before, command, hit) == KIND_SLAM)
        return row->amount * max32(1, point_distance(before->at, hit->at) - 1);
    if (hit->whom == KIND_GREAT_TOM && hit->who == KIND_PIT)
        return kind_info(KIND_PIT)->harm * dungeon_strength(before->level.depth) +
               row->resists[1].extra;
    if (hit->whom == KIND_REGISTRAR && hit->who == KIND_REGISTER)
        return (max32(row->health, before->actors[hit->actor].max_health) * row->percent + 99) /
               100;
    return -1;
}

static int32_t check_numbers(const View *before, Command command, const Events *events,
                             const View *after) {
    int32_t checked = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->type != EVENT_HIT && event->type != EVENT_AMBUSH)
            continue;
        const int32_t limit = event->who == KIND_ICE ? wear_limit(events, event)
                              : weakness_limit(before, command, event) >= 0
                                  ? weakness_limit(before, command, event)
                                  : shown_limit(before, after->hero.armour.kind, command, event);
        CHECK_THAT(limit < 0 || event->amount <= limit, "%s did %d, not at most %d",
                   kind_info(event->who)->name, event->amount, limit);
        checked += limit >= 0;
    }
    CHECK(before->health < before->max_health || after->phase != PHASE_DEAD);
    return checked;
}

static int32_t count_carried(const Game *game, Kind kind) {
    int32_t count = 0;
    for (const Item *slot = game->hero.pack; slot < game->hero.pack + PACK_SLOTS; slot++)
        count += slot->kind == kind ? slot->count : 0;
    return count;
}

/* Health comes only of what is then used up: an item, a stair, an upgrade, a wager, or a monster
 * that pays danger money. */
static void check_healing(const Game *before, Command command, const Game *after) {
    const bool spent = command.type == COMMAND_DESCEND || command.type == COMMAND_CHOOSE ||
                       command.type == COMMAND_WAGER ||
                       (hero_owns(&before->hero, KIND_DANGER_MONEY) &&
                        after->hero.dungeon_kills > before->hero.dungeon_kills) ||
                       (command.type == COMMAND_USE && command.slot < PACK_SLOTS &&
                        count_carried(after, before->view.hero.pack[command.slot].kind) <
                            count_carried(before, before->view.hero.pack[command.slot].kind));
    CHECK(spent || after->actors[PLAYER].health <= before->actors[PLAYER].health);
}

/* Returns how many hits were checked against a figure. */
static int32_t play_checked(uint64_t seed, Policy policy, int32_t random_share, int32_t turns,
                            bool built) {
    static Events events;
    static Game before;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    if (built)
        give_random_build(game, seed);
    Bot *bot = bot_new(policy);
    Rng rng = {seed};
    int32_t checked = 0;
    for (int32_t i = 0; i < turns && !phase_is_over(game->phase); i++) {
        if (random_share > 0 && i % 8 == 0)
            provide(game, &rng);
        const Command command = rng_percent(&rng, random_share) ? random_command(&rng, &game->view)
                                                                : bot_choose(bot, &game->view);
        memcpy(&before, game, sizeof before);
        if (game_apply(game, command, &events) != ACCEPTED) {

            CHECK(events.count == 0 &&
                  memcmp((const char *)&before, (const char *)game, sizeof before) == 0);
            continue;
        }
        checked += check_numbers(&before.view, command, &events, &game->view);
        check_healing(&before, command, game);
        check_level(game);
    }
    bot_free(bot);
    game_free(game);
    return checked;
}

static void play_as_bot(int32_t seed, Tally *tally) {
    tally->checked += play_checked((uint64_t)seed, (Policy)(seed % POLICY_COUNT), 0, 20000, false);
}

TEST(bot_games_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(4, 200), play_as_bot).checked > 300);
}

static void play_at_random(int32_t seed, Tally *tally) {
    tally->checked += play_checked((uint64_t)seed, POLICY_CAREFUL, seed % 3 == 2 ? 100 : 25,
                                   seed % 3 == 2 ? 1500 : 8000, false);
}

TEST(games_with_random_commands_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(3, 150), play_at_random).checked > 300);
}

static void play_built(int32_t seed, Tally *tally) {
    tally->checked +=
        play_checked((uint64_t)seed, (Policy)(seed % POLICY_COUNT), seed % 2 ? 25 : 0, 5000, true);
}

TEST(games_with_random_builds_keep_every_invariant) {
    CHECK(soak_seeds(test_cases(6, 300), play_built).checked > 300);
}
