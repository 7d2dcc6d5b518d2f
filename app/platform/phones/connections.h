/* Takes each connection through libwebsockets' callbacks, to a file of the page or to a talk. */
#pragma once

#include "platform/phones/places.h"
#include "platform/phones/talk.h"

enum { MAX_SECONDS_TO_HELLO = 5 }; /* or to fetch a file */

typedef struct {
    lws_sorted_usec_list_t deadline;
    struct lws *wsi;
    Place *place;
    const PageFile *body; /* yet to be written */
    GateAnswer gate;
    bool is_socket;
    Talk *talk; /* NULL again while the socket closes */
} Connection;

/* Zeros, but for the site. */
typedef struct {
    Site *site;
    Place places[MAX_CONNECTIONS];
    Connection items[MAX_CONNECTIONS];
} Connections;

/* Whether any socket is open that is no visitor's, and so may have a bye on its way. */
bool connections_are_parting(const Connections *connections);

/* For a context whose user is a Connections. */
extern const struct lws_protocols CONNECTION_PROTOCOLS[];
