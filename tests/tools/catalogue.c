/* Prints the catalogue of bare levels; or, given any argument, a digest of the game's furnished
 * levels at each depth. .ci/check-catalogue builds it in several ways, and compares. */
#include "support/catalogue.h"

#include "dungeon/generate.h"
#include "game/things.h"

#include <inttypes.h>
#include <stdlib.h>

enum { SEEDS = 200 };

static uint64_t mix_things(uint64_t digest, const Things *things) {
    for (const Thing *thing = things->items; thing < things->items + things->count; thing++) {
        digest = catalogue_mix(digest, 2 * (int32_t)thing->kind + thing->inside);
        digest = catalogue_mix(catalogue_mix(digest, thing->at.x), thing->at.y);
    }
    return digest;
}

static void write_furnished(void) {
    Generator *generator = generator_new();
    Things things = {0};
    for (int32_t depth = 1; depth <= LAST_DEPTH; depth++) {
        const DungeonOptions options = theme_options(depth);
        uint64_t digest = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Failure failure;
            const Level *level = generate(generator, &options, seed, depth, NULL, &failure);
            if (!level)
                abort();
            furnish(&things, level, seed, depth);
            digest = mix_things(digest ^ catalogue_digest(level), &things);
        }
        printf("depth %2d %016" PRIx64 "\n", depth, digest);
    }
    free(things.items);
    generator_free(generator);
}

int main(int count, char **arguments) {
    (void)arguments;
    if (count > 1)
        write_furnished();
    else
        catalogue_write(stdout);
    return EXIT_SUCCESS;
}
