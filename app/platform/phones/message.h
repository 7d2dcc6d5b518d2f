/* The protocol's text messages: reading the page's, and writing the game's. */
#pragma once

#include "platform/phones/secrets.h"

enum {
    MAX_MESSAGE_SIZE = 2048,
    MAX_POINTERS = 10,
    MAX_SCREEN_SIDE = 8192, /* in CSS pixels */
    MAX_SCREEN_SCALE = 2,   /* finer screens are drawn at this */
};

typedef enum { MESSAGE_HELLO, MESSAGE_EVENT, MESSAGE_PONG, MESSAGE_GOT } MessageKind;

typedef struct {
    MessageKind kind;
    PhoneEvent event; /* of a hello too; without its visitor, time and lag */
    double time;      /* of a finger or a pong, on the page's clock */
    uint32_t ping;
    Token token; /* empty where the page's cannot be one */
    bool has_webgl;
} Message;

/* Returns what is wrong with it, or NULL. `text` need not end in a NUL. */
const char *message_read(const char *text, size_t length, Message *message);

/* For the caller to free. NULL when out of memory. */
char *message_welcome(const Token *token, const char *reconnecting);
char *message_ping(uint32_t ping);
char *message_field(PhoneField field);
char *message_bye(const char *words);
