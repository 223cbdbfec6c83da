/* The input is a save up to its checksum, which is added here. Whatever loads is then played. */
#include "fuzz.h"

#include "base/rng.h"
#include "bot/policy.h"
#include "store/save.h"
#include "ui/screen.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <stdlib.h>

enum { COMMANDS = 40 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t limit);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t limit, unsigned seed);

static bool parts_values(uint8_t byte) {
    return strchr("=,*\t\n", byte) != NULL;
}

/* The value that follows a random '=' or ',', after the first line. */
static Range some_value(Rng *rng, const uint8_t *data, int32_t size) {
    Range value = {rng_below(rng, size), 0};
    const uint8_t opener = rng_percent(rng, 80) ? '=' : ',';
    while (value.low < size && data[value.low++] != opener)
        continue;
    for (value.high = value.low; value.high < size && !parts_values(data[value.high]);)
        value.high++;
    return value;
}

/* Most changes to bytes only make a save unreadable. These put another value in a field's place. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t limit, unsigned seed) {
    Rng rng = rng_stream(seed, "mutation", 0);
    if (size == 0 || rng_percent(&rng, 15))
        return LLVMFuzzerMutate(data, size, limit);
    const Range old = some_value(&rng, data, (int32_t)size);
    const Range other = some_value(&rng, data, (int32_t)size);
    char text[32];
    if (rng_percent(&rng, 25))
        snprintf(text, sizeof text, "%.*s", other.high - other.low, data + other.low);
    else if (old.high > old.low && data[old.low] > '9')
        snprintf(text, sizeof text, "%s",
                 kind_info((Kind)rng_between(&rng, 1, KIND_COUNT - 1))->name);
    else
        snprintf(text, sizeof text, "%d", rng_below(&rng, 2 << rng_below(&rng, 13)) - 1);
    const size_t length = strlen(text), tail = size - (size_t)old.high;
    if ((size_t)old.low + length + tail > limit)
        return size;
    memmove(data + old.low + length, data + old.high, tail);
    for (size_t i = 0; i < length; i++)
        data[(size_t)old.low + i] = (uint8_t)text[i];
    return (size_t)old.low + length + tail;
}

static Command next_command(Rng *rng, Bot *bot, const View *view) {
    if (rng_percent(rng, 60))
        return bot_choose(bot, view);
    if (view->offer_count > 0 && rng_percent(rng, 30))
        return view->offers[rng_below(rng, view->offer_count)].command;
    Command command = {.type = rng_percent(rng, 50) ? COMMAND_USE : COMMAND_MOVE};
    command.direction = (Direction)rng_below(rng, DIRECTIONS);
    command.slot = rng_below(rng, PACK_SLOTS);
    command.target =
        view->sighting_count > 0 ? view->sightings[0].at : point_step(view->at, command.direction);
    return command;
}

static void play_on(Save *save, Rng rng) {
    static Events events;
    static Canvas canvas;
    const View *view = game_view(save->game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    screen_draw(view, &save->journal, (Size){120, 30}, &canvas);
    for (int32_t i = 0; i < COMMANDS && !phase_is_over(view->phase); i++)
        if (game_apply(save->game, next_command(&rng, bot, view), &events) == ACCEPTED)
            tell_events(&save->journal, view, &events);
    screen_draw(view, &save->journal, (Size){80, 24}, &canvas);
    bot_free(bot);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Save save;
    Bytes text = {0};
    bytes_add(&text, data, size);
    codec_seal(&(Codec){.out = &text}, 0);
    if (save_decode(&save, bytes_from(&text, 0)) == SAVE_SOUND) {
        play_on(&save, (Rng){slice_checksum(bytes_from(&text, 0))});
        save_encode(&save, &text);
        game_free(save.game);
    }
    free(text.items);
    return 0;
}
