#pragma once

#include <stddef.h>

/* How many bytes from the start are well-formed UTF-8, without a NUL. */
size_t utf8_span(const char *text, size_t length);
/* Orders two texts as strcmp does, but without regard to letter case in any script, or to whether
 * an accent is part of its letter. Only the first 256 characters count. */
int utf8_compare_caseless(const char *first, size_t first_length, const char *second,
                          size_t second_length);
