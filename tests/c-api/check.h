#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shapes.h"

#define CHECK(condition)                                                                           \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (printf("%s:%d: %s (%s)\n", __FILE__, __LINE__, #condition, shapes_last_error()),       \
            exit(1)))

#define OK(call) CHECK((call) == 0)
#define FAILS(call, status, piece) CHECK((call) == (status) && strstr(shapes_last_error(), piece))
#define TEXT(literal) shapes_string_of(literal)
#define IS_TEXT(string, literal)                                                                   \
    CHECK((string).length == sizeof(literal) - 1 &&                                                \
          !memcmp((string).data, literal, sizeof(literal)))
