#include "fake_phones.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FAKES = 16 };

struct PhoneServer {
    bool is_open;
    bool has_event;
    PhoneEvent event;
    FakePhone phones[MAX_FAKES];
};

static PhoneServer fake;
static bool refuses;

/* ---- The server's functions, which keep the real ones from being linked ---- */

PhoneServer *phone_server_open(const PhoneServerOptions *options)
{
    (void)options;
    fake = (PhoneServer){.is_open = !refuses};
    if (refuses) {
        SDL_SetError("the port is taken");
    }
    refuses = false;
    return fake.is_open ? &fake : NULL;
}

void phone_server_close(PhoneServer *server)
{
    (void)server;
    fake.is_open = false;
}

int phone_server_port(const PhoneServer *server)
{
    (void)server;
    return PHONE_USUAL_PORT;
}

const char *phone_server_code(const PhoneServer *server)
{
    (void)server;
    return "WM4WM4";
}

bool phone_server_take(PhoneServer *server, PhoneEvent *event)
{
    bool has_event = server->has_event;
    *event = server->event;
    server->has_event = false;
    return has_event;
}

bool phone_server_is_ready(PhoneServer *server, uint32_t visitor)
{
    return server->phones[visitor].is_connected && !server->phones[visitor].is_stalled;
}

void phone_server_send(PhoneServer *server, uint32_t visitor, uint8_t *frame, size_t size)
{
    CHECK(size > 0 && phone_server_is_ready(server, visitor));
    server->phones[visitor].frames++;
    free(frame);
}

void phone_server_show_field(PhoneServer *server, uint32_t visitor, PhoneField field)
{
    server->phones[visitor].has_field = field.box.w > 0;
}

PhoneLink phone_server_link(PhoneServer *server, uint32_t visitor)
{
    return (PhoneLink){.is_poor = server->phones[visitor].is_slow};
}

void phone_server_dismiss(PhoneServer *server, uint32_t visitor, const char *words)
{
    server->phones[visitor].is_connected = false;
    SDL_strlcpy(server->phones[visitor].farewell, words ? words : "", PHONE_WORDS_SIZE);
}

/* ---- For the tests ---- */

bool fake_server_is_open(void)
{
    return fake.is_open;
}

void fake_server_refuse(void)
{
    refuses = true;
}

FakePhone *fake_phone(int visitor)
{
    return &fake.phones[visitor];
}

static void send(int visitor, PhoneEvent event)
{
    REQUIRE(fake.is_open);
    fake.event = event;
    fake.event.visitor = (uint32_t)visitor;
    fake.event.time = time_now();
    fake.has_event = true;
    deliver();
    deliver(); /* for what it has put in the window's queue */
}

static void let_all_draw(void)
{
    for (int frame = 0; frame < 3; frame++) {
        skip_time(PHONE_FRAME_TIME);
    }
}

void phone_arrive(int visitor, SDL_Point size)
{
    fake.phones[visitor].is_connected = true;
    send(visitor, (PhoneEvent){PHONE_ARRIVED, .size = size, .pixels = size});
    let_all_draw();
}

void phone_leave(int visitor)
{
    fake.phones[visitor].is_connected = false;
    send(visitor, (PhoneEvent){.kind = PHONE_LOST});
    let_all_draw();
}

void phone_type(int visitor, const char *text)
{
    PhoneEvent event = {.kind = PHONE_TYPED};
    SDL_strlcpy(event.text, text, sizeof event.text);
    send(visitor, event);
}

void phone_touch(int visitor, PhoneEventKind kind, Point point, int lag)
{
    Box area = phone_of(visitor)->canvas.area;
    send(visitor,
         (PhoneEvent){kind, .lag = lag, .x = point.x / area.width, .y = point.y / area.height});
}

void phone_tap(int visitor, const char *id)
{
    skip_time(500); /* so that it is not the second of a double tap */
    let_all_draw();
    const Node *target = phone_node(visitor, id);
    if (!target) {
        test_stop(text_of("phone %d has no \"%s\"", visitor, id), __FILE__, __LINE__);
    }
    Point point = box_centre(target->box);
    phone_touch(visitor, PHONE_PRESS, point, 0);
    phone_touch(visitor, PHONE_RELEASE, point, 0);
    let_all_draw();
}

Phone *phone_of(int visitor)
{
    for (int i = 0; i < MAX_PHONES; i++) {
        Phone *phone = running_app()->phones.items[i];
        if (phone && phone->visitor == (uint32_t)visitor) {
            return phone;
        }
    }
    return NULL;
}

const Node *phone_node(int visitor, const char *id)
{
    return phone_of(visitor) ? ui_find(&phone_of(visitor)->ui, id) : NULL;
}

bool phone_is(int visitor, const char *id, const char *value)
{
    const Node *found = phone_node(visitor, id);
    return found && strcmp(found->value, value) == 0;
}

bool phone_shows(int visitor, const char *text)
{
    const Ui *ui = &phone_of(visitor)->ui;
    bool shows = false;
    for (const Node *each = ui->nodes; each < ui->nodes + ui->node_count; each++) {
        shows |= strstr(each->label, text) || strstr(each->value, text);
    }
    return shows;
}
