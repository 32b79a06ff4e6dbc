// The cost of a call into a library and of a callback out of it, as ratios to a call through a
// pointer. No call waits for the one before, since the addition would then hide the call's own
// cost.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "calls.h"

enum { CALLS = 5000000, ROUNDS = 30, INSTANCES = 1000 };

static calls_instance_t library;
static calls_Adder_t adder;

static double plain_add(double a, double b) { return a + b; }
static double (*volatile pointer)(double, double) = plain_add;

static void require(int condition) {
    if (condition) return;
    fprintf(stderr, "a call failed: %s\n", calls_last_error());
    exit(1);
}

static void call_plainly(void) {
    double result = 0;
    for (int i = 0; i < CALLS; i++) result = pointer(i, 1);
    require(result == CALLS);
}

static void call_in(void) {
    double result = 0;
    for (int i = 0; i < CALLS; i++) require(calls_add(library, i, 1, &result) == CALLS_OK);
    require(result == CALLS);
}

static void call_what_may_throw(void) {
    double result = 0;
    for (int i = 0; i < CALLS; i++) require(calls_checkedAdd(library, i, 1, &result) == CALLS_OK);
    require(result == CALLS);
}

static calls_status_t successor(calls_instance_t instance, void *data, double total, double i,
                                double *result) {
    (void)instance, (void)data, (void)total;
    *result = i + 1;
    return CALLS_OK;
}

static void call_back(void) {
    double result;
    require(calls_repeat(library, adder, CALLS, &result) == CALLS_OK && result == CALLS);
}

static void create_and_destroy(void) {
    for (int i = 0; i < INSTANCES; i++) {
        calls_instance_t other;
        require(calls_instance_create(&other) == CALLS_OK &&
                calls_instance_destroy(other) == CALLS_OK);
    }
}

static double nanoseconds(void (*loop)(void)) {
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    loop();
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (double)(end.tv_sec - start.tv_sec) * 1e9 + (double)(end.tv_nsec - start.tv_nsec);
}

// The two take turns, and each is given its best time.
static void compare(const char *name, void (*ours)(void)) {
    double best = INFINITY;
    double plain = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        best = fmin(best, nanoseconds(ours) / CALLS);
        plain = fmin(plain, nanoseconds(call_plainly) / CALLS);
    }
    printf("%-22s %.2f ns, in C %.2f ns: %.1f times\n", name, best, plain, best / plain);
}

int main(void) {
    require(calls_instance_create(&library) == CALLS_OK);
    require(calls_Adder_new(library, successor, NULL, &adder) == CALLS_OK);
    compare("into the library", call_in);
    compare("into what may throw", call_what_may_throw);
    compare("back out of it", call_back);
    printf("%-22s %.0f us\n", "create and destroy",
           nanoseconds(create_and_destroy) / INSTANCES / 1e3);
}
