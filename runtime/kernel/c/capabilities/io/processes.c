// Child processes.
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "capabilities/io/loop.h"
#include "unix/signals.h"

enum { NO_DESCRIPTOR = -1, NEW_PIPE = -2, FIRST_STREAM = -3 };

struct numbers {
    int32_t argument_count, variable_count, descriptor_count, is_detached, user, group, process_id;
    int32_t descriptors[];
};

static void *allocate(int32_t count, size_t size) {
    void *memory = calloc((size_t)count + 1, size);
    if (!memory) nts_out_of_memory();
    return memory;
}

static char *take_text(char **texts) {
    char *text = *texts;
    *texts += strlen(text) + 1;
    return text;
}

static char **take_list(char **texts, int32_t count) {
    char **list = allocate(count, sizeof *list);
    for (int32_t i = 0; i < count; i++) list[i] = take_text(texts);
    return list;
}

static uv_stdio_container_t container_for(struct io_loop *loop, int32_t *wanted) {
    if (*wanted >= 0) return (uv_stdio_container_t){UV_INHERIT_FD, {.fd = *wanted}};
    if (*wanted == NO_DESCRIPTOR) return (uv_stdio_container_t){.flags = UV_IGNORE};
    if (*wanted != NEW_PIPE) {
        uv_stream_t *shared = &io_handle_at(FIRST_STREAM - *wanted)->stream;
        return (uv_stdio_container_t){UV_INHERIT_STREAM, {.stream = shared}};
    }
    struct io_handle *end = io_new_handle(loop, sizeof *end);
    uv_pipe_init(&loop->uv, &end->pipe, 0);
    *wanted = end->id;
    return (uv_stdio_container_t){UV_CREATE_PIPE | UV_READABLE_PIPE | UV_WRITABLE_PIPE,
                                  {.stream = &end->stream}};
}

static void on_exited(uv_process_t *process, int64_t code, int signal) {
    io_queue(io_owner(process), IO_EXITED, (int32_t)code, nts_common_signal(signal), 0);
}

static void on_child_signal(uv_signal_t *watcher, int number) {
    (void)watcher, (void)number;
    nts_pass_on_child_signal();
}

// While this watcher lasts, libuv leaves its handler in place. That of the outermost loop lasts.
static void watch_children(struct io_loop *loop) {
    while (loop->outer) loop = loop->outer;
    if (loop->is_watching_children) return;
    loop->is_watching_children = true;
    nts_borrow_child_signal();
    uv_signal_init(&loop->uv, &loop->children);
    uv_signal_start(&loop->children, on_child_signal, SIGCHLD);
}

static uv_process_options_t options_for(struct io_loop *loop, char *texts,
                                        struct numbers *numbers) {
    uv_process_options_t options = {
        .exit_cb = on_exited,
        .flags = (numbers->is_detached ? UV_PROCESS_DETACHED : 0) |
                 (numbers->user != -1 ? UV_PROCESS_SETUID : 0) |
                 (numbers->group != -1 ? UV_PROCESS_SETGID : 0),
        .uid = (uv_uid_t)numbers->user,
        .gid = (uv_gid_t)numbers->group,
        .stdio_count = numbers->descriptor_count,
        .stdio = allocate(numbers->descriptor_count, sizeof *options.stdio),
    };
    options.file = take_text(&texts);
    const char *folder = take_text(&texts);
    options.cwd = *folder ? folder : NULL;
    options.args = take_list(&texts, numbers->argument_count);
    options.env = take_list(&texts, numbers->variable_count);
    for (int32_t i = 0; i < numbers->descriptor_count; i++)
        options.stdio[i] = container_for(loop, &numbers->descriptors[i]);
    return options;
}

int32_t kernel_ioSpawn(nts_value texts, nts_value given) {
    struct io_loop *loop;
    int status = io_open_loop(&loop);
    if (status < 0) return status;
    watch_children(loop);
    // As in Node, a child gets none of the other descriptors that this process was started with.
    // Those of a library's host are not ours to change.
    if (!NTS_LIBRARY) uv_disable_stdio_inheritance();
    struct numbers *numbers = nts_elements(given);
    uv_process_options_t options = options_for(loop, nts_elements(texts), numbers);
    struct io_handle *handle = io_new_handle(loop, sizeof *handle);
    status = uv_spawn(&loop->uv, &handle->process, &options);
    numbers->process_id = handle->process.pid;
    for (int i = 0; status < 0 && i < options.stdio_count; i++) {
        if (options.stdio[i].flags & UV_CREATE_PIPE) kernel_ioClose(numbers->descriptors[i]);
    }
    free(options.args);
    free(options.env);
    free(options.stdio);
    return status < 0 ? io_close_handle(handle, status) : handle->id;
}

// Once it has been waited for, its id may be another process's.
int32_t kernel_ioKill(int32_t id, int32_t signal) {
    struct io_handle *handle = io_handle_at(id);
    if (!uv_is_active(&handle->any)) return io_outcome(UV_ESRCH);
    return io_outcome(uv_process_kill(&handle->process, nts_own_signal(signal)));
}
