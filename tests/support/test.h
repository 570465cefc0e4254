// cmocka, with the headers that it needs before it, and the checks that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

// As assert_true, with a message, and the analyser knows that the test ends here.
#define assert_that(condition, ...) \
    do {                            \
        if (!(condition)) {         \
            fail_msg(__VA_ARGS__);  \
            abort();                \
        }                           \
    } while (0)

#define assert_contains(text, part) \
    assert_that(strstr(text, part), "\"%s\" is not in \"%s\"", part, text)
