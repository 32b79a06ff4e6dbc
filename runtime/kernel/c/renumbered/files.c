// Files on macOS and WASI, which have their own numbers for errors and flags.
#include <fcntl.h>
#include <sys/stat.h>

#include "numbers.h"
#include "posix/calls.h"

#ifdef __APPLE__
#define MOMENT(found, name)                                                                        \
    {(found).st_##name##timespec.tv_sec, (found).st_##name##timespec.tv_nsec}
#define BIRTH(found) MOMENT(found, birth)
#define PERMISSIONS(found) 0
#else
// WASI keeps neither a time of birth nor permissions.
#define MOMENT(found, name) {(found).st_##name##tim.tv_sec, (found).st_##name##tim.tv_nsec}
#define BIRTH(found) MOMENT(found, c)
#define PERMISSIONS(found) (S_ISDIR((found).st_mode) ? 0755 : 0644)
#endif

#define TO_LINUX(name, number)                                                                     \
    case name:                                                                                     \
        return -number;

int32_t nts_failure(void) {
    switch (errno) {
        EACH_ERROR(TO_LINUX)
#ifdef ENOTCAPABLE
        // The path leads outside the folders that a WASI program was given.
        TO_LINUX(ENOTCAPABLE, LINUX_EACCES)
#endif
    default:
        return -UNKNOWN_ERROR;
    }
}

#define FROM_LINUX(name, number) | ((flags & number) == number ? name : 0)

int nts_open_flags(int32_t flags) {
    static const int access[] = {O_RDONLY, O_WRONLY, O_RDWR, O_RDWR};
    return access[flags & LINUX_O_ACCMODE] EACH_OPEN_FLAG(FROM_LINUX);
}

static int32_t status_of_path(nts_value path, bool follow, struct stat *found) {
    TAKE_PATH(name, path);
    return ATTEMPT((follow ? stat : lstat)(name, found));
}

int32_t kernel_fileStatus(int32_t descriptor, nts_value path, bool follow, nts_value fields) {
    struct stat found;
    int32_t result =
        descriptor >= 0 ? ATTEMPT(fstat(descriptor, &found)) : status_of_path(path, follow, &found);
    if (result < 0) return result;
    struct nts_status status = {
        .device = (int64_t)found.st_dev,
        .mode = found.st_mode | PERMISSIONS(found),
        .links = (int64_t)found.st_nlink,
        .user = found.st_uid,
        .group = found.st_gid,
        .special_device = (int64_t)found.st_rdev,
        .block_size = found.st_blksize,
        .inode = (int64_t)found.st_ino,
        .size = found.st_size,
        .blocks = found.st_blocks,
        .accessed = MOMENT(found, a),
        .modified = MOMENT(found, m),
        .changed = MOMENT(found, c),
        .born = BIRTH(found),
    };
    return nts_fill_bytes(fields, &status, sizeof status);
}
