// Where WASI reads a path otherwise than POSIX does.
#pragma once

#include <limits.h>
#include <stdbool.h>

// A path that means to WASI what `path` means to POSIX, in `room`; or null with errno set.
const char *nts_settled_path(const char *path, char room[PATH_MAX]);

// WASI cannot copy a descriptor, so opening /dev/stdin or its like lends the stream itself. This
// gives -1 for any other path.
int nts_lend_standard_stream(const char *path);
// Whether the descriptor was lent, and so must stay open.
bool nts_take_back_standard_stream(int descriptor);
