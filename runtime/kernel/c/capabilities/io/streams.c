// Reading and writing connections, pipes and terminals.
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "capabilities/io/loop.h"
#include "variant.h"

enum option { READING, NO_DELAY, KEEP_ALIVE, RAW_MODE, RESET_ON_CLOSE };
enum { STANDARD_STREAMS = 3 };
// More than a pipe holds, so that what a child has written comes before its exit.
enum { MOST_READS_OF_PIPE = 8 };

// Of the whole process, as those descriptors are.
static bool was_blocking[STANDARD_STREAMS];

void io_restore_standard_streams(void) {
    uv_tty_reset_mode();
    for (int descriptor = 0; descriptor < STANDARD_STREAMS; descriptor++) {
        if (was_blocking[descriptor])
            fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) & ~O_NONBLOCK);
    }
}

static void restore_and_die(int number) {
    io_restore_standard_streams();
    raise(number);
}

// As in Node, a shell gets its terminal back even from a program that is told to stop.
static void restore_when_stopped(void) {
    static const int numbers[] = {SIGINT, SIGTERM};
    for (size_t i = 0; !NTS_LIBRARY && i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) != 0 || action.sa_handler != SIG_DFL) continue;
        action = (struct sigaction){.sa_handler = restore_and_die, .sa_flags = SA_RESETHAND};
        sigaction(numbers[i], &action, NULL);
    }
}

static int32_t open_terminal(struct io_handle *handle, int descriptor) {
    int status = uv_tty_init(&handle->loop->uv, &handle->tty, descriptor, 0);
    if (status == 0) return handle->id;
    io_free_handle(handle);
    return io_outcome(status);
}

int32_t kernel_ioOpenStream(int32_t descriptor) {
    uv_handle_type type = uv_guess_handle(descriptor);
    if (type != UV_TTY && type != UV_TCP && type != UV_NAMED_PIPE) return io_outcome(UV_EINVAL);
    struct io_loop *loop;
    int status = io_open_loop(&loop);
    if (status < 0) return status;
    if (descriptor < STANDARD_STREAMS) {
        was_blocking[descriptor] |= !(fcntl(descriptor, F_GETFL) & O_NONBLOCK);
        restore_when_stopped();
    }
    struct io_handle *handle = io_new_handle(loop, sizeof *handle);
    if (type == UV_TTY) return open_terminal(handle, descriptor);
    if (type == UV_TCP) {
        uv_tcp_init(&loop->uv, &handle->tcp);
        status = uv_tcp_open(&handle->tcp, descriptor);
    } else {
        uv_pipe_init(&loop->uv, &handle->pipe, 0);
        status = uv_pipe_open(&handle->pipe, descriptor);
    }
    return status < 0 ? io_close_handle(handle, status) : handle->id;
}

// libuv reads on for as long as it fills the buffer, unless it is given none.
static void lend_room(uv_handle_t *stream, size_t suggested, uv_buf_t *room) {
    (void)suggested;
    struct io_handle *handle = io_owner(stream);
    int most = stream->type == UV_NAMED_PIPE ? MOST_READS_OF_PIPE : 1;
    *room = uv_buf_init(io_room(handle->loop), handle->full_reads < most ? IO_MOST_DATA : 0);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *room) {
    (void)room;
    struct io_handle *handle = io_owner(stream);
    handle->full_reads = count == IO_MOST_DATA ? handle->full_reads + 1 : 0;
    if (count > 0) io_queue(handle, IO_DATA, (int32_t)count, 0, (size_t)count);
    if (count >= 0 || count == UV_ENOBUFS) return;
    uv_read_stop(stream);
    io_queue(handle, IO_END, count == UV_EOF ? 0 : io_outcome((int)count), 0, 0);
}

static int set_option(struct io_handle *handle, enum option option, int32_t value) {
    bool is_tcp = handle->any.type == UV_TCP;
    switch (option) {
    case READING: {
        if (!value) return uv_read_stop(&handle->stream);
        int status = uv_read_start(&handle->stream, lend_room, on_read);
        return status == UV_EALREADY ? 0 : status;
    }
    case NO_DELAY:
        return is_tcp ? uv_tcp_nodelay(&handle->tcp, value) : 0;
    case KEEP_ALIVE:
        return is_tcp ? uv_tcp_keepalive(&handle->tcp, value >= 0, (unsigned)value) : 0;
    case RAW_MODE:
        if (handle->any.type != UV_TTY) return UV_ENOTTY;
        return uv_tty_set_mode(&handle->tty, value ? UV_TTY_MODE_RAW : UV_TTY_MODE_NORMAL);
    case RESET_ON_CLOSE:
        handle->resets_on_close = is_tcp;
        return is_tcp ? 0 : UV_EINVAL;
    }
    return UV_EINVAL;
}

int32_t kernel_ioSetOption(int32_t id, int32_t option, int32_t value) {
    return io_outcome(set_option(io_handle_at(id), (enum option)option, value));
}

static uv_buf_t range(nts_value bytes, int32_t start, int32_t count) {
    return uv_buf_init((char *)nts_byte_at(bytes, start), (unsigned)count);
}

int32_t kernel_ioTryWrite(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    uv_buf_t part = range(bytes, start, count);
    int taken = uv_try_write(&io_handle_at(id)->stream, &part, 1);
    return taken == UV_EAGAIN ? 0 : io_outcome(taken);
}

static void on_written(uv_write_t *request, int status) {
    io_queue(io_owner(request->handle), IO_WRITTEN, io_outcome(status), 0, 0);
}

int32_t kernel_ioWrite(int32_t id, nts_value bytes, int32_t start, int32_t count) {
    struct io_handle *handle = io_handle_at(id);
    uv_buf_t part = range(bytes, start, count);
    return io_outcome(uv_write(&handle->write, &handle->stream, &part, 1, on_written));
}

static void on_shut_down(uv_shutdown_t *request, int status) {
    io_queue(io_owner(request->handle), IO_SHUT_DOWN, io_outcome(status), 0, 0);
    free(request);
}

int32_t kernel_ioShutDown(int32_t id) {
    uv_shutdown_t *request = malloc(sizeof *request);
    if (!request) nts_out_of_memory();
    int status = uv_shutdown(request, &io_handle_at(id)->stream, on_shut_down);
    if (status < 0) free(request);
    return io_outcome(status);
}
