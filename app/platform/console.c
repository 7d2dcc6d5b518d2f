#include "platform/console.h"

#include <SDL.h>

#include <stdbool.h>
#include <stdio.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static bool leads_nowhere(FILE *stream)
{
    int descriptor = _fileno(stream);
    return descriptor < 0 || _get_osfhandle(descriptor) < 0;
}

void console_attach(void)
{
    FILE *streams[] = {stdout, stderr};
    bool attached =
        (leads_nowhere(stdout) || leads_nowhere(stderr)) && AttachConsole(ATTACH_PARENT_PROCESS);
    for (size_t i = 0; attached && i < SDL_arraysize(streams); i++) {
        if (leads_nowhere(streams[i])) {
            freopen("CONOUT$", "w", streams[i]);
        }
    }
}
#else
static bool leads_nowhere(FILE *stream)
{
    return fileno(stream) < 0;
}

void console_attach(void)
{
    /* A program inherits its terminal here. */
}
#endif

void console_report(const char *message, const char *cause)
{
    char *text;
    if (!leads_nowhere(stderr)) {
        fprintf(stderr, "parlour: %s: %s\n", message, cause);
        fflush(stderr);
    } else if (SDL_asprintf(&text, "%s: %s", message, cause) >= 0) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Parlour", text, NULL);
        SDL_free(text);
    }
}
