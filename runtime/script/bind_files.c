/* native.files: the mounted tree. native.disk: the machine's own files. Failures return nil and a reason. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/vfs.h"
#include "platform/zip_writer.h"
#include "script/bindings.h"

enum {
    DISK_READ_LIMIT = 64 << 20,
    DISK_COPY_LIMIT = 512 << 20,
};

static int push_bytes(lua_State *L, bool is_read, const Bytes *bytes, const Problem *problem) {
    if (!is_read)
        return push_outcome(L, false, problem);
    lua_pushlstring(L, (const char *)bytes->data, bytes->size);
    free(bytes->data);
    return 1;
}

static int mount(lua_State *L) {
    Problem problem;
    return push_outcome(L, vfs_mount(luaL_checkstring(L, 1), luaL_checkstring(L, 2), &problem), &problem);
}

static int unmount(lua_State *L) {
    vfs_unmount(luaL_checkstring(L, 1));
    return 0;
}

static int read_mounted(lua_State *L) {
    Bytes bytes;
    Problem problem;
    return push_bytes(L, vfs_read(luaL_checkstring(L, 1), &bytes, &problem), &bytes, &problem);
}

/* list(folder [, levels]) -> stamps by path */
static int list_mounted(lua_State *L) {
    VfsListing listing = vfs_list(luaL_checkstring(L, 1), (int)luaL_optinteger(L, 2, VFS_ALL_LEVELS));
    lua_createtable(L, 0, (int)listing.count);
    for (size_t i = 0; i < listing.count; i++)
        set_integer_field(L, listing.items[i].path, (lua_Integer)listing.items[i].stamp);
    vfs_listing_free(&listing);
    return 1;
}

/* checksum(text) -> 16 hexadecimal digits. It tells of edits, and is no proof against forgery. */
static int checksum(lua_State *L) {
    size_t size = 0;
    const char *text = luaL_checklstring(L, 1, &size);
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash_bytes(0, text, size));
    lua_pushstring(L, digits);
    return 1;
}

/* forget(path): a sprite, map or sound has changed */
static int forget(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    assets_forget(host_of(L)->assets, path);
    mixer_forget(host_of(L)->mixer, path);
    return 0;
}

/* take_problems() -> reasons by path, for assets that failed since the last call | nil */
static int take_problems(lua_State *L) {
    Assets *assets = host_of(L)->assets;
    if (assets->problems.count == 0)
        return 0;
    lua_newtable(L);
    for (size_t i = 0; i < assets->problems.count; i++)
        set_text_field(L, assets->problems.items[i].path, assets->problems.items[i].problem.text);
    assets_clear_problems(assets);
    return 1;
}

/* check_map(map) -> whether it can be used */
static int check_map(lua_State *L) {
    lua_pushboolean(L, assets_map(host_of(L)->assets, (uint32_t)luaL_checkinteger(L, 1)) != NULL);
    return 1;
}

/* info(path) -> "file" | "folder", stamp | nothing */
static int info(lua_State *L) {
    DiskInfo found = disk_info(luaL_checkstring(L, 1));
    if (found.kind == DISK_NOTHING)
        return 0;
    lua_pushstring(L, found.kind == DISK_FILE ? "file" : "folder");
    lua_pushinteger(L, (lua_Integer)found.stamp);
    return 2;
}

static int list_disk(lua_State *L) {
    DiskNames names = disk_list(luaL_checkstring(L, 1));
    lua_createtable(L, (int)names.count, 0);
    for (size_t i = 0; i < names.count; i++) {
        lua_pushstring(L, names.items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    disk_names_free(&names);
    return 1;
}

static int read_disk(lua_State *L) {
    Bytes bytes;
    Problem problem;
    return push_bytes(L, disk_read(luaL_checkstring(L, 1), DISK_READ_LIMIT, &bytes, &problem), &bytes, &problem);
}

static int write_disk(lua_State *L) {
    size_t size = 0;
    const char *data = luaL_checklstring(L, 2, &size);
    Problem problem;
    return push_outcome(L, disk_write(luaL_checkstring(L, 1), data, size, &problem), &problem);
}

static int copy_file(lua_State *L) {
    const char *to = luaL_checkstring(L, 2);
    Bytes bytes;
    Problem problem;
    if (!disk_read(luaL_checkstring(L, 1), DISK_COPY_LIMIT, &bytes, &problem))
        return push_outcome(L, false, &problem);
    bool is_written = disk_write(to, bytes.data, bytes.size, &problem);
    free(bytes.data);
    return push_outcome(L, is_written, &problem);
}

static int make_folders(lua_State *L) {
    Problem problem;
    return push_outcome(L, disk_make_folders(luaL_checkstring(L, 1), &problem), &problem);
}

static int rename_file(lua_State *L) {
    Problem problem;
    return push_outcome(L, disk_rename(luaL_checkstring(L, 1), luaL_checkstring(L, 2), &problem), &problem);
}

static int remove_file(lua_State *L) {
    Problem problem;
    return push_outcome(L, disk_remove(luaL_checkstring(L, 1), &problem), &problem);
}

/* zip(folder, output) */
static int zip(lua_State *L) {
    ZipInput input = { "", luaL_checkstring(L, 1) };
    Problem problem;
    return push_outcome(L, zip_writer_build(luaL_checkstring(L, 2), &input, 1, NULL, &problem), &problem);
}

static int user_folder(lua_State *L) {
    char *folder = disk_user_folder();
    lua_pushstring(L, folder);
    free(folder);
    return 1;
}

static int watch(lua_State *L) {
    Host *host = host_of(L);
    const char *path = luaL_checkstring(L, 1);
    if (!host->watcher)
        host->watcher = watcher_create();
    lua_pushboolean(L, watcher_add(host->watcher, path));
    return 1;
}

static int has_changed(lua_State *L) {
    lua_pushboolean(L, host_of(L)->watcher && watcher_poll(host_of(L)->watcher));
    return 1;
}

/* output(line): standard output, which is only for a command's result */
static int output(lua_State *L) {
    puts(luaL_checkstring(L, 1));
    fflush(stdout);
    return 0;
}

void bind_files_open(lua_State *L) {
    static const luaL_Reg FILES[] = {
        { "mount", mount },         { "unmount", unmount },   { "read", read_mounted },
        { "list", list_mounted },   { "forget", forget },     { "take_problems", take_problems },
        { "check_map", check_map }, { "checksum", checksum }, { 0 },
    };
    static const luaL_Reg DISK[] = {
        { "info", info },
        { "list", list_disk },
        { "read", read_disk },
        { "write", write_disk },
        { "copy", copy_file },
        { "make_folders", make_folders },
        { "rename", rename_file },
        { "remove", remove_file },
        { "zip", zip },
        { "user_folder", user_folder },
        { "watch", watch },
        { "has_changed", has_changed },
        { 0 },
    };
    vm_add_native(L, "files", FILES);
    vm_add_native(L, "disk", DISK);
    vm_add_native(L, "log", (luaL_Reg[]){ { "output", output }, { 0 } });
}
