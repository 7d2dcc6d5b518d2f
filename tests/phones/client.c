#include "phones/client.h"

#include "platform/phones/sockets.h"

#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <zlib.h>

enum { MASKED = 0x80, TWO_BYTE_SIZE = 126, EIGHT_BYTE_SIZE = 127 };

typedef struct {
    int opcode;
    char *bytes; /* with a NUL after them */
    size_t size;
} Received;

Client client_connect(const PhoneServer *server)
{
    Client client = {.socket = socket(AF_INET, SOCK_STREAM, 0)};
    struct timeval patience = {.tv_sec = PATIENCE / 1000};
    int yes = 1;
    setsockopt(client.socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(client.socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_addr = {htonl(INADDR_LOOPBACK)},
        .sin_port = htons((uint16_t)phone_server_port(server)),
    };
    REQUIRE(connect(client.socket, (struct sockaddr *)&address, sizeof address) == 0);
    return client;
}

void client_close(Client *client)
{
    close(client->socket);
}

bool client_write(Client *client, const void *bytes, size_t size)
{
    return send(client->socket, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

bool client_is_hung_up_on(Client *client)
{
    char dropped[4096];
    uint64_t end = SDL_GetTicks64() + PATIENCE;
    ssize_t size;
    do {
        size = recv(client->socket, dropped, sizeof dropped, 0);
    } while (size > 0 && SDL_GetTicks64() < end);
    return size == 0 || (size < 0 && errno == ECONNRESET);
}

static bool read_all(Client *client, void *bytes, size_t size)
{
    return size == 0 || recv(client->socket, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

static void write_request(Client *client, const PhoneServer *server, const char *text)
{
    char whole[1024] = "";
    for (const char *port; (port = strstr(text, "PORT")); text = port + strlen("PORT")) {
        size_t length = strlen(whole);
        snprintf(whole + length, sizeof whole - length, "%.*s%d", (int)(port - text), text,
                 phone_server_port(server));
    }
    SDL_strlcat(whole, text, sizeof whole);
    client_write(client, whole, strlen(whole));
}

static Response *read_response(Client *client, bool has_body)
{
    static Response response;
    response = (Response){0};
    char *text = response.text;
    for (size_t length = 0; length < sizeof response.text - 1; length++) {
        if ((!has_body && strstr(text, "\r\n\r\n")) || !read_all(client, text + length, 1)) {
            break;
        }
    }
    response.status = (int)strtol(text + strlen("HTTP/1.1"), NULL, 10);
    return &response;
}

const Response *request(const PhoneServer *server, const char *text)
{
    Client client = client_connect(server);
    write_request(&client, server, text);
    const Response *response = read_response(&client, true);
    client_close(&client);
    return response;
}

const Response *get(const PhoneServer *server, const char *folder, const char *name)
{
    char text[256];
    snprintf(text, sizeof text, "GET %s%s HTTP/1.1\r\nHost: 127.0.0.1:PORT\r\n\r\n", folder, name);
    return request(server, text);
}

int client_upgrade(Client *client, const PhoneServer *server, const char *path, const char *headers)
{
    char text[512];
    snprintf(text, sizeof text,
             "GET %s HTTP/1.1\r\n%sConnection: Upgrade\r\nUpgrade: websocket\r\n"
             "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
             path, headers);
    write_request(client, server, text);
    return read_response(client, false)->status;
}

Client client_open(const PhoneServer *server, const char *code)
{
    char path[32];
    snprintf(path, sizeof path, "/%s/socket", code);
    Client client = client_connect(server);
    REQUIRE(client_upgrade(&client, server, path,
                           "Host: 127.0.0.1:PORT\r\nOrigin: http://127.0.0.1:PORT\r\n") == 101);
    return client;
}

void client_hello(Client *client, const char *token)
{
    char text[256];
    snprintf(text, sizeof text,
             "{\"type\":\"hello\",\"token\":\"%s\",\"width\":390,\"height\":844,\"scale\":3,"
             "\"webgl\":true}",
             token);
    client_send(client, text);
}

Client client_join(PhoneServer *server, const char *token)
{
    Client client = client_open(server, phone_server_code(server));
    client_hello(&client, token);
    cJSON *welcome = client_expect(&client, "welcome");
    SDL_strlcpy(client.token.text, text_in(welcome, "token"), sizeof client.token.text);
    cJSON_Delete(welcome);
    client.visitor = expect_event(server, PHONE_ARRIVED).visitor;
    return client;
}

/* Its mask is zeros, which leave the bytes as they are. */
bool client_send_part(Client *client, int opcode, const void *bytes, size_t size)
{
    uint8_t header[8] = {(uint8_t)opcode, (uint8_t)(MASKED | SDL_min(size, TWO_BYTE_SIZE))};
    bool is_long = size >= TWO_BYTE_SIZE;
    if (is_long) {
        header[2] = (uint8_t)(size >> 8);
        header[3] = (uint8_t)size;
    }
    return client_write(client, header, is_long ? 8 : 6) && client_write(client, bytes, size);
}

bool client_send(Client *client, const char *text)
{
    return client_send_part(client, FINAL | TEXT, text, strlen(text));
}

bool client_point(Client *client, const char *phase, int id, double x, double time)
{
    char text[256];
    snprintf(text, sizeof text,
             "{\"type\":\"pointer\",\"phase\":\"%s\",\"id\":%d,\"x\":%g,\"y\":0.5,\"time\":%f}",
             phase, id, x, time);
    return client_send(client, text);
}

static Received receive(Client *client)
{
    uint8_t header[2];
    REQUIRE(read_all(client, header, sizeof header) && (header[0] & FINAL));
    Received received = {.opcode = header[0] & ~FINAL, .size = header[1]};
    if (header[1] >= TWO_BYTE_SIZE) {
        uint8_t digits[8];
        size_t count = header[1] == EIGHT_BYTE_SIZE ? 8 : 2;
        REQUIRE(read_all(client, digits, count));
        received.size = 0;
        for (size_t place = 0; place < count; place++) {
            received.size = received.size << 8 | digits[place];
        }
    }
    received.bytes = calloc(1, received.size + 1);
    REQUIRE(received.bytes && read_all(client, received.bytes, received.size));
    return received;
}

static Received receive_past_pings(Client *client)
{
    for (;;) {
        Received received = receive(client);
        if (received.opcode != TEXT || !strstr(received.bytes, "\"type\":\"ping\"")) {
            return received;
        }
        free(received.bytes);
        /* A sign of life that leaves the clocks as they are. */
        client_send(client, "{\"type\":\"pong\",\"ping\":0,\"time\":0}");
    }
}

cJSON *client_expect(Client *client, const char *type)
{
    Received received = strcmp(type, "ping") == 0 ? receive(client) : receive_past_pings(client);
    CHECK_INT(received.opcode, TEXT);
    cJSON *message = cJSON_Parse(received.bytes);
    free(received.bytes);
    CHECK_TEXT(text_in(message, "type"), type);
    return message;
}

uint8_t *client_expect_frame(Client *client, size_t size)
{
    Received received = receive_past_pings(client);
    CHECK_INT(received.opcode, BINARY);
    uint8_t *frame = calloc(1, size);
    uLongf inflated = size;
    CHECK_INT(uncompress(frame, &inflated, (uint8_t *)received.bytes, received.size), Z_OK);
    CHECK_INT(inflated, size);
    free(received.bytes);
    return frame;
}

void client_expect_bye(Client *client, const char *words)
{
    cJSON *bye = client_expect(client, "bye");
    CHECK_TEXT(text_in(bye, "words"), words);
    cJSON_Delete(bye);
    client_expect_close(client, 1000, "");
}

void client_expect_close(Client *client, int status, const char *cause)
{
    Received received = receive_past_pings(client);
    REQUIRE(received.opcode == CLOSE && received.size >= 2);
    CHECK_INT((uint8_t)received.bytes[0] << 8 | (uint8_t)received.bytes[1], status);
    CHECK_TEXT(received.bytes + 2, cause);
    free(received.bytes);
    client_close(client);
}

const char *text_in(const cJSON *message, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(message, key));
    return text ? text : "(none)";
}

double number_in(const cJSON *message, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(message, key));
}
