// The loop, its table of handles, and its queue of events.
#include "capabilities/io/loop.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "instance.h"
#include "posix/calls.h"
#include "unix/signals.h"

// What a burst has taken beyond this is given back.
enum { MOST_KEPT_DATA = 4 * IO_MOST_DATA, FIRST_LIBUV_CODE = -3000 };

// Libraries copy their state for each instance, so all that libuv points to is elsewhere.
static NTS_STATE struct {
    struct io_loop *loop;
    struct io_handle **handles;
    int32_t *free_ids;
    int32_t free_count, capacity;
} state;

#define STATE NTS_OWN(state)

static void *resized(void *memory, size_t size) {
    void *larger = realloc(memory, size);
    if (!larger) nts_out_of_memory();
    return larger;
}

int32_t io_outcome(int result) {
    if (result >= 0 || result <= FIRST_LIBUV_CODE) return result;
    errno = -result;
    return nts_failure();
}

bool kernel_ioIsLinked(void) { return true; }

// Handles

static void grow_table(void) {
    int32_t old = STATE.capacity;
    int32_t capacity = STATE.capacity = old == 0 ? 16 : old * 2;
    STATE.handles = resized(STATE.handles, (size_t)capacity * sizeof *STATE.handles);
    STATE.free_ids = resized(STATE.free_ids, (size_t)capacity * sizeof *STATE.free_ids);
    for (int32_t id = capacity - 1; id >= old; id--) {
        STATE.handles[id] = NULL;
        STATE.free_ids[STATE.free_count++] = id;
    }
}

struct io_handle *io_new_handle(struct io_loop *loop, size_t size) {
    if (STATE.free_count == 0) grow_table();
    struct io_handle *handle = memset(resized(NULL, size), 0, size);
    handle->id = STATE.free_ids[--STATE.free_count];
    handle->loop = loop;
    return STATE.handles[handle->id] = handle;
}

struct io_handle *io_handle_at(int32_t id) { return STATE.handles[id]; }

void io_free_handle(struct io_handle *handle) {
    STATE.handles[handle->id] = NULL;
    STATE.free_ids[STATE.free_count++] = handle->id;
    free(handle);
}

// Its events have all been taken by now, since the loop is running again.
static void on_closed(uv_handle_t *closed) { io_free_handle(io_owner(closed)); }

int32_t io_close_handle(struct io_handle *handle, int32_t status) {
    handle->is_closed = true;
    if (!handle->resets_on_close || uv_tcp_close_reset(&handle->tcp, on_closed) != 0)
        uv_close(&handle->any, on_closed);
    return io_outcome(status);
}

void kernel_ioClose(int32_t id) {
    struct io_handle *handle = io_handle_at(id);
    if (!handle->is_request) io_close_handle(handle, 0);
    else handle->is_closed = true;
}

// Events

char *io_room(struct io_loop *loop) {
    if (loop->data_capacity - loop->data_size < IO_MOST_DATA) {
        loop->data_capacity = loop->data_capacity * 2 + 2 * IO_MOST_DATA;
        loop->data = resized(loop->data, loop->data_capacity);
    }
    return loop->data + loop->data_size;
}

void io_queue(struct io_handle *handle, enum io_event_kind kind, int32_t value, int32_t extra,
              size_t size) {
    struct io_loop *loop = handle->loop;
    if (handle->is_closed && !handle->is_request) return;
    if (loop->event_count == loop->event_capacity) {
        loop->event_capacity = loop->event_capacity * 2 + 16;
        loop->events = resized(loop->events, loop->event_capacity * sizeof *loop->events);
    }
    loop->events[loop->event_count++] =
        (struct io_event){kind, handle->id, value, extra, loop->data_size, size};
    loop->data_size += size;
    // Some callbacks come before libuv waits.
    if (loop->is_running) uv_stop(&loop->uv);
}

static void empty_queue(struct io_loop *loop) {
    loop->event_count = loop->events_taken = 0;
    if (loop->data_capacity > MOST_KEPT_DATA && loop->data_size < loop->data_capacity / 8) {
        free(loop->data);
        loop->data = NULL;
        loop->data_capacity = 0;
    }
    loop->data_size = 0;
}

// Null if there is none for a handle that is still open.
static struct io_event *take_event(struct io_loop *loop) {
    while (loop->events_taken < loop->event_count) {
        struct io_event *event = &loop->events[loop->events_taken++];
        struct io_handle *handle = io_handle_at(event->id);
        bool is_wanted = !handle->is_closed;
        if (handle->is_request) io_free_handle(handle);
        if (is_wanted) return event;
        if (event->kind == IO_CONNECTION && event->value >= 0) kernel_ioClose(event->value);
    }
    empty_queue(loop);
    return NULL;
}

bool kernel_ioNextEvent(nts_value fields, nts_value data) {
    struct io_event *event = take_event(STATE.loop);
    if (!event) return false;
    memcpy(nts_elements(fields), event, 4 * sizeof(int32_t));
    if (event->size > 0) memcpy(nts_elements(data), STATE.loop->data + event->start, event->size);
    return true;
}

// Waiting

static void on_timeout(uv_timer_t *timer) { uv_stop(timer->loop); }

static void on_signals(uv_poll_t *poll, int status, int events) {
    (void)status, (void)events;
    uv_stop(poll->loop);
}

// Signals wait while an inner loop runs.
static void watch_signals(struct io_loop *loop) {
    if (loop->is_watching_signals || loop->outer || nts_signal_arrivals() < 0) return;
    loop->is_watching_signals = true;
    uv_poll_init(&loop->uv, &loop->signals, nts_signal_arrivals());
    uv_poll_start(&loop->signals, UV_READABLE, on_signals);
}

static void run(struct io_loop *loop, uv_run_mode mode) {
    loop->is_running = true;
    uv_run(&loop->uv, mode);
    loop->is_running = false;
}

void kernel_ioWait(double milliseconds) {
    struct io_loop *loop = STATE.loop;
    if (loop->events_taken < loop->event_count) return;
    watch_signals(loop);
    if (!(milliseconds > 0)) {
        run(loop, UV_RUN_NOWAIT);
        return;
    }
    uv_update_time(&loop->uv);
    uv_timer_start(&loop->timeout, on_timeout, (uint64_t)ceil(fmin(milliseconds, 1e9)), 0);
    run(loop, UV_RUN_ONCE);
    uv_timer_stop(&loop->timeout);
}

// libuv tells the system what to watch only as it runs.
bool kernel_ioHandOver(void) {
    kernel_ioWait(0);
    struct io_loop *loop = STATE.loop;
    bool has_callbacks = uv_loop_alive(&loop->uv) && uv_backend_timeout(&loop->uv) == 0;
    return loop->events_taken == loop->event_count && !has_callbacks;
}

// A loop's life

static void close_all(struct io_loop *loop) {
    for (int32_t id = 0; id < STATE.capacity; id++) {
        struct io_handle *handle = io_handle_at(id);
        if (!handle || handle->loop != loop || handle->is_closed) continue;
        if (handle->is_request) uv_cancel(&handle->request);
        kernel_ioClose(id);
    }
    uv_close((uv_handle_t *)&loop->timeout, NULL);
    if (loop->is_watching_signals) uv_close((uv_handle_t *)&loop->signals, NULL);
    if (loop->is_watching_children) uv_close((uv_handle_t *)&loop->children, NULL);
}

// Work on another thread may be using the heap, so this waits for it.
static void pop_loop(void) {
    struct io_loop *loop = STATE.loop;
    close_all(loop);
    take_event(loop);
    while (uv_loop_alive(&loop->uv)) {
        run(loop, UV_RUN_ONCE);
        take_event(loop);
    }
    uv_loop_close(&loop->uv);
    STATE.loop = loop->outer;
    free(loop->events);
    free(loop->data);
    free(loop);
}

static void end_io(void) {
    io_restore_standard_streams();
    if (!NTS_LIBRARY) return;
    while (STATE.loop) pop_loop();
    free(STATE.handles);
    free(STATE.free_ids);
}

static void begin_io(struct io_loop *loop) {
    NTS_OWN(nts_end_io) = end_io;
    NTS_OWN(nts_io_descriptor) = uv_backend_fd(&loop->uv);
    // Otherwise any peer could end a library's host, by closing its socket.
    struct sigaction action;
    if (NTS_LIBRARY && sigaction(SIGPIPE, NULL, &action) == 0 && action.sa_handler == SIG_DFL)
        signal(SIGPIPE, SIG_IGN);
}

static int32_t push_loop(void) {
    struct io_loop *loop = memset(resized(NULL, sizeof *loop), 0, sizeof *loop);
    int status = uv_loop_init(&loop->uv);
    if (status < 0) {
        free(loop);
        return io_outcome(status);
    }
    uv_timer_init(&loop->uv, &loop->timeout);
    loop->outer = STATE.loop;
    STATE.loop = loop;
    if (!loop->outer) begin_io(loop);
    return 0;
}

int32_t io_open_loop(struct io_loop **loop) {
    int32_t status = STATE.loop ? 0 : push_loop();
    *loop = STATE.loop;
    return status;
}

int32_t kernel_ioUseInnerLoop(bool is_inner) {
    if (!is_inner) {
        pop_loop();
        return 0;
    }
    struct io_loop *outer;
    int32_t status = io_open_loop(&outer);
    return status < 0 ? status : push_loop();
}
