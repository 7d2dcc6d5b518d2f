#include "platform/phones/listener.h"

#include "platform/phones/connections.h"
#include "platform/phones/sockets.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    MAX_PORT = 65535,
    MAX_PARTING = 250, /* milliseconds */
    SPARE_SOCKETS = 8, /* lws stops accepting when it is full, and could then refuse nobody */
};

struct Listener {
    char address[INET_ADDRSTRLEN]; /* lws keeps a pointer to it */
    struct lws_context *context;
    SDL_Thread *thread;
    atomic_bool is_closing;
    lws_sorted_usec_list_t parting_deadline;
    bool has_parted;
    Connections connections;
};

static bool create_context(Listener *listener)
{
    lws_set_log_level(0, NULL);
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_DISABLE_IPV6 |
                   LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .fd_limit_per_thread = MAX_CONNECTIONS + SPARE_SOCKETS,
        .user = &listener->connections,
    };
    listener->context = lws_create_context(&info);
    if (!listener->context) {
        SDL_SetError("cannot start libwebsockets");
    }
    return listener->context != NULL;
}

static bool listen_on(Listener *listener, struct in_addr address, int port)
{
    struct lws_context_creation_info info = {
        .iface = address.s_addr == INADDR_ANY ? NULL : listener->address,
        .port = port,
        .protocols = CONNECTION_PROTOCOLS,
        .options = LWS_SERVER_OPTION_DISABLE_IPV6 | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND,
    };
    struct lws_vhost *vhost = lws_create_vhost(listener->context, &info);
    if (vhost) {
        listener->connections.site->port = lws_get_vhost_listen_port(vhost);
    }
    return vhost != NULL;
}

/* lws tells only its log why it could not listen, so this asks the system again. */
static const char *why_not(struct in_addr address, int port)
{
    struct sockaddr_in wanted = {
        .sin_family = AF_INET,
        .sin_addr = address,
        .sin_port = htons((uint16_t)port),
    };
    lws_sockfd_type trial = socket(AF_INET, SOCK_STREAM, 0);
    if (trial == LWS_SOCK_INVALID) {
        return "the system gives no socket";
    }
    bool is_bound = bind(trial, (struct sockaddr *)&wanted, sizeof wanted) == 0;
    int error = is_bound ? 0 : last_socket_error();
    close_socket(trial);
    switch (error) {
    case SOCKET_ERROR_NAMED(EADDRINUSE):
        return "the port is in use";
    case SOCKET_ERROR_NAMED(EADDRNOTAVAIL):
        return "the address is not this computer's";
    case SOCKET_ERROR_NAMED(EACCES):
        return "the port is reserved";
    default:
        return "the system refused";
    }
}

static bool start_listening(Listener *listener, const PhoneServerOptions *options)
{
    const char *text = options->address ? options->address : "0.0.0.0";
    struct in_addr address;
    /* lws would take anything else for a name to look up. */
    if (inet_pton(AF_INET, text, &address) != 1) {
        SDL_SetError("cannot listen on %s: it is not an IPv4 address", text);
        return false;
    }
    if (options->port < 0 || options->port > MAX_PORT) {
        SDL_SetError("cannot listen on port %d: ports go from 0 to %d", options->port, MAX_PORT);
        return false;
    }
    SDL_strlcpy(listener->address, text, sizeof listener->address);
    int tries = options->tries_next_ports && options->port != 0 ? MAX_PORTS_TRIED : 1;
    for (int port = options->port; port < options->port + tries && port <= MAX_PORT; port++) {
        if (listen_on(listener, address, port)) {
            return true;
        }
    }
    SDL_SetError("cannot listen on %s:%d: %s", text, options->port,
                 why_not(address, options->port));
    return false;
}

static void on_parting_deadline(lws_sorted_usec_list_t *deadline)
{
    Listener *listener = lws_container_of(deadline, Listener, parting_deadline);
    listener->has_parted = true;
    /* Timers fire just before lws sleeps. */
    listener_wake(listener);
}

/* Lets the game's last words reach the phones that it dismissed as it closed. */
static void part(Listener *listener)
{
    lws_sul_schedule(listener->context, 0, &listener->parting_deadline, on_parting_deadline,
                     MAX_PARTING * LWS_US_PER_MS);
    while (!listener->has_parted && connections_are_parting(&listener->connections)) {
        lws_service(listener->context, 0);
    }
    lws_sul_cancel(&listener->parting_deadline);
}

static int run(void *data)
{
    Listener *listener = data;
    while (!listener->is_closing) {
        /* It sleeps until a socket, a timer or listener_wake calls for it. */
        lws_service(listener->context, 0);
    }
    part(listener);
    return 0;
}

Listener *listener_open(Site *site, const PhoneServerOptions *options)
{
    Listener *listener = calloc(1, sizeof *listener);
    if (!listener) {
        SDL_OutOfMemory();
        return NULL;
    }
    listener->connections.site = site;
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
