#include "game/rules/fight/status.h"

#include "game/rules/senses.h"
#include "game/view/damage.h"

void afflict(Game *game, Kind source, Actor *victim, Affliction affliction) {
    const Sources sources = actor_sources(game, victim);
    if (!affliction.kind || is_immune(&sources, affliction.kind) ||
        status_turns(&victim->statuses, affliction.kind) >= affliction.turns)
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
