/* The watcher, on a clock that moves only when a test says so. */
#include "platform/watcher.h"

#include <stdio.h>

#include "support.h"

static double now;

/* The linker sends this program's calls of clock_now here. */
double __wrap_clock_now(void) { /* NOLINT(bugprone-reserved-identifier) */
    return now;
}

/* How many changes are reported in the next half second of frames. */
static int reports(Watcher *watcher) {
    int count = 0;
    for (int frame = 0; frame < 30; frame++) {
        count += watcher_poll(watcher);
        now += 1.0 / 60;
    }
    return count;
}

static Watcher *watch(const char *name) {
    write_text("ember/weapons/fan.lua", "first");
    Watcher *watcher = watcher_create();
    assert_true(watcher_add(watcher, scratch(name)));
    assert_int_equal(reports(watcher), 0);
    return watcher;
}

static FILE *write_half(void) {
    FILE *file = fopen(scratch("ember/weapons/fan.lua"), "w");
    assert_that(file, "cannot open the script");
    fputs("return weap", file);
    fflush(file);
    return file;
}

TEST(a_save_by_renaming_is_seen_once_every_time) {
    const char *const watched[] = { "ember", "ember/weapons/fan.lua" };
    for (size_t i = 0; i < COUNT_OF(watched); i++) {
        Watcher *watcher = watch(watched[i]);
        for (int save = 0; save < 10; save++) {
            const char *temporary = save % 2 ? "ember/weapons/.fan.new" : "ember/weapons/fan.lua.tmp";
            write_text(temporary, "next");
            assert_int_equal(rename(scratch(temporary), scratch("ember/weapons/fan.lua")), 0);
            assert_int_equal(reports(watcher), 1);
        }
        watcher_destroy(watcher);
    }
}

TEST(a_half_written_file_is_not_reported_until_it_is_closed) {
    Watcher *watcher = watch("ember");
    FILE *file = write_half();
    assert_int_equal(reports(watcher), 0);
    fclose(file);
    assert_int_equal(reports(watcher), 1);
    watcher_destroy(watcher);
}

TEST(saving_another_file_does_not_expose_a_half_written_one) {
    Watcher *watcher = watch("ember");
    FILE *file = write_half();
    write_text("ember/pack.lua", "whole");
    assert_int_equal(reports(watcher), 0);
    fclose(file);
    assert_int_equal(reports(watcher), 1);
    watcher_destroy(watcher);
}

TEST(a_file_that_stays_open_is_reported_in_the_end_and_delays_no_later_save) {
    Watcher *watcher = watch("ember");
    FILE *file = write_half();
    assert_int_equal(reports(watcher), 0);
    now += 1;
    assert_int_equal(reports(watcher), 1);
    write_text("ember/pack.lua", "whole");
    assert_int_equal(reports(watcher), 1);
    fclose(file);
    watcher_destroy(watcher);
}

TEST(swap_files_and_the_neighbours_of_a_watched_file_are_ignored) {
    Watcher *folder = watch("ember");
    write_text("ember/weapons/.fan.lua.swp", "swap");
    assert_int_equal(reports(folder), 0);
    watcher_destroy(folder);

    Watcher *file = watch("ember/weapons/fan.lua");
    write_text("ember/weapons/other.lua", "other");
    assert_int_equal(reports(file), 0);
    watcher_destroy(file);
}

TOPIC(WATCHER_TESTS, cmocka_unit_test(a_save_by_renaming_is_seen_once_every_time),
      cmocka_unit_test(a_half_written_file_is_not_reported_until_it_is_closed),
      cmocka_unit_test(saving_another_file_does_not_expose_a_half_written_one),
      cmocka_unit_test(a_file_that_stays_open_is_reported_in_the_end_and_delays_no_later_save),
      cmocka_unit_test(swap_files_and_the_neighbours_of_a_watched_file_are_ignored));
