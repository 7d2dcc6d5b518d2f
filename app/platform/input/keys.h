/* One keyboard as several five-key clusters, bound by a key's place. Menus and shortcuts go by a
 * key's meaning instead, so that they follow the user's layout and remapping. */
#pragma once

#include "platform/input/event.h"

typedef struct {
    SDL_Scancode bound[KEY_CLUSTERS][BUTTON_COUNT];
    bool held[SDL_NUM_SCANCODES];
} Keys;

void keys_reset(Keys *keys);
/* A key that is bound elsewhere swaps places, so none is ever bound twice. False for a key that the
 * menus need. `cluster` counts from 1. */
bool keys_bind(Keys *keys, int cluster, Button button, SDL_Scancode key);
/* What is printed on a key, in the user's layout. Valid until the next call. */
const char *keys_label(SDL_Scancode key);
void keys_translate(Keys *keys, const SDL_KeyboardEvent *key, EventQueue *queue);
