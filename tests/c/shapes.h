// A library with one of each thing that `nts bind c` has to handle.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ANSWER (6 * 7)
#define MASK 0xffffffffu
#define HUGE_COUNT 0xffffffffffffffffull
#define HALF 0.5f
#define GREETING                                                                                   \
    "h\xc3\xa9llo, "                                                                               \
    "\"world\"\n"
#define LETTER 'A'
#define TWICE(x) (2 * (x))
#define BEGIN {
static const int DOZEN = 12;
extern int call_count;

// Numbers.
typedef enum { RED, GREEN = 5, BLUE } Colour;
enum { BELOW_ZERO = -1 };
typedef unsigned char octet;

/** Adds two numbers. */
int add(int a, int b);
octet next_octet(octet value);
int8_t negate8(int8_t value);
uint32_t invert32(uint32_t value);
int64_t add64(int64_t a, int64_t b);
uint64_t invert64(uint64_t value);
size_t decrement(size_t value);
float halve(float value);
bool is_odd(int value);
int choose(bool first, int a, int b);
Colour next_colour(Colour colour);
int fail_with(int code);
static inline double square(double x) { return x * x; }
static inline int delete(int in) { return -in; }

// What is left out.
int sum_all(int count, ...);
int sum_list(int count, va_list list);
long double precise(void);
int never_defined(void);

// Text and arrays.
size_t byte_length(const char *text);
const char *describe(int which);
char *repeat(const char *text, int times);
const char *find_byte(const char *text, char byte);
size_t total_length(char *const *words);
int write_name(char *buffer, size_t size);
double sum(const double *values, size_t count);
void scale(int32_t *values, int count, int32_t by);
char last_letter(const char *text, size_t len);
void trade(int32_t *a, int32_t *b, size_t n);
int32_t last_of(size_t n, const int32_t *values);
int dot3(const int a[3], const int b[3]);
void divide(int a, int b, int *quotient, int *remainder);
void fill(void *memory, size_t how_many, int value);
void say(const char *text);

// Structs.
typedef struct {
    double x, y;
} Point;

typedef struct Box {
    Point corners[2];
    char label[8];
    uint64_t id;
    unsigned depth : 3;
    bool is_open : 1;
} Box;

struct Person {
    const char *name;
    struct Person *friend;
    struct {
        short year;
    } born;
    union {
        int32_t bits;
        float real;
    };
};

Point midpoint(Point a, Point b);
void shift(Point *point, double by);
double sum_x(const Point *points, size_t count);
Box make_box(double size);
double box_area(const Box *box);
struct Person person_named(const char *name);
size_t friend_name_length(struct Person *person);
const Point *origin(void);

// Handles.
typedef struct Counter Counter;
typedef struct Other Other;

Counter *counter_new(int start);
int counter_open(int start, Counter **counter);
int counter_next(Counter *counter);
Counter *counter_itself(Counter *counter);
Counter *counter_shared(void);
Point *counter_position(Counter *counter);
void counter_free(Counter *counter);
Other *other_handle(void);
int live_count(void);
void text_free(char *text);

// Callbacks.
typedef int (*Visitor)(void *context, int value);
typedef struct {
    int (*apply)(int);
} Operation;

int visit(const int *values, size_t count, Visitor visitor, void *context);
int visits_finished(void);
int counter_each(Counter *counter, void (*each)(Counter *counter, const Point *point));
Counter *counter_from(int (*start)(void));
Point transform(Point (*map)(Point point, int64_t big, const char *name, bool flag, float real));
void split(void (*piece)(const char *text, int length));
void set_handler(int (*handler)(int));
int fire(int value);
int fire_on_thread(int value);
int operate(const Operation *operation, int value);
