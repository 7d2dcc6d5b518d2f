#include "platform/input/pads.h"

#include "base/hash.h"

/* A stick must come well back before it can press again, or a trembling thumb would press twice. */
enum { STICK_PRESS = 20000, STICK_RELEASE = 12000, RUMBLE_TIME = 300 };

/* The triggers count as two more of SDL's buttons. */
enum { LEFT_TRIGGER = SDL_CONTROLLER_BUTTON_MAX, RIGHT_TRIGGER, PAD_BUTTONS };
_Static_assert(PAD_BUTTONS <= 32, "a pad has a bit for each");

void pads_start(Pads *pads)
{
    /* Left to itself, SDL would poll the pads every millisecond even on a still screen. */
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    /* SDL's own rule would leave buttons held when the focus goes. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* On Windows, Xbox pads would otherwise report only when the main thread pumps. */
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1");
    pads->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void pads_stop(Pads *pads)
{
    pads_watch(pads, false);
    for (int i = 0; i < MAX_PADS; i++) {
        SDL_GameControllerClose(pads->pads[i].controller);
    }
    if (pads->started) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

void pads_update(const Pads *pads)
{
    if (pads->started) {
        SDL_GameControllerUpdate();
    }
}

static int keep_reading(void *context)
{
    const Pads *pads = context;
    while (pads->watching) {
        pads_update(pads);
        SDL_Delay(1); /* a true millisecond on Windows too, unlike a wait for events */
    }
    return 0;
}

bool pads_watch(Pads *pads, bool watching)
{
    pads->watching = watching;
    if (watching && !pads->watcher) {
        pads->watcher = SDL_CreateThread(keep_reading, "pads", pads);
    } else if (!watching && pads->watcher) {
        SDL_WaitThread(pads->watcher, NULL);
        pads->watcher = NULL;
    }
    return pads->watcher != NULL;
}

bool pads_has(const Pads *pads, int number)
{
    return pads->pads[number - 1].controller != NULL;
}

bool pads_any(const Pads *pads)
{
    bool any = false;
    for (int number = 1; number <= MAX_PADS; number++) {
        any |= pads_has(pads, number);
    }
    return any;
}

void pads_rumble(const Pads *pads, int number)
{
    if (pads_has(pads, number)) {
        SDL_GameControllerRumble(pads->pads[number - 1].controller, 0xB000, 0x6000, RUMBLE_TIME);
    }
}

static uint64_t identify(SDL_GameController *controller)
{
    char model[64];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), model,
                              sizeof model);
    const char *serial = SDL_GameControllerGetSerial(controller);
    return hash_text(hash_text(HASH_START, model), serial ? serial : "");
}

/* Its own old number if that is free, or else the lowest, so that any pad can stand in for one
 * that has gone. */
static Pad *choose_number(Pads *pads, uint64_t identity)
{
    Pad *lowest = NULL;
    for (Pad *pad = pads->pads; pad < pads->pads + MAX_PADS; pad++) {
        if (!pad->controller && pad->identity == identity) {
            return pad;
        }
        lowest = lowest || pad->controller ? lowest : pad;
    }
    return lowest;
}

static Pad *find(Pads *pads, SDL_JoystickID instance)
{
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(instance);
    for (Pad *pad = pads->pads; controller && pad < pads->pads + MAX_PADS; pad++) {
        if (pad->controller == controller) {
            return pad;
        }
    }
    return NULL;
}

static Device device_of(const Pads *pads, const Pad *pad)
{
    return (Device){DEVICE_PAD, (int)(pad - pads->pads) + 1};
}

static void plug_in(Pads *pads, int index, EventQueue *queue)
{
    if (find(pads, SDL_JoystickGetDeviceInstanceID(index))) {
        return;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(index);
    Pad *pad = controller ? choose_number(pads, identify(controller)) : NULL;
    if (!pad) {
        SDL_GameControllerClose(controller);
        return;
    }
    *pad = (Pad){.controller = controller, .identity = identify(controller)};
    event_queue_push(queue, (Event){.kind = EVENT_PLUGGED, .device = device_of(pads, pad)});
}

static void push_button(Pads *pads, Pad *pad, int which, bool down, EventQueue *queue)
{
    static const struct {
        Button button; /* BUTTON_COUNT for none of the five */
        Intent intent;
    } meanings[PAD_BUTTONS] = {
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {BUTTON_LEFT, INTENT_LEFT},
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = {BUTTON_UP, INTENT_UP},
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {BUTTON_DOWN, INTENT_DOWN},
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {BUTTON_RIGHT, INTENT_RIGHT},
        [SDL_CONTROLLER_BUTTON_A] = {BUTTON_ACTION, INTENT_ACCEPT},
        [SDL_CONTROLLER_BUTTON_B] = {BUTTON_COUNT, INTENT_BACK},
        [SDL_CONTROLLER_BUTTON_X] = {BUTTON_COUNT, INTENT_UNDO},
        [SDL_CONTROLLER_BUTTON_Y] = {BUTTON_COUNT, INTENT_HINT},
        [SDL_CONTROLLER_BUTTON_START] = {BUTTON_COUNT, INTENT_PAUSE},
        [SDL_CONTROLLER_BUTTON_BACK] = {BUTTON_COUNT, INTENT_RULES},
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {BUTTON_COUNT, INTENT_PREVIOUS_CONTROL},
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {BUTTON_COUNT, INTENT_NEXT_CONTROL},
        [LEFT_TRIGGER] = {BUTTON_COUNT, INTENT_ZOOM_OUT},
        [RIGHT_TRIGGER] = {BUTTON_COUNT, INTENT_ZOOM_IN},
    };
    if (meanings[which].intent == INTENT_NONE) {
        return;
    }
    uint32_t bit = 1U << which;
    if (down ? !pads->ignored : (pad->held & bit) != 0) {
        pad->held = down ? pad->held | bit : pad->held & ~bit;
        event_queue_push(queue, (Event){.kind = down ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP,
                                        .device = device_of(pads, pad),
                                        .button = meanings[which].button,
                                        .intent = meanings[which].intent});
    }
}

void pads_ignore(Pads *pads, bool ignored, EventQueue *queue)
{
    pads->ignored = ignored;
    for (Pad *pad = pads->pads; ignored && pad < pads->pads + MAX_PADS; pad++) {
        for (int which = 0; pad->controller && which < PAD_BUTTONS; which++) {
            push_button(pads, pad, which, false, queue);
        }
    }
}

/* The left stick works as the d-pad. One axis leads, so that a diagonal is not two presses. */
static void lean_stick(Pads *pads, Pad *pad, const SDL_ControllerAxisEvent *axis, EventQueue *queue)
{
    static const int buttons[2][2] = {
        {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    };
    int *lean = &pad->stick[axis->axis];
    if (*lean != 0 && *lean * axis->value < STICK_RELEASE) {
        push_button(pads, pad, buttons[axis->axis][*lean > 0], false, queue);
        *lean = 0;
    }
    if (pad->stick[0] == 0 && pad->stick[1] == 0 && SDL_abs(axis->value) > STICK_PRESS) {
        *lean = axis->value > 0 ? 1 : -1;
        push_button(pads, pad, buttons[axis->axis][*lean > 0], true, queue);
    }
}

static void pull_trigger(Pads *pads, Pad *pad, const SDL_ControllerAxisEvent *axis,
                         EventQueue *queue)
{
    int which = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? LEFT_TRIGGER : RIGHT_TRIGGER;
    bool is_down = pad->held >> which & 1;
    if (is_down ? axis->value < STICK_RELEASE : axis->value > STICK_PRESS) {
        push_button(pads, pad, which, !is_down, queue);
    }
}

void pads_translate(Pads *pads, const SDL_Event *event, EventQueue *queue)
{
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(pads, event->cdevice.which, queue);
        return;
    }
    Pad *pad = find(pads, event->cdevice.which); /* every pad event has this at the same place */
    if (!pad) {
        return;
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pad->controller);
        pad->controller = NULL;
        event_queue_push(queue, (Event){.kind = EVENT_UNPLUGGED, .device = device_of(pads, pad)});
    } else if (event->type != SDL_CONTROLLERAXISMOTION) {
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            push_button(pads, pad, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN,
                        queue);
        }
    } else if (event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        lean_stick(pads, pad, &event->caxis, queue);
    } else if (event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        pull_trigger(pads, pad, &event->caxis, queue);
    }
}
