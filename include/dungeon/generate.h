/* The generator: options and a seed in, a level out. */
#ifndef DUNGEON_GENERATE_H
#define DUNGEON_GENERATE_H

#include "base/failure.h"
#include "dungeon/options.h"

/* Rises whenever a seed would give a different level or furnishing than in the last release. */
enum { DUNGEON_VERSION = 1 };

/* Working memory, reused from level to level. Each thread needs its own. */
typedef struct Generator Generator;

/* Is told of each stage's results; see observer.h. */
typedef struct Observer Observer;

Generator *generator_new(void);
void generator_free(Generator *generator);

/* Returns the level, which lasts until the generator is next used or freed; or NULL if the options
 * cannot be met. The observer may be NULL. */
const Level *generate(Generator *generator, const DungeonOptions *options, uint64_t seed,
                      int32_t depth, const Observer *observer, Failure *failure);

#endif
