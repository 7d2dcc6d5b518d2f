/* The key clusters' bindings, in the store. */
#pragma once

#include "platform/input/keys.h"

#include <store.h>

void key_settings_load(Store *store, Keys *keys);
void key_settings_save(Store *store, const Keys *keys);
