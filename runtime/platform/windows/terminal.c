#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/windows/wide.h"

enum {
    CHUNK_LENGTH = 4096
};

bool terminal_show_status(const char *text) {
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    if (!GetConsoleMode(console, &mode) || !SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING))
        return false;
    /* The cursor goes back to the start, so that a message takes the line's place. */
    fprintf(stderr, "\033[K%s\r", text);
    fflush(stderr);
    return true;
}

static bool pass_on_typing(HANDLE console, HANDLE pipe) {
    wchar_t wide[CHUNK_LENGTH + 1] = { 0 };
    DWORD count = 0;
    if (!ReadConsoleW(console, wide, CHUNK_LENGTH, &count, NULL))
        return false;
    wide[count] = L'\0';
    char *text = wide_to_text(wide);
    bool is_passed = WriteFile(pipe, text, (DWORD)strlen(text), &count, NULL);
    free(text);
    return is_passed;
}

static bool pass_on_bytes(HANDLE input, HANDLE pipe) {
    char bytes[CHUNK_LENGTH];
    DWORD count = 0;
    return ReadFile(input, bytes, sizeof bytes, &count, NULL) && count > 0 &&
           WriteFile(pipe, bytes, count, &count, NULL);
}

/* A console cannot be asked whether a line is ready, but a pipe can. So a thread waits, and fills one. */
static DWORD WINAPI pass_on_input(void *pipe) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    bool is_console = GetConsoleMode(input, &mode);
    while (is_console ? pass_on_typing(input, pipe) : pass_on_bytes(input, pipe))
        continue;
    CloseHandle(pipe);
    return 0;
}

static HANDLE start_reading(void) {
    HANDLE near_end = NULL;
    HANDLE far_end = NULL;
    if (!CreatePipe(&near_end, &far_end, NULL, 0))
        return INVALID_HANDLE_VALUE;
    HANDLE thread = CreateThread(NULL, 0, pass_on_input, far_end, 0, NULL);
    CloseHandle(thread ? thread : far_end);
    return near_end;
}

int terminal_next_byte(void) {
    static HANDLE pipe;
    if (!pipe)
        pipe = start_reading();

    DWORD count = 0;
    if (!PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL))
        return TERMINAL_ENDED;
    if (count == 0)
        return TERMINAL_NOTHING_YET;
    unsigned char next = 0;
    return ReadFile(pipe, &next, 1, &count, NULL) ? next : TERMINAL_ENDED;
}
