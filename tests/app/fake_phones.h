/* Phones without a network. This stands in for the server, so no test of the app ever listens. */
#pragma once

#include "driver.h"

#define UPRIGHT ((SDL_Point){390, 664})
#define SIDEWAYS ((SDL_Point){750, 340})

/* What the server would have done for one visitor. */
typedef struct {
    bool is_connected;
    bool is_stalled; /* set it, and it takes no frames */
    bool is_slow;    /* likewise, for a poor link */
    int frames;
    bool has_field;
    char farewell[PHONE_WORDS_SIZE];
} FakePhone;

bool fake_server_is_open(void);
/* The next attempt to listen fails. */
void fake_server_refuse(void);
/* Visitors count from 1. */
FakePhone *fake_phone(int visitor);

/* Each returns once the app has answered it, and drawn. */
void phone_arrive(int visitor, SDL_Point size);
void phone_leave(int visitor);
void phone_type(int visitor, const char *text);
void phone_touch(int visitor, PhoneEventKind kind, Point point, int lag);
/* Ends the test where its page has no such node. */
void phone_tap(int visitor, const char *id);

/* NULL where there is none. */
Phone *phone_of(int visitor);
const Node *phone_node(int visitor, const char *id);
bool phone_is(int visitor, const char *id, const char *value);
bool phone_shows(int visitor, const char *text);
