#include "platform/phones/connections.h"

#include "platform/phones/http.h"
#include "platform/phones/sockets.h"

enum { GO_ON = 0, CLOSE = -1 }; /* what a callback tells lws */
enum { MAX_WRITE = 64 * 1024 };

static uint32_t peer_of(lws_sockfd_type socket)
{
    struct sockaddr_in peer = {0};
    socklen_t size = sizeof peer;
    getpeername(socket, (struct sockaddr *)&peer, &size);
    return peer.sin_addr.s_addr;
}

/* Unlike a callback's refusal, it does not wait for a peer that may never read or answer. */
static void cut_off(struct lws *wsi)
{
    lws_set_timeout(wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
}

static bool is_welcome(const Connection *connection)
{
    return connection->talk && talk_is_welcome(connection->talk);
}

bool connections_are_parting(const Connections *connections)
{
    for (int place = 0; place < MAX_CONNECTIONS; place++) {
        const Connection *connection = &connections->items[place];
        if (connection->is_socket && !is_welcome(connection)) {
            return true;
        }
    }
    return false;
}

static void on_deadline(lws_sorted_usec_list_t *deadline);

static void set_deadline(Connection *connection)
{
    lws_sul_schedule(lws_get_context(connection->wsi), 0, &connection->deadline, on_deadline,
                     MAX_SECONDS_TO_HELLO * LWS_US_PER_SEC);
}

static void on_deadline(lws_sorted_usec_list_t *deadline)
{
    Connection *connection = lws_container_of(deadline, Connection, deadline);
    if (!is_welcome(connection)) {
        cut_off(connection->wsi);
        /* A request that ends at this very moment makes lws forget the cut. */
        set_deadline(connection);
    }
}

static bool has_room_for(const Connections *connections, lws_sockfd_type socket)
{
    return place_for(connections->places, peer_of(socket)) != NO_PLACE;
}

/* lws has set TCP_NODELAY on it. */
static void adopt(Connections *connections, struct lws *wsi)
{
    uint32_t address = peer_of(lws_get_socket_fd(wsi));
    int place = place_for(connections->places, address);
    if (place == NO_PLACE) {
        cut_off(wsi);
        return;
    }
    connections->places[place] = (Place){.is_taken = true, .address = address};
    Connection *connection = &connections->items[place];
    *connection = (Connection){.wsi = wsi, .place = &connections->places[place]};
    lws_set_opaque_user_data(wsi, connection);
    set_deadline(connection);
}

/* The game hears of it at once, however long the socket then takes to close. */
static void end_talk(Connection *connection)
{
    talk_destroy(connection->talk);
    connection->talk = NULL;
}

static int answer(Site *site, Connection *connection, const char *path)
{
    connection->body = http_answer(connection->wsi, site, connection->place->address, path);
    lws_callback_on_writable(connection->wsi);
    return connection->body ? GO_ON : CLOSE;
}

static int write_body(Connection *connection)
{
    const PageFile *body = connection->body;
    if (!body) {
        return GO_ON;
    }
    connection->body = NULL;
    /* What the system does not take at once, lws sends before it closes. */
    lws_write(connection->wsi, (uint8_t *)body->bytes, body->size, LWS_WRITE_HTTP_FINAL);
    return CLOSE;
}

static int vet_upgrade(Site *site, Connection *connection, const char *protocol)
{
    struct lws *wsi = connection->wsi;
    if (SDL_strcasecmp(protocol, "websocket") == 0 &&
        http_vet_socket(wsi, site, connection->place->address, &connection->gate)) {
        return GO_ON;
    }
    http_refuse_upgrade(wsi);
    return CLOSE;
}

static int serve(Site *site, Connection *connection, enum lws_callback_reasons reason,
                 const char *in, size_t length)
{
    Talk *talk = connection->talk;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return answer(site, connection, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return write_body(connection);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return vet_upgrade(site, connection, in);
    case LWS_CALLBACK_ESTABLISHED:
        connection->is_socket = true;
        connection->talk = talk_create(connection->wsi, site, connection->gate);
        return connection->talk ? GO_ON : CLOSE;
    case LWS_CALLBACK_RECEIVE:
        if (talk) {
            talk_receive(talk, in, length);
        }
        return GO_ON;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        if (talk && !talk_write(talk)) {
            end_talk(connection);
            return CLOSE;
        }
        return GO_ON;
    case LWS_CALLBACK_TIMER:
        if (talk && !talk_tick(talk)) {
            end_talk(connection);
            cut_off(connection->wsi);
        }
        return GO_ON;
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
    case LWS_CALLBACK_CLOSED:
        end_talk(connection);
        return GO_ON;
    case LWS_CALLBACK_WSI_DESTROY:
        end_talk(connection);
        lws_sul_cancel(&connection->deadline);
        connection->is_socket = false;
        connection->place->is_taken = false;
        return GO_ON;
    default:
        return GO_ON;
    }
}

static void look_for_errands(Connections *connections)
{
    for (int place = 0; place < MAX_CONNECTIONS; place++) {
        if (connections->items[place].talk) {
            lws_callback_on_writable(connections->items[place].wsi);
        }
    }
}

static int on_callback(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                       size_t length)
{
    (void)user;
    Connections *connections = lws_context_user(lws_get_context(wsi));
    Connection *connection = lws_get_opaque_user_data(wsi);
    switch (reason) {
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED:
        look_for_errands(connections);
        return GO_ON;
    case LWS_CALLBACK_FILTER_NETWORK_CONNECTION:
        return has_room_for(connections, (lws_sockfd_type)(intptr_t)in) ? GO_ON : CLOSE;
    case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        adopt(connections, wsi);
        return GO_ON;
    default:
        return connection ? serve(connections->site, connection, reason, in, length) : GO_ON;
    }
}

const struct lws_protocols CONNECTION_PROTOCOLS[] = {
    {.name = "parlour", .callback = on_callback, .tx_packet_size = MAX_WRITE},
    {0},
};
