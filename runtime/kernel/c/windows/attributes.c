// What is recorded of a file. Of its permissions there is only whether it may be written.
#include <string.h>

#include "windows/calls.h"

enum { BLOCK_SIZE = 4096, SECTOR_SIZE = 512, WRITE_ACCESS = 2 };

// A call's file, which it names by a descriptor or by a path.
struct subject {
    HANDLE handle;
    int32_t error;
    bool is_ours;
};

static struct subject open_subject(int32_t descriptor, nts_value path, DWORD access, bool follow) {
    if (descriptor >= 0) {
        HANDLE handle = nts_handle_of(descriptor);
        return (struct subject){handle, handle == INVALID_HANDLE_VALUE ? -LINUX_EBADF : 0, false};
    }
    FREED wchar_t *wide = nts_wide_path(path);
    HANDLE handle = nts_open_existing(wide, access, follow);
    if (handle == INVALID_HANDLE_VALUE) return (struct subject){handle, failure(), false};
    return (struct subject){handle, 0, true};
}

static void close_subject(struct subject *subject) {
    if (subject->is_ours) CloseHandle(subject->handle);
}

#define CLOSED __attribute__((cleanup(close_subject)))

static struct nts_moment moment_of(LARGE_INTEGER time) {
    return (struct nts_moment){time.QuadPart / TICKS_PER_SECOND -
                                   TICKS_BEFORE_1970 / TICKS_PER_SECOND,
                               time.QuadPart % TICKS_PER_SECOND * 100};
}

static int32_t read_status(HANDLE handle, bool follow, struct nts_status *status) {
    FILE_BASIC_INFO basic;
    FILE_STANDARD_INFO standard;
    if (!GetFileInformationByHandleEx(handle, FileBasicInfo, &basic, sizeof basic) ||
        !GetFileInformationByHandleEx(handle, FileStandardInfo, &standard, sizeof standard))
        return failure();
    // Wine knows no volume for a file that the shell has opened.
    BY_HANDLE_FILE_INFORMATION identity = {0};
    GetFileInformationByHandle(handle, &identity);
    bool is_folder = basic.FileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    int64_t size = is_folder ? 0 : standard.EndOfFile.QuadPart;
    int64_t type = is_folder ? TYPE_DIRECTORY : TYPE_FILE;
    FREED wchar_t *target = !follow && basic.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT
                                ? nts_link_target(handle)
                                : NULL;
    if (target) {
        FREED char *narrow = nts_to_narrow(target);
        size = (int64_t)strlen(narrow);
        type = TYPE_LINK;
    }
    *status = (struct nts_status){
        .device = identity.dwVolumeSerialNumber,
        .mode = type | (basic.FileAttributes & FILE_ATTRIBUTE_READONLY ? 0444 : 0666),
        .links = standard.NumberOfLinks,
        .block_size = BLOCK_SIZE,
        .inode = (int64_t)identity.nFileIndexHigh << 32 | identity.nFileIndexLow,
        .size = size,
        .blocks = (size + SECTOR_SIZE - 1) / SECTOR_SIZE,
        .accessed = moment_of(basic.LastAccessTime),
        .modified = moment_of(basic.LastWriteTime),
        .changed = moment_of(basic.ChangeTime),
        .born = moment_of(basic.CreationTime),
    };
    return 0;
}

int32_t kernel_fileStatus(int32_t descriptor, nts_value path, bool follow, nts_value fields) {
    CLOSED struct subject subject = open_subject(descriptor, path, FILE_READ_ATTRIBUTES, follow);
    if (subject.error < 0) return subject.error;
    DWORD kind = GetFileType(subject.handle);
    struct nts_status status = {.mode = kind == FILE_TYPE_PIPE ? TYPE_PIPE : TYPE_DEVICE,
                                .links = 1};
    int32_t result = kind == FILE_TYPE_DISK ? read_status(subject.handle, follow, &status) : 0;
    return result < 0 ? result : nts_fill_bytes(fields, &status, sizeof status);
}

int32_t kernel_checkAccess(nts_value path, int32_t mode) {
    CLOSED struct subject subject = open_subject(-1, path, FILE_READ_ATTRIBUTES, true);
    if (subject.error < 0 || !(mode & WRITE_ACCESS)) return subject.error;
    FILE_BASIC_INFO basic = {0};
    GetFileInformationByHandleEx(subject.handle, FileBasicInfo, &basic, sizeof basic);
    DWORD attributes = basic.FileAttributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY);
    return attributes == FILE_ATTRIBUTE_READONLY ? -LINUX_EPERM : 0;
}

static int32_t set_writable(HANDLE handle, bool is_writable) {
    FILE_BASIC_INFO basic;
    if (!GetFileInformationByHandleEx(handle, FileBasicInfo, &basic, sizeof basic))
        return failure();
    DWORD attributes = basic.FileAttributes & ~(FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_NORMAL);
    if (!is_writable) attributes |= FILE_ATTRIBUTE_READONLY;
    // Zero leaves a field as it is.
    basic = (FILE_BASIC_INFO){.FileAttributes = attributes ? attributes : FILE_ATTRIBUTE_NORMAL};
    return outcome(SetFileInformationByHandle(handle, FileBasicInfo, &basic, sizeof basic));
}

int32_t kernel_changeMode(int32_t descriptor, nts_value path, int32_t mode) {
    CLOSED struct subject subject =
        open_subject(descriptor, path, FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES, true);
    return subject.error < 0 ? subject.error : set_writable(subject.handle, mode & OWNER_MAY_WRITE);
}

// Under Node this succeeds and does nothing.
int32_t kernel_changeOwner(int32_t descriptor, nts_value path, bool follow, int32_t user,
                           int32_t group) {
    (void)descriptor, (void)path, (void)follow, (void)user, (void)group;
    return 0;
}

// NaN is "as it is", and infinity "now".
static LARGE_INTEGER time_of(double seconds) {
    if (__builtin_isnan(seconds)) return (LARGE_INTEGER){0};
    if (__builtin_isinf(seconds)) seconds = kernel_wallClock() / 1000;
    return (LARGE_INTEGER){.QuadPart =
                               nts_truncate(seconds * TICKS_PER_SECOND) + TICKS_BEFORE_1970};
}

int32_t kernel_changeTimes(int32_t descriptor, nts_value path, bool follow, double accessed,
                           double modified) {
    CLOSED struct subject subject = open_subject(descriptor, path, FILE_WRITE_ATTRIBUTES, follow);
    if (subject.error < 0) return subject.error;
    FILE_BASIC_INFO times = {.LastAccessTime = time_of(accessed),
                             .LastWriteTime = time_of(modified)};
    return outcome(SetFileInformationByHandle(subject.handle, FileBasicInfo, &times, sizeof times));
}
