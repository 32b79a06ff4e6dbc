// A host whose own loop waits for its socket and for the library's. The argument is a file that
// says "hello".
#include <arpa/inet.h>
#include <assert.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "server.h"

static int connect_to(server_instance_t instance) {
    server_promise_number_t listening;
    double port;
    assert(server_listen(instance, &listening) == SERVER_OK);
    assert(server_promise_number_wait(instance, listening, &port) == SERVER_OK);
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}, {0}};
    int client = socket(AF_INET, SOCK_STREAM, 0);
    assert(connect(client, (struct sockaddr *)&address, sizeof address) == 0);
    return client;
}

static void serve_until_readable(server_instance_t instance, int client) {
    struct pollfd both[] = {{.fd = client, .events = POLLIN}, {.events = POLLIN}};
    while (!both[0].revents) {
        double wait;
        assert(server_instance_poll(instance, &wait) == SERVER_OK && wait >= 0);
        assert(server_instance_descriptor(instance, &both[1].fd) == SERVER_OK && both[1].fd >= 0);
        poll(both, 2, (int)wait);
    }
}

static void run_to_the_end(server_instance_t instance) {
    assert(server_close(instance) == SERVER_OK);
    struct pollfd events = {.events = POLLIN};
    assert(server_instance_descriptor(instance, &events.fd) == SERVER_OK);
    for (double wait = 0; wait >= 0; assert(server_instance_poll(instance, &wait) == SERVER_OK))
        poll(&events, 1, (int)wait);
}

// Every other instance is destroyed with its sockets open.
static int next_descriptor_after_round(const char *path, int round) {
    server_instance_t instance;
    assert(server_instance_create(&instance) == SERVER_OK);
    int client = connect_to(instance);
    assert(write(client, path, strlen(path)) > 0);
    serve_until_readable(instance, client);
    char answer[16] = "";
    assert(read(client, answer, sizeof answer - 1) > 0 && strcmp(answer, "hello") == 0);
    close(client);
    if (round % 2 == 0) run_to_the_end(instance);
    assert(server_instance_destroy(instance) == SERVER_OK);
    int next = dup(0);
    close(next);
    return next;
}

int main(int count, char **arguments) {
    assert(count == 2);
    int first = next_descriptor_after_round(arguments[1], 0);
    for (int round = 1; round < 50; round++)
        assert(next_descriptor_after_round(arguments[1], round) == first);
    puts("passed");
}
