#include "platform/disk.h"

#include <errno.h>
#include <io.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/filesystem.h"
#include "platform/windows/wide.h"

/* Virus scanners and indexers hold a new file for a moment, and it cannot be renamed or replaced meanwhile. */
enum {
    RENAME_TRIES = 20,
    RENAME_PAUSE_MILLISECONDS = 10,
};

static int errno_of(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIR_NOT_EMPTY:
        return ENOTEMPTY;
    case ERROR_INVALID_NAME:
        return EINVAL;
    default:
        return EIO;
    }
}

/* Takes what a call of Windows has just returned. */
static bool has_succeeded(BOOL result) {
    if (!result)
        errno = errno_of(GetLastError());
    return result;
}

void disk_adopt_path(char *path) {
    for (char *next = strchr(path, '\\'); next; next = strchr(next, '\\'))
        *next = '/';
}

/* Symbolic links and junctions count. Other reparse points, such as files that are kept in the cloud, do not. */
static bool is_link(const char *path) {
    HANDLE handle = wide_open_shared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    FILE_ATTRIBUTE_TAG_INFO tag = { 0 };
    GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag);
    CloseHandle(handle);
    return tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT && IsReparseTagNameSurrogate(tag.ReparseTag);
}

DiskInfo disk_info(const char *path) {
    HANDLE handle = wide_open_shared(path, FILE_READ_ATTRIBUTES, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return (DiskInfo){ 0 };
    BY_HANDLE_FILE_INFORMATION file;
    FILE_BASIC_INFO times;
    bool is_known = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &file) &&
                    GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
    CloseHandle(handle);
    if (!is_known)
        return (DiskInfo){ 0 };

    int64_t marks[] = {
        file.nFileSizeHigh, file.nFileSizeLow,         file.nFileIndexHigh,
        file.nFileIndexLow, times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart,
    };
    return (DiskInfo){
        .kind = file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
        .is_link = is_link(path),
        .stamp = hash_bytes(0, marks, sizeof marks),
    };
}

char *disk_user_folder(void) {
    wchar_t wide[MAX_PATH];
    if (SHGetFolderPathW(NULL, CSIDL_APPDATA, NULL, SHGFP_TYPE_CURRENT, wide) != S_OK)
        return memory_copy_text("./vesper");
    char *data = wide_to_text(wide);
    char *folder = memory_format("%s/vesper", data);
    free(data);
    disk_adopt_path(folder);
    return folder;
}

DiskNames filesystem_list(const char *folder) {
    char *pattern = memory_format("%s/*", folder);
    wchar_t *wide = wide_from_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);

    DiskNames names = { 0 };
    if (listing == INVALID_HANDLE_VALUE)
        return names;
    do {
        if (entry.cFileName[0] != L'.' && !(entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN))
            *LIST_ADD(names) = wide_to_text(entry.cFileName);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return names;
}

FILE *filesystem_open(const char *path, const char *mode) {
    wchar_t *wide_path = wide_from_path(path);
    wchar_t *wide_mode = wide_from_text(mode);
    FILE *file = _wfopen(wide_path, wide_mode);
    free(wide_mode);
    free(wide_path);
    return file;
}

int64_t filesystem_size(FILE *file) {
    return _filelengthi64(_fileno(file));
}

bool filesystem_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

void filesystem_sync_folder(const char *path) {
    (void)path; /* `filesystem_rename` has written through already */
}

bool filesystem_make_folder(const char *path) {
    wchar_t *wide = wide_from_path(path);
    bool is_made = has_succeeded(CreateDirectoryW(wide, NULL));
    free(wide);
    return is_made;
}

bool filesystem_rename(const char *from, const char *to) {
    wchar_t *wide_from = wide_from_path(from);
    wchar_t *wide_to = wide_from_path(to);
    bool is_renamed = false;
    for (int tries = 1;; tries++) {
        is_renamed = has_succeeded(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if (is_renamed || errno != EACCES || tries == RENAME_TRIES)
            break;
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    free(wide_to);
    free(wide_from);
    return is_renamed;
}

bool filesystem_remove(const char *path) {
    bool is_folder = disk_info(path).kind == DISK_FOLDER;
    wchar_t *wide = wide_from_path(path);
    bool is_removed = has_succeeded(is_folder ? RemoveDirectoryW(wide) : DeleteFileW(wide));
    free(wide);
    return is_removed;
}
