// Many instances of two libraries, on several threads. The argument is a number
// of rounds.
#include <pthread.h>

#include "check.h"
#include "counter.h"

static double number;

static void are_apart(void) {
    shapes_instance_t first, second;
    counter_instance_t counter;
    OK(shapes_instance_create(&first));
    OK(shapes_instance_create(&second));
    OK(counter_instance_create(&counter));
    OK(shapes_count(first, &number));
    OK(shapes_count(second, &number));
    CHECK(number == 1);
    OK(counter_bump(counter, 1, &number));
    CHECK(number == 101);

    OK(shapes_offsetIn(first, TEXT("Asia/Tokyo"), &number));
    OK(shapes_offsetIn(second, TEXT("America/Lima"), &number));
    CHECK(number == 300);
    OK(shapes_offsetIn(first, TEXT(""), &number));
    CHECK(number == -540);

    shapes_Square_t mine, theirs;
    OK(shapes_Square_new(first, 1, &mine));
    OK(shapes_Square_new(second, 2, &theirs));
    FAILS(shapes_Square_area(second, mine, &number), SHAPES_BAD_HANDLE, "this instance's");
    FAILS(shapes_count(counter, &number), SHAPES_BAD_HANDLE, "this library's");
    FAILS(shapes_count(0, &number), SHAPES_BAD_HANDLE, "this library's");

    OK(shapes_count(first, &number));
    OK(shapes_instance_destroy(first));
    FAILS(shapes_count(first, &number), SHAPES_BAD_HANDLE, "destroyed");
    FAILS(shapes_instance_destroy(first), SHAPES_BAD_HANDLE, "destroyed");
    OK(shapes_instance_destroy(second));
    OK(counter_instance_destroy(counter));
}

static shapes_status_t count_in_other(shapes_instance_t instance, void *other, double n,
                                      double *result) {
    (void)instance;
    (void)n;
    return shapes_count(*(shapes_instance_t *)other, result);
}

static shapes_status_t quit_inside(shapes_instance_t instance, void *unused, double n,
                                   double *result) {
    (void)unused;
    *result = n;
    FAILS(shapes_quit(instance, 3), SHAPES_EXITED, "code 3");
    return SHAPES_OK;
}

static void nest_and_end(void) {
    shapes_instance_t outer, inner;
    shapes_Mapper_t map;
    OK(shapes_instance_create(&outer));
    OK(shapes_instance_create(&inner));
    OK(shapes_Mapper_new(outer, count_in_other, &inner, &map));
    OK(shapes_sumMapped(outer, 3, map, &number));
    CHECK(number == 1 + 2 + 3);

    OK(shapes_Mapper_new(outer, quit_inside, NULL, &map));
    FAILS(shapes_sumMapped(outer, 3, map, &number), SHAPES_EXITED, "code 3");
    FAILS(shapes_add(outer, 1, 1, &number), SHAPES_EXITED, "code 3");
    OK(shapes_add(inner, 1, 1, &number));
    OK(shapes_instance_destroy(outer));
    OK(shapes_instance_destroy(inner));
}

static void survive_failures(void) {
    counter_instance_t counter;
    OK(counter_instance_create(&counter));
    OK(counter_throwLater(counter));
    CHECK(counter_instance_poll(counter, &number) == COUNTER_EXITED);
    OK(counter_instance_destroy(counter));

    static char setting[] = "COUNTER_FAILS=1";
    putenv(setting);
    CHECK(counter_instance_create(&counter) == COUNTER_THROWN && counter == 0);
    CHECK(!strcmp(counter_last_error(), "TypeError: no counter today"));
    CHECK(counter_instance_create(NULL) == COUNTER_BAD_ARGUMENT);
}

static void *work(void *of_main) {
    double result;
    shapes_instance_t own, foreign = *(shapes_instance_t *)of_main;
    FAILS(shapes_count(foreign, &result), SHAPES_WRONG_THREAD, "thread");
    FAILS(shapes_instance_destroy(foreign), SHAPES_WRONG_THREAD, "thread");
    for (int round = 0; round < 5; round++) {
        OK(shapes_instance_create(&own));
        OK(shapes_churn(own, 10000, &result));
        OK(shapes_Shape_get_made(own, &result));
        CHECK(result == 10000);
        FAILS(shapes_recurse(own, 0, &result), SHAPES_THROWN, "Maximum call stack");
        OK(shapes_instance_destroy(own));
    }
    return NULL;
}

static void share_the_process(void) {
    shapes_instance_t own;
    OK(shapes_instance_create(&own));
    pthread_t threads[4];
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 256 * 1024);
    for (int i = 0; i < 4; i++) OK(pthread_create(threads + i, &small_stack, work, &own));
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);
    OK(shapes_count(own, &number));
    CHECK(number == 1);
    OK(shapes_instance_destroy(own));
}

// In pages, mapped and resident. The sanitizer holds freed memory back, and
// looks for leaks itself.
static void measure(long sizes[2]) {
    sizes[0] = sizes[1] = 0;
#if defined(__linux__) && !defined(UNMEASURED)
    FILE *file = fopen("/proc/self/statm", "r");
    CHECK(file && fscanf(file, "%ld %ld", sizes, sizes + 1) == 2);
    fclose(file);
#endif
}

// Each instance is destroyed with handles, a callback, a result, an error and a
// timer outstanding.
static void leak_nothing(int rounds) {
    long before[2], after[2];
    for (int round = 0; round < rounds; round++) {
        if (round == rounds / 10) measure(before);
        shapes_instance_t lib;
        shapes_handle_t handle;
        shapes_string_t text;
        OK(shapes_instance_create(&lib));
        OK(shapes_Square_new(lib, 1, &handle));
        OK(shapes_Mapper_new(lib, quit_inside, NULL, &handle));
        OK(shapes_later(lib, 1000, &handle));
        OK(shapes_greet(lib, TEXT("you"), &text));
        CHECK(shapes_fail(lib, text, &number) == SHAPES_THROWN);
        OK(shapes_instance_destroy(lib));
    }
    measure(after);
    // The smallest allocation, if it were lost in each of 9,000 rounds, would be
    // 70 pages.
    CHECK(after[0] - before[0] < 40 && after[1] - before[1] < 40);
}

int main(int count, char **arguments) {
    CHECK(count == 2);
    are_apart();
    nest_and_end();
    survive_failures();
    share_the_process();
    leak_nothing(atoi(arguments[1]));
    puts("passed");
}
