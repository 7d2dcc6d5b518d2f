/* The player's language, through gettext. */
#pragma once

#include "base/translate.h"

typedef struct {
    const char *code;
    const char *name; /* in the language itself */
} Language;

extern const Language languages[LANGUAGE_COUNT];

/* Finds the translations, and returns the language that the system asks for. */
int language_start(const char *resources);
void language_use(int language);
