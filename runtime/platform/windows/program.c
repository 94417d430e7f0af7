#include "platform/program.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/disk.h"
#include "platform/windows/wide.h"

enum {
    PATH_LIMIT = 32768,
    MESSAGE_BUFFER_SIZE = 4096,
};

static UINT first_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(first_code_page);
}

static void prepare_streams(void) {
    /* Started from Explorer, the program is given a console of its own, which a player has no use for. */
    DWORD process = 0;
    if (GetConsoleProcessList(&process, 1) == 1)
        FreeConsole();

    first_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    /* A console garbles a letter whose bytes come one at a time. Each message is flushed. */
    setvbuf(stderr, NULL, _IOFBF, MESSAGE_BUFFER_SIZE);
}

void program_start(int *argument_count, char ***arguments) {
    prepare_streams();

    int count = 0;
    wchar_t **words = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!words)
        return;
    *argument_count = count;
    *arguments = memory_zeroed((size_t)count + 1, sizeof **arguments);
    for (int i = 0; i < count; i++) {
        (*arguments)[i] = wide_to_text(words[i]);
        disk_adopt_path((*arguments)[i]); /* nothing but a path has a backslash in it */
    }
    LocalFree(words);
}

/* Replaces a path with that of the file which it leads to. */
static void follow_links(wchar_t *path) {
    HANDLE file = CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return;
    GetFinalPathNameByHandleW(file, path, PATH_LIMIT, 0);
    CloseHandle(file);
}

char *program_path(void) {
    wchar_t *wide = memory_zeroed(PATH_LIMIT, sizeof *wide);
    GetModuleFileNameW(NULL, wide, PATH_LIMIT);
    follow_links(wide);
    char *final = wide_to_text(wide);
    free(wide);
    disk_adopt_path(final);

    /* After the prefix of a final path, Windows would not understand `/` or `..`. */
    static const char NETWORK[] = "//?/UNC/";
    static const char LOCAL[] = "//?/";
    char *path = NULL;
    if (strncmp(final, NETWORK, strlen(NETWORK)) == 0)
        path = memory_format("//%s", final + strlen(NETWORK));
    else
        path = memory_copy_text(strncmp(final, LOCAL, strlen(LOCAL)) == 0 ? final + strlen(LOCAL) : final);
    free(final);
    return path;
}
