// Listening and connecting, over IP or at a path.
#include <stdlib.h>
#include <string.h>
#include <sys/un.h>
#include <unistd.h>

#include "capabilities/io/loop.h"
#include "posix/calls.h"

enum { IPV6_ONLY = 1, SHARE_PORT = 2, READABLE_BY_ALL = 4, WRITABLE_BY_ALL = 8 };

union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

static int parse(const char *ip, int port, union address *address) {
    return strchr(ip, ':') ? uv_ip6_addr(ip, port, &address->v6)
                           : uv_ip4_addr(ip, port, &address->v4);
}

static struct io_handle *new_socket(struct io_loop *loop, bool has_path) {
    struct io_handle *handle = io_new_handle(loop, sizeof *handle);
    if (has_path) uv_pipe_init(&loop->uv, &handle->pipe, 0);
    else uv_tcp_init(&loop->uv, &handle->tcp);
    return handle;
}

// Older releases of libuv would cut the path short, and use another file.
static bool fits(const char *path) {
    return *path && strlen(path) < sizeof((struct sockaddr_un *)NULL)->sun_path;
}

static void on_connection(uv_stream_t *server, int status) {
    struct io_handle *listener = io_owner(server);
    int32_t result = io_outcome(status);
    if (status == 0) {
        struct io_handle *accepted = new_socket(listener->loop, server->type == UV_NAMED_PIPE);
        status = uv_accept(server, &accepted->stream);
        result = status < 0 ? io_close_handle(accepted, status) : accepted->id;
    }
    io_queue(listener, IO_CONNECTION, result, 0, 0);
}

static int bind_to_path(uv_pipe_t *pipe, const char *path, int flags) {
    int status = fits(path) ? uv_pipe_bind(pipe, path) : UV_EINVAL;
    int access =
        (flags & READABLE_BY_ALL ? UV_READABLE : 0) | (flags & WRITABLE_BY_ALL ? UV_WRITABLE : 0);
    return status == 0 && access != 0 ? uv_pipe_chmod(pipe, access) : status;
}

static int open_shared(uv_tcp_t *tcp, int family) {
    int descriptor = socket(family, SOCK_STREAM, 0);
    if (descriptor < 0) return -errno;
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEPORT, &(int){1}, sizeof(int));
    return uv_tcp_open(tcp, descriptor);
}

static int bind_to_port(uv_tcp_t *tcp, const char *ip, int port, int flags) {
    union address address;
    int status = parse(ip, port, &address);
    if (status == 0 && (flags & SHARE_PORT)) status = open_shared(tcp, address.any.sa_family);
    bool is_v6_only = (flags & IPV6_ONLY) && address.any.sa_family == AF_INET6;
    return status < 0 ? status : uv_tcp_bind(tcp, &address.any, is_v6_only ? UV_TCP_IPV6ONLY : 0);
}

int32_t kernel_ioListen(nts_value address, int32_t port, int32_t backlog, int32_t flags) {
    struct io_loop *loop;
    int status = io_open_loop(&loop);
    if (status < 0) return status;
    struct io_handle *handle = new_socket(loop, port < 0);
    status = port < 0 ? bind_to_path(&handle->pipe, text(address), flags)
                      : bind_to_port(&handle->tcp, text(address), port, flags);
    if (status == 0) status = uv_listen(&handle->stream, backlog, on_connection);
    return status < 0 ? io_close_handle(handle, status) : handle->id;
}

static void on_connected(uv_connect_t *request, int status) {
    io_queue(io_owner(request->handle), IO_CONNECTED, io_outcome(status), 0, 0);
    free(request);
}

static int connect_to_port(uv_connect_t *request, uv_tcp_t *tcp, const char *ip, int port,
                           const char *from, int from_port) {
    union address address;
    int status = parse(ip, port, &address);
    if (status == 0 && (*from || from_port != 0)) {
        const char *anywhere = address.any.sa_family == AF_INET6 ? "::" : "0.0.0.0";
        status = bind_to_port(tcp, *from ? from : anywhere, from_port, 0);
    }
    return status < 0 ? status : uv_tcp_connect(request, tcp, &address.any, on_connected);
}

int32_t kernel_ioConnect(nts_value address, int32_t port, nts_value from, int32_t from_port) {
    struct io_loop *loop;
    int status = io_open_loop(&loop);
    if (status < 0) return status;
    if (port < 0 && !fits(text(address))) return io_outcome(UV_EINVAL);
    struct io_handle *handle = new_socket(loop, port < 0);
    uv_connect_t *request = malloc(sizeof *request);
    if (!request) nts_out_of_memory();
    if (port < 0) uv_pipe_connect(request, &handle->pipe, text(address), on_connected);
    else
        status = connect_to_port(request, &handle->tcp, text(address), port, text(from), from_port);
    if (status == 0) return handle->id;
    free(request);
    return io_close_handle(handle, status);
}

int32_t kernel_ioAddress(int32_t id, bool of_peer, nts_value result) {
    struct io_handle *handle = io_handle_at(id);
    if (handle->any.type != UV_TCP) return io_outcome(UV_ENOTSOCK);
    union address address;
    int size = sizeof address;
    int status =
        (of_peer ? uv_tcp_getpeername : uv_tcp_getsockname)(&handle->tcp, &address.any, &size);
    if (status < 0) return io_outcome(status);
    uv_ip_name(&address.any, nts_elements(result), (size_t)nts_length(result));
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
}
