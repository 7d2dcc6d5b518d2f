#pragma once

#include <stddef.h>

/* How many bytes from the start are well-formed UTF-8, without a NUL. */
size_t utf8_span(const char *text, size_t length);
