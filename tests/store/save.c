#include "store/save.h"

#include "support/builds.h"
#include "support/grids.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>

static Save original, copy;
static Bytes text, edited;

/* These comparisons name no field of the state, so they see one that the save leaves out. */

/* Clears what lies past the end of each list. */
static void strip(Game *game) {
    View *view = &game->view;
    memset(view->signs.signposts + view->signs.signpost_count, 0,
           sizeof(Signpost) * (size_t)(MAX_SIGNPOSTS - view->signs.signpost_count));
    memset(view->signs.destinations + view->signs.count, 0,
           sizeof(Destination) * (size_t)(MAX_DESTINATIONS - view->signs.count));
    memset(view->dig_sites + view->dig_site_count, 0,
           sizeof(DigSite) * (size_t)(MAX_DIG_SITES - view->dig_site_count));
    for (Actor *actor = game->actors; actor < game->actors + MAX_ACTORS; actor++)
        memset(actor->marks + actor->mark_count, 0,
               sizeof(Point) * (size_t)(MAX_MARKS - actor->mark_count));
    memset(view->sightings + view->sighting_count, 0,
           sizeof(Sighting) * (size_t)(MAX_MONSTERS - view->sighting_count));
    for (Actor *known = view->actors; known < view->actors + MAX_ACTORS; known++)
        memset(known->marks + known->mark_count, 0,
               sizeof(Point) * (size_t)(MAX_MARKS - known->mark_count));
    memset(view->allies + view->ally_count, 0,
           sizeof(Sighting) * (size_t)(MAX_ALLIES - view->ally_count));
    memset(view->terms + view->terms_count, 0,
           sizeof(Terms) * (size_t)(MAX_TERMS - view->terms_count));
    memset(view->falls.doors + view->falls.count, 0,
           sizeof(Fall) * (size_t)(MAX_FALLS - view->falls.count));
    memset(view->offers + view->offer_count, 0,
           sizeof(Offer) * (size_t)(MAX_OFFERS - view->offer_count));
}

static void check_bytes(const char *what, const void *a, const void *b, size_t size) {
    if (size == 0 || memcmp(a, b, size) == 0)
        return;
    size_t at = 0;
    while (((const char *)a)[at] == ((const char *)b)[at])
        at++;
    const View *view = game_view(original.game);
    FAIL("seed %d, turn %d: byte %zu of %s differs after loading. Does src/store/save/ describe "
         "that field?",
         (int)view->seed.value, view->turn, at, what);
}

/* Each is copied to the same place first, so that their pointers are alike. */
static void check_same_game(const Game *a, const Game *b) {
    static Game first, copied;
    game_copy(&copied, a);
    strip(&copied);
    memcpy(&first, &copied, sizeof first);
    game_copy(&copied, b);
    strip(&copied);
    check_bytes("Game", &first, &copied, offsetof(Game, flags));
}

static void reload_copy(void) {
    save_encode(&copy, &text);
    game_free(copy.game);
    CHECK_THAT(save_decode(&copy, bytes_from(&text, 0)) == SAVE_SOUND, "this does not load:\n%.*s",
               text.count, text.items);
}

/* The padding after an event's last field may hold anything. */
enum { EVENT_FIELDS_SIZE = offsetof(Event, trait) + sizeof(Kind) };
_Static_assert(sizeof(Event) - EVENT_FIELDS_SIZE < _Alignof(Event), "a field is left out");

/* The original never stops. The copy is saved and loaded before each command. */
static void play_both(uint64_t seed, int32_t commands, int32_t reload_every, bool built) {
    static Events events, echoes;
    stored_new(&original, seed);
    stored_new(&copy, seed);
    if (built) {
        give_random_build(original.game, seed);
        give_random_build(copy.game, seed);
    }
    const View *view = game_view(original.game);
    Bot *bot = bot_new(seed % 4 == 3 ? POLICY_RECKLESS : POLICY_CAREFUL);
    Rng rng = rng_stream(seed, "slips", 0);
    for (int32_t i = 0; i < commands; i++) {
        const char *flaw = save_find_flaw(original.game);
        CHECK_THAT(!flaw, "seed %d, turn %d: loading would refuse the %s", (int)seed, view->turn,
                   flaw);
        if (i % reload_every == 0 || phase_is_over(view->phase)) {
            reload_copy();
            check_same_game(original.game, copy.game);
            check_bytes("Journal", &original.journal, &copy.journal, sizeof(Journal));
        }
        if (phase_is_over(view->phase))
            break;
        const bool slips = seed % 2 == 1 && rng_percent(&rng, 15);
        const Command command = slips ? stored_any_command(&rng, view) : bot_choose(bot, view);
        stored_apply(original.game, &original.journal, command, &events);
        stored_apply(copy.game, &copy.journal, command, &echoes);
        CHECK_INT(echoes.count, events.count);
        for (int32_t j = 0; j < events.count; j++)
            check_bytes("Event", &events.items[j], &echoes.items[j], EVENT_FIELDS_SIZE);
    }
    bot_free(bot);
    game_free(original.game);
    game_free(copy.game);
}

TEST(saving_and_loading_at_every_turn_gives_the_same_game) {
    for (int32_t seed = 0; seed < test_cases(2, 200); seed++)
        play_both((uint64_t)seed, test_cases(400, 20000), 1, false);
}

TEST(any_build_survives_a_save_at_every_turn) {
    for (int32_t seed = 0; seed < test_cases(3, 60); seed++)
        play_both((uint64_t)seed, test_cases(500, 5000), 1, true);
}

TEST(saving_and_loading_now_and_then_gives_the_same_game_at_every_depth) {
    for (int32_t seed = 1000; seed < 1000 + test_cases(4, 1000); seed++)
        play_both((uint64_t)seed, 20000, 23, false);
}

static void encode_sample(void) {
    stored_new(&original, 42);
    save_encode(&original, &text);
    game_free(original.game);
}

static Soundness load(Slice slice) {
    const Soundness soundness = save_decode(&copy, slice);
    CHECK((copy.game != NULL) == (soundness == SAVE_SOUND));
    game_free(copy.game);
    return soundness;
}

TEST(every_truncation_and_changed_byte_of_a_save_is_noticed) {
    encode_sample();
    const int32_t before_line_end = text.count - 1;
    for (int32_t length = 0; length < before_line_end; length++)
        CHECK_INT(load((Slice){text.items, text.items + length}), SAVE_DAMAGED);
    Rng rng = rng_stream(1, "flips", 0);
    for (int32_t at = 0; at < before_line_end; at++) {
        const char was = text.items[at];
        text.items[at] = (char)(was ^ rng_between(&rng, 1, 255));
        CHECK(load(bytes_from(&text, 0)) != SAVE_SOUND);
        text.items[at] = was;
    }
    CHECK_INT(load(bytes_from(&text, 0)), SAVE_SOUND);
}

/* Replaces the first `from` and the rest of its value, and mends the checksum. */
static Soundness load_edited(const char *from, const char *to) {
    encode_sample();
    LIST_PUSH(text, '\0');
    *strstr(text.items, "\tchecksum=") = '\0';
    const char *place = strstr(text.items, from);
    CHECK_THAT(place != NULL, "the save has no %s", from);
    edited.count = 0;
    bytes_add(&edited, text.items, (size_t)(place - text.items));
    bytes_add_text(&edited, to);
    place += strlen(from);
    bytes_add_text(&edited, place + strcspn(place, "\t\n"));
    codec_seal(&(Codec){.out = &edited}, 0);
    return load(bytes_from(&edited, 0));
}

TEST(a_save_may_have_fields_and_records_that_are_unknown_or_missing) {
    CHECK_INT(load_edited("\tkills=", "\tluck=7\tkills=3\nfamiliar\tkind=cat"), SAVE_SOUND);
    CHECK_INT(load_edited("\tkills=", ""), SAVE_SOUND);
    CHECK_INT(load_edited("\tdepth=", ""), SAVE_DAMAGED);
}

TEST(a_later_version_is_told_from_damage) {
    CHECK_INT(load_edited("raydelve save ", "raydelve save 999"), SAVE_NEWER);
    CHECK_INT(load(stored_text("raydelve save 999\nin some other layout")), SAVE_NEWER);
}

TEST(a_sound_checksum_does_not_excuse_nonsense) {
    static const char *const edits[][2] = {
        {"\tname=", "\tname=../../elsewhere"},
        {"\tdepth=", "\tdepth=14"},
        {"\tphase=", "\tphase=choosing"},
        {"\tweapon=", "\tweapon=chest"},
        {"\tweapon=", "\tweapon=lance"},
        {"\tpack_counts=", "\tpack_counts=1*8"},
        {"\tkind=", "\tkind=crumbler"},
        {"\tat=", "\tat=0,0"},
        {"\thealth=", "\thealth=0"},
        {"\tgoal=", "\tgoal=200,3"},
        {"\tbeat=", "\tbeat=500"},
        {"\tid=", "\tid=47"},
        {"\twidth=", "\twidth=79"},
        {"\texit=", "\texit=-1,-1"},
        {"\tcentre=", "\tcentre=0,0"},
        {"\trooms=", "\trooms=0,0"},
        {"\trooms=", "\trooms=0,99"},
        {"\tfirst=", "\tfirst=1"},
        {"\tzones=", "\tzones=1*1600"},
        {"\treal=", "\treal=999*1600"},
        {"\tground=", "\tground=floor"},
        {"\tadded=", "\tadded=199"},
        {"\ttext=", "\ttext=\033[2J"},
    };
    for (int32_t i = 0; i < COUNT_OF(edits); i++)
        CHECK_THAT(load_edited(edits[i][0], edits[i][1]) == SAVE_DAMAGED, "%s loads", edits[i][1]);
}

TEST(a_phrase_of_any_bytes_survives_a_save) {
    stored_new(&copy, 1);
    Seed seed = {.value = 1};
    for (int32_t i = 0; i < SEED_PHRASE_BYTES; i++)
        seed.phrase[i] = (char)(i + 1);
    copy.game->seed = seed;
    reload_copy();
    CHECK_TEXT(copy.game->seed.phrase, seed.phrase);
    game_free(copy.game);
}
