#include "shapes.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int call_count;

int add(int a, int b) {
    call_count++;
    return a + b;
}

octet next_octet(octet value) { return value + 1; }
int8_t negate8(int8_t value) { return -value; }
uint32_t invert32(uint32_t value) { return ~value; }
int64_t add64(int64_t a, int64_t b) { return a + b; }
uint64_t invert64(uint64_t value) { return ~value; }
size_t decrement(size_t value) { return value - 1; }
float halve(float value) { return value / 2; }
bool is_odd(int value) { return value & 1; }
int choose(bool first, int a, int b) { return first ? a : b; }
Colour next_colour(Colour colour) { return colour == RED ? GREEN : BLUE; }

int fail_with(int code) {
    errno = code;
    return -1;
}

static int live;
int live_count(void) { return live; }

size_t byte_length(const char *text) { return strlen(text); }
const char *describe(int which) { return which == 0 ? NULL : which == 1 ? "\xe2\x82\xac" : "\xff"; }
const char *find_byte(const char *text, char byte) { return strchr(text, byte); }
int write_name(char *buffer, size_t size) { return snprintf(buffer, size, "shapes"); }
void say(const char *text) { printf("%s", text); }

char *repeat(const char *text, int times) {
    char *result = calloc(strlen(text) * times + 1, 1);
    for (int i = 0; i < times; i++) strcat(result, text);
    live++;
    return result;
}

void text_free(char *text) {
    live--;
    free(text);
}

size_t total_length(char *const *words) {
    return *words ? strlen(*words) + total_length(words + 1) : 0;
}
double sum(const double *values, size_t count) {
    return count ? *values + sum(values + 1, count - 1) : 0;
}
int dot3(const int a[3], const int b[3]) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
void fill(void *memory, size_t how_many, int value) { memset(memory, value, how_many); }

char last_letter(const char *text, size_t len) { return text[len - 1]; }
int32_t last_of(size_t n, const int32_t *values) { return values[n - 1]; }

void trade(int32_t *a, int32_t *b, size_t n) {
    for (size_t i = 0; i < n; i++) {
        int32_t kept = a[i];
        a[i] = b[i];
        b[i] = kept;
    }
}

void scale(int32_t *values, int count, int32_t by) {
    for (int i = 0; i < count; i++) values[i] *= by;
}

void divide(int a, int b, int *quotient, int *remainder) {
    *quotient = a / b;
    if (remainder) *remainder = a % b;
}

Point midpoint(Point a, Point b) { return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2}; }
void shift(Point *point, double by) { *point = (Point){point->x + by, point->y + by}; }
double sum_x(const Point *points, size_t count) {
    return count ? points->x + sum_x(points + 1, count - 1) : 0;
}
Box make_box(double size) { return (Box){{{0, 0}, {size, size}}, "box", 1ull << 60, 5, true}; }
struct Person person_named(const char *name) {
    return (struct Person){.name = name, .born = {1815}};
}
size_t friend_name_length(struct Person *person) { return strlen(person->friend->name); }

double box_area(const Box *box) {
    return (box->corners[1].x - box->corners[0].x) * (box->corners[1].y - box->corners[0].y);
}

const Point *origin(void) {
    static const Point point;
    return &point;
}

struct Counter {
    int value;
    Point position;
};

static Counter shared;

Counter *counter_new(int start) {
    if (start < 0) return NULL;
    Counter *counter = malloc(sizeof *counter);
    *counter = (Counter){start, {1, 2}};
    live++;
    return counter;
}

int counter_open(int start, Counter **counter) { return (*counter = counter_new(start)) == NULL; }
int counter_next(Counter *counter) { return counter->value++; }
Counter *counter_itself(Counter *counter) { return counter; }
Counter *counter_shared(void) { return &shared; }
Point *counter_position(Counter *counter) { return &counter->position; }
Other *other_handle(void) { return (Other *)&shared; }

void counter_free(Counter *counter) {
    live--;
    free(counter);
}

static int finished;
int visits_finished(void) { return finished; }

int visit(const int *values, size_t count, Visitor visitor, void *context) {
    int total = 0;
    for (size_t i = 0; i < count; i++) total += visitor(context, values[i]);
    finished++;
    return total;
}

int counter_each(Counter *counter, void (*each)(Counter *, const Point *)) {
    each(counter, &(Point){3, 4});
    return counter->value;
}

Counter *counter_from(int (*start)(void)) { return counter_new(start()); }
void split(void (*piece)(const char *, int)) { piece("abcdef", 3); }
int operate(const Operation *operation, int value) { return operation->apply(value); }

Point transform(Point (*map)(Point, int64_t, const char *, bool, float)) {
    return map((Point){1, 2}, INT64_MIN, "name", true, 0.25f);
}

static int (*kept)(int);
void set_handler(int (*handler)(int)) { kept = handler; }
int fire(int value) { return kept(value); }

static void *fire_at(void *value) {
    *(int *)value = fire(*(int *)value);
    return NULL;
}

int fire_on_thread(int value) {
    pthread_t thread;
    pthread_create(&thread, NULL, fire_at, &value);
    pthread_join(thread, NULL);
    return value;
}
