#pragma once

#include "challenge.h"

/* All else only stands between symbols. */
#define CODE_CHARACTERS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

enum { CODE_GROUP_SIZE = 4 };

/* As code_read, where every letter and digit of the text belongs to the code. */
bool code_read_exactly(const char *text, size_t length, ParlourSetup *setup);
