/* The command line. */
#pragma once

#include "platform/phones/addresses.h"
#include "platform/window.h"
#include "session/lineup.h"
#include "shell/exit_status.h"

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
