/* CUnit, with tests that register themselves: each file is a suite, named after the file. */
#pragma once

#include <CUnit/CUnit.h>
#include <stdbool.h>
#include <stdlib.h>

#define TEST(name)                                                 \
    static void name(void);                                        \
    __attribute__((constructor)) static void register_##name(void) \
    {                                                              \
        test_register(__FILE__, #name, name);                      \
    }                                                              \
    static void name(void)

#define CHECK(condition) test_check((condition), #condition, __FILE__, __LINE__)
#define CHECK_INT(actual, expected) \
    test_check_int((long long)(actual), (long long)(expected), #actual, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) \
    test_check_text((actual), (expected), #actual, __FILE__, __LINE__)

/* Like CHECK, but ends the test where it fails. */
#define REQUIRE(condition) \
    ((condition) ? (void)CHECK(true) : test_stop(#condition, __FILE__, __LINE__))

void test_register(const char *file, const char *name, CU_TestFunc function);
bool test_check(bool held, const char *source, const char *file, unsigned line);
bool test_check_int(long long actual, long long expected, const char *source, const char *file,
                    unsigned line);
bool test_check_text(const char *actual, const char *expected, const char *source, const char *file,
                     unsigned line);
_Noreturn void test_stop(const char *source, const char *file, unsigned line);
