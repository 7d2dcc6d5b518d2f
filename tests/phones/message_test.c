#include "platform/phones/message.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* Single quotes stand for double ones. */
static const char *read_quoted(const char *text, Message *message)
{
    char json[MAX_MESSAGE_SIZE];
    size_t length = SDL_strlcpy(json, text, sizeof json);
    for (char *quote; (quote = strchr(json, '\''));) {
        *quote = '"';
    }
    return message_read(json, length, message);
}

TEST(what_is_wrong_is_named)
{
    static const char *const cases[][2] = {
        {"", "not a JSON object"},
        {"[]", "not a JSON object"},
        {"{'type':'got'}x", "not a JSON object"},
        {"{'TYPE':'got'}", "bad type"},
        {"{'type':'menu'}", "bad type"},
        {"{'type':'hello','token':1}", "bad token"},
        {"{'type':'hello','token':'','webgl':1}", "bad webgl"},
        {"{'type':'size','width':0,'height':9,'scale':1}", "bad screen size"},
        {"{'type':'size','width':9,'height':1e999,'scale':1}", "bad screen size"},
        {"{'type':'size','width':9,'height':9,'scale':0}", "bad scale"},
        {"{'type':'pointer','phase':'hover'}", "bad phase"},
        {"{'type':'pointer','phase':'up','id':10}", "bad id"},
        {"{'type':'pointer','phase':'up','id':0.5}", "bad id"},
        {"{'type':'pointer','phase':'up','id':0,'x':null,'y':0}", "bad position"},
        {"{'type':'pointer','phase':'up','id':0,'x':0,'y':0,'time':1e300}", "bad time"},
        {"{'type':'pong','ping':-1,'time':0}", "bad ping"},
        {"{'type':'text','text':'\xC3(','done':true}", "bad text"},
        {"{'type':'text','text':'\xF0\x9F','done':true}", "bad text"},
        {"{'type':'text','text':''}", "bad done"},
    };
    for (size_t row = 0; row < SDL_arraysize(cases); row++) {
        Message message;
        CHECK_TEXT(read_quoted(cases[row][0], &message), cases[row][1]);
    }
}

TEST(pixels_follow_the_scale_within_limits)
{
    static const struct {
        double width, height, scale;
        SDL_Point pixels;
    } cases[] = {
        {400, 800, 1.5, {600, 1200}}, {400, 800, 3, {800, 1600}},  {1024, 1366, 2, {1949, 2600}},
        {8192, 1, 2, {2600, 1}},      {399.6, 800, 1, {400, 800}},
    };
    for (size_t row = 0; row < SDL_arraysize(cases); row++) {
        char text[128];
        snprintf(text, sizeof text, "{'type':'size','width':%g,'height':%g,'scale':%g}",
                 cases[row].width, cases[row].height, cases[row].scale);
        Message message;
        CHECK(read_quoted(text, &message) == NULL);
        CHECK_INT(message.event.pixels.x, cases[row].pixels.x);
        CHECK_INT(message.event.pixels.y, cases[row].pixels.y);
    }
}

TEST(a_finger_off_the_page_is_at_its_edge)
{
    Message message;
    CHECK(!read_quoted("{'type':'pointer','phase':'move','id':9,'x':-3,'y':1e99,'time':5.5}",
                       &message));
    CHECK(message.event.x == 0 && message.event.y == 1 && message.time == 5.5);
}

TEST(a_long_text_is_cut_between_characters)
{
    char text[MAX_MESSAGE_SIZE] = "{'type':'text','done':false,'text':'";
    for (int count = 0; count < PHONE_TEXT_SIZE; count++) {
        SDL_strlcat(text, "é", sizeof text);
    }
    SDL_strlcat(text, "'}", sizeof text);
    Message message;
    CHECK(read_quoted(text, &message) == NULL);
    CHECK_INT(strlen(message.event.text), PHONE_TEXT_SIZE - 2);
}
