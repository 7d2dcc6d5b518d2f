/* Windows times its messages in steps of 16 ms, so each takes the time of its Raw Input instead.
 * That of the mice is heard by `Mice`, which is open whenever the pointer is over the window. */
#include "platform/messages/messages.h"

#include "platform/mice/raw_input.h"

#include <SDL_syswm.h>

#include <stdlib.h>

enum { MAX_TICK = 16 }; /* of the clock that messages are timed by */

struct Messages {
    RawInput *keyboard;
};

Messages *messages_open(SDL_Window *window)
{
    SDL_SysWMinfo native;
    SDL_VERSION(&native.version);
    if (!SDL_GetWindowWMInfo(window, &native) || native.subsystem != SDL_SYSWM_WINDOWS) {
        return NULL;
    }
    Messages *messages = calloc(1, sizeof *messages);
    if (messages) {
        messages->keyboard = raw_input_open(RAW_KEYBOARD, NULL, NULL);
    }
    return messages;
}

void messages_close(Messages *messages)
{
    if (messages) {
        raw_input_close(messages->keyboard);
        free(messages);
    }
}

/* Raw Input that is older than its message is of an earlier press: this one's is still to come. */
static int checked(int age)
{
    DWORD coarse_age = GetTickCount() - (DWORD)GetMessageTime();
    return age >= 0 && (DWORD)age <= coarse_age + MAX_TICK ? age : 0;
}

static Message of_key(LPARAM details, bool down)
{
    WORD flags = HIWORD(details);
    int age = raw_input_key_age(LOBYTE(flags), flags & KF_EXTENDED, down);
    return (Message){.kind = MESSAGE_KEY, .age = checked(age)};
}

static Message of_button(int button, bool down)
{
    return (Message){.kind = MESSAGE_BUTTON, .age = checked(raw_input_button_age(button, down))};
}

bool messages_read(Messages *messages, const SDL_SysWMmsg *native, Message *message)
{
    (void)messages;
    UINT type = native->msg.win.msg;
    switch (type) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
    case WM_KEYUP:
    case WM_SYSKEYUP:
        *message = of_key(native->msg.win.lParam, type == WM_KEYDOWN || type == WM_SYSKEYDOWN);
        return true;
    case WM_LBUTTONDOWN:
    case WM_LBUTTONUP:
        *message = of_button(SDL_BUTTON_LEFT, type == WM_LBUTTONDOWN);
        return true;
    case WM_RBUTTONDOWN:
    case WM_RBUTTONUP:
        *message = of_button(SDL_BUTTON_RIGHT, type == WM_RBUTTONDOWN);
        return true;
    default:
        return false;
    }
}
