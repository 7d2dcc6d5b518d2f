#include "platform/phones/server.h"

#include "platform/phones/listener.h"
#include "platform/phones/message.h"

#include <stdlib.h>

struct PhoneServer {
    Site site;
    Listener *listener;
};

static bool prepare(Site *site, const PhoneServerOptions *options)
{
    site->clock = options->clock;
    const char *words[WORDS_COUNT];
    for (int row = 0; row < WORDS_COUNT; row++) {
        const char *given = options->words[row];
        SDL_utf8strlcpy(site->words[row], given ? given : "", PHONE_WORDS_SIZE);
        words[row] = site->words[row];
    }
    if (!phone_code_make(&site->gate.code)) {
        SDL_SetError("cannot make a code: the system gives no random bytes");
        return false;
    }
    site->visitors = visitors_create(options->wake);
    return site->visitors && page_load(&site->page, options->resources, words);
}

PhoneServer *phone_server_open(const PhoneServerOptions *options)
{
    PhoneServer *server = calloc(1, sizeof *server);
    if (!server) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (prepare(&server->site, options)) {
        server->listener = listener_open(&server->site, options);
    }
    if (!server->listener) {
        phone_server_close(server);
        return NULL;
    }
    return server;
}

void phone_server_close(PhoneServer *server)
{
    if (server) {
        listener_close(server->listener);
        visitors_destroy(server->site.visitors);
        page_free(&server->site.page);
        free(server);
    }
}

int phone_server_port(const PhoneServer *server)
{
    return server->site.port;
}

const char *phone_server_code(const PhoneServer *server)
{
    return server->site.gate.code.text;
}

bool phone_server_take(PhoneServer *server, PhoneEvent *event)
{
    return visitors_take(server->site.visitors, event);
}

bool phone_server_is_ready(PhoneServer *server, uint32_t visitor)
{
    return visitors_is_ready(server->site.visitors, visitor);
}

void phone_server_send(PhoneServer *server, uint32_t visitor, uint8_t *frame, size_t size)
{
    visitors_send(server->site.visitors, visitor, (Frame){frame, size}, server->site.clock());
    listener_wake(server->listener);
}

void phone_server_show_field(PhoneServer *server, uint32_t visitor, PhoneField field)
{
    visitors_show_field(server->site.visitors, visitor, message_field(field));
    listener_wake(server->listener);
}

PhoneLink phone_server_link(PhoneServer *server, uint32_t visitor)
{
    return visitors_link(server->site.visitors, visitor);
}

void phone_server_dismiss(PhoneServer *server, uint32_t visitor, const char *words)
{
    visitors_dismiss(server->site.visitors, visitor, words ? message_bye(words) : NULL);
    listener_wake(server->listener);
}
