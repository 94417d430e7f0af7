/* What each layer of runtime/ may use, read from its #include lines and its calls. */
#include <ctype.h>
#include <fnmatch.h>
#include <stdio.h>

#include "platform/disk.h"
#include "support.h"

/* The parts of the C library that touch neither files nor the clock. */
#define PURE_LIBC "assert.h math.h stdarg.h stdbool.h stddef.h stdint.h stdlib.h string.h "
#define LUA "*lua*.h *lauxlib.h "
/* All that the layers above the platform may take from outside it, besides Lua. No header here is one system's own. */
#define PORTABLE PURE_LIBC "ctype.h float.h inttypes.h limits.h stdalign.h stdio.h time.h immintrin.h jansson.h stb/* "
#define OWN_LAYERS "base/* sim/* platform/* render/* "
#define ONE_SYSTEM "platform/linux/* platform/windows/* platform/filesystem.h "
#define SHARED_PLATFORM PORTABLE "errno.h signal.h stdatomic.h strings.h SDL*.h physfs.h zip.h base/* platform/* "

/* Portable headers declare these, but they take no UTF-8 on Windows, or are not there at all. */
static const char *const SYSTEM_CALLS[] = {
    "fopen(", "freopen(", "remove(", "rename(", "system(", "popen(", "realpath(", "json_load_file(", "json_dump_file(",
};

static bool is_listed(const char *header, const char *patterns) {
    char *rest = kept(memory_copy_text(patterns));
    for (const char *pattern = strsep(&rest, " "); pattern; pattern = strsep(&rest, " ")) {
        if (fnmatch(pattern, header, 0) == 0)
            return true;
    }
    return false;
}

static void check_calls(const char *path, const char *source) {
    for (size_t i = 0; i < COUNT_OF(SYSTEM_CALLS); i++) {
        const char *call = SYSTEM_CALLS[i];
        for (const char *place = strstr(source, call); place; place = strstr(place + 1, call)) {
            bool ends_another_name = place > source && (isalnum(place[-1]) || place[-1] == '_' || place[-1] == '.');
            bool is_in_a_heading = place - source >= 3 && strncmp(place - 3, "/* ", 3) == 0;
            assert_that(ends_another_name || is_in_a_heading, "%s may not call %s)", path, call);
        }
    }
}

static int check_file(const char *path, const char *allowed, const char *forbidden) {
    Bytes file;
    Problem problem;
    assert_that(disk_read(path, SIZE_MAX, &file, &problem), "%s", problem.text);
    char *rest = kept(file.data);
    if (!strstr(path, "/platform/linux/") && !strstr(path, "/platform/windows/"))
        check_calls(path, rest);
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
    for (size_t i = 0; i < names.count; i++) {
        const char *path = kept(memory_format("%s/%s", folder, names.items[i]));
        if (disk_info(path).kind == DISK_FILE)
            includes += check_file(path, allowed, forbidden);
    }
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
    check_layer("platform/linux", "*", LUA "sim/* render/* script/* app/* platform/windows/*");
    check_layer("platform/windows", "*", LUA "sim/* render/* script/* app/* platform/linux/*");
    check_layer("platform", SHARED_PLATFORM, "platform/*/*");
}

TEST(the_renderer_uses_no_lua_and_no_operating_system) {
    check_layer("render", PORTABLE OWN_LAYERS, ONE_SYSTEM);
}

TEST(scripts_and_the_program_reach_the_operating_system_only_through_the_platform) {
    check_layer("script", PORTABLE OWN_LAYERS LUA "script/*", ONE_SYSTEM);
    check_layer("app", PORTABLE OWN_LAYERS LUA "script/* app/*", ONE_SYSTEM);
}

TOPIC(LAYERING_TESTS, cmocka_unit_test(base_uses_only_the_c_library),
      cmocka_unit_test(the_simulation_uses_base_and_no_sdl_lua_files_or_clock),
      cmocka_unit_test(the_platform_uses_neither_the_simulation_nor_lua),
      cmocka_unit_test(the_renderer_uses_no_lua_and_no_operating_system),
      cmocka_unit_test(scripts_and_the_program_reach_the_operating_system_only_through_the_platform));
