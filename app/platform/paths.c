#include "platform/paths.h"

#include <SDL.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

static bool holds_art(const char *folder)
{
    char *path;
    if (SDL_asprintf(&path, "%sart/logo.svg", folder) < 0) {
        return false;
    }
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_free(path);
    return file && SDL_RWclose(file) == 0;
}

char *paths_resources(void)
{
    /* Beside the program when built or unpacked, and under the prefix when installed. */
    static const char *const places[] = {"res/", "../share/parlour/"};
    char *base = SDL_GetBasePath();
    char *found = NULL;
    for (size_t i = 0; base && !found && i < SDL_arraysize(places); i++) {
        if (SDL_asprintf(&found, "%s%s", base, places[i]) < 0 || !holds_art(found)) {
            SDL_free(found);
            found = NULL;
            SDL_SetError("art/logo.svg is in neither %s%s nor %s%s", base, places[0], base,
                         places[1]);
        }
    }
    SDL_free(base);
    return found;
}

char *paths_data(const char *chosen)
{
    if (!chosen) {
        return SDL_GetPrefPath(NULL, "parlour");
    }
    char *folder;
    return SDL_asprintf(&folder, "%s%s", chosen, chosen[strlen(chosen) - 1] == '/' ? "" : "/") < 0
               ? NULL
               : folder;
}

void *paths_load_file(const char *path, size_t *size)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    return file ? SDL_LoadFile_RW(file, size, true) : NULL;
}

#ifdef _WIN32
static wchar_t *widen(const char *path)
{
    return (wchar_t *)SDL_iconv_string("UTF-16LE", "UTF-8", path, strlen(path) + 1);
}
#endif

static bool rename_over(const char *from, const char *to)
{
#ifdef _WIN32
    wchar_t *wide_from = widen(from);
    wchar_t *wide_to = widen(to);
    bool renamed =
        wide_from && wide_to && MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING);
    SDL_free(wide_from);
    SDL_free(wide_to);
    return renamed;
#else
    return rename(from, to) == 0;
#endif
}

bool paths_replace_file(const char *path, const char *text)
{
    char *draft;
    if (SDL_asprintf(&draft, "%s.new", path) < 0) {
        return false;
    }
    SDL_RWops *file = SDL_RWFromFile(draft, "wb");
    bool written = file && SDL_RWwrite(file, text, 1, strlen(text)) == strlen(text);
    bool replaced = file && SDL_RWclose(file) == 0 && written && rename_over(draft, path);
    if (!replaced) {
        SDL_SetError("%s: %s", path, strerror(errno));
        remove(draft);
    }
    SDL_free(draft);
    return replaced;
}
