#include "game/wardens/moves.h"
#include "game/wardens/wardens.h"

#include "game/rules/fight/combat.h"
#include "game/rules/motion.h"
#include "game/rules/senses.h"

bool is_in_line(const Game *game, const Actor *warden) {
    const int32_t dx = abs32(player_at(game).x - warden->at.x);
    const int32_t dy = abs32(player_at(game).y - warden->at.y);
    return dx == 0 || dy == 0 || dx == dy;
}

bool mark_line(Game *game, Actor *warden, SpotTest *passes) {
    const int32_t range = kind_info(warden->kind)->range;
    const Point from = warden->at, target = player_at(game);
    const Point far = {from.x + range * (target.x - from.x), from.y + range * (target.y - from.y)};
    Point line[MAX_MARKS];
    int32_t length = 0;
    for (; length < range; length++) {
        line[length] = point_along(from, far, length + 1);
        if (room_at(game, line[length]) == NO_ROOM || !passes(spot_at(game, line[length])))
            break;
    }
    return length >= min32(range, distance_to_player(game, warden)) &&
           wind_up(game, warden, line, length);
}

bool mark_star(Game *game, Actor *warden, Point centre, bool slants) {
    Point star[1 + STRAIGHT_DIRECTIONS] = {centre};
    int32_t count = 1;
    EACH_STRAIGHT_DIRECTION(way) {
        const Point at = point_step(centre, (Direction)(way + (slants ? NORTH_EAST : NORTH)));
        if (spot_is_open(spot_at(game, at)))
            star[count++] = at;
    }
    return wind_up(game, warden, star, count);
}

static int32_t squared_distance(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

bool close_in_by(Game *game, Actor *warden, SpotTest *passes) {
    Point best = warden->at;
    EACH_DIRECTION(way) {
        const Point to = point_step(warden->at, way);
        if (can_step(game, warden, to) && passes(spot_at(game, to)) &&
            squared_distance(to, player_at(game)) < squared_distance(best, player_at(game)))
            best = to;
    }
    return walk_towards(game, warden, best);
}

void recoil_from_bell(Game *game, HookCall call) {
    Actor *warden = call.bearer;
    if (point_equal(call.at, warden->at))
        return;
    const Direction way = direction_towards(call.at, warden->at);
    Point end = warden->at;
    while (is_vacant(game, point_step(end, way)) && room_at(game, point_step(end, way)) != NO_ROOM)
        end = point_step(end, way);
    say_of(game, warden, TONE_GOOD, "The note drives {who} back.");
    if (!point_equal(end, warden->at))
        actor_throw(game, warden, end);
    if (warden->kind)
        run_into(game, warden, point_step(end, way));
}

void wear_down(Game *game, Actor *warden, Kind cause, int32_t harm) {
    const bool before = game->players_doing;
    game->players_doing = true;
    warden->health = max32(0, warden->health - harm);
    witness(game, (Event){.type = EVENT_HIT,
                          .who = cause,
                          .whom = warden->kind,
                          .amount = harm,
                          .actor = actor_id(game, warden),
                          .at = warden->at});
    if (warden->health == 0)
        kill_monster(game, warden, cause);
    game->players_doing = before;
}
