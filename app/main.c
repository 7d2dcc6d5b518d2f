#include "platform/clock.h"
#include "platform/console.h"
#include "screens/screens.h"

#include <stdlib.h>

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
    exit = app_open(app, &options, &screen_routes, clock_now);
    if (exit == KEEP_GOING) {
        app_run(app);
        exit = app->exit;
    }
    app_close(app);
    free(app);
    return (int)exit;
}
