/* Usage: c-tests [PATTERN], where a pattern such as "*wall*" chooses tests by name.
 * All topics run as one group, so that TAP output has one plan. */
#include "support.h"

extern const Topic ARCHIVES_TESTS, ARENA_TESTS, COMPOSITOR_TESTS, DETERMINISM_TESTS, DISK_TESTS, EXTREMES_TESTS,
    FLASHES_TESTS, FOOTING_TESTS, GRID_TESTS, HITS_TESTS, LAYERING_TESTS, MAPS_TESTS, MATHS_TESTS, MIXER_TESTS,
    PATTERNS_TESTS, POOLS_TESTS, SHEETS_TESTS, SHOT_MOTION_TESTS, STEERING_TESTS, TERRAIN_TESTS, WATCHER_TESTS;

static const Topic *const TOPICS[] = {
    &ARCHIVES_TESTS, &ARENA_TESTS,   &COMPOSITOR_TESTS, &DETERMINISM_TESTS, &DISK_TESTS,     &EXTREMES_TESTS,
    &FLASHES_TESTS,  &FOOTING_TESTS, &GRID_TESTS,       &HITS_TESTS,        &LAYERING_TESTS, &MAPS_TESTS,
    &MATHS_TESTS,    &MIXER_TESTS,   &PATTERNS_TESTS,   &POOLS_TESTS,       &SHEETS_TESTS,   &SHOT_MOTION_TESTS,
    &STEERING_TESTS, &TERRAIN_TESTS, &WATCHER_TESTS,
};

int main(int argument_count, char **arguments) {
    LIST_OF(struct CMUnitTest) tests = { 0 };
    for (size_t topic = 0; topic < COUNT_OF(TOPICS); topic++) {
        for (size_t i = 0; i < TOPICS[topic]->count; i++) {
            struct CMUnitTest test = TOPICS[topic]->tests[i];
            test.teardown_func = clean_up;
            *LIST_ADD(tests) = test;
        }
    }

    if (argument_count > 1)
        cmocka_set_test_filter(arguments[1]);
    int failures = _cmocka_run_group_tests("runtime", tests.items, tests.count, NULL, NULL);
    free(tests.items);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
