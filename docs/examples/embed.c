/* Prints the tiles of one level: ./a.out SEED */
#include <raydelve/dungeon.h>

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    static RdOptions options; /* zero is a good value for all that is not set */
    options.size.width = 80;
    options.size.height = 20;
    options.loops = 2;

    RdGenerator *generator = rd_generator_new(NULL);
    if (!generator)
        return 1;
    RdError error;
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    const RdLevel *level = rd_generate(generator, &options, seed, 1, NULL, &error);
    if (!level) {
        fprintf(stderr, "%s\n", rd_error_text(error.code));
        rd_generator_free(generator);
        return 1;
    }
    for (RdPoint at = {0, 0}; at.y < level->size.height; at.y++) {
        for (at.x = 0; at.x < level->size.width; at.x++) {
            const bool start = at.x == level->start.x && at.y == level->start.y;
            const bool stairs = at.x == level->exit.x && at.y == level->exit.y;
            putchar(stairs ? '>' : start ? '<' : " #.+,"[rd_tile_at(level, at)]);
        }
        putchar('\n');
    }
    rd_generator_free(generator);
    return 0;
}
