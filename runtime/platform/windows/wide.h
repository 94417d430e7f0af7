/* Between our UTF-8 and the UTF-16 of Windows. The caller frees every result. */
#pragma once

#include <windows.h>

wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

/* The full path, in a form that Windows takes at any length. */
wchar_t *wide_from_path(const char *path);

/* Opens a file or folder without keeping anyone from changing, renaming or deleting it. */
HANDLE wide_open_shared(const char *path, DWORD access, DWORD flags);
