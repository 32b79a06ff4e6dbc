// WASI takes an empty path for the working folder, and drops the name before `..` or a last slash
// without looking at what it is. Either could turn a removal on the wrong files.
#include "wasi/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool fail(int error) {
    errno = error;
    return false;
}

static bool is_directory(const char *path) {
    struct stat found;
    return stat(path, &found) == 0 && (S_ISDIR(found.st_mode) || fail(ENOTDIR));
}

static bool follow_links(char path[PATH_MAX]) {
    char real[PATH_MAX];
    return realpath(path, real) && strcpy(path, real);
}

// The name's length takes in the slashes before it.
static bool append_name(char path[PATH_MAX], const char *name, size_t length) {
    size_t slashes = strspn(name, "/");
    size_t dots = strspn(name + slashes, ".");
    if (*path && slashes + dots == length && (dots == 1 || dots == 2)) {
        if (!is_directory(path) || (dots == 2 && !follow_links(path))) return false;
    }
    if (strlen(path) + length >= PATH_MAX) return fail(ENAMETOOLONG);
    strncat(path, name, length);
    return true;
}

static bool settle(const char *path, char room[PATH_MAX]) {
    if (!*path) return fail(ENOENT);
    room[0] = 0;
    while (*path) {
        size_t slashes = strspn(path, "/");
        size_t length = slashes + strcspn(path + slashes, "/");
        // A folder that is about to be made may end with a slash too.
        if (length == slashes && *room && !is_directory(room) && errno == ENOTDIR) return false;
        if (!append_name(room, path, length)) return false;
        path += length;
    }
    return true;
}

const char *nts_settled_path(const char *path, char room[PATH_MAX]) {
    return settle(path, room) ? room : NULL;
}

enum { STANDARD_STREAMS = 3 };
static unsigned loans[STANDARD_STREAMS];

int nts_lend_standard_stream(const char *path) {
    static const char *const names[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr"};
    for (int descriptor = 0; descriptor < STANDARD_STREAMS; descriptor++) {
        if (strcmp(path, names[descriptor]) != 0) continue;
        loans[descriptor]++;
        return descriptor;
    }
    return -1;
}

bool nts_take_back_standard_stream(int descriptor) {
    if (descriptor < 0 || descriptor >= STANDARD_STREAMS || loans[descriptor] == 0) return false;
    loans[descriptor]--;
    return true;
}
