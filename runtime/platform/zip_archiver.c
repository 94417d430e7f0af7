#include "platform/zip_archiver.h"

#include <physfs.h>
#include <stdlib.h>
#include <string.h>

static Problem last_problem;

/* An archive is opened before it is mounted, so that a bad one never displaces a good one. PhysFS is shown an empty
 * stream, and the reader is handed over here. */
static ZipReader *reader_being_mounted;

typedef struct {
    Bytes bytes;
    size_t offset;
} OpenEntry;

static PHYSFS_Io *stream_of(Bytes bytes);

static PHYSFS_sint64 stream_read(PHYSFS_Io *io, void *buffer, PHYSFS_uint64 length) {
    OpenEntry *entry = io->opaque;
    size_t left = entry->bytes.size - entry->offset;
    size_t count = length < left ? length : left;
    memcpy(buffer, entry->bytes.data + entry->offset, count);
    entry->offset += count;
    return (PHYSFS_sint64)count;
}

static int stream_seek(PHYSFS_Io *io, PHYSFS_uint64 offset) {
    OpenEntry *entry = io->opaque;
    if (offset > entry->bytes.size)
        return 0;
    entry->offset = offset;
    return 1;
}

static PHYSFS_sint64 stream_tell(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((OpenEntry *)io->opaque)->offset;
}

static PHYSFS_sint64 stream_length(PHYSFS_Io *io) {
    return (PHYSFS_sint64)((OpenEntry *)io->opaque)->bytes.size;
}

static PHYSFS_Io *stream_duplicate(PHYSFS_Io *io) {
    Bytes bytes = ((OpenEntry *)io->opaque)->bytes;
    return stream_of((Bytes){ memcpy(memory_zeroed(bytes.size + 1, 1), bytes.data, bytes.size), bytes.size });
}

static int stream_flush(PHYSFS_Io *io) {
    (void)io;
    return 1;
}

static void stream_destroy(PHYSFS_Io *io) {
    free(((OpenEntry *)io->opaque)->bytes.data);
    free(io->opaque);
    free(io);
}

static PHYSFS_Io *stream_of(Bytes bytes) {
    OpenEntry *entry = memory_zeroed(1, sizeof *entry);
    entry->bytes = bytes;
    PHYSFS_Io *io = memory_zeroed(1, sizeof *io);
    *io = (PHYSFS_Io){
        .opaque = entry,
        .read = stream_read,
        .seek = stream_seek,
        .tell = stream_tell,
        .length = stream_length,
        .duplicate = stream_duplicate,
        .flush = stream_flush,
        .destroy = stream_destroy,
    };
    return io;
}

static void *open_archive(PHYSFS_Io *io, const char *name, int for_writing, int *claimed) {
    (void)name;
    (void)for_writing;
    ZipReader *reader = reader_being_mounted;
    reader_being_mounted = NULL;
    *claimed = reader != NULL;
    if (reader)
        io->destroy(io);
    return reader;
}

static PHYSFS_EnumerateCallbackResult enumerate(void *reader, const char *folder, PHYSFS_EnumerateCallback visit,
                                                const char *shown_folder, void *context) {
    const Names *names = zip_reader_names(reader);
    size_t length = strlen(folder);
    PHYSFS_EnumerateCallbackResult result = PHYSFS_ENUM_OK;
    for (size_t i = 0; i < names->texts.count && result == PHYSFS_ENUM_OK; i++) {
        const char *name = names->texts.items[i];
        if (length > 0 && (strncmp(name, folder, length) != 0 || name[length] != '/'))
            continue;
        const char *rest = length > 0 ? name + length + 1 : name;
        if (!strchr(rest, '/'))
            result = visit(context, shown_folder, rest);
    }
    return result;
}

static PHYSFS_Io *open_read(void *reader, const char *name) {
    const ZipEntry *entry = zip_reader_find(reader, name);
    Bytes bytes;
    if (!entry || entry->is_folder)
        PHYSFS_setErrorCode(PHYSFS_ERR_NOT_FOUND);
    else if (!zip_reader_read(reader, entry, &bytes, &last_problem))
        PHYSFS_setErrorCode(PHYSFS_ERR_CORRUPT);
    else
        return stream_of(bytes);
    return NULL;
}

static int refuse_change(void *reader, const char *name) {
    (void)reader;
    (void)name;
    PHYSFS_setErrorCode(PHYSFS_ERR_READ_ONLY);
    return 0;
}

static PHYSFS_Io *refuse_write(void *reader, const char *name) {
    refuse_change(reader, name);
    return NULL;
}

/* The checksum stands in for the time of the last change: it is what tells one version of an entry from another. */
static int stat_entry(void *reader, const char *name, PHYSFS_Stat *status) {
    const ZipEntry *entry = name[0] ? zip_reader_find(reader, name) : &(ZipEntry){ .is_folder = true };
    if (!entry) {
        PHYSFS_setErrorCode(PHYSFS_ERR_NOT_FOUND);
        return 0;
    }
    *status = (PHYSFS_Stat){
        .filesize = entry->size > INT64_MAX ? INT64_MAX : (PHYSFS_sint64)entry->size,
        .modtime = entry->checksum,
        .filetype = entry->is_folder ? PHYSFS_FILETYPE_DIRECTORY : PHYSFS_FILETYPE_REGULAR,
        .readonly = 1,
    };
    return 1;
}

static void close_archive(void *reader) {
    zip_reader_close(reader);
}

bool zip_archiver_register(void) {
    static const PHYSFS_Archiver ARCHIVER = {
        .info = { .extension = "PAK", .description = "Zip archive, read by libzip", .author = "Vesper", .url = "" },
        .openArchive = open_archive,
        .enumerate = enumerate,
        .openRead = open_read,
        .openWrite = refuse_write,
        .openAppend = refuse_write,
        .remove = refuse_change,
        .mkdir = refuse_change,
        .stat = stat_entry,
        .closeArchive = close_archive,
    };
    while (PHYSFS_supportedArchiveTypes()[0]) {
        if (!PHYSFS_deregisterArchiver(PHYSFS_supportedArchiveTypes()[0]->extension))
            return false;
    }
    return PHYSFS_registerArchiver(&ARCHIVER);
}

bool zip_archiver_mount(ZipReader *reader, const char *name, const char *mount_point) {
    /* Not PHYSFS_mountMemory, whose stream PhysFS 3.0 never frees. */
    PHYSFS_Io *empty = stream_of((Bytes){ memory_zeroed(1, 1), 0 });
    reader_being_mounted = reader;
    bool is_mounted = PHYSFS_mountIo(empty, name, mount_point, 1);
    if (reader_being_mounted) {
        zip_reader_close(reader_being_mounted);
        stream_destroy(empty);
    }
    reader_being_mounted = NULL;
    return is_mounted;
}

const char *zip_archiver_last_problem(void) {
    return last_problem.text;
}
