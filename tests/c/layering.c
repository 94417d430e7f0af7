/* What each layer of runtime/ may use, read from its #include lines. */
#include <fnmatch.h>
#include <stdio.h>

#include "platform/disk.h"
#include "support.h"

/* The parts of the C library that touch neither files nor the clock. */
#define PURE_LIBC "assert.h math.h stdarg.h stdbool.h stddef.h stdint.h stdlib.h string.h "
#define LUA "*lua*.h *lauxlib.h "

static bool is_listed(const char *header, const char *patterns) {
    char *rest = kept(memory_copy_text(patterns));
    for (const char *pattern = strsep(&rest, " "); pattern; pattern = strsep(&rest, " ")) {
        if (fnmatch(pattern, header, 0) == 0)
            return true;
    }
    return false;
}

static int check_file(const char *path, const char *allowed, const char *forbidden) {
    Bytes file;
    Problem problem;
    assert_that(disk_read(path, SIZE_MAX, &file, &problem), "%s", problem.text);
    char *rest = kept(file.data);
    int includes = 0;
    for (const char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        char header[100];
        if (sscanf(line, " # include %*[\"<]%99[^\">]", header) != 1)
            continue;
        includes++;
        assert_that(is_listed(header, allowed) && !is_listed(header, forbidden) && !strstr(header, ".."),
                    "%s may not include %s", path, header);
    }
    return includes;
}

static void check_layer(const char *layer, const char *allowed, const char *forbidden) {
    const char *folder = kept(memory_format("%s/runtime/%s", SOURCE_ROOT, layer));
    DiskNames names = disk_list(folder);
    int includes = 0;
    for (size_t i = 0; i < names.count; i++)
        includes += check_file(kept(memory_format("%s/%s", folder, names.items[i])), allowed, forbidden);
    disk_names_free(&names);
    assert_true(includes > 10);
}

TEST(base_uses_only_the_c_library) {
    check_layer("base", PURE_LIBC "stdio.h sanitizer/* base/*", "");
}

TEST(the_simulation_uses_base_and_no_sdl_lua_files_or_clock) {
    check_layer("sim", PURE_LIBC "immintrin.h base/* sim/*", "");
}

TEST(the_platform_uses_neither_the_simulation_nor_lua) {
    check_layer("platform", "*", LUA "sim/* render/* script/* app/*");
}

TEST(the_renderer_uses_no_lua) {
    check_layer("render", "*", LUA "script/* app/*");
}

TOPIC(LAYERING_TESTS, cmocka_unit_test(base_uses_only_the_c_library),
      cmocka_unit_test(the_simulation_uses_base_and_no_sdl_lua_files_or_clock),
      cmocka_unit_test(the_platform_uses_neither_the_simulation_nor_lua), cmocka_unit_test(the_renderer_uses_no_lua));
