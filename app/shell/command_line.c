#include "shell/command_line.h"

#include "platform/console.h"
#include "views/view.h"

#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BAD_USAGE(...) report_failure(EXIT_BAD_USAGE, "bad usage", __VA_ARGS__)

enum { WORD_SIZE = 32, CAUSE_SIZE = 8192 /* room for the longest path */ };

static const char help[] =
    "Usage: parlour [OPTION...] [REPLAY]\n"
    "Eureka, Card Dressage and Ghost Blitz, for one to eight players.\n"
    "\n"
    "  --game eureka|dressage|blitz|party\n"
    "                     go straight into a new match\n"
    "  --seats LIST       who plays it, with commas between (default: mouse):\n"
    "                     mouse, mouse1 to mouse8, keys1 to keys5, pad1 to pad8,\n"
    "                     touch, bot:easy, bot:sharp, bot:master\n"
    "  --turns            the seats take turns, so several may be mouse\n"
    "  --seed N           the same seed, seats and moves give the same match\n"
    "  --size ROWSxCOLUMNS  Card Dressage's board, up to 40x40 (default: 5x3)\n"
    "  --scrambled        start from a scrambled board, not all face down\n"
    "  --window WIDTHxHEIGHT, --fullscreen, --renderer gpu|software\n"
    "                     the display\n"
    "  --data-dir DIR     keep saved data here, not in the user's data folder\n"
    "  --ui-tree FILE     keep a description of the screen in FILE, for scripts\n"
    "  --help, --version\n"
    "\n"
    "REPLAY is a replay file to watch. Exit status: 0 done, 1 refused, 2 bad usage.\n";

ExitStatus report_failure(ExitStatus exit, const char *message, const char *format, ...)
{
    char cause[CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    console_report(message, cause);
    return exit;
}

/* The first `length` bytes without their spaces, in lower case. */
static const char *tidy(const char *text, size_t length, char word[WORD_SIZE])
{
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (kept + 1 == WORD_SIZE) { /* what is left of it must not pass for a value */
            memset(word + kept - 3, '.', 3);
        } else if (!SDL_isspace((unsigned char)text[i])) {
            word[kept++] = (char)SDL_tolower((unsigned char)text[i]);
        }
    }
    word[kept] = '\0';
    return word;
}

static ExitStatus read_game(const char *word, CommandLine *options)
{
    for (ParlourGame game = PARLOUR_PARTY; (int)game < GAME_SLOTS; game++) {
        if (strcmp(word, view_of(game)->name) == 0) {
            options->starts_match = true;
            options->lineup.setup.game = game;
            return KEEP_GOING;
        }
    }
    return BAD_USAGE("--game is eureka, dressage, blitz or party, not \"%s\"", word);
}

static ExitStatus read_seats(const char *list, Lineup *lineup)
{
    static const char *const bots[] = {"bot:easy", "bot:sharp", "bot:master"};
    lineup->setup.seat_count = 0;
    for (const char *rest = list; rest; rest = strchr(rest, ',') ? strchr(rest, ',') + 1 : NULL) {
        char word[WORD_SIZE];
        tidy(rest, strcspn(rest, ","), word);
        Device device = {DEVICE_NONE, 0};
        ParlourPlayer player = PARLOUR_MASTER_BOT;
        while (player != PARLOUR_HUMAN && strcmp(word, bots[player - PARLOUR_EASY_BOT]) != 0) {
            player--;
        }
        if (player == PARLOUR_HUMAN && !device_read(word, &device)) {
            return BAD_USAGE("\"%s\" is not a seat; --help lists them", word);
        }
        if (!lineup_add(lineup, player, device)) {
            return report_failure(EXIT_REFUSED, "too many seats", "the limit is %d",
                                  PARLOUR_MAX_SEATS);
        }
    }
    return KEEP_GOING;
}

static ExitStatus read_seed(const char *word, CommandLine *options)
{
    char *end;
    errno = 0;
    options->seed = strtoull(word, &end, 10);
    options->has_seed = true;
    return SDL_isdigit(word[0]) && *end == '\0' && errno == 0
               ? KEEP_GOING
               : BAD_USAGE("--seed is a whole number from 0 to 2^64 - 1, not \"%s\"", word);
}

static ExitStatus read_window(const char *word, SDL_Point *size)
{
    char *end;
    long width = strtol(word, &end, 10);
    long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || height == 0) {
        return BAD_USAGE("--window is a size such as 1280x720, not \"%s\"", word);
    }
    if (width < WINDOW_MIN_WIDTH || height < WINDOW_MIN_HEIGHT || width > WINDOW_MAX_SIDE ||
        height > WINDOW_MAX_SIDE) {
        return report_failure(EXIT_REFUSED, "invalid window size",
                              "it runs from %dx%d to a limit of %dx%d", WINDOW_MIN_WIDTH,
                              WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE);
    }
    *size = (SDL_Point){(int)width, (int)height};
    return KEEP_GOING;
}

static ExitStatus refuse(const ParlourError *error)
{
    return report_failure(EXIT_REFUSED, parlour_status_message(error->status), "%s", error->cause);
}

/* The window's limit is lower than the library's, so it is the one to name. */
static ExitStatus read_size(const char *text, ParlourSetup *setup)
{
    ParlourError error;
    ParlourSetup board = {.game = PARLOUR_DRESSAGE};
    if (parlour_grid_read_size(text, &board.rows, &board.columns, NULL) != PARLOUR_OK) {
        return report_failure(EXIT_REFUSED, parlour_status_message(PARLOUR_INVALID_SIZE),
                              "\"%.40s\" is not a size from 1x1 to the limit of %dx%d", text,
                              PARLOUR_MAX_BOARD_SIDE, PARLOUR_MAX_BOARD_SIDE);
    }
    setup->rows = board.rows;
    setup->columns = board.columns;
    return parlour_setup_complete(&board, &error) == PARLOUR_OK ? KEEP_GOING : refuse(&error);
}

static ExitStatus read_option(int option, const char *value, CommandLine *options)
{
    char word[WORD_SIZE];
    tidy(value, strlen(value), word);
    switch (option) {
    case 'g':
        return read_game(word, options);
    case 's':
        return read_seats(value, &options->lineup);
    case 'e':
        return read_seed(word, options);
    case 'z':
        return read_size(value, &options->lineup.setup);
    case 'w':
        return read_window(word, &options->window);
    case 'r':
        options->renderer = strcmp(word, "gpu") == 0 ? RENDERER_GPU : RENDERER_SOFTWARE;
        return options->renderer == RENDERER_GPU || strcmp(word, "software") == 0
                   ? KEEP_GOING
                   : BAD_USAGE("--renderer is gpu or software, not \"%s\"", word);
    case 'd':
    case 'u':
        *(option == 'd' ? &options->data_folder : &options->tree_file) = value;
        return value[0] != '\0' ? KEEP_GOING : BAD_USAGE("a path cannot be empty");
    case 'h':
    case 'v':
        fputs(option == 'h' ? help : "parlour " PARLOUR_VERSION "\n", stdout);
        return fflush(stdout) == 0
                   ? EXIT_DONE
                   : report_failure(EXIT_REFUSED, "cannot write", "%s", strerror(errno));
    default:
        options->lineup.setup.turns |= option == 't';
        options->lineup.setup.scrambled |= option == 'c';
        options->fullscreen |= option == 'f';
        return KEEP_GOING;
    }
}

static ExitStatus check_lineup(Lineup *lineup)
{
    for (int seat = 0; seat < lineup->setup.seat_count && !lineup->setup.turns; seat++) {
        Device *device = &lineup->players[seat].device;
        if (device->kind == DEVICE_MOUSE && device->number == 0 &&
            lineup_count(lineup, DEVICE_MOUSE) > 1) {
            return report_failure(
                EXIT_REFUSED, "invalid seats",
                "one mouse cannot race itself; add --turns, or name mouse1,mouse2");
        }
        if (device->number > 0 && lineup_seat_of(lineup, *device) != seat) {
            char name[DEVICE_TEXT_SIZE];
            device_write(*device, name);
            return report_failure(EXIT_REFUSED, "invalid seats",
                                  "%s has two seats; add --turns to share it", name);
        }
    }
    ParlourError error;
    ParlourSetup setup = lineup->setup;
    return parlour_setup_complete(&setup, &error) == PARLOUR_OK ? KEEP_GOING : refuse(&error);
}

ExitStatus command_line_read(int argc, char **argv, CommandLine *options)
{
    static const struct option known[] = {
        {"game", required_argument, NULL, 'g'},     {"seats", required_argument, NULL, 's'},
        {"turns", no_argument, NULL, 't'},          {"seed", required_argument, NULL, 'e'},
        {"size", required_argument, NULL, 'z'},     {"scrambled", no_argument, NULL, 'c'},
        {"window", required_argument, NULL, 'w'},   {"fullscreen", no_argument, NULL, 'f'},
        {"renderer", required_argument, NULL, 'r'}, {"data-dir", required_argument, NULL, 'd'},
        {"ui-tree", required_argument, NULL, 'u'},  {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},        {0},
    };
    *options = (CommandLine){.lineup = lineup_solo((ParlourSetup){0}, (Name){""})};
    optind = 0; /* also starts over, for the tests that read many command lines */
    opterr = 0;
    for (int option; (option = getopt_long(argc, argv, ":", known, NULL)) != -1;) {
        if (option == ':') {
            return BAD_USAGE("%s needs a value", argv[optind - 1]);
        }
        if (option == '?') {
            bool is_long = strncmp(argv[optind - 1], "--", 2) == 0;
            return BAD_USAGE("unknown option %s; --help lists them",
                             is_long ? argv[optind - 1] : (char[]){'-', (char)optopt, '\0'});
        }
        ExitStatus exit = read_option(option, optarg ? optarg : "", options);
        if (exit != KEEP_GOING) {
            return exit;
        }
    }
    if (argc - optind > !options->starts_match) {
        return BAD_USAGE("give one replay file, or --game, but not more");
    }
    options->replay_file = optind < argc ? argv[optind] : NULL;
    return options->starts_match ? check_lineup(&options->lineup) : KEEP_GOING;
}
