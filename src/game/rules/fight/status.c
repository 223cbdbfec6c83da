#include "game/rules/fight/status.h"

#include "game/rules/senses.h"
#include "game/view/damage.h"

bool shrugs_off(Game *game, Actor *monster) {
    const int32_t turns = status_turns(&monster->statuses, KIND_BRACED);
    const bool is_proof = turns > 0 && turns < kind_info(KIND_BRACED)->lasts;
    if (is_proof)
        say_of(game, monster, TONE_PLAIN, "{who} is braced, and cannot be stopped again yet.");
    else
        status_set(&monster->statuses, KIND_BRACED, kind_info(KIND_BRACED)->lasts);
    return is_proof;
}

/* What is in its room always works. Sleep does not count, since any damage ends it. */
static bool stops_warden(const Game *game, Kind source, const Actor *victim, Kind status) {
    return game->players_doing && kind_has(victim->kind, TAG_WARDEN) &&
           category_of(source) != CATEGORY_FURNITURE &&
           (kind_has(status, TAG_HELPLESS) || kind_has(status, TAG_ROOTED)) &&
           !kind_has(status, TAG_DOZING);
}

void afflict(Game *game, Kind source, Actor *victim, Affliction affliction) {
    const Sources sources = actor_sources(game, victim);
    if (!affliction.kind || is_immune(&sources, affliction.kind) ||
        status_turns(&victim->statuses, affliction.kind) >= affliction.turns ||
        (stops_warden(game, source, victim, affliction.kind) && shrugs_off(game, victim)))
        return;
    status_set(&victim->statuses, affliction.kind, affliction.turns);
    victim->afflicted_by_player = game->players_doing;
    if (kind_has(affliction.kind, TAG_HELPLESS))
        victim->mark_count = 0;
    if (kind_has(affliction.kind, TAG_DOZING) && !is_player(victim) && !is_ally(game, victim))
        victim->mood = MOOD_ASLEEP;
    witness(game, (Event){.type = EVENT_AFFLICTED,
                          .who = source,
                          .whom = victim->kind,
                          .what = affliction.kind,
                          .amount = affliction.turns,
                          .actor = actor_id(game, victim),
                          .at = victim->at});
}

void cure(Actor *actor, Tag tag) {
    for (int32_t i = actor->statuses.count - 1; i >= 0; i--)
        if (kind_has(actor->statuses.items[i].kind, tag))
            status_set(&actor->statuses, actor->statuses.items[i].kind, 0);
}
