// The io capability, over libuv. The library's capabilities/io/intrinsics.d.ts describes it.
#pragma once

#include <uv.h>

#include "buffers.h"
#include "pages.h"

enum io_event_kind {
    IO_DATA = 1,
    IO_END,
    IO_CONNECTION,
    IO_CONNECTED,
    IO_WRITTEN,
    IO_SHUT_DOWN,
    IO_EXITED,
    IO_DONE,
    IO_CHANGED,
};

enum { IO_MOST_DATA = 64 * KILOBYTE };

struct io_event {
    int32_t kind, id, value, extra;
    // Where its bytes are in the loop's data.
    size_t start, size;
};

// Callbacks queue events here, with their data, and the program takes all before the next wait.
struct io_loop {
    uv_loop_t uv;
    uv_timer_t timeout;
    uv_poll_t signals;
    uv_signal_t children;
    bool is_running, is_watching_signals, is_watching_children;
    struct io_event *events;
    size_t event_count, events_taken, event_capacity;
    char *data;
    size_t data_size, data_capacity;
    struct io_loop *outer;
};

struct io_handle {
    int32_t id;
    struct io_loop *loop;
    // A request, which goes when its event is taken.
    bool is_request;
    bool is_closed;
    bool resets_on_close;
    // So that a fast peer cannot get far ahead of a reader that is about to pause.
    int full_reads;
    uv_write_t write;
    union {
        uv_handle_t any;
        uv_stream_t stream;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
        uv_tty_t tty;
        uv_process_t process;
        uv_fs_event_t watcher;
        uv_req_t request;
        uv_getaddrinfo_t lookup;
        uv_work_t work;
    };
};

#pragma GCC visibility push(hidden)

// Makes the loop if need be. Gives 0, or an errno.
int32_t io_open_loop(struct io_loop **loop);

// `size` is that of a struct that starts with an io_handle. The rest of it is zeros.
struct io_handle *io_new_handle(struct io_loop *loop, size_t size);
struct io_handle *io_handle_at(int32_t id);
// For one that libuv does not know.
void io_free_handle(struct io_handle *handle);
// For one that it does. Gives the status, for a caller that is failing.
int32_t io_close_handle(struct io_handle *handle, int32_t status);

// Room for IO_MOST_DATA bytes, of which the next event takes `size`.
char *io_room(struct io_loop *loop);
void io_queue(struct io_handle *handle, enum io_event_kind kind, int32_t value, int32_t extra,
              size_t size);

// A result of libuv's, with Linux's errno.
int32_t io_outcome(int result);

// Undoes what the streams have done to the standard descriptors, which other processes share.
void io_restore_standard_streams(void);

#pragma GCC visibility pop

void kernel_ioClose(int32_t id);

NTS_INLINE struct io_handle *io_owner(const void *member) {
    return (struct io_handle *)((const char *)member - offsetof(struct io_handle, any));
}
