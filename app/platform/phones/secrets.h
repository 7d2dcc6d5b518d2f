/* The evening's code and the phones' tokens, from the system's random source. */
#pragma once

#include "platform/phones/server.h"

enum { TOKEN_LENGTH = 26 }; /* 130 bits */

/* Both are in Crockford's base 32, with zeros after their end. */
typedef struct {
    char text[PHONE_CODE_LENGTH + 1];
} PhoneCode;

typedef struct {
    char text[TOKEN_LENGTH + 1];
} Token;

/* False where the system has no random bytes to give. */
bool phone_code_make(PhoneCode *code);
bool token_make(Token *token);

/* Forgives letter case, O for 0, and I or L for 1. False for what cannot be a code. */
bool phone_code_read(const char *text, size_t length, PhoneCode *code);

/* These take as long wherever the two differ. */
bool phone_code_equals(const PhoneCode *first, const PhoneCode *second);
bool token_equals(const Token *first, const Token *second);
