#include "platform/zip_reader.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "platform/disk.h"

enum {
    ARCHIVE_SIZE_LIMIT = 512 << 20,
    ENTRY_LIMIT = 65536,
    NAME_LIMIT = 1024,
    UNPACKED_SIZE_LIMIT = 1 << 30,
};

struct ZipReader {
    Bytes copy;
    zip_t *zip;
    Names names;
    LIST_OF(ZipEntry) entries; /* the entry named n is at n - 1 */
};

/* Returns false for a name to leave out. */
static bool normalise(const char *raw, char name[NAME_LIMIT]) {
    size_t length = 0;
    while (*raw) {
        size_t part = strcspn(raw, "/\\");
        bool is_nothing = part == 0 || (part == 1 && raw[0] == '.');
        if (!is_nothing) {
            if (raw[0] == '.' || strncmp(raw, "__MACOSX", strlen("__MACOSX")) == 0 || length + part + 2 > NAME_LIMIT)
                return false;
            if (length > 0)
                name[length++] = '/';
            memcpy(name + length, raw, part);
            length += part;
        }
        raw += raw[part] ? part + 1 : part;
    }
    name[length] = '\0';
    return length > 0;
}

/* Of two entries with one name the later wins, as it does when unpacking. */
static void add_entry(ZipReader *reader, const char *name, ZipEntry entry) {
    uint32_t number = names_intern(&reader->names, name);
    if (number > reader->entries.count)
        *LIST_ADD(reader->entries) = entry;
    else if (!entry.is_folder)
        reader->entries.items[number - 1] = entry;
}

static void index_entries(ZipReader *reader, zip_uint64_t count) {
    for (zip_uint64_t index = 0; index < count; index++) {
        zip_stat_t status;
        char name[NAME_LIMIT];
        if (zip_stat_index(reader->zip, index, ZIP_FL_ENC_RAW, &status) != 0 || !normalise(status.name, name))
            continue;
        if (strchr("/\\", status.name[strlen(status.name) - 1]))
            continue;

        add_entry(reader, name, (ZipEntry){ .size = status.size, .checksum = status.crc, .index = index });
        for (char *slash = strrchr(name, '/'); slash; slash = strrchr(name, '/')) {
            *slash = '\0';
            add_entry(reader, name, (ZipEntry){ .is_folder = true });
        }
    }
}

static bool unpacks_within_limit(const ZipReader *reader) {
    uint64_t room = UNPACKED_SIZE_LIMIT;
    for (size_t i = 0; i < reader->entries.count; i++) {
        if (reader->entries.items[i].size > room)
            return false;
        room -= reader->entries.items[i].size;
    }
    return true;
}

static bool open_copy(ZipReader *reader, const char *path, Problem *problem) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_buffer_create(reader->copy.data, reader->copy.size, 0, &error);
    reader->zip = source && reader->copy.size > 0 ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    zip_error_fini(&error);
    if (!reader->zip) {
        zip_source_free(source);
        bool began_well = memcmp(reader->copy.data, "PK", reader->copy.size < 2 ? reader->copy.size : 2) == 0;
        return problem_set(problem, "%s is %s", path, began_well ? "cut off or damaged" : "not a zip archive");
    }

    zip_int64_t count = zip_get_num_entries(reader->zip, 0);
    if (count > ENTRY_LIMIT)
        return problem_set(problem, "%s holds more than %d files", path, ENTRY_LIMIT);
    index_entries(reader, (zip_uint64_t)count);
    return unpacks_within_limit(reader) ||
           problem_set(problem, "%s unpacks to more than %d MB", path, UNPACKED_SIZE_LIMIT >> 20);
}

ZipReader *zip_reader_open(const char *path, Problem *problem) {
    Bytes copy;
    if (!disk_read(path, ARCHIVE_SIZE_LIMIT, &copy, problem))
        return NULL;

    ZipReader *reader = memory_zeroed(1, sizeof *reader);
    reader->copy = copy;
    if (open_copy(reader, path, problem))
        return reader;
    zip_reader_close(reader);
    return NULL;
}

void zip_reader_close(ZipReader *reader) {
    if (reader->zip)
        zip_discard(reader->zip);
    names_free(&reader->names);
    free(reader->entries.items);
    free(reader->copy.data);
    free(reader);
}

const Names *zip_reader_names(const ZipReader *reader) {
    return &reader->names;
}

const ZipEntry *zip_reader_find(const ZipReader *reader, const char *name) {
    uint32_t number = names_find(&reader->names, name);
    return number ? &reader->entries.items[number - 1] : NULL;
}

bool zip_reader_read(ZipReader *reader, const ZipEntry *entry, Bytes *bytes, Problem *problem) {
    zip_file_t *file = zip_fopen_index(reader->zip, entry->index, 0);
    if (!file) {
        bool is_locked = zip_error_code_zip(zip_get_error(reader->zip)) == ZIP_ER_NOPASSWD;
        return problem_set(problem, "%s", is_locked ? "it needs a password" : zip_strerror(reader->zip));
    }

    /* libzip compares the checksum on reading past the end. */
    *bytes = (Bytes){ memory_zeroed(entry->size + 1, 1), entry->size };
    char beyond = 0;
    bool is_whole = zip_fread(file, bytes->data, entry->size) == (zip_int64_t)entry->size;
    is_whole = is_whole && zip_fread(file, &beyond, 1) == 0;
    if (!is_whole) {
        problem_set(problem, "it is damaged (%s)", zip_file_strerror(file));
        free(bytes->data);
    }
    zip_fclose(file);
    return is_whole;
}
