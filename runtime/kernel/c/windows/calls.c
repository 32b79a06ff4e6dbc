#include "windows/calls.h"

#include <string.h>
#include <wchar.h>

int32_t nts_error_number(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME:
    case ERROR_DIRECTORY:
    case ERROR_INVALID_REPARSE_DATA:
        return -LINUX_ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_PRIVILEGE_NOT_HELD:
        return -LINUX_EPERM;
    case ERROR_CANT_ACCESS_FILE:
    case ERROR_ELEVATION_REQUIRED:
        return -LINUX_EACCES;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        return -LINUX_EEXIST;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_PIPE_BUSY:
        return -LINUX_EBUSY;
    case ERROR_INVALID_HANDLE:
        return -LINUX_EBADF;
    case ERROR_INVALID_PARAMETER:
    case ERROR_INVALID_DATA:
    case ERROR_NOT_A_REPARSE_POINT:
    case ERROR_NEGATIVE_SEEK:
        return -LINUX_EINVAL;
    case ERROR_INVALID_FUNCTION:
        return -LINUX_EISDIR;
    case ERROR_DIR_NOT_EMPTY:
        return -LINUX_ENOTEMPTY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return -LINUX_ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return -LINUX_ENOMEM;
    case ERROR_TOO_MANY_OPEN_FILES:
        return -LINUX_EMFILE;
    case ERROR_FILENAME_EXCED_RANGE:
        return -LINUX_ENAMETOOLONG;
    case ERROR_CANT_RESOLVE_FILENAME:
        return -LINUX_ELOOP;
    case ERROR_NOT_SAME_DEVICE:
        return -LINUX_EXDEV;
    case ERROR_WRITE_PROTECT:
        return -LINUX_EROFS;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return -LINUX_EPIPE;
    case ERROR_NOT_SUPPORTED:
        return -LINUX_ENOTSUP;
    case ERROR_IO_DEVICE:
    case ERROR_CRC:
    case ERROR_GEN_FAILURE:
        return -LINUX_EIO;
    default:
        return -UNKNOWN_ERROR;
    }
}

wchar_t *nts_to_wide(const char *text) {
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = nts_resize(NULL, (size_t)length * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *nts_to_narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = nts_resize(NULL, (size_t)size);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

nts_value nts_bytes_from_wide(const wchar_t *text) {
    FREED char *narrow = nts_to_narrow(text);
    return nts_bytes_from(narrow);
}

#define LONG_PREFIX L"\\\\?\\"
// In place of the first of the two backslashes that a share starts with.
#define LONG_SHARE_PREFIX L"\\\\?\\UNC"

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

wchar_t *nts_wide_path(nts_value path) {
    // A directory must leave room for a short name.
    enum { LONGEST_PLAIN = MAX_PATH - 13 };
    wchar_t *given = nts_to_wide(nts_elements(path));
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    if (length <= LONGEST_PLAIN || starts_with(given, LONG_PREFIX)) return given;
    FREED wchar_t *full = nts_resize(NULL, length * sizeof *full);
    if (GetFullPathNameW(given, length, full, NULL) >= length) return given;
    bool is_share = full[0] == L'\\';
    wchar_t *prefixed = nts_resize(given, sizeof LONG_SHARE_PREFIX + length * sizeof *full);
    return wcscat(wcscpy(prefixed, is_share ? LONG_SHARE_PREFIX : LONG_PREFIX), full + is_share);
}

int32_t nts_fill_with_path(nts_value result, wchar_t *path) {
    if (starts_with(path, LONG_SHARE_PREFIX L"\\")) {
        path += wcslen(LONG_SHARE_PREFIX) - 1;
        *path = L'\\';
    } else if (starts_with(path, LONG_PREFIX)) {
        path += wcslen(LONG_PREFIX);
    }
    FREED char *narrow = nts_to_narrow(path);
    return nts_fill_bytes(result, narrow, strlen(narrow));
}

HANDLE nts_open_existing(const wchar_t *path, DWORD access, bool follow) {
    DWORD flags = FILE_FLAG_BACKUP_SEMANTICS | (follow ? 0 : FILE_FLAG_OPEN_REPARSE_POINT);
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, flags, NULL);
}

bool nts_is_directory(const wchar_t *path) {
    DWORD attributes = GetFileAttributesW(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}
