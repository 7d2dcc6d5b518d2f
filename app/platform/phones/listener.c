#include "platform/phones/listener.h"

#include "platform/phones/http.h"
#include "platform/phones/sockets.h"
#include "platform/phones/talk.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PORT = 65535,
    SPARE_SOCKETS = 8, /* lws stops accepting when it is full, and could then refuse nobody */
    MAX_WRITE = 64 * 1024,
};

typedef struct {
    lws_sorted_usec_list_t deadline;
    struct lws *wsi; /* NULL for a free place */
    uint32_t address;
    const PageFile *body; /* yet to be written */
    GateAnswer gate;
    Talk *talk;
} Connection;

struct Listener {
    Site *site;
    struct lws_context *context;
    SDL_Thread *thread;
    atomic_bool is_closing;
    Connection connections[MAX_CONNECTIONS];
};

static uint32_t peer_of(lws_sockfd_type socket)
{
    struct sockaddr_in peer = {0};
    socklen_t size = sizeof peer;
    getpeername(socket, (struct sockaddr *)&peer, &size);
    return peer.sin_addr.s_addr;
}

/* NULL where there is no room for one more from this address. */
static Connection *place_for(Listener *listener, uint32_t address)
{
    Connection *spare = NULL;
    int count = 0;
    for (int place = 0; place < MAX_CONNECTIONS; place++) {
        Connection *connection = &listener->connections[place];
        if (!connection->wsi) {
            spare = connection;
        } else if (connection->address == address) {
            count++;
        }
    }
    return count < MAX_CONNECTIONS_PER_ADDRESS ? spare : NULL;
}

/* Unlike a callback's refusal, it does not wait for a peer that may never read or answer. */
static void cut_off(struct lws *wsi)
{
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
}

static void on_deadline(lws_sorted_usec_list_t *deadline)
{
    Connection *connection = lws_container_of(deadline, Connection, deadline);
    if (!connection->talk || !talk_is_welcome(connection->talk)) {
        cut_off(connection->wsi);
    }
}

static void adopt(Listener *listener, struct lws *wsi)
{
    uint32_t address = peer_of(lws_get_socket_fd(wsi));
    Connection *connection = place_for(listener, address);
    if (!connection) {
        cut_off(wsi);
        return;
    }
    *connection = (Connection){.wsi = wsi, .address = address};
    lws_set_opaque_user_data(wsi, connection);
    lws_sul_schedule(listener->context, 0, &connection->deadline, on_deadline,
                     MAX_SECONDS_TO_HELLO * LWS_US_PER_SEC);
}

static void end_talk(Connection *connection)
{
    talk_destroy(connection->talk);
    connection->talk = NULL;
}

/* The game hears of a talk's end at once, however long the socket then takes to close. */
static bool go_on_if(Connection *connection, bool goes_on)
{
    if (!goes_on) {
        end_talk(connection);
    }
    return goes_on;
}

static bool write_body(Connection *connection)
{
    const PageFile *body = connection->body;
    connection->body = NULL;
    if (body) {
        /* lws sends whatever the system does not take at once, before it closes. */
        lws_write(connection->wsi, (uint8_t *)body->bytes, body->size, LWS_WRITE_HTTP_FINAL);
    }
    return !body;
}

/* Returns whether the connection stays open. */
static bool serve(Site *site, Connection *connection, enum lws_callback_reasons reason,
                  const char *in, size_t length)
{
    struct lws *wsi = connection->wsi;
    Talk *talk = connection->talk;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        connection->body = http_answer(wsi, site, connection->address, in);
        lws_callback_on_writable(wsi);
        return connection->body != NULL;
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return write_body(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return SDL_strcasecmp(in, "websocket") == 0 &&
               http_vet_socket(wsi, site, connection->address, &connection->gate);
    case LWS_CALLBACK_ESTABLISHED:
        connection->talk = talk_create(wsi, site, connection->gate);
        return connection->talk != NULL;
    case LWS_CALLBACK_RECEIVE:
        return talk && go_on_if(connection, talk_receive(talk, in, length));
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return talk && go_on_if(connection, talk_write(talk));
    case LWS_CALLBACK_TIMER:
        if (talk && !go_on_if(connection, talk_tick(talk))) {
            cut_off(wsi);
        }
        return true;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    case LWS_CALLBACK_CLOSED:
        end_talk(connection);
        return true;
    case LWS_CALLBACK_WSI_DESTROY:
        end_talk(connection);
        lws_sul_cancel(&connection->deadline);
        connection->wsi = NULL;
        return true;
    default:
        return true;
    }
}

static void look_for_errands(Listener *listener)
{
    for (int place = 0; place < MAX_CONNECTIONS; place++) {
        if (listener->connections[place].talk) {
            lws_callback_on_writable(listener->connections[place].wsi);
        }
    }
}

static int on_callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                       size_t length)
{
    (void)user;
    Listener *listener = lws_context_user(lws_get_context(wsi));
    switch (reason) {
    /* For these, `wsi` may be a stand-in, of which only the context is good. */
    case LWS_CALLBACK_PROTOCOL_INIT:
    case LWS_CALLBACK_PROTOCOL_DESTROY:
    case LWS_CALLBACK_GET_THREAD_ID:
        return 0;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        look_for_errands(listener);
        return 0;
    case LWS_CALLBACK_FILTER_NETWORK_CONNECTION:
        return place_for(listener, peer_of((lws_sockfd_type)(intptr_t)in)) ? 0 : -1;
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        adopt(listener, wsi);
        return 0;
    default: {
        Connection *connection = lws_get_opaque_user_data(wsi);
        return !connection || serve(listener->site, connection, reason, in, length) ? 0 : -1;
    }
    }
}

static const struct lws_protocols PROTOCOLS[] = {
    {.name = "parlour", .callback = on_callback, .tx_packet_size = MAX_WRITE},
    {0},
};

static bool listen_on(Listener *listener, const char *address, int port)
{
    struct lws_context_creation_info info = {
        .iface = address,
        .port = port,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_DISABLE_IPV6 | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
    };
    struct lws_vhost *vhost = lws_create_vhost(listener->context, &info);
    if (vhost) {
        listener->site->port = lws_get_vhost_listen_port(vhost);
    }
    return vhost != NULL;
}

static bool start_listening(Listener *listener, const PhoneServerOptions *options)
{
    struct in_addr parsed = {0};
    const char *shown = options->address ? options->address : "0.0.0.0";
    /* lws would look up anything else as a name. */
    if (inet_pton(AF_INET, shown, &parsed) != 1) {
        SDL_SetError("cannot listen on %s: it is not an IPv4 address", shown);
        return false;
    }
    if (options->port < 0 || options->port > MAX_PORT) {
        SDL_SetError("cannot listen on port %d: ports go from 0 to %d", options->port, MAX_PORT);
        return false;
    }
    int tries = options->tries_next_ports && options->port != 0 ? MAX_PORTS_TRIED : 1;
    for (int port = options->port; port < options->port + tries && port <= MAX_PORT; port++) {
        if (listen_on(listener, parsed.s_addr == INADDR_ANY ? NULL : shown, port)) {
            return true;
        }
    }
    SDL_SetError("cannot listen on %s:%d", shown, options->port);
    return false;
}

static bool create_context(Listener *listener)
{
    lws_set_log_level(0, NULL);
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .fd_limit_per_thread = MAX_CONNECTIONS + SPARE_SOCKETS,
        .user = listener,
    };
    listener->context = lws_create_context(&info);
    if (!listener->context) {
        SDL_SetError("cannot start libwebsockets");
    }
    return listener->context != NULL;
}

static int run(void *data)
{
    Listener *listener = data;
    /* It sleeps until a socket, a timer or listener_wake calls for it. */
    while (!listener->is_closing && lws_service(listener->context, 0) >= 0) {
    }
    return 0;
}

Listener *listener_open(Site *site, const PhoneServerOptions *options)
{
    Listener *listener = calloc(1, sizeof *listener);
    if (!listener) {
        SDL_OutOfMemory();
        return NULL;
    }
    listener->site = site;
    if (create_context(listener) && start_listening(listener, options)) {
        listener->thread = SDL_CreateThread(run, "phones", listener);
    }
    if (!listener->thread) {
        listener_close(listener);
        return NULL;
    }
    return listener;
}

void listener_close(Listener *listener)
{
    if (!listener) {
        return;
    }
    if (listener->thread) {
        listener->is_closing = true;
        listener_wake(listener);
        SDL_WaitThread(listener->thread, NULL);
    }
    if (listener->context) {
        lws_context_destroy(listener->context);
    }
    free(listener);
}

/* The one call of lws's that another thread may make. */
void listener_wake(Listener *listener)
{
    lws_cancel_service(listener->context);
}
