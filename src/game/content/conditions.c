#include "game/content/conditions.h"

#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { TRACKING_TURNS = 255 };

/* The toughest kind on the level that can give chase, and did not come of a wager. */
static Kind follower_kind(Game *game) {
    Kind best = KIND_NONE;
    EACH_MONSTER(monster, game) {
        const KindInfo *row = kind_info(monster->kind);
        if (row->health > kind_info(best)->health && !row->tags[TAG_HOMEBOUND] &&
            !row->tags[TAG_AVOIDABLE] && monster->kind != KIND_PLUMBWRIGHT &&
            !row->tags[TAG_UNDEALT])
            best = monster->kind;
    }
    return best;
}

void release_follower(Game *game, HookCall call) {
    if (game->follower_came ||
        point_distance(call.at, game->layout.start) < kind_info(KIND_FOLLOWED)->distance ||
        player_sees(game, game->layout.start) || !is_vacant(game, game->layout.start) ||
        !follower_kind(game))
        return;
    Actor *hunter = monster_add(game, follower_kind(game), game->layout.start, MOOD_HUNTING);
    game->follower_came = true;
    if (!hunter)
        return;
    hunter->health = hunter->max_health +=
        hunter->max_health * kind_info(call.source)->percent / 100;
    status_set(&hunter->statuses, KIND_RELENTLESS, TRACKING_TURNS);
    alert(game, hunter, call.at);
    announce(game, (Event){.type = EVENT_SAID,
                           .what = hunter->kind,
                           .at = call.at,
                           .tone = TONE_WARNING,
                           .text = "Far behind you, {a} comes down the stairs to hunt you."});
}

void unhinge_doors(Game *game, HookCall call) {
    (void)call;
    for (int32_t i = 0; i < game->layout.paths.count; i++)
        door_unhinge(game, game->layout.paths.items[i]);
}
