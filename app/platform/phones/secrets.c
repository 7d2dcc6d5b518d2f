#include "platform/phones/secrets.h"

#include <libwebsockets.h>
#include <string.h>

/* lws_get_random will not do: on Windows it is rand(). */
#ifdef _WIN32
#include <bcrypt.h>

static bool get_random(unsigned char *bytes, size_t count)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
#else
#include <sys/random.h>

static bool get_random(unsigned char *bytes, size_t count)
{
    return getentropy(bytes, count) == 0;
}
#endif

static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
enum { BASE = sizeof DIGITS - 1 };

static bool make(char *text, size_t length)
{
    unsigned char bytes[TOKEN_LENGTH];
    if (!get_random(bytes, length)) {
        return false;
    }
    for (size_t place = 0; place < length; place++) {
        text[place] = DIGITS[bytes[place] % BASE];
    }
    text[length] = '\0';
    return true;
}

bool phone_code_make(PhoneCode *code)
{
    return make(code->text, PHONE_CODE_LENGTH);
}

bool token_make(Token *token)
{
    return make(token->text, TOKEN_LENGTH);
}

/* Not toupper, which in a Turkish locale leaves i as it is. */
static char meant_by(char typed)
{
    int upper = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    switch (upper) {
    case 'O':
        return '0';
    case 'I':
    case 'L':
        return '1';
    default:
        return (char)upper;
    }
}

bool phone_code_read(const char *text, size_t length, PhoneCode *code)
{
    *code = (PhoneCode){0};
    if (length != PHONE_CODE_LENGTH) {
        return false;
    }
    for (size_t place = 0; place < length; place++) {
        code->text[place] = meant_by(text[place]);
    }
    return strspn(code->text, DIGITS) == length;
}

bool phone_code_equals(const PhoneCode *first, const PhoneCode *second)
{
    return lws_timingsafe_bcmp(first->text, second->text, PHONE_CODE_LENGTH) == 0;
}

bool token_equals(const Token *first, const Token *second)
{
    return lws_timingsafe_bcmp(first->text, second->text, TOKEN_LENGTH) == 0;
}
