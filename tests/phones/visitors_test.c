#include "phones/client.h"
#include "platform/clock.h"
#include "platform/phones/talk.h"

#include <parlour/match.h>

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

TEST(a_hello_is_welcomed_and_wakes_the_game)
{
    PhoneServer *server = open_server();
    int wakes = wake_count();
    int64_t before = clock_now();
    Client client = client_open(server, phone_server_code(server));
    client_hello(&client, "");
    cJSON *welcome = client_expect(&client, "welcome");
    CHECK_INT(strlen(text_in(welcome, "token")), TOKEN_LENGTH);
    CHECK_TEXT(text_in(welcome, "reconnecting"), RECONNECTING);
    cJSON_Delete(welcome);
    CHECK(wake_count() > wakes);

    PhoneEvent event = expect_event(server, PHONE_ARRIVED);
    CHECK(event.visitor == 1 && event.time >= before && event.time <= clock_now());
    CHECK(event.size.x == 390 && event.size.y == 844);
    CHECK(event.pixels.x == 780 && event.pixels.y == 1688);
    client_close(&client);
    CHECK_INT(expect_event(server, PHONE_LOST).visitor, 1);
    phone_server_close(server);
}

TEST(events_come_in_order_from_their_own_visitor)
{
    PhoneServer *server = open_server();
    Client first = client_join(server, "");
    Client second = client_join(server, "");
    client_point(&second, "down", 3, 0.25, 0);
    client_point(&second, "move", 3, 0.5, 0);
    client_point(&second, "up", 3, 0.5, 0);
    client_point(&second, "cancel", 4, 0.5, 0);
    client_send(&second, "{\"type\":\"size\",\"width\":844,\"height\":390,\"scale\":1}");
    client_send(&second, "{\"type\":\"text\",\"text\":\"<Zoë>\",\"done\":true}");
    PhoneEvent event = expect_event(server, PHONE_PRESS);
    CHECK(event.visitor == second.visitor && event.pointer == 3 && event.x == 0.25F);
    expect_event(server, PHONE_MOVE);
    expect_event(server, PHONE_RELEASE);
    expect_event(server, PHONE_CANCEL);
    CHECK_INT(expect_event(server, PHONE_RESIZED).pixels.x, 844);
    event = expect_event(server, PHONE_TYPED);
    CHECK(event.is_done && strcmp(event.text, "<Zoë>") == 0);
    client_point(&first, "down", 0, 0, 0);
    CHECK_INT(expect_event(server, PHONE_PRESS).visitor, first.visitor);
    client_close(&first);
    client_close(&second);
    phone_server_close(server);
}

TEST(a_token_replaces_a_socket_that_still_looks_open)
{
    PhoneServer *server = open_server();
    Client old = client_join(server, "");
    Client back = client_join(server, old.token.text);
    CHECK_INT(back.visitor, old.visitor);
    CHECK_TEXT(back.token.text, old.token.text);
    client_point(&old, "down", 0, 0, 0);
    client_expect_close(&old, 1000, "");
    client_point(&back, "up", 0, 0, 0);
    expect_event(server, PHONE_RELEASE);
    CHECK(phone_server_is_ready(server, back.visitor));
    client_close(&back);
    phone_server_close(server);
}

TEST(an_unknown_token_is_somebody_new)
{
    PhoneServer *server = open_server();
    Client first = client_join(server, "");
    Token near = first.token;
    near.text[TOKEN_LENGTH - 1] = 'U';
    Client second = client_join(server, near.text);
    CHECK(second.visitor != first.visitor && !token_equals(&second.token, &near));
    CHECK(!token_equals(&second.token, &first.token));
    client_close(&first);
    client_close(&second);
    phone_server_close(server);
}

TEST(a_full_house_takes_only_its_own_until_one_is_dismissed)
{
    PhoneServer *server = open_server();
    Client last;
    for (int count = 0; count < MAX_VISITORS; count++) {
        last = client_join(server, "");
        client_close(&last);
        expect_event(server, PHONE_LOST);
    }
    Client late = client_open(server, phone_server_code(server));
    client_hello(&late, "");
    client_expect_bye(&late, FULL);
    last = client_join(server, last.token.text);
    phone_server_dismiss(server, 1, NULL);
    late = client_join(server, "");
    CHECK_INT(late.visitor, MAX_VISITORS + 1);
    client_close(&last);
    client_close(&late);
    phone_server_close(server);
}

TEST(a_browser_without_webgl_is_told_so)
{
    PhoneServer *server = open_server();
    Client client = client_open(server, phone_server_code(server));
    client_send(&client, "{\"type\":\"hello\",\"token\":\"\",\"width\":390,\"height\":844,"
                         "\"scale\":1,\"webgl\":false}");
    client_expect_bye(&client, NO_WEBGL);
    CHECK(has_no_event(server));
    phone_server_close(server);
}

TEST(dismissal_takes_the_token_and_the_waiting_events)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    int wakes = wake_count();
    client_point(&client, "down", 0, 0, 0);
    AWAIT(wake_count() > wakes);
    phone_server_dismiss(server, client.visitor, "Good \"night\"");
    client_expect_bye(&client, "Good \"night\"");
    CHECK(has_no_event(server) && !phone_server_is_ready(server, client.visitor));

    Client again = client_join(server, client.token.text);
    CHECK(again.visitor != client.visitor);
    phone_server_dismiss(server, again.visitor, NULL);
    client_expect_close(&again, 1000, "");
    CHECK(has_no_event(server));
    phone_server_close(server);
}

TEST(calls_about_nobody_do_nothing)
{
    PhoneServer *server = open_server();
    for (uint32_t visitor = 0; visitor < 2; visitor++) {
        phone_server_send(server, visitor, malloc(1), 1);
        phone_server_show_field(server, visitor, (PhoneField){0});
        phone_server_dismiss(server, visitor, "Bye");
        CHECK(!phone_server_is_ready(server, visitor));
        CHECK_INT(phone_server_link(server, visitor).round_trip, 0);
    }
    CHECK(has_no_event(server));
    phone_server_close(server);
}

TEST(a_field_is_shown_and_hidden)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    phone_server_show_field(server, client.visitor, (PhoneField){{1, 2, 3, 4}, "A\"", "Name", 12});
    cJSON *field = client_expect(&client, "field");
    CHECK(number_in(field, "x") == 1 && number_in(field, "y") == 2);
    CHECK(number_in(field, "width") == 3 && number_in(field, "height") == 4);
    CHECK_TEXT(text_in(field, "text"), "A\"");
    CHECK_TEXT(text_in(field, "placeholder"), "Name");
    CHECK(number_in(field, "max") == 12);
    cJSON_Delete(field);
    phone_server_show_field(server, client.visitor, (PhoneField){.box = {1, 2, 3, 0}});
    field = client_expect(&client, "field");
    CHECK(number_in(field, "width") == 0);
    cJSON_Delete(field);
    client_close(&client);
    phone_server_close(server);
}

static void answer_ping(Client *client, double time)
{
    cJSON *ping = client_expect(client, "ping");
    char text[128];
    snprintf(text, sizeof text, "{\"type\":\"pong\",\"ping\":%g,\"time\":%f}",
             number_in(ping, "ping"), time);
    client_send(client, text);
    cJSON_Delete(ping);
}

TEST(pongs_keep_a_phone_and_silence_loses_it)
{
    PhoneServer *server = open_server();
    Client client = client_join(server, "");
    int64_t last_pong = 0;
    for (int64_t end = clock_now() + MAX_SILENCE + 500; last_pong < end;) {
        last_pong = clock_now();
        answer_ping(&client, (double)last_pong);
    }
    CHECK(has_no_event(server));
    CHECK(expect_event(server, PHONE_LOST).time >= last_pong + MAX_SILENCE);
    CHECK(client_is_hung_up_on(&client));
    client_close(&client);
    phone_server_close(server);
}

static _Atomic int64_t set_time;

static int64_t set_clock(void)
{
    return set_time;
}

static int lag_of_press(PhoneServer *server, Client *client, double time)
{
    client_point(client, "down", 0, 0, time);
    PhoneEvent event = expect_event(server, PHONE_PRESS);
    CHECK_INT(event.time, set_time);
    return event.lag;
}

TEST(each_connection_agrees_the_clocks_anew)
{
    PhoneServerOptions options = usual_options();
    options.clock = set_clock;
    PhoneServer *server = phone_server_open(&options);
    REQUIRE(server != NULL);
    Token token = {0};
    for (int visit = 1; visit <= 2; visit++) {
        double page_time = visit * 70000.0;
        set_time = 1000;
        Client client = client_join(server, token.text);
        token = client.token;
        CHECK_INT(lag_of_press(server, &client, 0), 0);
        cJSON_Delete(client_expect(&client, "ping"));
        set_time = 1080;
        char pong[128];
        snprintf(pong, sizeof pong, "{\"type\":\"pong\",\"ping\":1,\"time\":%f}", page_time);
        client_send(&client, pong);
        CHECK_INT(lag_of_press(server, &client, page_time - 10), 50);
        CHECK_INT(lag_of_press(server, &client, 0), PARLOUR_MAX_LAG);
        CHECK_INT(lag_of_press(server, &client, page_time + 5000), 0);
        CHECK_INT(phone_server_link(server, client.visitor).round_trip, 80);
        client_close(&client);
        expect_event(server, PHONE_LOST);
    }
    phone_server_close(server);
}
