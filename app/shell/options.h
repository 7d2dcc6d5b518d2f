/* The command line. */
#pragma once

#include "platform/window.h"
#include "session/lineup.h"

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_BAD_USAGE, KEEP_GOING } Exit;

typedef struct {
    bool starts_match;
    Lineup lineup; /* names are not given yet, since the language is not known */
    bool has_seed;
    uint64_t seed;
    SDL_Point window;
    bool fullscreen;
    RendererChoice renderer;
    const char *data_folder;
    const char *tree_file;
    const char *replay_file;
} Options;

/* Answers --help and --version, and reports what it refuses. */
Exit options_read(int argc, char **argv, Options *options);
/* Prints "parlour: message: cause", and returns `exit`. */
__attribute__((format(printf, 3, 4))) Exit options_complain(Exit exit, const char *message,
                                                            const char *format, ...);
