// Open files. They are the system's own handles, so no byte is ever translated.
#include <stdatomic.h>

#include "windows/calls.h"

enum { STANDARD_COUNT = 3, MOST_DESCRIPTORS = 8192 };

// Null where a descriptor is free, and for the standard three.
static _Atomic(HANDLE) handles[MOST_DESCRIPTORS];
static _Atomic int32_t file_mask;

HANDLE nts_handle_of(int32_t descriptor) {
    static const DWORD standard[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    if (descriptor < 0 || descriptor >= MOST_DESCRIPTORS) return INVALID_HANDLE_VALUE;
    HANDLE handle =
        descriptor < STANDARD_COUNT ? GetStdHandle(standard[descriptor]) : handles[descriptor];
    return handle ? handle : INVALID_HANDLE_VALUE;
}

static int32_t add_descriptor(HANDLE handle) {
    for (int32_t descriptor = STANDARD_COUNT; descriptor < MOST_DESCRIPTORS; descriptor++) {
        HANDLE vacant = NULL;
        if (atomic_compare_exchange_strong(&handles[descriptor], &vacant, handle))
            return descriptor;
    }
    CloseHandle(handle);
    return -LINUX_EMFILE;
}

// Without the right to write elsewhere, every write goes to the end.
static DWORD access_for(int32_t flags) {
    int32_t mode = flags & LINUX_O_ACCMODE;
    DWORD access = mode == LINUX_O_WRONLY ? FILE_READ_ATTRIBUTES : FILE_GENERIC_READ;
    if (mode != LINUX_O_RDONLY) access |= FILE_GENERIC_WRITE;
    return flags & LINUX_O_APPEND ? access & ~FILE_WRITE_DATA : access;
}

static DWORD disposition_for(int32_t flags) {
    bool truncates = flags & LINUX_O_TRUNC;
    if (!(flags & LINUX_O_CREAT)) return truncates ? TRUNCATE_EXISTING : OPEN_EXISTING;
    if (flags & LINUX_O_EXCL) return CREATE_NEW;
    return truncates ? CREATE_ALWAYS : OPEN_ALWAYS;
}

int32_t kernel_openFile(nts_value path, int32_t flags, int32_t mode) {
    FREED wchar_t *wide = nts_wide_path(path);
    bool writes = (flags & LINUX_O_ACCMODE) != LINUX_O_RDONLY;
    if (writes && !(flags & LINUX_O_EXCL) && nts_is_directory(wide)) return -LINUX_EISDIR;
    DWORD attributes = FILE_FLAG_BACKUP_SEMANTICS;
    if (flags & LINUX_O_CREAT && !(mode & ~file_mask & OWNER_MAY_WRITE))
        attributes |= FILE_ATTRIBUTE_READONLY;
    if (flags & LINUX_O_DSYNC) attributes |= FILE_FLAG_WRITE_THROUGH;
    HANDLE handle =
        CreateFileW(wide, access_for(flags), FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, disposition_for(flags), attributes, NULL);
    return handle == INVALID_HANDLE_VALUE ? failure() : add_descriptor(handle);
}

// As under Node, the standard three stay open.
int32_t kernel_closeFile(int32_t descriptor) {
    if (nts_handle_of(descriptor) == INVALID_HANDLE_VALUE) return -LINUX_EBADF;
    if (descriptor < STANDARD_COUNT) return 0;
    return outcome(CloseHandle(atomic_exchange(&handles[descriptor], NULL)));
}

int32_t kernel_setFileMask(int32_t mask) { return atomic_exchange(&file_mask, mask & 0777); }

static int32_t transfer_at(HANDLE handle, void *bytes, size_t count, bool writes,
                           OVERLAPPED *place) {
    DWORD done = 0;
    if (writes ? WriteFile(handle, bytes, (DWORD)count, &done, place)
               : ReadFile(handle, bytes, (DWORD)count, &done, place))
        return (int32_t)done;
    DWORD error = GetLastError();
    if (!writes && (error == ERROR_HANDLE_EOF || error == ERROR_BROKEN_PIPE)) return 0;
    // The file was not opened for that.
    return error == ERROR_ACCESS_DENIED ? -LINUX_EBADF : nts_error_number(error);
}

static int32_t transfer(int32_t descriptor, void *bytes, size_t count, bool writes,
                        double position) {
    HANDLE handle = nts_handle_of(descriptor);
    if (handle == INVALID_HANDLE_VALUE) return -LINUX_EBADF;
    if (descriptor < STANDARD_COUNT && nts_is_console(handle))
        return writes ? nts_write_console(handle, bytes, count)
                      : nts_read_console(handle, bytes, count);
    if (position < 0) return transfer_at(handle, bytes, count, writes, NULL);
    // A transfer at a position also moves the current one.
    LARGE_INTEGER current;
    if (!SetFilePointerEx(handle, (LARGE_INTEGER){0}, &current, FILE_CURRENT)) return -LINUX_ESPIPE;
    uint64_t offset = (uint64_t)position;
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    int32_t result = transfer_at(handle, bytes, count, writes, &place);
    SetFilePointerEx(handle, current, NULL, FILE_BEGIN);
    return result;
}

int32_t kernel_readSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                        double position) {
    return transfer(descriptor, nts_byte_at(bytes, start), (size_t)count, false, position);
}

int32_t kernel_writeSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                         double position) {
    return transfer(descriptor, nts_byte_at(bytes, start), (size_t)count, true, position);
}

int32_t nts_write_all(int32_t descriptor, const void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        int32_t written = transfer(descriptor, (uint8_t *)bytes + done, count - done, true, -1);
        if (written < 0) return written;
        done += (size_t)written;
    }
    return 0;
}

int32_t kernel_resizeFile(int32_t descriptor, double size) {
    HANDLE handle = nts_handle_of(descriptor);
    if (handle == INVALID_HANDLE_VALUE) return -LINUX_EBADF;
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (int64_t)size};
    return outcome(SetFileInformationByHandle(handle, FileEndOfFileInfo, &end, sizeof end));
}

int32_t kernel_syncFile(int32_t descriptor) {
    HANDLE handle = nts_handle_of(descriptor);
    return handle == INVALID_HANDLE_VALUE ? -LINUX_EBADF : outcome(FlushFileBuffers(handle));
}
