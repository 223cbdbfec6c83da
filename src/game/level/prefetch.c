#include "game/level/prefetch.h"

#include "base/threads.h"
#include "game/level/descent.h"

#include <stdlib.h>
#include <string.h>

struct Prefetch {
    Game *game; /* the thread's own, until it has been joined */
    LevelId level;
    pthread_t thread;
    bool threaded, awaited, made;
};

static void *make(void *context) {
    Prefetch *prefetch = context;
    prefetch->made = make_level(prefetch->game, prefetch->level, &(Failure){0});
    return NULL;
}

Prefetch *prefetch_start(const Game *game) {
    Prefetch *prefetch = memory_new(1, sizeof *prefetch);
    Game *next = prefetch->game = game_blank();
    next->request = game->request;
    next->view.seed = game->view.seed;
    next->view.sandbox = true;
    next->actors[PLAYER] = game->actors[PLAYER];
    memcpy(next->view.path, game->view.path, sizeof next->view.path);
    prefetch->level = level_below(game);
    prefetch->threaded = thread_start(&prefetch->thread, make, prefetch);
    return prefetch;
}

bool prefetch_await(Prefetch *prefetch) {
    if (!prefetch->awaited && prefetch->threaded)
        pthread_join(prefetch->thread, NULL);
    else if (!prefetch->awaited)
        make(prefetch);
    prefetch->awaited = true;
    return prefetch->made;
}

void prefetch_enter(Game *game) {
    Prefetch *prefetch = game->prefetch;
    Game *left = game_blank();
    *left = *game;
    *game = *prefetch->game;
    game->view.turn = left->view.turn;
    game->view.hero = left->view.hero;
    game->events = left->events;
    *prefetch->game = (Game){0};
    game_free(left);
}

void prefetch_free(Prefetch *prefetch) {
    if (!prefetch)
        return;
    prefetch_await(prefetch);
    game_free(prefetch->game);
    free(prefetch);
}
