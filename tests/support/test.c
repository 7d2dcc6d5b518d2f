/* Usage: PROGRAM [SUITE [TEST]] */
#include "support/test.h"

#include <CUnit/Basic.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = 1024 };

void test_register(const char *file, const char *name, CU_TestFunc function)
{
    if (!CU_registry_initialized()) {
        CU_initialize_registry();
    }
    const char *base = strrchr(file, '/') + 1;
    char suite_name[MESSAGE_SIZE];
    snprintf(suite_name, sizeof suite_name, "%.*s", (int)strcspn(base, "."), base);
    CU_pSuite suite = CU_get_suite(suite_name);
    CU_add_test(suite ? suite : CU_add_suite(suite_name, NULL, NULL), name, function);
}

bool test_check(bool held, const char *source, const char *file, unsigned line)
{
    return CU_assertImplementation(held, line, source, file, "", CU_FALSE);
}

bool test_check_int(long long actual, long long expected, const char *source, const char *file,
                    unsigned line)
{
    char message[MESSAGE_SIZE] = "";
    if (actual != expected) {
        snprintf(message, sizeof message, "%s is %lld, not %lld", source, actual, expected);
    }
    return test_check(actual == expected, message, file, line);
}

bool test_check_text(const char *actual, const char *expected, const char *source, const char *file,
                     unsigned line)
{
    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message, "%s is \"%s\", not \"%s\"", source,
             actual ? actual : "(nothing)", expected);
    return test_check(actual && strcmp(actual, expected) == 0, message, file, line);
}

void test_stop(const char *source, const char *file, unsigned line)
{
    CU_assertImplementation(CU_FALSE, line, source, file, "", CU_TRUE); /* jumps out of the test */
    abort();
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    CU_basic_set_mode(CU_BRM_VERBOSE);
    CU_pSuite suite = argc > 1 ? CU_get_suite(argv[1]) : NULL;
    CU_ErrorCode code = argc > 2   ? CU_basic_run_test(suite, CU_get_test(suite, argv[2]))
                        : argc > 1 ? CU_basic_run_suite(suite)
                                   : CU_basic_run_tests();
    bool passed =
        code == CUE_SUCCESS && CU_get_number_of_asserts() > 0 && CU_get_number_of_failures() == 0;
    CU_cleanup_registry();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
