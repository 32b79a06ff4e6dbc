// Who may use a file.
#include <sys/stat.h>
#include <unistd.h>

#include "posix/calls.h"

int32_t kernel_changeMode(int32_t descriptor, nts_value path, int32_t mode) {
    if (descriptor >= 0) return ATTEMPT(fchmod(descriptor, (mode_t)mode));
    return ATTEMPT(chmod(text(path), (mode_t)mode));
}

int32_t kernel_changeOwner(int32_t descriptor, nts_value path, bool follow, int32_t user,
                           int32_t group) {
    if (descriptor >= 0) return ATTEMPT(fchown(descriptor, (uid_t)user, (gid_t)group));
    return ATTEMPT((follow ? chown : lchown)(text(path), (uid_t)user, (gid_t)group));
}

int32_t kernel_setFileMask(int32_t mask) { return (int32_t)umask((mode_t)mask); }
