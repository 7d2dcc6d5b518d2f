/* A server on 127.0.0.1, and the game's side of it. */
#pragma once

#include "platform/phones/server.h"
#include "support/test.h"

/* How long to wait for what must come. Only a test that fails waits so long. */
enum { PATIENCE = 20000 };

#define STALE "Scan <b>again</b> & \"play\""
#define TOO_MANY "Too many guesses"
#define FULL "No room"
#define NO_WEBGL "No WebGL"
#define RECONNECTING "It's coming back"

PhoneServerOptions usual_options(void);
PhoneServer *open_server(void);
/* A well-formed code that is not the server's, and another for each number. */
const char *wrong_code(const PhoneServer *server, int number);

int wake_count(void);
/* Waits for the next event, which must be of this kind. */
PhoneEvent expect_event(PhoneServer *server, PhoneEventKind kind);
bool has_no_event(PhoneServer *server);

#define AWAIT(condition)                                              \
    for (uint64_t end = SDL_GetTicks64() + PATIENCE; !(condition);) { \
        if (SDL_GetTicks64() > end) {                                 \
            test_stop(#condition, __FILE__, __LINE__);                \
        }                                                             \
        SDL_Delay(1);                                                 \
    }
