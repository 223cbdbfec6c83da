/* The library's manners: its memory, and its errors. */
#include "base/memory.h"
#include "support/catalogue.h"
#include "test.h"

#include <stdlib.h>
#include <string.h>

/* An allocator that refuses one request, and counts the blocks that are out. */
typedef struct {
    int32_t until_refusal, blocks;
} Heap;

static void *reallocate(void *context, void *block, size_t size) {
    Heap *heap = context;
    if (heap->until_refusal-- == 0)
        return NULL;
    heap->blocks += block == NULL;
    return realloc(block, size);
}

static void release(void *context, void *block) {
    ((Heap *)context)->blocks--;
    free(block);
}

/* Runs a job with its first allocation refused, then its second, and so on until none is. */
static void refuse_each_allocation(bool (*job)(const RdAllocator *, const void *),
                                   const void *input) {
    bool refused = true;
    for (int32_t nth = 0; refused; nth++) {
        Heap heap = {.until_refusal = nth};
        const bool done = job(&(RdAllocator){reallocate, release, &heap}, input);
        refused = heap.until_refusal < 0;
        CHECK_THAT(done != refused && (refused || nth > 0), "allocation %d", nth);
        CHECK_INT(heap.blocks, 0);
    }
}

typedef struct {
    RdOptions options;
    uint64_t seed, digest;
} LevelJob;

/* After running out of memory, the same generator must still give the right level. */
static bool make_level(const RdAllocator *allocator, const void *input) {
    const LevelJob *job = input;
    RdGenerator *generator = rd_generator_new(allocator);
    if (!generator)
        return false;
    RdError error;
    const RdLevel *first = rd_generate(generator, &job->options, job->seed, 1, NULL, &error);
    CHECK_INT(error.code, first ? RD_OK : RD_ERROR_MEMORY);
    const RdLevel *level =
        first ? first : rd_generate(generator, &job->options, job->seed, 1, NULL, NULL);
    CHECK(level && catalogue_digest(level) == job->digest);
    rd_generator_free(generator);
    return first != NULL;
}

static void note_pass(void *context, RdPass pass, int32_t reach) {
    (void)reach;
    *(uint32_t *)context |= 1U << pass;
}

/* With the first seed that needs all these passes. */
static void check_level(RdOptions options, uint32_t wanted) {
    RdGenerator *generator = rd_generator_new(NULL);
    LevelJob job = {.options = options};
    for (;; job.seed++) {
        uint32_t passes = 0;
        const RdObserver observer = {&passes, .round = note_pass};
        const RdLevel *level = rd_generate(generator, &options, job.seed, 1, &observer, NULL);
        CHECK(level && job.seed < 1000);
        job.digest = catalogue_digest(level);
        if ((passes & wanted) == wanted)
            break;
    }
    rd_generator_free(generator);
    refuse_each_allocation(make_level, &job);
}

static const char PLAN[] = "...    ...\n...    ...\n\n\n\n   ....\n";

TEST(generating_survives_the_failure_of_any_allocation) {
    const uint32_t loops = 1U << RD_PASS_LOOPS;
    const uint32_t fallbacks = 1U << RD_PASS_WINDING | 1U << RD_PASS_CLEARING;
    check_level((RdOptions){RD_LAYOUT_MERGE, .size = {80, 20}, .shapes = 7, .loops = 3}, loops);
    check_level((RdOptions){RD_LAYOUT_BSP, RD_CONNECT_TREE, {80, 20}, .loops = 2}, loops);
    check_level((RdOptions){RD_LAYOUT_SCATTER, RD_CONNECT_RANDOM, {70, 24}, .rooms = 45},
                fallbacks);
    RdPlan *plan = rd_plan_parse(PLAN, strlen(PLAN), NULL, NULL, NULL);
    check_level((RdOptions){RD_LAYOUT_PLAN, .loops = 1, .plan = plan}, loops);
    rd_plan_free(plan);
    RdPrefab *prefab = rd_prefab_parse_with(".k.", 3, NULL, RD_PREFAB_BEFORE_EXIT,
                                            &(RdSymbols){.things = "k"}, NULL, NULL);
    check_level((RdOptions){.size = {80, 20}, .loops = 1, .prefabs = {prefab}}, loops);
    rd_prefab_free(prefab);
}

static bool parse_plan(const RdAllocator *allocator, const void *text) {
    RdError error;
    RdPlan *plan = rd_plan_parse(text, strlen(text), "crypt", allocator, &error);
    CHECK_INT(error.code, plan ? RD_OK : RD_ERROR_MEMORY);
    if (plan)
        CHECK_TEXT(rd_plan_name(plan), "crypt");
    rd_plan_free(plan);
    return error.code == RD_OK;
}

static bool parse_prefab(const RdAllocator *allocator, const void *text) {
    RdError error;
    RdPrefab *prefab = rd_prefab_parse_with(text, strlen(text), "den", 0,
                                            &(RdSymbols){.things = "k"}, allocator, &error);
    CHECK_INT(error.code, prefab ? RD_OK : RD_ERROR_MEMORY);
    rd_prefab_free(prefab);
    return error.code == RD_OK;
}

static bool build_graph(const RdAllocator *allocator, const void *corridor) {
    RdGraph graph = {.allocator = allocator};
    const bool built = rd_graph_build(&graph, 2, corridor, 1, NULL, 0);
    CHECK(built ? rd_is_bridge(&graph, 0) : !graph.nodes);
    rd_graph_free(&graph);
    return built;
}

TEST(drawings_and_graphs_survive_the_failure_of_any_allocation) {
    refuse_each_allocation(parse_plan, PLAN);
    refuse_each_allocation(parse_prefab, ".k.");
    refuse_each_allocation(build_graph, &(RdCorridor){.rooms = {0, 1}});
}

TEST(every_error_has_a_sentence_that_names_no_flag) {
    for (RdErrorCode code = RD_OK; code <= RD_ERROR_COUNT; code++)
        CHECK_THAT(rd_error_text(code) && !strstr(rd_error_text(code), "--"), "code %d", code);
}

TEST(a_choice_that_does_not_exist_is_an_error) {
    const RdOptions cases[] = {{.size = {80, 20}, .layout = RD_LAYOUT_COUNT},
                               {.size = {80, 20}, .connector = RD_CONNECT_COUNT},
                               {.size = {80, 20}, .shapes = 1U << RD_SHAPE_IRREGULAR}};
    RdGenerator *generator = rd_generator_new(NULL);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        RdError error;
        CHECK(!rd_generate(generator, &cases[i], 1, 1, NULL, &error));
        CHECK_INT(error.code, RD_ERROR_UNKNOWN_CHOICE);
    }
    rd_generator_free(generator);
}

TEST(a_plan_is_used_whatever_else_is_set) {
    RdPlan *plan = rd_plan_parse(PLAN, strlen(PLAN), NULL, NULL, NULL);
    const RdOptions cases[] = {{RD_LAYOUT_PLAN, .plan = plan},
                               {.plan = plan},
                               {.size = {80, 20}, .plan = plan},
                               {RD_LAYOUT_CAVE, .size = {80, 20}, .plan = plan}};
    RdGenerator *generator = rd_generator_new(NULL);
    uint64_t digests[COUNT_OF(cases)];
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const RdLevel *level = rd_generate(generator, &cases[i], 1, 1, NULL, NULL);
        CHECK(level && level->layout == RD_LAYOUT_PLAN && level->room_count == 3);
        digests[i] = catalogue_digest(level);
        CHECK(digests[i] == digests[0]);
    }
    rd_generator_free(generator);
    rd_plan_free(plan);
}
