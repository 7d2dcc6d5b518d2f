/* Serves the page, and keeps in touch with the phones, on a thread of its own. It knows nothing of
 * seats or games. docs/phones.md has the protocol and the limits.
 *
 * Call everything from one thread. Only closing waits for the server's. */
#pragma once

#include "platform/input/event.h"

enum {
    PHONE_USUAL_PORT = 4747,
    PHONE_CODE_LENGTH = 6,
    MAX_VISITORS = 12,       /* that hold a token, connected or not */
    PHONE_TEXT_SIZE = 256,   /* of what is typed */
    PHONE_WORDS_SIZE = 320,  /* of what a page is told */
    PHONE_MAX_PIXELS = 2600, /* along either side of a screen */
};

typedef struct PhoneServer PhoneServer;

/* What a page may have to say when the game cannot draw on it. */
typedef enum {
    WORDS_STALE_CODE,
    WORDS_TOO_MANY_GUESSES,
    WORDS_FULL,
    WORDS_NO_WEBGL,
    WORDS_RECONNECTING,
    WORDS_COUNT
} PhoneWords;

typedef struct {
    const char *address;   /* IPv4, to listen on; NULL for all of this computer's */
    int port;              /* 0 for any that is free */
    bool tries_next_ports; /* where that one is taken, as by another copy of the game */
    const char *resources; /* ends in a separator; the page's files are in its "page" folder */
    const char *words[WORDS_COUNT]; /* translated; they are copied */
    Clock clock;                    /* called on the server's thread too */
    /* Called there when a phone has become ready, when its link has become poor or good, and when
     * events have begun to wait, so take them all. May be NULL. */
    void (*wake)(void);
} PhoneServerOptions;

typedef enum {
    PHONE_ARRIVED, /* new, or back with its token. Either way it holds no picture */
    PHONE_RESIZED,
    PHONE_LOST, /* closed, hidden or silent. It keeps its token */
    PHONE_PRESS,
    PHONE_MOVE,
    PHONE_RELEASE,
    PHONE_CANCEL, /* the browser took the finger away */
    PHONE_TYPED,
} PhoneEventKind;

typedef struct {
    PhoneEventKind kind;
    uint32_t visitor; /* from 1, and never given out twice */
    int64_t time;     /* when it arrived, on the game's clock */

    /* For a finger. */
    int lag;     /* from the touch to its arrival, from 0 to PARLOUR_MAX_LAG */
    int pointer; /* from 0 */
    float x, y;  /* from 0 to 1 across the page */

    /* For an arrival or a new size. */
    SDL_Point size;   /* in CSS pixels */
    SDL_Point pixels; /* to draw, at most PHONE_MAX_PIXELS */

    char text[PHONE_TEXT_SIZE]; /* all that the field holds, as valid UTF-8 */
    bool is_done;               /* typing has ended */
} PhoneEvent;

typedef struct {
    int round_trip; /* lately, in milliseconds */
    bool is_poor;   /* its touches take longer to arrive than can be credited */
} PhoneLink;

/* A real text field, laid over the picture. */
typedef struct {
    SDL_Rect box; /* in CSS pixels; empty for none */
    const char *text;
    const char *placeholder;
    int max_length;
} PhoneField;

/* NULL, with SDL's error set, where it cannot listen or a file of the page is missing. */
PhoneServer *phone_server_open(const PhoneServerOptions *options);
/* Accepts NULL. It waits up to a quarter of a second for dismissed phones to get their words. */
void phone_server_close(PhoneServer *server);
int phone_server_port(const PhoneServer *server);
const char *phone_server_code(const PhoneServer *server);

bool phone_server_take(PhoneServer *server, PhoneEvent *event);

/* The rest do nothing, or give zeros, for a visitor that is not connected. */

/* Whether it has room for another frame. One that stops reading never has. */
bool phone_server_is_ready(PhoneServer *server, uint32_t visitor);
/* Takes `frame`, which is from malloc. A frame that was meant for a connection that has since been
 * replaced is dropped: none is sent between an arrival and the taking of its event. One too many
 * for a phone that is not ready loses the phone. */
void phone_server_send(PhoneServer *server, uint32_t visitor, uint8_t *frame, size_t size);
void phone_server_show_field(PhoneServer *server, uint32_t visitor, PhoneField field);
PhoneLink phone_server_link(PhoneServer *server, uint32_t visitor);
/* Takes its token away, connected or not, and no event of it follows. With `words`, its page shows
 * those and stops trying; with NULL it may come back as somebody new. */
void phone_server_dismiss(PhoneServer *server, uint32_t visitor, const char *words);
