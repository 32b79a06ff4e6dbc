// Files and directories. Each call gives a negative errno if it fails.
#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "numbers.h"
#include "posix/calls.h"

int32_t kernel_openFile(nts_value path, int32_t flags, int32_t mode) {
#ifdef __wasi__
    int stream = nts_lend_standard_stream(text(path));
    if (stream >= 0) return stream;
#endif
    TAKE_PATH(name, path);
    return ATTEMPT(open(name, nts_open_flags(flags) | O_CLOEXEC, mode));
}

// The descriptor is closed even if the call was interrupted.
int32_t kernel_closeFile(int32_t descriptor) {
#ifdef __wasi__
    if (nts_take_back_standard_stream(descriptor)) return 0;
#endif
    return close(descriptor) == 0 || errno == EINTR ? 0 : nts_failure();
}

// To WASI, a directory is a descriptor that may not be read.
static int32_t read_outcome(int32_t descriptor, int32_t result) {
    struct stat status;
    bool is_directory =
        result == -LINUX_EBADF && fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode);
    return is_directory ? -LINUX_EISDIR : result;
}

int32_t kernel_readSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                        double position) {
    uint8_t *to = nts_byte_at(bytes, start);
    return read_outcome(
        descriptor, ATTEMPT(position < 0 ? read(descriptor, to, (size_t)count)
                                         : pread(descriptor, to, (size_t)count, (off_t)position)));
}

int32_t kernel_writeSome(int32_t descriptor, nts_value bytes, int32_t start, int32_t count,
                         double position) {
    const uint8_t *from = nts_byte_at(bytes, start);
    if (position < 0) return ATTEMPT(write(descriptor, from, (size_t)count));
    return ATTEMPT(pwrite(descriptor, from, (size_t)count, (off_t)position));
}

int32_t kernel_checkAccess(nts_value path, int32_t mode) {
    TAKE_PATH(name, path);
    return ATTEMPT(access(name, mode));
}

int32_t kernel_makeDirectory(nts_value path, int32_t mode) {
    TAKE_PATH(name, path);
    return ATTEMPT(mkdir(name, (mode_t)mode));
}

static int is_listed(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static int compare_names(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

int32_t kernel_listDirectory(nts_value path, bool sorted, nts_value entries) {
#ifdef __wasi__
    // Its scandir cannot do without a comparison.
    sorted = true;
#endif
    TAKE_PATH(name, path);
    struct dirent **found;
    int32_t count = outcome(scandir(name, &found, is_listed, sorted ? compare_names : NULL));
    if (count < 0) return count;
    size_t size = 0;
    for (int32_t i = 0; i < count; i++) {
        size = nts_add_entry(entries, size, DTTOIF(found[i]->d_type), found[i]->d_name);
        free(found[i]);
    }
    free(found);
    return size > INT32_MAX ? -LINUX_ENOMEM : (int32_t)size;
}

int32_t kernel_removeEntry(nts_value path, bool is_directory) {
    TAKE_PATH(name, path);
    return ATTEMPT(unlinkat(AT_FDCWD, name, is_directory ? AT_REMOVEDIR : 0));
}

int32_t kernel_renameEntry(nts_value from, nts_value to) {
    TAKE_PATH(old_name, from);
    TAKE_PATH(new_name, to);
    return ATTEMPT(rename(old_name, new_name));
}

int32_t kernel_makeLink(nts_value target, nts_value path, bool symbolic) {
    TAKE_PATH(name, path);
    if (symbolic) return ATTEMPT(symlink(text(target), name));
    TAKE_PATH(existing, target);
    return ATTEMPT(link(existing, name));
}

int32_t kernel_readLink(nts_value path, nts_value result) {
    TAKE_PATH(name, path);
    char target[PATH_MAX];
    int32_t length = ATTEMPT(readlink(name, target, sizeof target));
    return length < 0 ? length : nts_fill_bytes(result, target, (size_t)length);
}

int32_t kernel_realPath(nts_value path, nts_value result) {
    char real[PATH_MAX];
    return realpath(text(path), real) ? nts_fill_bytes(result, real, strlen(real)) : nts_failure();
}

// Like Node, this keeps whole microseconds, and takes NaN for "as it is" and infinity for "now".
static struct timespec to_timespec(double seconds) {
    if (__builtin_isnan(seconds)) return (struct timespec){0, UTIME_OMIT};
    if (__builtin_isinf(seconds)) return (struct timespec){0, UTIME_NOW};
    struct timespec time = {nts_truncate(seconds), 0};
    time.tv_nsec = (long)(__builtin_fmod(seconds, 1) * 1e9) / 1000 * 1000;
    if (time.tv_nsec >= 0) return time;
    return (struct timespec){time.tv_sec - 1, time.tv_nsec + 1000000000};
}

int32_t kernel_changeTimes(int32_t descriptor, nts_value path, bool follow, double accessed,
                           double modified) {
    struct timespec times[] = {to_timespec(accessed), to_timespec(modified)};
    if (descriptor >= 0) return ATTEMPT(futimens(descriptor, times));
    TAKE_PATH(name, path);
    return ATTEMPT(utimensat(AT_FDCWD, name, times, follow ? 0 : AT_SYMLINK_NOFOLLOW));
}

int32_t kernel_resizeFile(int32_t descriptor, double size) {
    return ATTEMPT(ftruncate(descriptor, (off_t)size));
}

int32_t kernel_syncFile(int32_t descriptor) { return ATTEMPT(fsync(descriptor)); }

int32_t kernel_changeDirectory(nts_value path) {
    TAKE_PATH(name, path);
    return ATTEMPT(chdir(name));
}
