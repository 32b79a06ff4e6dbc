// Changes to files.
#include <string.h>

#include "capabilities/io/loop.h"
#include "posix/calls.h"

enum { RENAMED = 1, CHANGED = 2 };

static void on_changed(uv_fs_event_t *watcher, const char *name, int events, int status) {
    struct io_handle *handle = io_owner(watcher);
    size_t size = name ? smaller(strlen(name), IO_MOST_DATA) : 0;
    if (size > 0) memcpy(io_room(handle->loop), name, size);
    int32_t what = events & UV_RENAME ? RENAMED : CHANGED;
    io_queue(handle, IO_CHANGED, status < 0 ? io_outcome(status) : what, (int32_t)size, size);
}

int32_t kernel_ioWatch(nts_value path) {
    struct io_loop *loop;
    int status = io_open_loop(&loop);
    if (status < 0) return status;
    struct io_handle *handle = io_new_handle(loop, sizeof *handle);
    uv_fs_event_init(&loop->uv, &handle->watcher);
    status = uv_fs_event_start(&handle->watcher, on_changed, text(path), 0);
    return status < 0 ? io_close_handle(handle, status) : handle->id;
}
