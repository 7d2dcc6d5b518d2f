#include "memory/shortage.h"

#include "support/test.h"

#include <string.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
char *real_strdup(const char *text) __asm__("__real_strdup");
void *failing_malloc(size_t size) __asm__("__wrap_malloc");
void *failing_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *failing_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
char *failing_strdup(const char *text) __asm__("__wrap_strdup");

static _Thread_local int allocation_count;
static _Thread_local int first_failure; /* from 1, or 0 for none */
static bool lasts;

bool shortage_has_struck(void)
{
    return first_failure > 0 && allocation_count >= first_failure;
}

static bool fails(void)
{
    allocation_count++;
    return lasts ? shortage_has_struck() : allocation_count == first_failure;
}

void *failing_malloc(size_t size)
{
    return fails() ? NULL : real_malloc(size);
}

void *failing_calloc(size_t count, size_t size)
{
    return fails() ? NULL : real_calloc(count, size);
}

void *failing_realloc(void *memory, size_t size)
{
    return fails() ? NULL : real_realloc(memory, size);
}

char *failing_strdup(const char *text)
{
    return fails() ? NULL : real_strdup(text);
}

static void sweep(void (*scenario)(void))
{
    first_failure = 0;
    do {
        first_failure++;
        allocation_count = 0;
        scenario();
    } while (shortage_has_struck());
    CHECK(first_failure > 1);
    first_failure = 0;
}

void shortage_at_each_allocation(void (*scenario)(void))
{
    lasts = false;
    sweep(scenario);
    lasts = true;
    sweep(scenario);
}
