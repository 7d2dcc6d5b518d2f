/* The player's language, through gettext. */
#pragma once

#include <libintl.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name by which all translators know gettext */
#define _(text) gettext(text)
/* Marks a text in a table for the translators; pass it through _() where it is shown. */
#define N_(text) text
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

typedef struct {
    const char *code;
    const char *name; /* in the language itself */
} Language;

enum { LANGUAGE_COUNT = 5, LANGUAGE_OF_SYSTEM = -1 };
extern const Language languages[LANGUAGE_COUNT];

/* Finds the translations, and returns the language that the system asks for. */
int language_start(const char *resources);
void language_use(int language);
