#include "base/random.h"
#include "phones/client.h"
#include "platform/phones/outbox.h"

#include <string.h>

static const char GOT[] = "{\"type\":\"got\"}";

/* Deflating does not shrink it. */
static uint8_t *noise(size_t size, uint64_t seed)
{
    uint8_t *bytes = malloc(size);
    REQUIRE(bytes != NULL);
    Random random = random_stream(seed, 0);
    for (size_t place = 0; place < size; place++) {
        bytes[place] = (uint8_t)random_next(&random);
    }
    return bytes;
}

static void expect_noise(Client *client, size_t size, uint64_t seed)
{
    uint8_t *expected = noise(size, seed);
    uint8_t *frame = client_expect_frame(client, size);
    CHECK(memcmp(frame, expected, size) == 0);
    free(frame);
    free(expected);
}

/* When it returns, the server has read all that the client sent before. */
static void catch_up(PhoneServer *server, Client *client)
{
    client_point(client, "down", 0, 0, 0);
    expect_event(server, PHONE_PRESS);
}

TEST(frames_of_any_size_arrive_whole_and_in_order)
{
    static const size_t sizes[] = {1, 125, 65535, 65536, 65537, 131072, 5000000};
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    for (size_t row = 0; row < SDL_arraysize(sizes); row++) {
        CHECK(phone_server_is_ready(server, client.visitor));
        phone_server_send(server, client.visitor, noise(sizes[row], row), sizes[row]);
    }
    CHECK(!phone_server_is_ready(server, client.visitor));
    for (size_t row = 0; row < SDL_arraysize(sizes); row++) {
        expect_noise(&client, sizes[row], row);
        client_send(&client, GOT);
    }
    AWAIT(phone_server_is_ready(server, client.visitor));
    client_close(&client);
    phone_server_close(server);
}

TEST(each_got_makes_room_for_one_frame_and_wakes_the_game)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    client_send(&client, GOT); /* for no frame, so it buys nothing */
    catch_up(server, &client);
    int count = 0;
    for (; phone_server_is_ready(server, client.visitor); count++) {
        phone_server_send(server, client.visitor, noise(100, 0), 100);
    }
    CHECK_INT(count, MAX_OPEN_FRAMES);
    expect_noise(&client, 100, 0);
    int wakes = wake_count();
    client_send(&client, GOT);
    AWAIT(phone_server_is_ready(server, client.visitor) && wake_count() > wakes);
    phone_server_send(server, client.visitor, noise(100, 0), 100);
    CHECK(!phone_server_is_ready(server, client.visitor));

    phone_server_send(server, client.visitor, noise(100, 0), 100);
    expect_event(server, PHONE_LOST);
    CHECK(client_is_hung_up_on(&client));
    client_close(&client);
    phone_server_close(server);
}

TEST(a_frame_for_an_older_page_is_dropped)
{
    PhoneServer *server = open_server();
    Client old = client_join(server, "");
    Client back = client_open(server, phone_server_code(server));
    client_hello(&back, old.token.text);
    cJSON_Delete(client_expect(&back, "welcome"));
    CHECK(!phone_server_is_ready(server, old.visitor));
    phone_server_send(server, old.visitor, noise(100, 1), 100);
    expect_event(server, PHONE_ARRIVED);
    phone_server_send(server, old.visitor, noise(100, 2), 100);
    expect_noise(&back, 100, 2);
    client_close(&old);
    client_close(&back);
    phone_server_close(server);
}

TEST(a_phone_that_only_claims_to_read_is_starved_and_then_lost)
{
    enum { SIZE = 500000, MAX_IN_SOCKETS = 64 << 20 };
    PhoneServer *server = open_server();
    Client stalled = client_join(server, "");
    Client other = client_join(server, "");
    int sent = 0;
    PhoneEvent event;
    for (uint64_t end = SDL_GetTicks64() + PATIENCE; !phone_server_take(server, &event);) {
        REQUIRE(sent < MAX_IN_SOCKETS && SDL_GetTicks64() < end);
        client_send(&stalled, GOT);
        if (phone_server_is_ready(server, stalled.visitor)) {
            phone_server_send(server, stalled.visitor, noise(SIZE, 0), SIZE);
            sent += SIZE;
        }
        phone_server_send(server, other.visitor, noise(100, 1), 100);
        expect_noise(&other, 100, 1);
        client_send(&other, GOT);
        SDL_Delay(20);
    }
    CHECK(event.kind == PHONE_LOST && event.visitor == stalled.visitor);
    client_close(&stalled);
    client_close(&other);
    phone_server_close(server);
}
