// What Linux does in its own way with files.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "numbers.h"
#include "posix/calls.h"

int32_t nts_failure(void) { return -errno; }

// These three have other numbers on arm64.
int nts_open_flags(int32_t flags) {
    int same = flags & ~(LINUX_O_DIRECTORY | LINUX_O_NOFOLLOW | LINUX_O_DIRECT);
    return same | (flags & LINUX_O_DIRECTORY ? O_DIRECTORY : 0) |
           (flags & LINUX_O_NOFOLLOW ? O_NOFOLLOW : 0) | (flags & LINUX_O_DIRECT ? O_DIRECT : 0);
}

static int read_status(int descriptor, const char *path, bool follow, struct statx *found) {
    unsigned wanted = STATX_BASIC_STATS | STATX_BTIME;
    if (descriptor >= 0) return statx(descriptor, path, AT_EMPTY_PATH, wanted, found);
    return statx(AT_FDCWD, path, follow ? 0 : AT_SYMLINK_NOFOLLOW, wanted, found);
}

int32_t kernel_fileStatus(int32_t descriptor, nts_value path, bool follow, nts_value fields) {
    struct statx found;
    int32_t result = ATTEMPT(read_status(descriptor, text(path), follow, &found));
    if (result < 0) return result;
    struct nts_status status = {
        .device = (int64_t)makedev(found.stx_dev_major, found.stx_dev_minor),
        .mode = found.stx_mode,
        .links = found.stx_nlink,
        .user = found.stx_uid,
        .group = found.stx_gid,
        .special_device = (int64_t)makedev(found.stx_rdev_major, found.stx_rdev_minor),
        .block_size = found.stx_blksize,
        .inode = (int64_t)found.stx_ino,
        .size = (int64_t)found.stx_size,
        .blocks = (int64_t)found.stx_blocks,
        .accessed = {found.stx_atime.tv_sec, found.stx_atime.tv_nsec},
        .modified = {found.stx_mtime.tv_sec, found.stx_mtime.tv_nsec},
        .changed = {found.stx_ctime.tv_sec, found.stx_ctime.tv_nsec},
        .born = {found.stx_btime.tv_sec, found.stx_btime.tv_nsec},
    };
    return nts_fill_bytes(fields, &status, sizeof status);
}
