/* Who holds a token, and what passes between them and the game. This is all that the two threads
 * share. Each call holds one lock briefly, and never while it reads, writes or deflates. */
#pragma once

#include "platform/phones/outbox.h"
#include "platform/phones/secrets.h"

typedef struct Visitors Visitors;
typedef struct Visitor Visitor;

/* A connection's end of it. The connection keeps it, from zeros, but never looks inside. */
typedef struct {
    Visitor *visitor; /* NULL once it is replaced or dismissed */
    Outbox outbox;
    PhoneLink link;
} Line;

/* NULL when out of memory. `wake` may be NULL. */
Visitors *visitors_create(void (*wake)(void));
/* Accepts NULL. Every line must have left. */
void visitors_destroy(Visitors *visitors);

/* For the server's thread. */

typedef enum { ADMITTED, ADMISSION_FULL, ADMISSION_FAILED } Admission;

typedef struct {
    char *text;   /* a message to send, and to free */
    Frame frame;  /* or a frame */
    bool is_last; /* hang up after it */
} Errand;

bool visitors_know(Visitors *visitors, const Token *token);
/* Replaces a token that nobody holds with a new visitor's. */
Admission visitors_admit(Visitors *visitors, Line *line, Token *token, PhoneEvent arrival);
/* Whether it was admitted, and is neither replaced nor dismissed. */
bool visitors_have_line(Visitors *visitors, const Line *line);
/* False where the game has too many of this visitor's events yet to take. */
bool visitors_report(Visitors *visitors, Line *line, PhoneEvent event);
void visitors_acknowledge(Visitors *visitors, Line *line);
void visitors_set_link(Visitors *visitors, Line *line, PhoneLink link);
/* The next thing to do for an admitted line; all zeros for nothing. */
Errand visitors_next_errand(Visitors *visitors, Line *line);
/* Tells the game, if the line is still a visitor's, and frees what it holds. */
void visitors_leave(Visitors *visitors, Line *line, int64_t now);

/* For the game's thread, as in server.h. They take the frames and messages that they are given. */

bool visitors_take(Visitors *visitors, PhoneEvent *event);
bool visitors_is_ready(Visitors *visitors, uint32_t id);
void visitors_send(Visitors *visitors, uint32_t id, Frame frame, int64_t now);
void visitors_show_field(Visitors *visitors, uint32_t id, char *field);
PhoneLink visitors_link(Visitors *visitors, uint32_t id);
void visitors_dismiss(Visitors *visitors, uint32_t id, char *bye);
