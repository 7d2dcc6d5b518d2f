/* The command line. */
#pragma once

#include "platform/phones/addresses.h"
#include "platform/window.h"
#include "session/lineup.h"

typedef enum { EXIT_DONE, EXIT_REFUSED, EXIT_BAD_USAGE, KEEP_GOING } ExitStatus;

typedef struct {
    bool starts_match;
    Lineup lineup;      /* names are not given yet, since the language is not known */
    const char *puzzle; /* as it was given, or NULL */
    bool has_seed;
    uint64_t seed;
    SDL_Point window;
    bool fullscreen;
    RendererChoice renderer;
    char listen_address[ADDRESS_SIZE]; /* empty where it was not given */
    int listen_port;
    const char *data_folder;
    const char *tree_file;
    const char *replay_file;
} CommandLine;

/* Answers --help and --version, and reports what it refuses. */
ExitStatus command_line_read(int argc, char **argv, CommandLine *options);
/* Prints "parlour: message: cause", and returns `exit`. */
__attribute__((format(printf, 3, 4))) ExitStatus
report_failure(ExitStatus exit, const char *message, const char *format, ...);

/* For the files that read it. */
#define BAD_USAGE(...) report_failure(EXIT_BAD_USAGE, "bad usage", __VA_ARGS__)
ExitStatus report_refusal(const ParlourError *error);
/* Once all options are read: makes one match of what they say, or reports why not. */
ExitStatus command_line_check_match(CommandLine *options);
