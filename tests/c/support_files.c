#include <ftw.h>
#include <stb/stb_image_write.h>
#include <stdio.h>

#include "platform/vfs.h"
#include "platform/zip_writer.h"
#include "support.h"

static char *folder;
static bool is_vfs_started;

const char *scratch(const char *name) {
    if (!folder) {
        const char *temporary = getenv("TMPDIR");
        folder = memory_format("%s/vesper-test-XXXXXX", temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(folder));
    }
    return kept(memory_format("%s/%s", folder, name));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void remove_scratch(void) {
    if (is_vfs_started)
        vfs_stop();
    if (folder)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(folder);
    folder = NULL;
    is_vfs_started = false;
}

/* Not through disk_write, whose syncing is slow and which is itself under test. */
void write_bytes(const char *name, const void *data, size_t size) {
    const char *path = scratch(name);
    Problem problem;
    assert_true(disk_make_folders(kept(strndup(path, (size_t)(strrchr(path, '/') - path))), &problem));
    FILE *file = fopen(path, "wb");
    assert_that(file, "cannot write %s", path);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *name, const char *text) {
    write_bytes(name, text, strlen(text));
}

void write_json(const char *name, const char *text) {
    char *json = kept(memory_copy_text(text));
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    write_text(name, json);
}

Bytes read_bytes(const char *name) {
    Bytes bytes;
    Problem problem;
    assert_that(disk_read(scratch(name), SIZE_MAX, &bytes, &problem), "%s", problem.text);
    kept(bytes.data);
    return bytes;
}

static void write_encoded(void *name, void *data, int size) {
    write_bytes(name, data, (size_t)size);
}

void write_png(const char *name, const uint32_t *pixels, int width, int height) {
    unsigned char *rgba = kept(memory_zeroed((size_t)width * (size_t)height, 4));
    static const int SHIFTS[] = { 16, 8, 0, 24 };
    for (int i = 0; i < 4 * width * height; i++)
        rgba[i] = (unsigned char)(pixels[i / 4] >> SHIFTS[i % 4]);
    assert_true(stbi_write_png_to_func(write_encoded, (void *)name, width, height, 4, rgba, 4 * width));
}

bool mount(const char *name, Problem *problem) {
    if (!is_vfs_started)
        assert_that(vfs_start("c-tests", problem), "%s", problem->text);
    is_vfs_started = true;
    return vfs_mount(scratch(name), "pack", problem);
}

void zip_folder(const char *source, const char *archive) {
    Problem problem;
    ZipInput input = { "", scratch(source) };
    assert_that(zip_writer_build(scratch(archive), &input, 1, NULL, &problem), "%s", problem.text);
}
