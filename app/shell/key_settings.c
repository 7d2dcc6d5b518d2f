#include "shell/key_settings.h"

#include <stdio.h>

enum { VALUE_SIZE = 32 };

static const char *key_setting(int index, char text[VALUE_SIZE])
{
    snprintf(text, VALUE_SIZE, "keys%d.%d", index / BUTTON_COUNT + 1, index % BUTTON_COUNT);
    return text;
}

/* Keys are stored as scancodes, which are USB's numbers and so never change. */
void key_settings_load(Store *store, Keys *keys)
{
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        char key[VALUE_SIZE];
        char text[VALUE_SIZE];
        long code = settings_get(store, key_setting(i, key), text, sizeof text)
                        ? SDL_strtol(text, NULL, 10)
                        : 0;
        if (code > 0 && code < SDL_NUM_SCANCODES) {
            keys_bind(keys, i / BUTTON_COUNT + 1, (Button)(i % BUTTON_COUNT), (SDL_Scancode)code);
        }
    }
}

void key_settings_save(Store *store, const Keys *keys)
{
    for (int i = 0; i < KEY_CLUSTERS * BUTTON_COUNT; i++) {
        char key[VALUE_SIZE];
        char text[VALUE_SIZE];
        settings_set(store, key_setting(i, key),
                     SDL_itoa((int)keys->bound[i / BUTTON_COUNT][i % BUTTON_COUNT], text, 10));
    }
}
