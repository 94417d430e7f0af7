/* Saves are replaced whole or not at all. */
#include "platform/disk.h"

#include <signal.h>
#include <sys/resource.h>

#include "support.h"

static void assert_holds_only(const char *folder, const char *name) {
    DiskNames names = disk_list(scratch(folder));
    assert_that(names.count == 1, "%s holds %zu files", folder, names.count);
    assert_string_equal(names.items[0], name);
    disk_names_free(&names);
}

TEST(a_write_makes_its_folders_and_replaces_the_file) {
    Problem problem;
    assert_true(disk_write(scratch("사용자/profiles/game.json"), "a long text", 11, &problem));
    assert_true(disk_write(scratch("사용자/profiles/game.json"), "short", 5, &problem));
    assert_string_equal(read_bytes("사용자/profiles/game.json").data, "short");
    assert_holds_only("사용자/profiles", "game.json");
}

TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole) {
    write_text("saves/game.json", "old");
    const char *path = scratch("saves/game.json");
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    void (*handler)(int) = signal(SIGXFSZ, SIG_IGN);

    Problem problem;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 4, limit.rlim_max });
    bool is_written = disk_write(path, "a long text", 11, &problem);
    setrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, handler);

    assert_false(is_written);
    assert_contains(problem.text, "game.json: File too large");
    assert_string_equal(read_bytes("saves/game.json").data, "old");
    assert_holds_only("saves", "game.json");
}

TEST(a_write_to_an_impossible_place_and_an_oversized_read_say_why) {
    Problem problem;
    write_text("file", "some text");
    assert_false(disk_write(scratch("file/game.json"), "", 0, &problem));
    assert_contains(problem.text, "game.json: Not a directory");

    Bytes bytes;
    assert_false(disk_read(scratch("file"), 8, &bytes, &problem));
    assert_contains(problem.text, "is larger than");
}

TOPIC(DISK_TESTS, cmocka_unit_test(a_write_makes_its_folders_and_replaces_the_file),
      cmocka_unit_test(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
      cmocka_unit_test(a_write_to_an_impossible_place_and_an_oversized_read_say_why));
