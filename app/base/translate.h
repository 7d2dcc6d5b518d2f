/* Marks the texts that gettext translates. */
#pragma once

#include <libintl.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier): the name by which all translators know gettext */
#define _(text) gettext(text)
/* Marks a text in a table for the translators; pass it through _() where it is shown. */
#define N_(text) text
#define PLURAL(one, many, count) ngettext(one, many, (unsigned long)(count))

enum { LANGUAGE_COUNT = 5, LANGUAGE_OF_SYSTEM = -1 };
