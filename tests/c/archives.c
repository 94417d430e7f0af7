/* The archives that people really bring, read through the file tree. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <zip.h>

#include "platform/vfs.h"
#include "support.h"

static const char TEXT[] = "return weapon {}";

/* Stores TEXT, uncompressed, under each name of a list that ends with NULL. */
static void write_zip(const char *const *names, const char *password) {
    zip_t *zip = zip_open(scratch("ember.zip"), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (zip_uint64_t i = 0; names[i]; i++) {
        assert_int_equal(zip_file_add(zip, names[i], zip_source_buffer(zip, TEXT, strlen(TEXT), 0), 0), i);
        assert_int_equal(zip_set_file_compression(zip, i, ZIP_CM_STORE, 0), 0);
        if (password)
            assert_int_equal(zip_file_set_encryption(zip, i, ZIP_EM_AES_256, password), 0);
    }
    assert_int_equal(zip_close(zip), 0);
}

static Bytes small_zip(void) {
    write_zip((const char *[]){ "pack.lua", "fan.lua", NULL }, NULL);
    return read_bytes("ember.zip");
}

static void assert_mounts(const char *name) {
    Problem problem;
    assert_that(mount(name, &problem), "%s", problem.text);
}

/* A file's text, or why it cannot be read. */
static const char *text_of(const char *path) {
    Bytes bytes;
    Problem problem;
    return kept(vfs_read(path, &bytes, &problem) ? (char *)bytes.data : memory_copy_text(problem.text));
}

static const char *listing_of(const char *folder) {
    VfsListing listing = vfs_list(folder, VFS_ALL_LEVELS);
    const char *names = "";
    for (size_t i = 0; i < listing.count; i++)
        names = kept(memory_format("%s%s%s", names, i ? " " : "", listing.items[i].path));
    vfs_listing_free(&listing);
    return names;
}

static uint64_t first_stamp(const char *folder) {
    VfsListing listing = vfs_list(folder, VFS_ALL_LEVELS);
    assert_that(listing.count > 0, "%s is empty", folder);
    uint64_t stamp = listing.items[0].stamp;
    vfs_listing_free(&listing);
    return stamp;
}

TEST(a_zip_with_backslashes_and_a_wrapping_folder_is_read) {
    write_zip((const char *[]){ "Ember-main\\weapons\\fan.lua", "./Ember-main/pack.lua", NULL }, NULL);
    assert_mounts("ember.zip");
    assert_string_equal(listing_of("pack"), "Ember-main/pack.lua Ember-main/weapons/fan.lua");
    assert_string_equal(text_of("pack/Ember-main/weapons/fan.lua"), TEXT);
}

TEST(hidden_entries_and_those_that_lead_outside_are_left_out) {
    write_zip((const char *[]){ "../up.lua", "a/../../up.lua", "__MACOSX/x", ".git/HEAD", "pack.lua", NULL }, NULL);
    assert_mounts("ember.zip");
    assert_string_equal(listing_of("pack"), "pack.lua");
}

TEST(a_zip_whose_versions_differ_as_after_explorer_is_read) {
    enum {
        LOCAL_VERSION_NEEDED = 4
    };
    Bytes zip = small_zip();
    zip.data[LOCAL_VERSION_NEEDED] = 45;
    write_bytes("ember.zip", zip.data, zip.size);
    assert_mounts("ember.zip");
    assert_string_equal(text_of("pack/pack.lua"), TEXT);
}

TEST(a_zip_cut_off_anywhere_is_refused_by_name) {
    Bytes zip = small_zip();
    for (size_t size = 0; size < zip.size; size++) {
        Problem problem;
        write_bytes("ember.zip", zip.data, size);
        assert_false(mount("ember.zip", &problem));
        assert_contains(problem.text, "ember.zip is cut off");
    }
}

TEST(an_entry_with_a_wrong_checksum_is_refused_and_the_rest_is_read) {
    Bytes zip = small_zip();
    *(char *)memmem(zip.data, zip.size, TEXT, strlen(TEXT)) = 'R';
    write_bytes("ember.zip", zip.data, zip.size);
    assert_mounts("ember.zip");
    assert_contains(text_of("pack/pack.lua"), "damaged (CRC error)");
    assert_string_equal(text_of("pack/fan.lua"), TEXT);
}

TEST(a_zip_with_any_one_byte_changed_never_gives_wrong_text) {
    Bytes zip = small_zip();
    for (size_t i = 0; i < zip.size; i++) {
        zip.data[i] ^= 0x81;
        write_bytes("ember.zip", zip.data, zip.size);
        zip.data[i] ^= 0x81;
        Problem problem;
        Bytes bytes;
        if (mount("ember.zip", &problem) && vfs_read("pack/pack.lua", &bytes, &problem))
            assert_string_equal(kept(bytes.data), TEXT);
    }
}

TEST(a_password_is_named_as_the_cause) {
    write_zip((const char *[]){ "pack.lua", NULL }, "secret");
    assert_mounts("ember.zip");
    assert_contains(text_of("pack/pack.lua"), "needs a password");
}

TEST(what_is_not_a_zip_is_refused_by_name) {
    Problem problem;
    write_text("ember.rar", "Rar!\x1A\x07 and the rest of an archive of another kind");
    assert_false(mount("ember.rar", &problem));
    assert_contains(problem.text, "ember.rar is not a zip archive");
    assert_false(mount("lost.zip", &problem));
    assert_contains(problem.text, "lost.zip: No such file");
}

TEST(an_archive_replaced_on_disk_reads_as_before_until_a_good_one_is_mounted) {
    write_text("ember/pack.lua", "first");
    zip_folder("ember", "ember.zip");
    assert_mounts("ember.zip");
    uint64_t stamp = first_stamp("pack");

    Problem problem;
    write_text("ember.zip", "PK");
    assert_false(mount("ember.zip", &problem));
    assert_string_equal(text_of("pack/pack.lua"), "first");

    write_text("ember/pack.lua", "later");
    zip_folder("ember", "ember.zip");
    assert_string_equal(text_of("pack/pack.lua"), "first");
    assert_mounts("ember.zip");
    assert_string_equal(text_of("pack/pack.lua"), "later");
    assert_int_not_equal(first_stamp("pack"), stamp);
}

TEST(the_same_files_give_the_same_archive_without_leftovers) {
    write_text("one/pack.lua", TEXT);
    write_text("one/weapons/fan.lua", TEXT);
    write_text("two/weapons/fan.lua", TEXT);
    write_text("two/pack.lua", TEXT);
    write_text("two/pack.lua~", TEXT);
    write_text("two/.git/HEAD", TEXT);
    write_text("two/assets/source/fan.sprite", TEXT);
    assert_int_equal(chmod(scratch("two/pack.lua"), 0700), 0);
    assert_int_equal(utimensat(AT_FDCWD, scratch("two/pack.lua"), (struct timespec[]){ { 1 }, { 1 } }, 0), 0);
    zip_folder("one", "one.pak");
    zip_folder("two", "two.pak");

    Bytes one = read_bytes("one.pak");
    Bytes two = read_bytes("two.pak");
    assert_int_equal(one.size, two.size);
    assert_memory_equal(one.data, two.data, one.size);
    assert_mounts("two.pak");
    assert_string_equal(listing_of("pack"), "pack.lua weapons/fan.lua");
}

TEST(two_saves_of_a_loose_file_in_one_second_have_different_stamps) {
    write_text("ember/a/fan.lua", "speed = 1");
    assert_mounts("ember");
    const char *const mount_points[] = { "pack", "/pack", "/", "/" };
    const char *const folders[] = { "/pack/a", "pack", "a", "/a" };
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        Problem problem;
        assert_true(vfs_mount(scratch("ember"), mount_points[i], &problem));
        uint64_t stamp = first_stamp(folders[i]);
        assert_int_equal(first_stamp(folders[i]), stamp);
        write_text("next", "speed = 2");
        assert_int_equal(rename(scratch("next"), scratch("ember/a/fan.lua")), 0);
        assert_int_not_equal(first_stamp(folders[i]), stamp);
    }
}

TOPIC(ARCHIVES_TESTS, cmocka_unit_test(a_zip_with_backslashes_and_a_wrapping_folder_is_read),
      cmocka_unit_test(hidden_entries_and_those_that_lead_outside_are_left_out),
      cmocka_unit_test(a_zip_whose_versions_differ_as_after_explorer_is_read),
      cmocka_unit_test(a_zip_cut_off_anywhere_is_refused_by_name),
      cmocka_unit_test(an_entry_with_a_wrong_checksum_is_refused_and_the_rest_is_read),
      cmocka_unit_test(a_zip_with_any_one_byte_changed_never_gives_wrong_text),
      cmocka_unit_test(a_password_is_named_as_the_cause), cmocka_unit_test(what_is_not_a_zip_is_refused_by_name),
      cmocka_unit_test(an_archive_replaced_on_disk_reads_as_before_until_a_good_one_is_mounted),
      cmocka_unit_test(the_same_files_give_the_same_archive_without_leftovers),
      cmocka_unit_test(two_saves_of_a_loose_file_in_one_second_have_different_stamps));
