#include "phones/client.h"
#include "platform/phones/connections.h"
#include "platform/phones/inbox.h"
#include "platform/phones/message.h"

#include <string.h>

static const char PRESS[] =
    "{\"type\":\"pointer\",\"phase\":\"down\",\"id\":7,\"x\":0,\"y\":0,\"time\":0}";

static void expect_refusal(PhoneServer *server, Client *client, int status, const char *cause)
{
    client_expect_close(client, status, cause);
    CHECK_INT(expect_event(server, PHONE_LOST).visitor, client->visitor);
}

TEST(a_message_may_come_in_fragments_or_byte_by_byte)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    client_send_part(&client, TEXT, PRESS, 10);
    client_send_part(&client, CONTINUATION, "", 0);
    client_send_part(&client, CONTINUATION, PRESS + 10, strlen(PRESS) - 10);
    client_send_part(&client, FINAL | CONTINUATION, "", 0);
    CHECK_INT(expect_event(server, PHONE_PRESS).pointer, 7);

    uint8_t whole[6 + sizeof PRESS] = {FINAL | TEXT, 0x80 | (sizeof PRESS - 1)};
    memcpy(whole + 6, PRESS, sizeof PRESS);
    for (size_t place = 0; place < sizeof whole - 1; place++) {
        client_write(&client, whole + place, 1);
        SDL_Delay(1);
    }
    CHECK_INT(expect_event(server, PHONE_PRESS).pointer, 7);
    client_close(&client);
    phone_server_close(server);
}

TEST(a_message_has_a_size_limit_however_it_comes)
{
    char padded[MAX_MESSAGE_SIZE];
    memset(padded, ' ', sizeof padded);
    memcpy(padded, PRESS, sizeof PRESS - 1);
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    client_send_part(&client, FINAL | TEXT, padded, sizeof padded);
    expect_event(server, PHONE_PRESS);
    client_send_part(&client, TEXT, padded, sizeof padded);
    client_send_part(&client, FINAL | CONTINUATION, " ", 1);
    expect_refusal(server, &client, 1009, "message too long");

    /* A gigabyte is refused by its first bytes. */
    client = client_join(server, "");
    static const uint8_t start[] = {FINAL | TEXT, 0xFF, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 0, 0, 0, '{'};
    client_write(&client, start, sizeof start);
    expect_refusal(server, &client, 1009, "message too long");
    phone_server_close(server);
}

TEST(a_bad_message_closes_the_socket_and_says_why)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    client_send(&client, "{\"type\":\"size\",\"width\":8193,\"height\":400,\"scale\":1}");
    expect_refusal(server, &client, 1007, "bad screen size");

    client = client_join(server, "");
    client_send_part(&client, FINAL | BINARY, PRESS, strlen(PRESS));
    expect_refusal(server, &client, 1003, "not text");

    client = client_join(server, "");
    client_hello(&client, "");
    expect_refusal(server, &client, 1008, "hello comes first, and once");

    client = client_open(server, phone_server_code(server));
    client_send(&client, PRESS);
    client_expect_close(&client, 1008, "hello comes first, and once");
    CHECK(has_no_event(server));
    phone_server_close(server);
}

TEST(a_burst_of_moves_passes_and_ends_where_the_fingers_did)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    enum { STEPS = 3 * 120 };
    for (int step = 1; step <= STEPS; step++) {
        client_point(&client, "move", 0, (double)step / STEPS, step);
        client_point(&client, "move", 1, 1 - (double)step / STEPS, step);
    }
    client_send(&client, "stop");
    client_expect_close(&client, 1007, "not a JSON object");
    CHECK(expect_event(server, PHONE_MOVE).x == 1);
    CHECK(expect_event(server, PHONE_MOVE).x == 0);
    expect_event(server, PHONE_LOST);
    phone_server_close(server);
}

TEST(a_flood_of_messages_loses_the_phone)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    static const char got[] = "\x81\x8e\0\0\0\0{\"type\":\"got\"}";
    static char flood[4 * MAX_MESSAGES_PER_SECOND][sizeof got - 1];
    for (size_t row = 0; row < SDL_arraysize(flood); row++) {
        memcpy(flood[row], got, sizeof flood[row]);
    }
    client_write(&client, flood, sizeof flood);
    expect_refusal(server, &client, 1008, "too many messages");
    phone_server_close(server);
}

TEST(one_phones_presses_cannot_crowd_out_anothers)
{
    PhoneServer *server = open_server();
    Client quiet = client_join(server, "");
    Client loud = client_join(server, "");
    for (int count = 0; count < MAX_WAITING_EVENTS; count++) {
        client_send(&loud, PRESS);
    }
    client_expect_close(&loud, 1008, "too many events");
    client_send(&quiet, PRESS);
    Client again = client_open(server, phone_server_code(server));
    client_hello(&again, loud.token.text);
    client_expect_close(&again, 1011, "the game is busy");
    for (int count = 0; count < MAX_WAITING_EVENTS - 1; count++) {
        CHECK_INT(expect_event(server, PHONE_PRESS).visitor, loud.visitor);
    }
    CHECK_INT(expect_event(server, PHONE_LOST).visitor, loud.visitor);
    CHECK_INT(expect_event(server, PHONE_PRESS).visitor, quiet.visitor);
    client_close(&quiet);
    phone_server_close(server);
}

TEST(connections_are_limited_and_those_without_a_hello_are_closed)
{
    PhoneServer *server = open_server();
    Client idle[MAX_CONNECTIONS_PER_ADDRESS];
    idle[0] = client_open(server, phone_server_code(server));
    for (int place = 1; place < MAX_CONNECTIONS_PER_ADDRESS; place++) {
        idle[place] = client_connect(server);
    }
    client_write(&idle[1], "GET /", strlen("GET /"));
    CHECK_INT(get(server, "/page/", "page.css")->status, 0);
    for (int place = 0; place < MAX_CONNECTIONS_PER_ADDRESS; place++) {
        REQUIRE(client_is_hung_up_on(&idle[place]));
        client_close(&idle[place]);
    }
    CHECK_INT(get(server, "/page/", "page.css")->status, 200);
    phone_server_close(server);
}

TEST(every_way_of_ending_gives_the_place_back)
{
    PhoneServer *server = open_server();
    for (int round = 0; round <= MAX_CONNECTIONS_PER_ADDRESS; round++) {
        Client client = client_connect(server);
        client_close(&client);
        client = client_connect(server);
        CHECK_INT(client_upgrade(&client, server, "/", ""), 403);
        client_close(&client);
        client = client_open(server, wrong_code(server, 0));
        client_expect_bye(&client, STALE);
        client = client_join(server, "");
        phone_server_dismiss(server, client.visitor, NULL);
        client_close(&client);
        CHECK_INT(get(server, "/", phone_server_code(server))->status, 200);
    }
    phone_server_close(server);
}

TEST(no_address_takes_all_the_places)
{
    Place places[MAX_CONNECTIONS] = {0};
    int counts[3] = {0};
    for (uint32_t address = 0; address < SDL_arraysize(counts); address++) {
        for (int place; (place = place_for(places, address)) != NO_PLACE; counts[address]++) {
            places[place] = (Place){.is_taken = true, .address = address};
        }
    }
    CHECK_INT(counts[0], MAX_CONNECTIONS_PER_ADDRESS);
    CHECK_INT(counts[1], MAX_CONNECTIONS - MAX_CONNECTIONS_PER_ADDRESS);
    CHECK_INT(counts[2], 0);
}
