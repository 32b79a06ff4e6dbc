// What runs on libuv's other threads: calls on files, and looking up names.
#include <pthread.h>
#include <signal.h>
#include <string.h>

#include "capabilities/io/loop.h"
#include "posix/calls.h"

enum operation { READ, WRITE, SYNC, OPEN };
enum { LINUX_AI_V4MAPPED = 8, LINUX_AI_ALL = 16, LINUX_AI_ADDRCONFIG = 32 };

struct file_work {
    struct io_handle handle;
    enum operation operation;
    int32_t descriptor, start, count, result;
    nts_value bytes;
    double position;
};

static void do_nothing(uv_work_t *work) { (void)work; }

// Threads inherit the mask, and the timer of standard output must interrupt no thread but ours.
static void start_threads(struct io_loop *loop) {
    static uv_work_t first;
    static bool has_started;
    if (NTS_LIBRARY || has_started) return;
    has_started = true;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    uv_queue_work(&loop->uv, &first, do_nothing, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static int32_t new_request(size_t size, struct io_handle **request) {
    struct io_loop *loop;
    int32_t status = io_open_loop(&loop);
    if (status < 0) return status;
    start_threads(loop);
    *request = io_new_handle(loop, size);
    (*request)->is_request = true;
    return (*request)->id;
}

// None of these allocates, or touches the instance.
static int32_t perform(const struct file_work *job) {
    switch (job->operation) {
    case READ:
        return kernel_readSome(job->descriptor, job->bytes, job->start, job->count, job->position);
    case WRITE:
        return kernel_writeSome(job->descriptor, job->bytes, job->start, job->count, job->position);
    case SYNC:
        return kernel_syncFile(job->descriptor);
    case OPEN:
        return kernel_openFile(job->bytes, job->start, job->count);
    }
    return io_outcome(UV_EINVAL);
}

static void work_on_file(uv_work_t *work) {
    struct file_work *job = (struct file_work *)io_owner(work);
    job->result = perform(job);
}

static void on_worked(uv_work_t *work, int status) {
    struct file_work *job = (struct file_work *)io_owner(work);
    io_queue(&job->handle, IO_DONE, status < 0 ? io_outcome(status) : job->result, 0, 0);
}

int32_t kernel_ioWorkOnFile(int32_t operation, int32_t descriptor, nts_value bytes, int32_t start,
                            int32_t count, double position) {
    struct io_handle *request;
    int32_t id = new_request(sizeof(struct file_work), &request);
    if (id < 0) return id;
    struct file_work *job = (struct file_work *)request;
    job->operation = (enum operation)operation;
    job->descriptor = descriptor;
    job->bytes = bytes;
    job->start = start;
    job->count = count;
    job->position = position;
    uv_queue_work(&request->loop->uv, &request->work, work_on_file, on_worked);
    return id;
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *found) {
    struct io_handle *request = io_owner(lookup);
    char *room = io_room(request->loop);
    size_t size = 0;
    for (struct addrinfo *each = found; each; each = each->ai_next) {
        if (uv_ip_name(each->ai_addr, room + size, IO_MOST_DATA - size) == 0)
            size += strlen(room + size) + 1;
    }
    uv_freeaddrinfo(found);
    io_queue(request, IO_DONE, io_outcome(status), (int32_t)size, size);
}

int32_t kernel_ioLookUp(nts_value name, int32_t family, int32_t flags) {
    struct io_handle *request;
    int32_t id = new_request(sizeof *request, &request);
    if (id < 0) return id;
    struct addrinfo hints = {
        .ai_family = family == 4   ? AF_INET
                     : family == 6 ? AF_INET6
                                   : AF_UNSPEC,
        .ai_socktype = SOCK_STREAM,
        .ai_flags = (flags & LINUX_AI_V4MAPPED ? AI_V4MAPPED : 0) |
                    (flags & LINUX_AI_ALL ? AI_ALL : 0) |
                    (flags & LINUX_AI_ADDRCONFIG ? AI_ADDRCONFIG : 0),
    };
    int status = uv_getaddrinfo(&request->loop->uv, &request->lookup, on_looked_up, text(name),
                                NULL, &hints);
    if (status == 0) return id;
    io_free_handle(request);
    return io_outcome(status);
}
