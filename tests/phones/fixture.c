#include "phones/fixture.h"

#include "platform/clock.h"

#include <stdatomic.h>
#include <stdio.h>

static atomic_int wakes;

static void wake(void)
{
    wakes++;
}

int wake_count(void)
{
    return wakes;
}

PhoneServerOptions usual_options(void)
{
    clock_now();
    return (PhoneServerOptions){
        .address = "127.0.0.1",
        .resources = RESOURCES,
        .words = {STALE, TOO_MANY, FULL, NO_WEBGL, RECONNECTING},
        .clock = clock_now,
        .wake = wake,
    };
}

PhoneServer *open_server(void)
{
    PhoneServerOptions options = usual_options();
    PhoneServer *server = phone_server_open(&options);
    REQUIRE(server != NULL);
    return server;
}

const char *wrong_code(const PhoneServer *server, int number)
{
    static char code[16];
    snprintf(code, sizeof code, "%c%05d", phone_server_code(server)[0] == 'A' ? 'B' : 'A', number);
    return code;
}

PhoneEvent expect_event(PhoneServer *server, PhoneEventKind kind)
{
    PhoneEvent event;
    AWAIT(phone_server_take(server, &event));
    CHECK_INT(event.kind, kind);
    return event;
}

bool has_no_event(PhoneServer *server)
{
    PhoneEvent event;
    return !phone_server_take(server, &event);
}
