#include "platform/console.h"
#include "shell/app.h"

#include <stdlib.h>

static int64_t real_clock(void)
{
    return (int64_t)SDL_GetTicks64();
}

/* On Windows, SDL2main calls this with the arguments in UTF-8. */
int main(int argc, char **argv)
{
    console_attach();
    CommandLine options;
    ExitStatus exit = command_line_read(argc, argv, &options);
    if (exit != KEEP_GOING) {
        return (int)exit;
    }
    App *app = calloc(1, sizeof *app);
    if (!app) {
        return (int)report_failure(EXIT_REFUSED, "out of memory", "the game cannot start");
    }
    exit = app_open(app, &options, real_clock);
    if (exit == KEEP_GOING) {
        app_run(app);
        exit = app->exit;
    }
    app_close(app);
    free(app);
    return (int)exit;
}
