#include "platform/input/keys.h"

#include <string.h>

enum { LAST_LATIN = 0x24F }; /* the end of Unicode's Latin Extended-B */

void keys_reset(Keys *keys)
{
    static const SDL_Scancode usual[KEY_CLUSTERS][BUTTON_COUNT] = {
        {SDL_SCANCODE_A, SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_F},
        {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
         SDL_SCANCODE_RETURN},
        {SDL_SCANCODE_J, SDL_SCANCODE_I, SDL_SCANCODE_K, SDL_SCANCODE_L, SDL_SCANCODE_SEMICOLON},
        {SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_5, SDL_SCANCODE_KP_6,
         SDL_SCANCODE_KP_PLUS},
        {SDL_SCANCODE_V, SDL_SCANCODE_G, SDL_SCANCODE_B, SDL_SCANCODE_N, SDL_SCANCODE_M},
    };
    memcpy(keys->bound, usual, sizeof usual);
}

static bool can_be_bound(SDL_Scancode key)
{
    static const SDL_Keycode reserved[] = {
        SDLK_ESCAPE, SDLK_TAB,  SDLK_F1,   SDLK_F11,  SDLK_LCTRL,
        SDLK_RCTRL,  SDLK_LGUI, SDLK_RGUI, SDLK_LALT, SDLK_RALT,
    };
    for (size_t i = 0; i < SDL_arraysize(reserved); i++) {
        if (SDL_GetKeyFromScancode(key) == reserved[i]) {
            return false;
        }
    }
    /* A comma could not be listed in the UI tree, where commas part a seat's keys. */
    const char *name = SDL_GetScancodeName(key);
    return name[0] != '\0' && !strchr(name, ',');
}

bool keys_bind(Keys *keys, int cluster, Button button, SDL_Scancode key)
{
    if (!can_be_bound(key)) {
        return false;
    }
    SDL_Scancode *place = &keys->bound[cluster - 1][button];
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        SDL_Scancode *other = &keys->bound[i / BUTTON_COUNT][i % BUTTON_COUNT];
        if (*other == key) {
            *other = *place;
        }
    }
    *place = key;
    return true;
}

const char *keys_label(SDL_Scancode key)
{
    static const char keypad[] = "Keypad ";
    static const struct {
        SDL_Scancode key;
        const char *label;
    } symbols[] = {
        {SDL_SCANCODE_LEFT, "←"},   {SDL_SCANCODE_UP, "↑"},     {SDL_SCANCODE_DOWN, "↓"},
        {SDL_SCANCODE_RIGHT, "→"},  {SDL_SCANCODE_RETURN, "⏎"}, {SDL_SCANCODE_KP_ENTER, "⏎"},
        {SDL_SCANCODE_LSHIFT, "⇧"}, {SDL_SCANCODE_RSHIFT, "⇧"}, {SDL_SCANCODE_BACKSPACE, "⌫"},
    };
    for (size_t i = 0; i < SDL_arraysize(symbols); i++) {
        if (symbols[i].key == key) {
            return symbols[i].label;
        }
    }
    const char *name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    if (name[0] == '\0') { /* a dead key */
        name = SDL_GetScancodeName(key);
    }
    return strncmp(name, keypad, strlen(keypad)) == 0 ? name + strlen(keypad) : name;
}

/* In a shortcut, a letter of another script stands for the American letter in its place. */
static SDL_Keycode latin_of(SDL_Keysym key)
{
    bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return is_letter && key.sym > LAST_LATIN ? SDLK_a + (int)(key.scancode - SDL_SCANCODE_A)
                                             : key.sym;
}

static Intent shortcut_of(SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_z:
        return key.mod & KMOD_SHIFT ? INTENT_REDO : INTENT_UNDO;
    case SDLK_y:
        return INTENT_REDO;
    case SDLK_h:
        return INTENT_HINT;
    default:
        return INTENT_NONE;
    }
}

static Intent intent_of(SDL_Keysym key)
{
    switch (key.sym) {
    case SDLK_LEFT:
        return INTENT_LEFT;
    case SDLK_UP:
        return INTENT_UP;
    case SDLK_DOWN:
        return INTENT_DOWN;
    case SDLK_RIGHT:
        return INTENT_RIGHT;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE:
        return INTENT_ACCEPT;
    case SDLK_TAB:
        return key.mod & KMOD_SHIFT ? INTENT_PREVIOUS_CONTROL : INTENT_NEXT_CONTROL;
    case SDLK_ESCAPE:
        return INTENT_BACK;
    case SDLK_F1:
        return INTENT_RULES;
    case SDLK_F11:
        return INTENT_FULLSCREEN;
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_PAGEUP:
        return INTENT_ZOOM_IN;
    case SDLK_MINUS:
    case SDLK_PAGEDOWN:
        return INTENT_ZOOM_OUT;
    default:
        return INTENT_NONE;
    }
}

void keys_translate(Keys *keys, const SDL_KeyboardEvent *key, EventQueue *queue)
{
    bool down = key->type == SDL_KEYDOWN;
    SDL_Keysym symbol = key->keysym;
    Intent shortcut = INTENT_NONE;
    if (symbol.mod & (KMOD_CTRL | KMOD_GUI)) {
        symbol.sym = latin_of(symbol);
        shortcut = shortcut_of(symbol);
    }
    Event event = {
        .kind = down ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP,
        .intent = shortcut != INTENT_NONE ? shortcut : intent_of(symbol),
        .key = symbol,
        .repeat = key->repeat,
    };
    keys->held[symbol.scancode] = down;
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT && (shortcut == INTENT_NONE || !down); i++) {
        if (keys->bound[i / BUTTON_COUNT][i % BUTTON_COUNT] == symbol.scancode) {
            event.device = (Device){DEVICE_KEYS, i / BUTTON_COUNT + 1};
            event.button = (Button)(i % BUTTON_COUNT);
            event.intent = intent_zooms(event.intent) ? INTENT_NONE : event.intent;
        }
    }
    event_queue_push(queue, event);
}
