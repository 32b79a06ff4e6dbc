// For calling Windows, whose text is UTF-16 and whose errors are its own.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "buffers.h"
#include "numbers.h"
#include "pages.h"
#include "platform.h"

// The negative errno, of Linux's, that Node makes of an error of Windows.
int32_t nts_error_number(DWORD error);

NTS_INLINE int32_t failure(void) { return nts_error_number(GetLastError()); }
NTS_INLINE int32_t outcome(BOOL succeeded) { return succeeded ? 0 : failure(); }

NTS_INLINE void free_variable(void *variable) { __builtin_free(*(void **)variable); }
// For a variable that holds what malloc gave, to free it at the end of its scope.
#define FREED __attribute__((cleanup(free_variable)))

// These three allocate their results, which end with a zero.
wchar_t *nts_to_wide(const char *text);
char *nts_to_narrow(const wchar_t *text);
// In a form that may be longer than MAX_PATH.
wchar_t *nts_wide_path(nts_value path);

nts_value nts_bytes_from_wide(const wchar_t *text);
// As nts_fill_bytes, for a path that may have the prefix of a long one. It may change the path.
int32_t nts_fill_with_path(nts_value result, wchar_t *path);

// INVALID_HANDLE_VALUE unless the descriptor is open.
HANDLE nts_handle_of(int32_t descriptor);

// Opens a file or directory that is there, without getting in the way of others who have it open.
HANDLE nts_open_existing(const wchar_t *path, DWORD access, bool follow);

// The bits of a mode.
enum {
    TYPE_PIPE = 0010000,
    TYPE_DEVICE = 0020000,
    TYPE_DIRECTORY = 0040000,
    TYPE_FILE = 0100000,
    TYPE_LINK = 0120000,
    OWNER_MAY_WRITE = 0200,
};

bool nts_is_directory(const wchar_t *path);

// The target of a link or junction, to be freed; or null with the last error set.
wchar_t *nts_link_target(HANDLE handle);

bool nts_is_console(HANDLE handle);
// Each gives a count of bytes of UTF-8, or a negative errno.
int32_t nts_read_console(HANDLE handle, uint8_t *bytes, size_t count);
int32_t nts_write_console(HANDLE handle, const uint8_t *bytes, size_t count);

// For a call that waits.
NTS_INLINE DWORD wait_of(double milliseconds) {
    if (!(milliseconds > 0)) return 0;
    return milliseconds < INT32_MAX ? (DWORD)__builtin_ceil(milliseconds) : INT32_MAX;
}

// A time of Windows is in tenths of a microsecond since 1601.
enum { TICKS_PER_SECOND = 10000000 };
#define TICKS_BEFORE_1970 116444736000000000

NTS_INLINE int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}
