/* What the libFuzzer targets share. Each target is one file that defines LLVMFuzzerTestOneInput. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Unlike assert, it holds in every build type. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void fuzz_fail(const char *file, int line, const char *condition);
/* The input with a NUL after it, in a block with no byte to spare, for the caller to free. */
char *fuzz_text(const uint8_t *data, size_t size);
/* Ends `text` at its first newline, and returns what followed, or "" where it has none. */
const char *fuzz_split(char *text);
