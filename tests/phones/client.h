/* A phone made of a bare socket on 127.0.0.1, which can do what no browser would. */
#pragma once

#include "phones/fixture.h"
#include "platform/phones/secrets.h"

#include <cJSON.h>

enum { CONTINUATION = 0, TEXT = 1, BINARY = 2, CLOSE = 8, FINAL = 0x80 };

typedef struct {
    int socket;
    uint32_t visitor;
    Token token;
} Client;

typedef struct {
    int status; /* 0 where it hung up without one */
    char text[32768];
} Response;

Client client_connect(const PhoneServer *server);
void client_close(Client *client);
/* False where the server has hung up. */
bool client_write(Client *client, const void *bytes, size_t size);
/* Reads and drops all until the server hangs up. False where it never does. */
bool client_is_hung_up_on(Client *client);

/* The response holds until the next. PORT in a request stands for the server's port. */
const Response *request(const PhoneServer *server, const char *text);
const Response *get(const PhoneServer *server, const char *folder, const char *name);
/* Asks for a WebSocket with these further headers, and returns the status. */
int client_upgrade(Client *client, const PhoneServer *server, const char *path,
                   const char *headers);

Client client_open(const PhoneServer *server, const char *code);
void client_hello(Client *client, const char *token);
/* Opens, says hello, and reads the welcome. It takes the arrival from the server. */
Client client_join(PhoneServer *server, const char *token);

bool client_send_part(Client *client, int opcode, const void *bytes, size_t size);
bool client_send(Client *client, const char *text);
bool client_point(Client *client, const char *phase, int id, double x, double time);

/* Each passes over pings, unless it is asked for one. The caller frees what it returns. */
cJSON *client_expect(Client *client, const char *type);
uint8_t *client_expect_frame(Client *client, size_t size);
/* These also close the client. */
void client_expect_bye(Client *client, const char *words);
void client_expect_close(Client *client, int status, const char *cause);

const char *text_in(const cJSON *message, const char *key);
double number_in(const cJSON *message, const char *key);
