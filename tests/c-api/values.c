// Every kind of value, and every kind of bad input, through one instance.
#include "check.h"

static shapes_instance_t lib;
static double number;
static shapes_string_t text;

static void scalars(void) {
    bool flag;
    int64_t big;
    OK(shapes_add(lib, 0.5, 2, &number));
    CHECK(number == 2.5);
    OK(shapes_negate(lib, false, &flag));
    CHECK(flag);
    OK(shapes_twice(lib, INT64_MIN / 2, &big));
    CHECK(big == INT64_MIN);
    FAILS(shapes_twice(lib, INT64_MAX, &big), SHAPES_THROWN, "RangeError");
    CHECK(shapes_Unit_Metre == 0 && shapes_Unit_Foot == -2 && !strcmp(shapes_Unit_Name, "f\"t"));

    CHECK((shapes_Unit_High | 1) == 0x80000001 && shapes_Unit_Endless > 1e308);

    shapes_optional_number_t maybe = {true, 3};
    OK(shapes_half(lib, maybe, &maybe));
    CHECK(maybe.present && maybe.value == 1.5);
    OK(shapes_half(lib, (shapes_optional_number_t){0}, &maybe));
    CHECK(!maybe.present);
}

static void texts(void) {
    OK(shapes_greet(lib, TEXT("Zoë 🙂"), &text));
    IS_TEXT(text, "Hello, Zoë 🙂! (6)");
    OK(shapes_greet(lib, text, &text));
    IS_TEXT(text, "Hello, Hello, Zoë 🙂! (6)! (18)");
    OK(shapes_greet(lib, (shapes_string_t){"a\0b", 3}, &text));
    IS_TEXT(text, "Hello, a\0b! (3)");
    OK(shapes_loneSurrogate(lib, &text));
    IS_TEXT(text, "a\xef\xbf\xbd"
                  "b");

    FAILS(shapes_greet(lib, TEXT("\xff"), &text), SHAPES_BAD_ARGUMENT,
          "greet: name: the text is not valid UTF-8");
    CHECK(text.data == NULL);
    FAILS(shapes_greet(lib, TEXT("\xed\xa0\x80"), &text), SHAPES_BAD_ARGUMENT, "UTF-8");
    FAILS(shapes_greet(lib, TEXT(NULL), &text), SHAPES_BAD_ARGUMENT, "null");
    FAILS(shapes_greet(lib, (shapes_string_t){"a", SIZE_MAX}, &text), SHAPES_BAD_ARGUMENT,
          "too large");
    FAILS(shapes_greet(lib, TEXT("a"), NULL), SHAPES_BAD_ARGUMENT, "null");
}

static void buffers(void) {
    static const uint8_t bytes[] = {1, 0, 255};
    shapes_bytes_t back;
    OK(shapes_reversed(lib, (shapes_bytes_t){bytes, 3}, &back));
    CHECK(back.length == 3 && !memcmp(back.data, "\xff\0\1", 3));
    OK(shapes_hex(lib, back, &text));
    IS_TEXT(text, "ff0001");
    OK(shapes_reversed(lib, (shapes_bytes_t){NULL, 0}, &back));
    CHECK(back.length == 0);
    FAILS(shapes_reversed(lib, (shapes_bytes_t){NULL, 1}, &back), SHAPES_BAD_ARGUMENT, "null");

    static const double values[] = {1, 2, 4};
    shapes_doubles_t doubles;
    OK(shapes_scaled(lib, (shapes_doubles_t){values, 3}, 0.5, &doubles));
    CHECK(doubles.length == 3 && doubles.data[2] == 2);
    OK(shapes_sum(lib, (shapes_list_number_t){values, 3}, &number));
    CHECK(number == 7);
    shapes_list_string_t words;
    OK(shapes_words(lib, TEXT("to be"), &words));
    CHECK(words.length == 2);
    IS_TEXT(words.data[1], "be");
}

static void objects(void) {
    shapes_Square_t square;
    shapes_Shape_t shape;
    OK(shapes_Square_new(lib, 3, &square));
    OK(shapes_Shape_new(lib, TEXT("blob"), &shape));
    OK(shapes_Shape_area(lib, square, &number));
    CHECK(number == 9);
    OK(shapes_Shape_set_name(lib, square, TEXT("box")));
    OK(shapes_Square_get_name(lib, square, &text));
    IS_TEXT(text, "box");
    OK(shapes_Shape_get_made(lib, &number));
    CHECK(number == 2);
    FAILS(shapes_Square_get_side(lib, shape, &number), SHAPES_BAD_HANDLE, "not one of type Square");

    shapes_list_Point_t corners;
    OK(shapes_Square_corners(lib, square, &corners));
    shapes_Point_t point = corners.data[1];
    OK(shapes_describe(lib, point, &text));
    IS_TEXT(text, "{\"label\":\"none\",\"x\":3,\"y\":3}");
    OK(shapes_Point_new(lib, 1, 2, (shapes_optional_string_t){0}, &point));
    OK(shapes_describe(lib, point, &text));
    IS_TEXT(text, "{\"label\":\"none\",\"x\":1,\"y\":2}");

    shapes_Pixel_t pixel;
    OK(shapes_Pixel_new(lib, &pixel));
    OK(shapes_Point_get_x(lib, pixel, &number));
    FAILS(shapes_Pixel_get_x(lib, point, &number), SHAPES_BAD_HANDLE, "not one of type Pixel");

    shapes_handle_t copy;
    OK(shapes_handle_copy(lib, square, &copy));
    OK(shapes_handle_release(lib, square));
    shapes_Square_t successor;
    OK(shapes_Square_new(lib, 4, &successor));
    FAILS(shapes_Square_area(lib, square, &number), SHAPES_BAD_HANDLE, "released");
    FAILS(shapes_handle_release(lib, square), SHAPES_BAD_HANDLE, "released");
    FAILS(shapes_Square_area(lib, 0, &number), SHAPES_BAD_HANDLE, "released");
    FAILS(shapes_Square_area(lib, UINT64_MAX, &number), SHAPES_BAD_HANDLE, "released");
    OK(shapes_churn(lib, 100000, &number));
    OK(shapes_Square_area(lib, copy, &number));
    CHECK(number == 9);
}

static shapes_status_t multiply(shapes_instance_t instance, void *factor, double n,
                                double *result) {
    (void)instance;
    *result = n * *(double *)factor;
    return n > 3 ? shapes_callback_fail("too far") : SHAPES_OK;
}

static shapes_status_t call_again(shapes_instance_t instance, void *unused, double n,
                                  double *result) {
    (void)unused;
    return shapes_callRemembered(instance, n, result);
}

static shapes_status_t visit(shapes_instance_t instance, void *last, shapes_Shape_t shape,
                             shapes_string_t note, shapes_string_t *result) {
    *(shapes_Shape_t *)last = shape;
    FAILS(shapes_instance_destroy(instance), SHAPES_BUSY, "during");
    FAILS(shapes_instance_poll(instance, &number), SHAPES_BUSY, "callback");
    OK(shapes_Shape_get_name(instance, shape, &text));
    *result = note;
    return SHAPES_OK;
}

static void callbacks(void) {
    double ten = 10;
    shapes_Mapper_t map;
    OK(shapes_Mapper_new(lib, multiply, &ten, &map));
    OK(shapes_sumMapped(lib, 3, map, &number));
    CHECK(number == 60);
    FAILS(shapes_sumMapped(lib, 4, map, &number), SHAPES_THROWN, "Error: too far");
    OK(shapes_remember(lib, map));
    OK(shapes_handle_release(lib, map));
    FAILS(shapes_callRemembered(lib, 1, &number), SHAPES_THROWN, "after its handle was released");
    FAILS(shapes_Mapper_new(lib, NULL, NULL, &map), SHAPES_BAD_ARGUMENT, "null");

    OK(shapes_adder(lib, 5, &map));
    OK(shapes_Mapper_call(lib, map, 2, &number));
    CHECK(number == 7);

    OK(shapes_Mapper_new(lib, call_again, NULL, &map));
    OK(shapes_remember(lib, map));
    FAILS(shapes_callRemembered(lib, 1, &number), SHAPES_THROWN, "RangeError: Maximum call stack");

    shapes_Shape_t last;
    shapes_Visitor_t visitor;
    OK(shapes_Visitor_new(lib, visit, &last, &visitor));
    OK(shapes_tour(lib, visitor, &text));
    IS_TEXT(text, "é square,é dot");
    FAILS(shapes_Shape_area(lib, last, &number), SHAPES_BAD_HANDLE, "released");
}

static void failures(void) {
    FAILS(shapes_fail(lib, TEXT("no"), &number), SHAPES_THROWN, "RangeError: no");
    FAILS(shapes_lie(lib, &number), SHAPES_THROWN, "TypeError: C must be given a number");
    FAILS(shapes_recurse(lib, 0, &number), SHAPES_THROWN, "RangeError: Maximum call stack");
    OK(shapes_add(lib, 1, 1, &number));
}

static void event_loop(void) {
    shapes_promise_string_t promise;
    OK(shapes_later(lib, 5, &promise));
    CHECK(shapes_promise_string_result(lib, promise, &text) == SHAPES_PENDING);
    OK(shapes_promise_string_wait(lib, promise, &text));
    IS_TEXT(text, "done");
    OK(shapes_later(lib, -1, &promise));
    FAILS(shapes_promise_string_result(lib, promise, &text), SHAPES_THROWN, "too soon");

    OK(shapes_countSoon(lib));
    OK(shapes_get_calls(lib, &number));
    CHECK(number == 1);
    OK(shapes_instance_poll(lib, &number));
    CHECK(number == -1);
    OK(shapes_get_calls(lib, &number));
    CHECK(number == 2);
}

int main(void) {
    OK(shapes_instance_create(&lib));
    scalars();
    texts();
    buffers();
    objects();
    callbacks();
    failures();
    event_loop();
    OK(shapes_instance_destroy(lib));
    puts("passed");
}
