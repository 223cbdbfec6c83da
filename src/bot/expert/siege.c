/* How a bot fights a warden, which plain blows do not beat. It tries standing at many places in
 * the room, and keeps the start of whichever try wore the warden down most cheaply. It knows
 * nothing of what a warden does, or of what hurts one. */
#include "bot/expert/plan.h"

enum {
    POST_REACH = 12,
    TURNS_AT_POST = 7,
    LONGEST_TRY = 18,
    PATIENCE = 6, /* each so many turns without a gain make the last fight more urgent */
    GIVES_UP_AFTER = 24,
    UNSAFE = 10000,
    IN_REACH = 1000,
};

/* What a try does before it settles at its post. */
typedef struct {
    Point post;
    const Command *first; /* or NULL */
    bool tips;            /* whatever is by the post, on getting there */
    bool brawls;          /* it trades blows instead */
} Try;

static const Sighting *warden_in(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (sighting_has(&view->sightings[i], TAG_WARDEN) && !view->sightings[i].sensed)
            return &view->sightings[i];
    return NULL;
}

static bool is_in_room_of(const View *view, const Sighting *warden, Point at) {
    return ground_is_in_room(view_spot(view, at).ground) && view_same_room(view, at, warden->at);
}

static int32_t badness(const View *view, const Sighting *warden, Point at, Point post) {
    const Spot spot = view_spot(view, at);
    const int32_t dx = at.x - post.x, dy = at.y - post.y;
    const bool unsafe = is_unsafe(view, at) || spot_knocked(spot);
    const bool in_reach = warden && point_distance(at, warden->at) == 1 && !warden->winding_up &&
                          !sighting_has(warden, TAG_HELPLESS);
    return UNSAFE * unsafe + IN_REACH * (in_reach + !ground_is_in_room(spot.ground)) + dx * dx +
           dy * dy;
}

static bool step_to_post(const View *view, Point post, Command *command) {
    const Sighting *warden = warden_in(view);
    const int32_t here = badness(view, warden, view->at, post);
    int32_t least = here;
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (!point_equal(end, NOWHERE) && badness(view, warden, end, post) < least &&
            !view_hazard_at(view, end) && !view_slide_hits(view, view->at, way) &&
            step(command, way))
            least = badness(view, warden, end, post);
    }
    return least < here;
}

static bool ram_warden(Bot *bot, const View *view, Command *command) {
    const Sighting *warden = warden_in(view);
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (warden && point_distance(end, view->at) > 1 &&
            point_equal(point_step(end, way), warden->at) && step(command, way) &&
            beats_a_blow(bot, view, *command))
            return true;
    }
    return false;
}

/* At any other monster, or at a warden that can do nothing about it. */
static bool free_blow(const View *view, Command *command) {
    for (const Sighting *seen = view->sightings; seen < view->sightings + view->sighting_count;
         seen++) {
        const bool is_open = !sighting_has(seen, TAG_WARDEN) || seen->health <= seen->dealt ||
                             seen->winding_up || point_distance(seen->at, view->at) > 2 ||
                             sighting_has(seen, TAG_HELPLESS);
        if (is_open && seen->mood == MOOD_HUNTING && !seen->sensed && attack(view, seen, command))
            return true;
    }
    return false;
}

static Command next_move(Bot *bot, const View *view, Try *try) {
    Command command;
    if (try->brawls)
        return brawl(bot, view, false, INT16_MAX);
    if (try->tips && point_equal(view->at, try->post) && take_offer(view, COMMAND_TIP, &command)) {
        try->tips = false;
        return command;
    }
    const bool marked = view_spot(view, view->at).flags & SPOT_MARKED;
    if (use_what_is_at_hand(bot, view, &command) || ram_warden(bot, view, &command) ||
        (!marked && free_blow(view, &command)) || step_to_post(view, try->post, &command))
        return command;
    return (Command){.type = COMMAND_WAIT};
}

/* What has been taken off the monsters. A whole warden is worth all of the player's health. */
static int32_t gain_of(const Bot *bot, const View *start, const Actor *actors) {
    const int32_t urgency = start->level.depth == LAST_DEPTH ? PATIENCE + bot->deadlock : 0;
    int32_t gain = 0;
    for (const Sighting *seen = start->sightings; seen < start->sightings + start->sighting_count;
         seen++) {
        const Actor *now = &actors[seen->id];
        const int32_t lost = seen->health - (now->kind == seen->kind ? now->health : 0);
        if (sighting_has(seen, TAG_WARDEN))
            gain += POINT * start->max_health *
                    (lost + (lost == seen->health) * seen->max_health / 8) * (PATIENCE + urgency) /
                    PATIENCE / seen->max_health;
        else if (seen->mood == MOOD_HUNTING)
            gain += POINT * lost * seen->taken / max32(1, start->damage);
    }
    return gain;
}

static void play_try(Bot *bot, const View *view, Try try) {
    Expert *expert = bot->expert;
    dry_run_start(expert->run, view);
    const View *now = dry_run_view(expert->run);
    const int32_t length = min32(LONGEST_TRY, point_distance(view->at, try.post) + TURNS_AT_POST);
    Plan plan = {0};
    for (int32_t spent = 0; plan.commands.count < length && now->phase == PHASE_PLAYING;) {
        const Command command =
            plan.commands.count == 0 && try.first ? *try.first : next_move(bot, now, &try);
        spent += cost_of_command(now, command) + (view->falls.begun ? POINT / 2 : 1);
        plan.expected[plan.commands.count] = view_digest(now);
        if (dry_run_apply(expert->run, command) != ACCEPTED || now->phase == PHASE_DEAD)
            return;
        plan.commands.items[plan.commands.count++] = command;
        plan.cost =
            spent + cost_of_health(view, now) - gain_of(bot, view, dry_run_actors(expert->run));
        if (plan.cost < expert->plan.cost)
            expert->plan = plan;
        if (!dry_run_actors(expert->run)[warden_in(view)->id].kind)
            return;
    }
}

/* The squares by something to use are tried more thickly, and which ones changes with the turn. */
static void try_posts(Bot *bot, const View *view, const Sighting *warden) {
    const Rect area = rect_around(view->at, POST_REACH);
    EACH_CELL(at, area) {
        if (!view_can_enter(view, at) || !is_in_room_of(view, warden, at))
            continue;
        const int32_t turn = at.x + 3 * at.y + view->turn;
        const bool by_fixture = may_use(bot, TRICK_GROUND) && is_by_usable_fixture(view, at);
        if (turn % (by_fixture ? 2 : 7) == 0)
            play_try(bot, view, (Try){.post = at});
        else if (by_fixture && turn % 4 == 1)
            play_try(bot, view, (Try){.post = at, .tips = true});
    }
}

static void plan_siege(Bot *bot, const View *view, const Sighting *warden) {
    Expert *expert = bot->expert;
    expert->plan.commands.count = expert->followed = 0;
    expert->plan.cost = INT32_MAX;
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        expert->is_foe[id] = id == warden->id;
    play_try(bot, view, (Try){.post = view->at, .brawls = true});
    try_posts(bot, view, warden);
    if (!is_expert(bot))
        return;
    list_first_commands(bot, view);
    for (int32_t i = 0; i < expert->openings.count; i++)
        play_try(bot, view,
                 (Try){view->at, expert->openings.items[i].commands.items, false, false});
}

static bool is_hunted_by_others(const View *view, const Sighting *warden) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (&view->sightings[i] != warden && view->sightings[i].mood == MOOD_HUNTING &&
            !view->sightings[i].sensed)
            return true;
    return false;
}

/* The plumb must be had, but a casket is given up when the fight looks too dear. */
static bool is_worth_it(Bot *bot, const View *view, const Sighting *warden) {
    const int32_t casket = signs_find(&view->signs, KIND_CASKET);
    if (casket == NO_DESTINATION)
        return true;
    const int32_t reserve =
        slot_for(view, is_healing) != NO_SLOT && 3 * warden->health <= warden->max_health
            ? view->max_health / 2
            : 0;
    const int32_t need =
        view->max_health * (warden->max_health + 2 * warden->health) / (6 * warden->max_health);
    bot->errand.given_up[casket] |=
        view->health + reserve < need || bot->deadlock >= GIVES_UP_AFTER;
    return !bot->errand.given_up[casket];
}

bool besiege(Bot *bot, const View *view, Command *command) {
    const Sighting *warden = warden_in(view);
    if (!warden || !is_worth_it(bot, view, warden))
        return false;
    const bool is_inside = is_in_room_of(view, warden, view->at);
    if ((!is_expert(bot) || !is_inside || warden->mood != MOOD_HUNTING) &&
        is_hunted_by_others(view, warden))
        return false;
    if (!view_same_room(view, view->at, warden->at))
        return false;
    if (!is_expert(bot) && heal_if_failing(view, &(Danger){0}, command))
        return true;
    if (!is_on_course(bot->expert, view))
        plan_siege(bot, view, warden);
    return next_command(bot->expert, command);
}
