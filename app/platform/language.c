#include "platform/language.h"

#include <SDL.h>

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define DOMAIN_NAME "parlour"

const Language languages[LANGUAGE_COUNT] = {
    {"en", "English"},  {"nl", "Nederlands"}, {"de", "Deutsch"},
    {"fr", "Français"}, {"es", "Español"},
};

/* The first language that the game has in a list such as "fy:nl_NL.UTF-8". */
static int first_known(const char *list)
{
    for (; *list; list += strcspn(list, ":"), list += *list == ':') {
        for (int i = 0; i < LANGUAGE_COUNT; i++) {
            size_t length = strlen(languages[i].code);
            if (SDL_strncasecmp(list, languages[i].code, length) == 0 &&
                !SDL_isalpha(list[length])) {
                return i;
            }
        }
    }
    return LANGUAGE_OF_SYSTEM;
}

static int system_language(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES"};
    for (size_t i = 0; i < SDL_arraysize(variables); i++) {
        const char *value = SDL_getenv(variables[i]);
        if (value && value[0] != '\0' && (i > 0 || first_known(value) != LANGUAGE_OF_SYSTEM)) {
            return SDL_max(first_known(value), 0);
        }
    }
    int found = LANGUAGE_OF_SYSTEM;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language && found < 0; locale++) {
        found = first_known(locale->language);
    }
    SDL_free(locales);
    return SDL_max(found, 0);
}

static bool allows_translation(const char *locale)
{
    return locale && strcmp(locale, "C") != 0 && strncmp(locale, "C.", 2) != 0 &&
           strcmp(locale, "POSIX") != 0;
}

int language_start(const char *resources)
{
    /* gettext translates nothing in a C locale, but which other one is set does not matter: the
     * LANGUAGE variable chooses. So a language works even where its locale is not generated.
     * Where none is, glibc loads C.UTF-8 for the unknown region ZZ, but keeps the name it got. */
    static const char *const locales[] = {"", "en_US.UTF-8", "C_ZZ.UTF-8"};
    for (size_t i = 0; i < SDL_arraysize(locales); i++) {
        if (allows_translation(setlocale(LC_MESSAGES, locales[i]))) {
            break;
        }
    }
    char *folder;
    if (SDL_asprintf(&folder, "%slocale", resources) >= 0) {
        /* Windows takes this as UTF-8 too, because the program's manifest asks for it. */
        bindtextdomain(DOMAIN_NAME, folder);
        SDL_free(folder);
    }
    bind_textdomain_codeset(DOMAIN_NAME, "UTF-8");
    return system_language();
}

void language_use(int language)
{
#ifdef _WIN32
    /* SDL_setenv passes by the C library's copy of the environment, which gettext reads. */
    _putenv_s("LANGUAGE", languages[language].code);
#else
    SDL_setenv("LANGUAGE", languages[language].code, 1);
#endif
    textdomain(DOMAIN_NAME); /* also makes gettext forget the translations that it has cached */
}
