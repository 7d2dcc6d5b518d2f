#include "phones/client.h"

#include <stdio.h>
#include <string.h>

TEST(a_second_game_takes_another_port_and_code)
{
    PhoneServer *first = open_server();
    PhoneServerOptions options = usual_options();
    options.port = phone_server_port(first);
    CHECK(phone_server_open(&options) == NULL);
    char expected[128];
    snprintf(expected, sizeof expected, "cannot listen on 127.0.0.1:%d: the port is in use",
             options.port);
    CHECK_TEXT(SDL_GetError(), expected);

    options.tries_next_ports = true;
    PhoneServer *second = phone_server_open(&options);
    REQUIRE(second != NULL);
    CHECK(phone_server_port(second) > phone_server_port(first));
    CHECK_INT(get(first, "/", phone_server_code(first))->status, 200);
    CHECK_INT(get(second, "/", phone_server_code(second))->status, 200);
    CHECK_INT(get(second, "/", phone_server_code(first))->status, 403);
    phone_server_close(first);
    phone_server_close(second);
}

TEST(closing_hangs_up_and_frees_the_port)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    Client idle = client_connect(server);
    PhoneServerOptions options = usual_options();
    options.port = phone_server_port(server);
    phone_server_send(server, client.visitor, calloc(1, 4000000), 4000000);
    phone_server_close(server);
    CHECK(client_is_hung_up_on(&client) && client_is_hung_up_on(&idle));
    client_close(&client);
    client_close(&idle);

    server = phone_server_open(&options);
    CHECK(server != NULL);
    phone_server_close(server);
}

TEST(last_words_arrive_though_the_server_closes_at_once)
{
    PhoneServer *server = open_server();
    Client clients[8];
    for (size_t place = 0; place < SDL_arraysize(clients); place++) {
        clients[place] = client_join(server, "");
    }
    for (size_t place = 0; place < SDL_arraysize(clients); place++) {
        phone_server_dismiss(server, clients[place].visitor, "Good night");
    }
    phone_server_close(server);
    for (size_t place = 0; place < SDL_arraysize(clients); place++) {
        client_expect_bye(&clients[place], "Good night");
    }
}

TEST(a_failure_names_its_cause)
{
    PhoneServerOptions options = usual_options();
    options.resources = RESOURCES "nowhere/";
    CHECK(phone_server_open(&options) == NULL);
    CHECK_TEXT(SDL_GetError(), "cannot read " RESOURCES "nowhere/page/index.html");

    options = usual_options();
    options.port = 65536;
    CHECK(phone_server_open(&options) == NULL);
    CHECK_TEXT(SDL_GetError(), "cannot listen on port 65536: ports go from 0 to 65535");

    options.address = "127.0.0.1.";
    CHECK(phone_server_open(&options) == NULL);
    CHECK_TEXT(SDL_GetError(), "cannot listen on 127.0.0.1.: it is not an IPv4 address");
    phone_server_close(NULL);
}
