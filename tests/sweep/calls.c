#include "sweep/calls.h"

#include <string.h>

enum { MAX_FUNCTIONS = 256 };

typedef struct {
    const char *name;
    bool was_accepted;
    bool was_refused;
} Function;

static Function functions[MAX_FUNCTIONS];

static struct {
    Function *function;
    bool has_null;
    bool has_error;
    ParlourError error;
    char *buffer;
    size_t size;
} call;

/* Its row, or the first free one. */
static Function *find(const char *name)
{
    Function *function = functions;
    while (function->name && strcmp(function->name, name) != 0) {
        function++;
    }
    return function;
}

bool was_swept(const char *function)
{
    const Function *found = find(function);
    return found->name && found->was_accepted == found->was_refused;
}

/* A failure names the function. */
#define CHECK_CALL(condition) test_check((condition), #condition, call.function->name, 0)

void call_begin(const char *function)
{
    call.function = find(function);
    REQUIRE(call.function < functions + MAX_FUNCTIONS - 1);
    call.function->name = function;
    call.has_null = false;
}

bool call_passes_null(bool is_null)
{
    is_null = is_null || one_in(16);
    call.has_null |= is_null;
    return is_null;
}

ParlourError *call_error(void)
{
    call.error = (ParlourError){PARLOUR_OK, ""};
    call.has_error = !one_in(4);
    return call.has_error ? &call.error : NULL;
}

bool call_check_status(ParlourStatus status)
{
    bool accepted = status == PARLOUR_OK;
    CHECK_CALL((status == PARLOUR_INVALID_ARGUMENT) == call.has_null);
    if (call.has_error) {
        CHECK_CALL(call.error.status == status);
        CHECK_CALL((call.error.cause[0] == '\0') == accepted);
    }
    call.function->was_accepted |= accepted;
    call.function->was_refused |= !accepted;
    return accepted;
}

void call_choose_buffer(void)
{
    if (one_in(8)) {
        call.buffer = NULL;
        call.size = (size_t)any_int();
        return;
    }
    call.size = (size_t)any_below(one_in(2) ? 4 : 200);
    call.buffer = malloc(call.size);
    REQUIRE(call.buffer != NULL);
    memset(call.buffer, '?', call.size);
}

char *call_buffer(void)
{
    return call.buffer;
}

size_t call_size(void)
{
    return call.size;
}

size_t call_check_text(size_t length)
{
    CHECK_CALL(!call.has_null || length == 0);
    if (call.buffer && call.size > 0) {
        size_t written = length < call.size ? length : call.size - 1;
        CHECK_CALL(memchr(call.buffer, '\0', call.size) == call.buffer + written);
    }
    free(call.buffer);
    return length;
}
