#include "phones/client.h"
#include "platform/phones/gate.h"

#include <stdio.h>
#include <string.h>

static bool says(const Response *response, const char *text)
{
    return strstr(response->text, text) != NULL;
}

TEST(the_page_is_at_the_code_in_any_case)
{
    PhoneServer *server = open_server();
    char code[PHONE_CODE_LENGTH + 2];
    SDL_strlcpy(code, phone_server_code(server), sizeof code);
    const Response *response = get(server, "/", code);
    CHECK_INT(response->status, 200);
    CHECK(says(response, "<canvas>") && says(response, "It&#39;s coming back"));
    CHECK(!says(response, "{{words}}"));
    SDL_strlcat(SDL_strlwr(code), "/", sizeof code);
    CHECK_INT(get(server, "/", code)->status, 200);
    phone_server_close(server);
}

TEST(the_headers_keep_the_page_to_itself)
{
    PhoneServer *server = open_server();
    const Response *response = get(server, "/", phone_server_code(server));
    char sockets[64];
    snprintf(sockets, sizeof sockets, "connect-src 'self' ws://127.0.0.1:%d;",
             phone_server_port(server));
    CHECK(says(response, "content-security-policy: default-src 'none';"));
    CHECK(says(response, sockets));
    CHECK(says(response, "x-content-type-options: nosniff"));
    CHECK(says(response, "cache-control: no-store"));
    CHECK(says(response, "referrer-policy: no-referrer"));
    phone_server_close(server);
}

TEST(each_file_comes_whole_with_its_type)
{
    static const char *const files[][2] = {
        {"page.css", "text/css"},        {"page.js", "text/javascript"},
        {"link.js", "text/javascript"},  {"painter.js", "text/javascript"},
        {"touch.js", "text/javascript"}, {"field.js", "text/javascript"},
    };
    PhoneServer *server = open_server();
    for (size_t row = 0; row < SDL_arraysize(files); row++) {
        char path[1024];
        snprintf(path, sizeof path, "%spage/%s", RESOURCES, files[row][0]);
        char *expected = SDL_LoadFile(path, NULL);
        const Response *response = get(server, "/page/", files[row][0]);
        REQUIRE(expected && response->status == 200 && says(response, files[row][1]));
        CHECK(strcmp(strstr(response->text, "\r\n\r\n") + 4, expected) == 0);
        SDL_free(expected);
    }
    phone_server_close(server);
}

TEST(nothing_else_is_served)
{
    static const char *const paths[] = {
        "/page/",
        "/page/index.html",
        "/page/tsconfig.json",
        "/page/page.js/",
        "/page/../CMakeLists.txt",
        "/page/%2e%2e/CMakeLists.txt",
        "/page/page.js%00",
        "/po/update",
        "/page/..\\CMakeLists.txt",
    };
    PhoneServer *server = open_server();
    for (size_t row = 0; row < SDL_arraysize(paths); row++) {
        int status = get(server, "", paths[row])->status;
        test_check(status == 0 || status == 403 || status == 404, paths[row], __FILE__, __LINE__);
    }
    CHECK_INT(request(server, "POST /page/page.js HTTP/1.1\r\nHost: 127.0.0.1:PORT\r\n"
                              "Content-Length: 2\r\n\r\nhi")
                  ->status,
              405);
    CHECK(request(server, "\x16\x03\x01 nonsense\r\n\r\n")->status != 200);
    phone_server_close(server);
}

TEST(a_wrong_or_missing_code_is_told_so_in_plain_text)
{
    PhoneServer *server = open_server();
    const char *codes[] = {"", "ABC", wrong_code(server, 0)};
    for (size_t row = 0; row < SDL_arraysize(codes); row++) {
        const Response *response = get(server, "/", codes[row]);
        CHECK_INT(response->status, 403);
        CHECK(says(response, "Scan &lt;b&gt;again&lt;/b&gt; &amp; &quot;play&quot;"));
    }
    Client client = client_open(server, wrong_code(server, 0));
    client_hello(&client, "");
    client_expect_bye(&client, STALE);
    CHECK(has_no_event(server));
    phone_server_close(server);
}

TEST(a_foreign_host_or_origin_gets_no_file)
{
    static const struct {
        const char *headers;
        int status;
    } cases[] = {
        {"Host: localhost:PORT\r\n", 200},
        {"Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT\r\n", 200},
        {"", 403},
        {"Host: site.example:PORT\r\n", 403},
        {"Host: 127.0.0.1:PORT; script-src *\r\n", 403},
        {"Host: 127.0.0.1:PORT\r\nOrigin: http://site.example\r\n", 403},
    };
    PhoneServer *server = open_server();
    for (size_t row = 0; row < SDL_arraysize(cases); row++) {
        char text[256];
        snprintf(text, sizeof text, "GET /%s HTTP/1.1\r\n%s\r\n", phone_server_code(server),
                 cases[row].headers);
        const Response *response = request(server, text);
        CHECK_INT(response->status, cases[row].status);
        CHECK(!says(response, "script-src *") && !says(response, "site.example"));
    }
    phone_server_close(server);
}

TEST(only_the_page_itself_gets_a_socket)
{
    static const struct {
        const char *ending;
        const char *headers;
        int status;
    } cases[] = {
        {"/socket", "Host: localhost:PORT\r\nOrigin: http://localhost:PORT\r\n", 101},
        {"/socket", "Host: 127.0.0.1:PORT\r\n", 403},
        {"/socket", "Host: 127.0.0.1:PORT\r\nOrigin: null\r\n", 403},
        {"/socket", "Host: 127.0.0.1:PORT\r\nOrigin: http://site.example:PORT\r\n", 403},
        {"/socket", "Host: site.example:PORT\r\nOrigin: http://site.example:PORT\r\n", 403},
        {"/other", "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT\r\n", 403},
    };
    PhoneServer *server = open_server();
    for (size_t row = 0; row < SDL_arraysize(cases); row++) {
        char path[32];
        snprintf(path, sizeof path, "/%s%s", phone_server_code(server), cases[row].ending);
        Client client = client_connect(server);
        CHECK_INT(client_upgrade(&client, server, path, cases[row].headers), cases[row].status);
        client_close(&client);
    }
    phone_server_close(server);
}

TEST(a_guesser_is_barred_but_a_token_still_comes_in)
{
    PhoneServer *server = open_server();
    Client seated = client_join(server, "");
    client_close(&seated);
    expect_event(server, PHONE_LOST);
    for (int guess = 0; guess < MAX_GUESSES; guess++) {
        CHECK_INT(get(server, "/", wrong_code(server, guess))->status, 403);
    }
    const Response *response = get(server, "/", phone_server_code(server));
    CHECK(response->status == 429 && says(response, TOO_MANY));
    Client guesser = client_open(server, phone_server_code(server));
    client_hello(&guesser, "");
    client_expect_bye(&guesser, TOO_MANY);

    Client back = client_join(server, seated.token.text);
    CHECK_INT(back.visitor, seated.visitor);
    client_close(&back);
    phone_server_close(server);
}

TEST(guesses_by_socket_count_too)
{
    PhoneServer *server = open_server();
    for (int guess = 0; guess < MAX_GUESSES; guess++) {
        Client client = client_open(server, wrong_code(server, guess));
        client_expect_bye(&client, STALE);
    }
    CHECK_INT(get(server, "/", phone_server_code(server))->status, 429);
    phone_server_close(server);
}
