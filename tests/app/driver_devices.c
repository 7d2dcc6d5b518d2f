#include "driver.h"

enum { TEST_VENDOR = 0x1209, TEST_PRODUCT = 0x0001 };

static SDL_Joystick *pads[DRIVER_PADS];

static long sent;

long events_sent(void)
{
    return sent;
}

static void count_and_deliver(void)
{
    sent++;
    deliver();
}

static void emit(SDL_Event event)
{
    SDL_PushEvent(&event);
    count_and_deliver();
}

/* Goes round SDL's queue, as sdl2-compat crashes on a pushed event that holds a text. */
static void emit_with_text(SDL_Event event)
{
    input_pump(&running_app()->input);
    input_translate(&running_app()->input, &event);
    count_and_deliver();
}

static SDL_FPoint across_window(Point point)
{
    Box area = running_app()->canvas.area;
    return (SDL_FPoint){point.x / area.width, point.y / area.height};
}

static SDL_Point in_pixels(Point point)
{
    SDL_Point size;
    SDL_GetWindowSize(running_app()->window, &size.x, &size.y);
    SDL_FPoint part = across_window(point);
    return (SDL_Point){(int)floorf(part.x * (float)size.x), (int)floorf(part.y * (float)size.y)};
}

void take_breath(void)
{
    Guard *guard = &running_app()->ui.guard;
    SDL_memset(guard->bursts, 0, sizeof guard->bursts);
}

void mouse_move(Point point)
{
    SDL_Point at = in_pixels(point);
    emit((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void mouse_button(Point point, Uint8 button, bool down)
{
    SDL_Point at = in_pixels(point);
    Uint32 type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
    emit((SDL_Event){.button = {.type = type, .button = button, .x = at.x, .y = at.y}});
}

void mouse_down(Point point)
{
    mouse_move(point);
    mouse_button(point, SDL_BUTTON_LEFT, true);
}

void mouse_up(Point point)
{
    mouse_button(point, SDL_BUTTON_LEFT, false);
}

void click_at(Point point)
{
    take_breath();
    mouse_down(point);
    mouse_up(point);
}

void right_click_at(Point point)
{
    mouse_move(point);
    mouse_button(point, SDL_BUTTON_RIGHT, true);
    mouse_button(point, SDL_BUTTON_RIGHT, false);
}

void click(const char *id)
{
    click_at(centre_of(id));
}

void own_mouse(int number, EventKind kind, Point point)
{
    EventQueue *queue = &running_app()->input.queue;
    SDL_FPoint at = across_window(point);
    queue->now = time_now();
    event_queue_push(queue, (Event){.kind = kind,
                                    .device = {DEVICE_MOUSE, number},
                                    .pointer = -number,
                                    .x = at.x,
                                    .y = at.y});
    count_and_deliver();
}

void finger(int number, Uint32 type, Point point)
{
    SDL_FPoint at = across_window(point);
    emit((SDL_Event){.tfinger = {.type = type, .fingerId = number, .x = at.x, .y = at.y}});
}

void tap_at(int number, Point point)
{
    take_breath();
    finger(number, SDL_FINGERDOWN, point);
    finger(number, SDL_FINGERUP, point);
}

void key_event(SDL_Scancode key, SDL_Keymod modifiers, bool down, bool repeat)
{
    SDL_Keysym symbol = {
        .scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = (Uint16)modifiers};
    emit((SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .repeat = repeat, .keysym = symbol}});
}

void key_down(SDL_Scancode key)
{
    key_event(key, KMOD_NONE, true, false);
}

void key_up(SDL_Scancode key)
{
    key_event(key, KMOD_NONE, false, false);
}

void press_with(SDL_Keymod modifiers, SDL_Scancode key)
{
    take_breath();
    key_event(key, modifiers, true, false);
    key_event(key, modifiers, false, false);
}

void press_key(SDL_Scancode key)
{
    press_with(KMOD_NONE, key);
}

/* One letter an event, as a keyboard sends them. */
void type_text(const char *text)
{
    while (*text != '\0') {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        size_t length = 0;
        do {
            event.text.text[length++] = *text++;
        } while ((*text & 0xC0) == 0x80);
        emit_with_text(event);
    }
}

void pad_plug(int pad)
{
    char name[] = {'P', 'a', 'd', ' ', (char)('0' + pad), '\0'};
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                           .vendor_id = TEST_VENDOR,
                                           .product_id = TEST_PRODUCT,
                                           .name = name};
    pads[pad - 1] = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    REQUIRE(pads[pad - 1]);
    count_and_deliver();
}

static void detach(int pad)
{
    SDL_JoystickID instance = SDL_JoystickInstanceID(pads[pad - 1]);
    SDL_JoystickClose(pads[pad - 1]);
    pads[pad - 1] = NULL;
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
            SDL_JoystickDetachVirtual(index);
        }
    }
}

void pad_unplug(int pad)
{
    detach(pad);
    count_and_deliver();
}

bool pad_is_plugged(int pad)
{
    return pads[pad - 1] != NULL;
}

void release_pads(void)
{
    for (int pad = 1; pad <= DRIVER_PADS; pad++) {
        if (pad_is_plugged(pad)) {
            detach(pad);
        }
    }
}

void pad_button(int pad, SDL_GameControllerButton button, bool down)
{
    SDL_JoystickSetVirtualButton(pads[pad - 1], button, down);
    count_and_deliver();
}

void press_pad(int pad, SDL_GameControllerButton button)
{
    take_breath();
    pad_button(pad, button, true);
    pad_button(pad, button, false);
}

void pad_lean(int pad, SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(pads[pad - 1], axis, value);
    count_and_deliver();
}

void device_button(Device device, Button button, bool down)
{
    static const SDL_GameControllerButton on_pad[BUTTON_COUNT] = {
        SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_UP,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A};
    if (device.kind == DEVICE_PAD) {
        pad_button(device.number, on_pad[button], down);
    } else {
        key_event(running_app()->input.keys.bound[device.number - 1][button], KMOD_NONE, down,
                  false);
    }
}

void press_button(Device device, Button button)
{
    take_breath();
    device_button(device, button, true);
    device_button(device, button, false);
}

void window_event(SDL_WindowEventID event)
{
    emit((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

void resize_window(int width, int height)
{
    SDL_SetWindowSize(running_app()->window, width, height);
    count_and_deliver();
    skip_time(FRAME_TIME);
}

void drop_file(const char *path)
{
    SDL_Event event = {.type = SDL_DROPFILE};
    REQUIRE(SDL_asprintf(&event.drop.file, "%s", path) >= 0);
    emit_with_text(event);
}
