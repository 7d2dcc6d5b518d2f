/* The input is a message from a phone's page. */
#include "fuzz.h"

#include "platform/phones/fair_time.h"
#include "platform/phones/message.h"

#include <parlour/match.h>

#include <string.h>
#include <utf8proc.h>

static bool is_within(SDL_Point size, int max)
{
    return size.x >= 1 && size.x <= max && size.y >= 1 && size.y <= max;
}

static void check_text(const char *text)
{
    REQUIRE(memchr(text, '\0', PHONE_TEXT_SIZE) != NULL);
    REQUIRE(utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0);
}

static void check_time(double time)
{
    FairTime fair = {0};
    fair_time_pong(&fair, fair_time_ping(&fair, 0), 0, 40);
    int lag = fair_time_lag(&fair, time, 100);
    REQUIRE(lag >= 0 && lag <= PARLOUR_MAX_LAG);
    fair_time_pong(&fair, fair_time_ping(&fair, 100), time, 140);
    REQUIRE(fair.link.round_trip == 40);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Message message;
    const char *problem = message_read((const char *)data, size, &message);
    if (problem) {
        REQUIRE(strlen(problem) > 0);
        return 0;
    }
    const PhoneEvent *event = &message.event;
    REQUIRE(event->kind != PHONE_LOST && event->visitor == 0);
    REQUIRE(message.kind != MESSAGE_EVENT || event->kind != PHONE_ARRIVED);
    if (message.kind == MESSAGE_HELLO || event->kind == PHONE_RESIZED) {
        REQUIRE(is_within(event->size, MAX_SCREEN_SIDE));
        REQUIRE(is_within(event->pixels, PHONE_MAX_PIXELS));
    }
    REQUIRE(event->pointer >= 0 && event->pointer < MAX_POINTERS);
    REQUIRE(event->x >= 0 && event->x <= 1 && event->y >= 0 && event->y <= 1);
    REQUIRE(message.token.text[TOKEN_LENGTH] == '\0');
    check_text(event->text);
    check_time(message.time);
    return 0;
}
