#include "platform/phones/message.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>
#include <utf8proc.h>

/* Some 300 years. Up to here a double still holds small fractions of a millisecond. */
static const double MAX_TIME = 1e13;

static const char *text_of(const cJSON *object, const char *key)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, key));
}

static bool read_number(const cJSON *object, const char *key, double min, double max,
                        double *number)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    *number = cJSON_IsNumber(item) ? item->valuedouble : NAN;
    return *number >= min && *number <= max;
}

static bool read_whole(const cJSON *object, const char *key, uint32_t max, uint32_t *whole)
{
    double number;
    if (!read_number(object, key, 0, max, &number) || number != floor(number)) {
        return false;
    }
    *whole = (uint32_t)number;
    return true;
}

static bool read_flag(const cJSON *object, const char *key, bool *flag)
{
    const cJSON *item = cJSON_GetObjectItemCaseSensitive(object, key);
    *flag = cJSON_IsTrue(item);
    return cJSON_IsBool(item);
}

static const char *read_time(const cJSON *object, Message *message)
{
    return read_number(object, "time", -MAX_TIME, MAX_TIME, &message->time) ? NULL : "bad time";
}

static int scaled(int side, double scale)
{
    return (int)fmax(1, round(side * scale));
}

static const char *read_screen(const cJSON *object, PhoneEvent *event)
{
    double width;
    double height;
    double scale;
    if (!read_number(object, "width", 1, MAX_SCREEN_SIDE, &width) ||
        !read_number(object, "height", 1, MAX_SCREEN_SIDE, &height)) {
        return "bad screen size";
    }
    if (!read_number(object, "scale", 0, HUGE_VAL, &scale) || scale == 0) {
        return "bad scale";
    }
    SDL_Point size = {(int)lround(width), (int)lround(height)};
    scale = fmin(fmin(scale, MAX_SCREEN_SCALE), PHONE_MAX_PIXELS / fmax(size.x, size.y));
    event->size = size;
    event->pixels = (SDL_Point){scaled(size.x, scale), scaled(size.y, scale)};
    return NULL;
}

static const char *read_hello(const cJSON *object, Message *message)
{
    const char *token = text_of(object, "token");
    if (!token) {
        return "bad token";
    }
    if (strlen(token) == TOKEN_LENGTH) {
        memcpy(message->token.text, token, TOKEN_LENGTH);
    }
    if (!read_flag(object, "webgl", &message->has_webgl)) {
        return "bad webgl";
    }
    message->event.kind = PHONE_ARRIVED;
    return read_screen(object, &message->event);
}

static const char *read_size(const cJSON *object, Message *message)
{
    message->event.kind = PHONE_RESIZED;
    return read_screen(object, &message->event);
}

static bool read_phase(const cJSON *object, PhoneEventKind *kind)
{
    static const struct {
        const char *name;
        PhoneEventKind kind;
    } phases[] = {
        {"down", PHONE_PRESS},
        {"move", PHONE_MOVE},
        {"up", PHONE_RELEASE},
        {"cancel", PHONE_CANCEL},
    };
    const char *name = text_of(object, "phase");
    for (size_t row = 0; name && row < SDL_arraysize(phases); row++) {
        if (strcmp(name, phases[row].name) == 0) {
            *kind = phases[row].kind;
            return true;
        }
    }
    return false;
}

static const char *read_pointer(const cJSON *object, Message *message)
{
    PhoneEvent *event = &message->event;
    if (!read_phase(object, &event->kind)) {
        return "bad phase";
    }
    uint32_t id;
    if (!read_whole(object, "id", MAX_POINTERS - 1, &id)) {
        return "bad id";
    }
    double x;
    double y;
    if (!read_number(object, "x", -HUGE_VAL, HUGE_VAL, &x) ||
        !read_number(object, "y", -HUGE_VAL, HUGE_VAL, &y)) {
        return "bad position";
    }
    event->pointer = (int)id;
    /* A drag may leave the page. */
    event->x = (float)SDL_clamp(x, 0, 1);
    event->y = (float)SDL_clamp(y, 0, 1);
    return read_time(object, message);
}

static const char *read_pong(const cJSON *object, Message *message)
{
    if (!read_whole(object, "ping", UINT32_MAX, &message->ping)) {
        return "bad ping";
    }
    return read_time(object, message);
}

/* Keeps as many whole characters as fit. */
static bool copy_utf8(const char *text, char copy[PHONE_TEXT_SIZE])
{
    size_t length = 0;
    while (text[length] != '\0') {
        utf8proc_int32_t character;
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)text + length, -1, &character);
        if (size < 0) {
            return false;
        }
        if (length + (size_t)size >= PHONE_TEXT_SIZE) {
            break;
        }
        length += (size_t)size;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
    return true;
}

static const char *read_text(const cJSON *object, Message *message)
{
    const char *text = text_of(object, "text");
    if (!text || !copy_utf8(text, message->event.text)) {
        return "bad text";
    }
    message->event.kind = PHONE_TYPED;
    return read_flag(object, "done", &message->event.is_done) ? NULL : "bad done";
}

static const char *read_object(const cJSON *object, Message *message)
{
    static const struct {
        const char *name;
        MessageKind kind;
        const char *(*read_fields)(const cJSON *object, Message *message);
    } types[] = {
        {"pointer", MESSAGE_EVENT, read_pointer}, {"got", MESSAGE_GOT, NULL},
        {"pong", MESSAGE_PONG, read_pong},        {"text", MESSAGE_EVENT, read_text},
        {"size", MESSAGE_EVENT, read_size},       {"hello", MESSAGE_HELLO, read_hello},
    };
    const char *name = text_of(object, "type");
    for (size_t row = 0; name && row < SDL_arraysize(types); row++) {
        if (strcmp(name, types[row].name) == 0) {
            message->kind = types[row].kind;
            return types[row].read_fields ? types[row].read_fields(object, message) : NULL;
        }
    }
    return "bad type";
}

const char *message_read(const char *text, size_t length, Message *message)
{
    *message = (Message){0};
    if (length > MAX_MESSAGE_SIZE) {
        return "message too long";
    }
    /* Some versions of cJSON read past the end of a text that has no NUL. */
    char ended[MAX_MESSAGE_SIZE + 1];
    memcpy(ended, text, length);
    ended[length] = '\0';
    cJSON *object = cJSON_ParseWithOpts(ended, NULL, true);
    const char *problem =
        cJSON_IsObject(object) ? read_object(object, message) : "not a JSON object";
    cJSON_Delete(object);
    return problem;
}

static bool add_text(cJSON *object, const char *key, const char *text)
{
    return cJSON_AddStringToObject(object, key, text ? text : "") != NULL;
}

static bool add_number(cJSON *object, const char *key, double number)
{
    return cJSON_AddNumberToObject(object, key, number) != NULL;
}

static char *finish(cJSON *object, bool is_whole)
{
    char *text = is_whole ? cJSON_PrintUnformatted(object) : NULL;
    cJSON_Delete(object);
    return text;
}

char *message_welcome(const Token *token, const char *reconnecting)
{
    cJSON *object = cJSON_CreateObject();
    return finish(object, add_text(object, "type", "welcome") &&
                              add_text(object, "token", token->text) &&
                              add_text(object, "reconnecting", reconnecting));
}

char *message_ping(uint32_t ping)
{
    cJSON *object = cJSON_CreateObject();
    return finish(object, add_text(object, "type", "ping") && add_number(object, "ping", ping));
}

char *message_field(PhoneField field)
{
    SDL_Rect box = SDL_RectEmpty(&field.box) ? (SDL_Rect){0} : field.box;
    cJSON *object = cJSON_CreateObject();
    return finish(object,
                  add_text(object, "type", "field") && add_number(object, "x", box.x) &&
                      add_number(object, "y", box.y) && add_number(object, "width", box.w) &&
                      add_number(object, "height", box.h) && add_text(object, "text", field.text) &&
                      add_text(object, "placeholder", field.placeholder) &&
                      add_number(object, "max", field.max_length));
}

char *message_bye(const char *words)
{
    cJSON *object = cJSON_CreateObject();
    return finish(object, add_text(object, "type", "bye") && add_text(object, "words", words));
}
