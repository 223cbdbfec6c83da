/* The one description of a run's state. A name here is part of the format: never change or reuse
 * one. To add a field, describe it, give it a fitting value for saves that lack it, and raise
 * SAVE_VERSION. */
#include "fields.h"

#include "game/things.h"

#include <stdio.h>

enum { MAX_PARTS = 1024 }; /* rooms or corridors */

static const char *const MOODS[MOOD_COUNT] = {
    [MOOD_ASLEEP] = "asleep",
    [MOOD_WANDERING] = "wandering",
    [MOOD_HUNTING] = "hunting",
    [MOOD_FLEEING] = "fleeing",
};
static const char *const TONES[TONE_COUNT] = {
    [TONE_PLAIN] = "plain",     [TONE_GOOD] = "good",     [TONE_BAD] = "bad",
    [TONE_WARNING] = "warning", [TONE_LESSON] = "lesson", [TONE_ROOM] = "room",
    [TONE_MOMENT] = "moment",
};

/* Describes how many records an array has, and makes room for them when reading. */
#define DESCRIBE_LENGTH(codec, name, array)                                                        \
    do {                                                                                           \
        const int32_t stored = codec_group(codec, name, (array).count, COUNT_OF((array).own));     \
        if (codec_is_reading(codec))                                                               \
            ARRAY_RESET(array, stored);                                                            \
    } while (0)

static void describe_size(Codec *codec, int32_t *width, int32_t *height) {
    codec_numbers(codec, "width", MANY(width, 1), (Range){1, MAX_STORED_SIDE});
    codec_numbers(codec, "height", MANY(height, 1), (Range){1, MAX_STORED_SIDE});
}

/* Where a save names no theme, the depth settled it. */
static void describe_level_id(Codec *codec, LevelId *level, Names kinds) {
    const char *themes[THEME_COUNT];
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        themes[theme] = theme_name(theme);
    codec_numbers(codec, "depth", ONE(level->depth), (Range){1, LAST_DEPTH});
    if (codec_is_reading(codec) && !codec->fault)
        *level = level_at(level->depth);
    codec_numbers(codec, "side", ONE(level->side), (Range){0, 1});
    codec_names(codec, "theme", ONE(level->theme), NAMES(themes));
    codec_names(codec, "condition", ONE(level->condition), kinds);
}

static void describe_owned(Codec *codec, Hero *hero, Names kinds) {
    bool owns[KIND_COUNT] = {false};
    for (int32_t i = 0; i < hero->owned_count; i++)
        owns[hero->owned[i]] = true;
    codec_set(codec, "owns", owns, kinds);
    EACH_KIND(kind)
        if (owns[kind])
            hero_gain(hero, kind);
}

/* Each is a field of its own name, with the turns that it has left. */
static void describe_statuses(Codec *codec, Statuses *statuses) {
    for (const KindId *kind = kinds_in(CATEGORY_STATUS); *kind; kind++) {
        int32_t turns = status_turns(statuses, *kind);
        if (turns == 0 && !codec_is_reading(codec))
            continue;
        codec_numbers(codec, kind_info(*kind)->name, ONE(turns), TIMER);
        status_set(statuses, *kind, turns);
    }
}

static void describe_progress(Codec *codec, Game *game, Names kinds) {
    codec_record(codec, "game");
    describe_seed(codec, &game->seed);
    describe_phase(codec, &game->phase);
    codec_names(codec, "cause", ONE(game->cause), kinds);
    describe_level_id(codec, &game->level, kinds);
    codec_numbers(codec, "path", MANY(game->path, LAST_DEPTH), (Range){0, SIDES - 1});
    codec_numbers(codec, "turn", ONE(game->turn), TALLY);
    codec_names(codec, "choices", MANY(game->choices, RELIC_CHOICES), kinds);
}

static void describe_close_calls(Codec *codec, Hero *hero, Names kinds) {
    CloseCall calls[] = {hero->closest_call, hero->narrowest_escape};
    codec_numbers(codec, "close_depths", EACH(calls, 2, depth), (Range){0, LAST_DEPTH});
    codec_numbers(codec, "close_healths", EACH(calls, 2, health), AMOUNT);
    codec_numbers(codec, "close_max_healths", EACH(calls, 2, max_health), AMOUNT);
    codec_names(codec, "close_causes", EACH(calls, 2, cause), kinds);
    hero->closest_call = calls[0];
    hero->narrowest_escape = calls[1];
}

static void describe_hero(Codec *codec, Hero *hero, Names kinds) {
    codec_record(codec, "hero");
    describe_item(codec, "weapon", "weapon_trait", &hero->weapon, kinds);
    describe_item(codec, "armour", "armour_trait", &hero->armour, kinds);
    codec_names(codec, "pack", EACH(hero->pack, PACK_SLOTS, kind), kinds);
    codec_numbers(codec, "pack_counts", EACH(hero->pack, PACK_SLOTS, count), AMOUNT);
    codec_names(codec, "pack_traits", EACH(hero->pack, PACK_SLOTS, trait), kinds);
    describe_owned(codec, hero, kinds);
    codec_set(codec, "met", hero->met, kinds);
    codec_set(codec, "met_lintels", hero->met_lintel, NAMES(STORED_LINTELS));
    /* Version 2 counted half points of damage. Version 1's hero was a mason in all but name. */
    if (codec_is_reading(codec)) {
        codec_numbers(codec, "whettings", ONE(hero->whetstones), AMOUNT);
        hero->whetstones = (hero->whetstones + 1) / 2;
        codec_numbers(codec, "edge", ONE(hero->whetstones), AMOUNT);
        hero->trade = trade_kind(0);
        hero->verb_uses = hero_verb_limit(hero);
    }
    codec_numbers(codec, "whetstones", ONE(hero->whetstones), AMOUNT);
    codec_names(codec, "trade", ONE(hero->trade), kinds);
    codec_numbers(codec, "rank", ONE(hero->rank), (Range){0, LAST_RANK});
    codec_numbers(codec, "verb_uses", ONE(hero->verb_uses), AMOUNT);
    codec_numbers(codec, "more_uses", ONE(hero->more_uses), AMOUNT);
    codec_flag(codec, "reloading", &hero->reloading);
    codec_numbers(codec, "kills", ONE(hero->kills), TALLY);
    codec_numbers(codec, "dungeon_kills", ONE(hero->dungeon_kills), TALLY);
    describe_close_calls(codec, hero, kinds);
}

/* Up to version 2, three monsters that have no special move kept other state in their cooldown. */
static void convert_cooldown(Actor *actor) {
    if (actor->kind == KIND_TIPTOE)
        status_set(&actor->statuses, KIND_WATCHED, actor->cooldown - 1);
    else if (actor->kind == KIND_FROZEN_OX)
        status_set(&actor->statuses, KIND_WARM, kind_info(KIND_WARM)->lasts);
    else if (actor->kind == KIND_DRAUGHT)
        actor->blowing = true;
    else
        return;
    actor->cooldown = 0;
}

static void describe_actor(Codec *codec, Actor *actor, Names kinds) {
    codec_names(codec, "kind", ONE(actor->kind), kinds);
    codec_names(codec, "elite", ONE(actor->elite), kinds);
    describe_points(codec, "at", &actor->at, 1);
    codec_numbers(codec, "health", ONE(actor->health), (Range){-MAX_AMOUNT, MAX_AMOUNT});
    codec_numbers(codec, "max_health", ONE(actor->max_health), (Range){1, MAX_AMOUNT});
    codec_names(codec, "mood", ONE(actor->mood), NAMES(MOODS));
    codec_names(codec, "facing", ONE(actor->facing), NAMES(STORED_DIRECTIONS));
    describe_points(codec, "goal", &actor->goal, 1);
    if (codec_is_reading(codec))
        actor->next = NOWHERE;
    describe_points(codec, "next", &actor->next, 1);
    describe_item(codec, "carries", "carries_trait", &actor->carries, kinds);
    codec_numbers(codec, "beat", ONE(actor->patrol), (Range){NO_CORRIDOR, MAX_PARTS});
    describe_statuses(codec, &actor->statuses);
    codec_flag(codec, "afflicted_by_player", &actor->afflicted_by_player);
    codec_numbers(codec, "cooldown", ONE(actor->cooldown), TIMER);
    if (actor->blowing || codec_is_reading(codec))
        codec_flag(codec, "blowing", &actor->blowing);
    if (codec_is_reading(codec) && actor->cooldown > 0)
        convert_cooldown(actor);
    codec_numbers(codec, "patience", ONE(actor->patience), TIMER);
    codec_numbers(codec, "steps_heard", ONE(actor->steps_heard), AMOUNT);
    codec_numbers(codec, "door_work", ONE(actor->door_work), TALLY);
    codec_flag(codec, "startled", &actor->startled);
    codec_numbers(codec, "mark_count", ONE(actor->mark_count), (Range){0, MAX_MARKS});
    describe_points(codec, "marks", actor->marks, actor->mark_count);
}

/* Only the places in use are stored. */
static void describe_actors(Codec *codec, Actor actors[MAX_ACTORS], Names kinds) {
    int32_t ids[MAX_ACTORS] = {0}, count = 0;
    for (int32_t id = 0; id < MAX_ACTORS; id++)
        if (actors[id].kind != KIND_NONE)
            ids[count++] = id;
    count = codec_group(codec, "actor", count, MAX_ACTORS);
    for (int32_t i = 0; i < count; i++) {
        codec_next(codec);
        codec_numbers(codec, "id", ONE(ids[i]), (Range){i ? ids[i - 1] + 1 : 0, MAX_ACTORS - 1});
        describe_actor(codec, &actors[ids[i]], kinds);
        codec_require(codec, actors[ids[i]].kind != KIND_NONE, "actor");
    }
}

static void describe_level(Codec *codec, Game *game) {
    codec_record(codec, "level");
    describe_size(codec, &game->size.width, &game->size.height);
    if (!codec_require(codec, size_area(game->size) <= MAX_CELLS, "width"))
        game->size = (Size){0};
    describe_points(codec, "start", &game->layout.start, 1);
    describe_points(codec, "exit", &game->layout.exit, 1);
    describe_points(codec, "known_stairs", &game->known_stairs, 1);
    describe_points(codec, "last_doorway", &game->last_doorway, 1);
    codec_numbers(codec, "seep_turns", ONE(game->seep_turns), (Range){NO_SEEP, MAX_TALLY});
    codec_flag(codec, "seep_risen", &game->seep_risen);
    codec_numbers(codec, "seep_pace", ONE(game->seep_pace),
                  (Range){1, MAX_STORED_SIDE * MAX_STORED_SIDE});
    codec_flag(codec, "reopened", &game->reopened);
    if (codec_is_reading(codec)) {
        game->layout.second_exit = NOWHERE;
        game->layout.seep_source = game->layout.start;
        game->chosen_destination = game->chosen_stair = NO_DESTINATION;
    }
    describe_points(codec, "second_exit", &game->layout.second_exit, 1);
    describe_points(codec, "seep_source", &game->layout.seep_source, 1);
    codec_flag(codec, "kits_lie_out", &game->kits_lie_out);
    codec_flag(codec, "followed", &game->follower_came);
    const Range destinations = {NO_DESTINATION, MAX_DESTINATIONS - 1};
    codec_numbers(codec, "chosen_destination", ONE(game->chosen_destination), destinations);
    codec_numbers(codec, "chosen_stair", ONE(game->chosen_stair), destinations);
    if (game->escaping || codec_is_reading(codec))
        codec_flag(codec, "falling", &game->escaping);
}

static void describe_treasures(Codec *codec, Game *game, Names kinds) {
    static const char *const fates[FATE_COUNT] = {
        [FATE_WAITING] = "waiting", [FATE_TAKEN] = "taken", [FATE_RUINED] = "ruined"};
    game->treasure_count = codec_group(codec, "treasure", game->treasure_count, MAX_TREASURES);
    for (int32_t i = 0; i < game->treasure_count; i++) {
        Treasure *treasure = &game->treasures[i];
        codec_next(codec);
        describe_item(codec, "item", "trait", &treasure->item, kinds);
        codec_numbers(codec, "count", ONE(treasure->item.count), (Range){1, MAX_AMOUNT});
        describe_points(codec, "at", &treasure->at, 1);
        codec_flag(codec, "prize", &treasure->prize);
        codec_names(codec, "fate", ONE(treasure->fate), NAMES(fates));
    }
}

/* Only the name is stored; a release that no longer has it makes a plain room of it. */
static void describe_room_name(Codec *codec, RoomName *called, Theme theme) {
    char name[sizeof(ItemName)] = "";
    if (called->name)
        snprintf(name, sizeof name, "%s", called->name);
    codec_words(codec, "name", name, sizeof name);
    if (codec_is_reading(codec) && name[0]) {
        const Place place = place_named(theme, name);
        *called = (RoomName){place.name, place.about};
    }
}

static void describe_room_state(Codec *codec, RoomState *place) {
    static const char *const roles[SLUICE_ROLES] = {[SLUICE_NONE] = "none",
                                                    [SLUICE_KEEPS] = "keeps",
                                                    [SLUICE_DROWNS] = "drowns",
                                                    [SLUICE_DAMMED] = "dammed"};
    codec_names(codec, "sluice", ONE(place->sluice), NAMES(roles));
    codec_numbers(codec, "entered", ONE(place->entered), (Range){0, 1});
    /* It is stored as 0 for no, and as 1 for a room that was walked by no corridor. */
    int32_t walked = place->walked ? place->walked_in_by + 2 : 0;

    if (walked || codec_is_reading(codec))
        codec_numbers(codec, "walked", ONE(walked), TALLY);

    place->walked = walked > 0;
    place->walked_in_by = max32(walked - 2, NO_CORRIDOR);
}

static void describe_rooms(Codec *codec, Game *game) {
    DESCRIBE_LENGTH(codec, "room", game->layout.rooms);
    DESCRIBE_LENGTH(codec, "room", game->layout.room_states);
    for (int32_t i = 0; i < game->layout.rooms.count; i++) {
        RdRoom *room = &game->layout.rooms.items[i];
        codec_next(codec);
        codec_numbers(codec, "x", ONE(room->box.x), (Range){0, MAX_STORED_SIDE});
        codec_numbers(codec, "y", ONE(room->box.y), (Range){0, MAX_STORED_SIDE});
        describe_size(codec, &room->box.width, &room->box.height);
        describe_points(codec, "centre", &room->centre, 1);
        codec_numbers(codec, "area", ONE(room->area), (Range){1, MAX_CELLS});
        codec_names(codec, "shape", ONE(room->shape), NAMES(RD_SHAPE_NAMES));
        describe_room_state(codec, &game->layout.room_states.items[i]);
        describe_room_name(codec, &game->layout.room_states.items[i].called, game->level.theme);
        if (codec_is_reading(codec))
            room->role = RD_ROLE_DEAD_END; /* for a save that has no roles */
        codec_names(codec, "role", ONE(room->role), NAMES(RD_ROLE_NAMES));
        codec_numbers(codec, "distance", ONE(room->distance), (Range){0, MAX_PARTS});
    }
}

static void describe_corridors(Codec *codec, Game *game) {
    codec_record(codec, "paths");
    codec_numbers(codec, "length", ONE(game->layout.paths.count), (Range){0, MAX_CELLS});
    if (codec_is_reading(codec))
        ARRAY_RESET(game->layout.paths, game->layout.paths.count);
    describe_points(codec, "cells", game->layout.paths.items, game->layout.paths.count);

    DESCRIBE_LENGTH(codec, "corridor", game->layout.corridor_states);
    DESCRIBE_LENGTH(codec, "corridor", game->layout.corridors);
    for (int32_t i = 0; i < game->layout.corridors.count; i++) {
        RdCorridor *corridor = &game->layout.corridors.items[i];
        codec_next(codec);
        codec_numbers(codec, "rooms", MANY(corridor->rooms, 2),
                      (Range){0, game->layout.rooms.count - 1});
        codec_numbers(codec, "first", ONE(corridor->first),
                      (Range){0, game->layout.paths.count - 1});
        codec_numbers(codec, "length", ONE(corridor->length),
                      (Range){1, game->layout.paths.count - corridor->first});
    }
}

static void describe_journal(Codec *codec, Journal *journal) {
    codec_record(codec, "journal");
    codec_numbers(codec, "added", ONE(journal->added), TALLY);
    const int32_t count = journal_count(journal);
    codec_require(codec, codec_group(codec, "message", count, count) == count, "message");
    for (int32_t i = journal->added - count; i < journal->added; i++) {
        JournalLine *line = &journal->ring[i % JOURNAL_LINES];
        if (codec_is_reading(codec))
            *line = (JournalLine){0};
        codec_next(codec);
        codec_numbers(codec, "turn", ONE(line->turn), TALLY);
        codec_names(codec, "tone", ONE(line->tone), NAMES(TONES));
        codec_numbers(codec, "times", ONE(line->repeats), (Range){1, MAX_TALLY});
        codec_words(codec, "text", line->text, sizeof line->text);
    }
}

static Names name_kinds(const char *names[KIND_COUNT]) {
    names[KIND_NONE] = "none";
    EACH_KIND(kind)
        names[kind] = kind_info(kind)->name;
    return (Names){names, KIND_COUNT};
}

void save_read_tally(Slice text, RunTally *tally) {
    Codec codec = codec_reading(text);
    *tally = (RunTally){0};
    describe_tally(&codec, tally, name_kinds((const char *[KIND_COUNT]){0}));
}

void describe_save(Codec *codec, Save *save) {
    const Names kinds = name_kinds((const char *[KIND_COUNT]){0});
    Game *game = save->game;
    codec_record(codec, "run");
    describe_origin(codec, &save->origin);
    describe_score_mark(codec, &save->scores_before);
    describe_progress(codec, game, kinds);
    describe_hero(codec, &game->hero, kinds);
    describe_actors(codec, game->actors, kinds);
    describe_level(codec, game);
    describe_treasures(codec, game, kinds);
    describe_rooms(codec, game);
    describe_corridors(codec, game);

    describe_maps(codec, game, kinds);
    describe_journal(codec, &save->journal);
    describe_tally(codec, &save->tally, kinds);
    codec_record(codec, "end");
}
