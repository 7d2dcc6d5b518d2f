#include "platform/phones/talk.h"

#include "platform/phones/fair_time.h"
#include "platform/phones/message.h"
#include "platform/phones/packer.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_PINGS = 8,
    FIRST_PING_INTERVAL = 25, /* milliseconds */
    PING_INTERVAL = 250,
    MAX_PINGS_DUE = 20,
    /* A ping waits behind a big frame, so a page that is being sent one may be silent longer. */
    SLOW_BYTES_PER_MILLISECOND = 100,
    MAX_EXTRA_SILENCE = 3500,
};

static const Rate MESSAGES = {MAX_MESSAGES_PER_SECOND, LWS_US_PER_SEC / MAX_MESSAGES_PER_SECOND};

typedef enum { AWAITING_HELLO, PLAYING, LEAVING } Stage;

struct Talk {
    struct lws *wsi;
    Site *site;
    Stage stage;
    bool needs_token; /* its address has guessed too often to come in by the code */
    Line line;
    FairTime fair;

    char received[MAX_MESSAGE_SIZE];
    size_t received_length;
    Allowance allowance;
    lws_usec_t last_heard;

    char *reply; /* a welcome or a bye, which goes before all else */
    enum lws_close_status close_status;
    const char *close_cause;
    int pings_due; /* more than one where the page has stopped reading */
    Packer packer;
    int unanswered_frames;
    size_t unanswered_bytes; /* of the largest of those, as it was sent */
};

/* It hangs up only when it can next write, and reads on until then. To do so at once would leave
 * lws in the middle of a message, and reset the socket before the page has learnt why. */
static void leave(Talk *talk, enum lws_close_status status, const char *cause)
{
    talk->stage = LEAVING;
    talk->close_status = status;
    talk->close_cause = cause;
    visitors_leave(talk->site->visitors, &talk->line, talk->site->clock());
    lws_callback_on_writable(talk->wsi);
}

static void say_bye(Talk *talk, PhoneWords words)
{
    talk->reply = message_bye(talk->site->words[words]);
    leave(talk, LWS_CLOSE_STATUS_NORMAL, "");
}

Talk *talk_create(struct lws *wsi, Site *site, GateAnswer gate)
{
    Talk *talk = calloc(1, sizeof *talk);
    if (!talk) {
        return NULL;
    }
    talk->wsi = wsi;
    talk->site = site;
    talk->needs_token = gate != GATE_OPEN;
    if (gate == GATE_WRONG_CODE) {
        say_bye(talk, WORDS_STALE_CODE);
    }
    return talk;
}

void talk_destroy(Talk *talk)
{
    if (talk) {
        visitors_leave(talk->site->visitors, &talk->line, talk->site->clock());
        packer_clear(&talk->packer);
        free(talk->reply);
        free(talk);
    }
}

bool talk_is_welcome(const Talk *talk)
{
    return visitors_have_line(talk->site->visitors, &talk->line);
}

static bool is_silent(const Talk *talk)
{
    size_t extra = SDL_min(talk->unanswered_bytes / SLOW_BYTES_PER_MILLISECOND, MAX_EXTRA_SILENCE);
    return (lws_now_usecs() - talk->last_heard) / LWS_US_PER_MS >= MAX_SILENCE + (int64_t)extra;
}

static void ping_soon(Talk *talk)
{
    talk->pings_due++;
    lws_callback_on_writable(talk->wsi);
    bool is_early = talk->fair.ping_count < FIRST_PINGS && talk->pings_due == 1;
    int interval = is_early ? FIRST_PING_INTERVAL : PING_INTERVAL;
    lws_set_timer_usecs(talk->wsi, interval * LWS_US_PER_MS);
}

bool talk_tick(Talk *talk)
{
    if (is_silent(talk) || talk->pings_due == MAX_PINGS_DUE) {
        return false;
    }
    ping_soon(talk);
    return true;
}

static void welcome(Talk *talk, const Token *token)
{
    talk->reply = message_welcome(token, talk->site->words[WORDS_RECONNECTING]);
    if (talk->reply) {
        talk->stage = PLAYING;
        ping_soon(talk);
    } else {
        leave(talk, LWS_CLOSE_STATUS_UNEXPECTED_CONDITION, "out of memory");
    }
}

static void greet(Talk *talk, Message *hello)
{
    Visitors *visitors = talk->site->visitors;
    if (talk->needs_token && !visitors_know(visitors, &hello->token)) {
        say_bye(talk, WORDS_TOO_MANY_GUESSES);
        return;
    }
    if (!hello->has_webgl) {
        say_bye(talk, WORDS_NO_WEBGL);
        return;
    }
    switch (visitors_admit(visitors, &talk->line, &hello->token, hello->event)) {
    case ADMITTED:
        welcome(talk, &hello->token);
        break;
    case ADMISSION_FULL:
        say_bye(talk, WORDS_FULL);
        break;
    case ADMISSION_FAILED:
        leave(talk, LWS_CLOSE_STATUS_UNEXPECTED_CONDITION, "the game is busy");
        break;
    }
}

static void report(Talk *talk, Message *message)
{
    PhoneEvent *event = &message->event;
    if (event->kind != PHONE_RESIZED && event->kind != PHONE_TYPED) {
        event->lag = fair_time_lag(&talk->fair, message->time, event->time);
    }
    if (!visitors_report(talk->site->visitors, &talk->line, *event)) {
        leave(talk, LWS_CLOSE_STATUS_POLICY_VIOLATION, "too many events");
    }
}

/* Only a frame that has been written counts, or a page could ask for more without reading. */
static void acknowledge(Talk *talk)
{
    if (talk->unanswered_frames == 0) {
        return;
    }
    if (--talk->unanswered_frames == 0) {
        talk->unanswered_bytes = 0;
    }
    visitors_acknowledge(talk->site->visitors, &talk->line);
}

static void act_on(Talk *talk, Message *message)
{
    int64_t now = talk->site->clock();
    message->event.time = now;
    switch (message->kind) {
    case MESSAGE_HELLO:
        greet(talk, message);
        break;
    case MESSAGE_EVENT:
        report(talk, message);
        break;
    case MESSAGE_PONG:
        fair_time_pong(&talk->fair, message->ping, message->time, now);
        visitors_set_link(talk->site->visitors, &talk->line, talk->fair.link);
        break;
    case MESSAGE_GOT:
        acknowledge(talk);
        break;
    }
}

static void read_message(Talk *talk)
{
    Message message;
    const char *problem = message_read(talk->received, talk->received_length, &message);
    talk->received_length = 0;
    if (problem) {
        leave(talk, LWS_CLOSE_STATUS_INVALID_PAYLOAD, problem);
    } else if ((message.kind == MESSAGE_HELLO) != (talk->stage == AWAITING_HELLO)) {
        leave(talk, LWS_CLOSE_STATUS_POLICY_VIOLATION, "hello comes first, and once");
    } else {
        act_on(talk, &message);
    }
}

void talk_receive(Talk *talk, const char *part, size_t length)
{
    if (talk->stage == LEAVING) {
        return;
    }
    lws_usec_t now = lws_now_usecs();
    size_t room = MAX_MESSAGE_SIZE - talk->received_length;
    size_t to_come = lws_remaining_packet_payload(talk->wsi);
    if (allowance_is_spent(talk->allowance, MESSAGES, now)) {
        leave(talk, LWS_CLOSE_STATUS_POLICY_VIOLATION, "too many messages");
        return;
    }
    if (lws_frame_is_binary(talk->wsi)) {
        leave(talk, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE, "not text");
        return;
    }
    if (length > room || to_come > room - length) {
        leave(talk, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, "message too long");
        return;
    }
    allowance_spend(&talk->allowance, MESSAGES, now);
    if (length > 0) {
        memcpy(talk->received + talk->received_length, part, length);
        talk->received_length += length;
    }
    if (to_come == 0 && lws_is_final_fragment(talk->wsi)) {
        talk->last_heard = now;
        read_message(talk);
    }
}

/* What the system does not take at once, lws keeps, and it is not writable again until that has
 * gone. So it never holds more than one message. */
static bool write_message(Talk *talk, uint8_t *bytes, size_t size, enum lws_write_protocol kind)
{
    lws_callback_on_writable(talk->wsi);
    return lws_write(talk->wsi, bytes, size, kind) >= 0;
}

/* Takes the text, which is NULL when out of memory. */
static bool write_text(Talk *talk, char *text)
{
    size_t length = text ? strlen(text) : 0;
    uint8_t *block = text ? malloc(LWS_PRE + length + 1) : NULL;
    bool is_written = false;
    if (block) {
        memcpy(block + LWS_PRE, text, length + 1);
        is_written = write_message(talk, block + LWS_PRE, length, LWS_WRITE_TEXT);
    }
    free(block);
    free(text);
    return is_written;
}

static bool pack_and_write(Talk *talk)
{
    Frame packed;
    Packing packing = packer_step(&talk->packer, &packed);
    if (packing != PACKING_DONE) {
        lws_callback_on_writable(talk->wsi);
        return packing == PACKING_GOES_ON;
    }
    talk->unanswered_frames++;
    talk->unanswered_bytes = SDL_max(talk->unanswered_bytes, packed.size);
    bool is_written = write_message(talk, packed.bytes, packed.size, LWS_WRITE_BINARY);
    packer_clear(&talk->packer);
    return is_written;
}

static bool run_errand(Talk *talk)
{
    Errand errand = visitors_next_errand(talk->site->visitors, &talk->line);
    if (errand.is_last) {
        leave(talk, LWS_CLOSE_STATUS_NORMAL, "");
    }
    if (errand.text) {
        return write_text(talk, errand.text);
    }
    if (errand.frame.bytes) {
        return packer_start(&talk->packer, errand.frame, LWS_PRE) && pack_and_write(talk);
    }
    return true;
}

bool talk_write(Talk *talk)
{
    if (talk->reply) {
        char *text = talk->reply;
        talk->reply = NULL;
        return write_text(talk, text);
    }
    if (talk->stage == AWAITING_HELLO) {
        return true;
    }
    if (talk->stage == LEAVING) {
        lws_close_reason(talk->wsi, talk->close_status, (unsigned char *)talk->close_cause,
                         strlen(talk->close_cause));
        return false;
    }
    if (talk->pings_due > 0) {
        talk->pings_due = 0;
        return write_text(talk, message_ping(fair_time_ping(&talk->fair, talk->site->clock())));
    }
    return packer_is_busy(&talk->packer) ? pack_and_write(talk) : run_errand(talk);
}
