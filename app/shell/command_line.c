#include "shell/command_line.h"

#include "shell/command_line_match.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORD_SIZE = 32, LIST_SIZE = 128 };

/* What getopt returns for each flag, past every character. */
enum {
    FLAG_GAME = 256,
    FLAG_SEATS,
    FLAG_SEED,
    FLAG_VARIANT,
    FLAG_BOARD,
    FLAG_WINDOW,
    FLAG_FULLSCREEN,
    FLAG_RENDERER,
    FLAG_LISTEN,
    FLAG_DATA_DIR,
    FLAG_UI_TREE,
    FLAG_HELP,
    FLAG_VERSION,
    FIRST_MATCH_FLAG, /* and on, in the order of options_of_all_games */
};

/* "eureka, dressage, blitz or party", with these separators. */
static const char *list_games(const char *between, const char *before_last, char list[LIST_SIZE])
{
    list[0] = '\0';
    for (int place = 1; place <= GAME_SLOTS; place++) {
        SDL_strlcat(list, place == 1 ? "" : place == GAME_SLOTS ? before_last : between, LIST_SIZE);
        SDL_strlcat(list, game_of((ParlourGame)(place % GAME_SLOTS))->name, LIST_SIZE);
    }
    return list;
}

/* "bidding|steady|say": those that have no flag of their own. */
static const char *list_variants(char list[LIST_SIZE])
{
    VariantList variants = variants_list();
    list[0] = '\0';
    for (int i = 0; i < variants.count; i++) {
        if (!variants.items[i].option->flag.name) {
            SDL_strlcat(list, list[0] ? "|" : "", LIST_SIZE);
            SDL_strlcat(list, variants.items[i].name, LIST_SIZE);
        }
    }
    return list;
}

static void print_flag(const OptionFlag *flag)
{
    char usage[LIST_SIZE];
    snprintf(usage, sizeof usage, "--%s%s%s", flag->name, flag->argument ? " " : "",
             flag->argument ? flag->argument : "");
    printf("  %-17s  %s\n", usage, flag->help);
}

static void print_help(void)
{
    char games[LIST_SIZE];
    char variants[LIST_SIZE];
    printf("Usage: parlour [OPTION...] [REPLAY]\n"
           "Eureka, Card Dressage and Ghost Blitz, for one to eight players.\n"
           "\n"
           "  --game %s\n"
           "                     go straight into a new match\n"
           "  --seats LIST       who plays it, with commas between (default: mouse):\n"
           "                     mouse, mouse1 to mouse8, keys1 to keys5, pad1 to pad8,\n"
           "                     phone1 to phone8, touch, bot:easy, bot:sharp, bot:master\n"
           "  --seed N           the same seed, seats and moves give the same match\n"
           "  --variant %s\n"
           "                     another way to play; repeat it for each game of a party\n"
           "  --board=TEXT       play an own puzzle: cards such as 110/100/000, or a rack\n"
           "                     and a card such as 'PP,RR,GG > P,RRP,GG'\n",
           list_games("|", "|", games), list_variants(variants));
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        if (all.items[i]->flag.name) {
            print_flag(&all.items[i]->flag);
        }
    }
    fputs("  --window WIDTHxHEIGHT, --fullscreen, --renderer gpu|software\n"
          "                     the display\n"
          "  --listen ADDRESS:PORT\n"
          "                     where phones connect, once they are asked for\n"
          "  --data-dir DIR     keep saved data here, not in the user's data folder\n"
          "  --ui-tree FILE     keep a description of the screen in FILE, for scripts\n"
          "  --help, --version\n"
          "\n"
          "REPLAY is a replay file to watch. Exit status: 0 done, 1 refused, 2 bad usage.\n",
          stdout);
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
    char games[LIST_SIZE];
    options->starts_match = game_find(word, &options->lineup.setup.game);
    return options->starts_match
               ? KEEP_GOING
               : BAD_USAGE("--game is %s, not \"%s\"", list_games(", ", " or ", games), word);
}

static ExitStatus read_variant(const char *word, ParlourSetup *setup)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        if (!variant->option->flag.name && strcmp(word, variant->name) == 0) {
            option_set(variant->option, setup, variant->value);
            return KEEP_GOING;
        }
    }
    char names[LIST_SIZE];
    return BAD_USAGE("--variant is %s, not \"%s\"", list_variants(names), word);
}

/* PARLOUR_HUMAN where the word names no bot. */
static ParlourPlayer player_named(const char *word)
{
    static const char *const bots[] = {[PARLOUR_EASY_BOT] = "bot:easy",
                                       [PARLOUR_SHARP_BOT] = "bot:sharp",
                                       [PARLOUR_MASTER_BOT] = "bot:master"};
    for (ParlourPlayer bot = PARLOUR_EASY_BOT; bot <= PARLOUR_MASTER_BOT; bot++) {
        if (strcmp(word, bots[bot]) == 0) {
            return bot;
        }
    }
    return PARLOUR_HUMAN;
}

static ExitStatus read_seats(const char *list, Lineup *lineup)
{
    lineup->setup.seat_count = 0;
    for (const char *rest = list; rest; rest = strchr(rest, ',') ? strchr(rest, ',') + 1 : NULL) {
        char word[WORD_SIZE];
        tidy(rest, strcspn(rest, ","), word);
        Device device = {DEVICE_NONE, 0};
        ParlourPlayer player = player_named(word);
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

/* Only an address in numbers: a name would have to be looked up. */
static ExitStatus read_listen(const char *word, CommandLine *options)
{
    enum { MAX_BYTE = 255, MAX_PORT = 65535 };
    static const char endings[] = "...:";
    long numbers[sizeof endings];
    const char *at = word;
    for (size_t i = 0; i < sizeof endings; i++) {
        char *end;
        numbers[i] = strtol(at, &end, 10);
        if (!SDL_isdigit(*at) || *end != endings[i] || numbers[i] > (*end ? MAX_BYTE : MAX_PORT)) {
            return BAD_USAGE(
                "--listen is an address and a port such as 192.168.1.5:4747, not \"%s\"", word);
        }
        at = end + 1;
    }
    snprintf(options->listen_address, sizeof options->listen_address, "%ld.%ld.%ld.%ld", numbers[0],
             numbers[1], numbers[2], numbers[3]);
    options->listen_port = (int)numbers[4];
    return KEEP_GOING;
}

static ExitStatus read_renderer(const char *word, RendererChoice *renderer)
{
    *renderer = strcmp(word, "gpu") == 0 ? RENDERER_GPU : RENDERER_SOFTWARE;
    return *renderer == RENDERER_GPU || strcmp(word, "software") == 0
               ? KEEP_GOING
               : BAD_USAGE("--renderer is gpu or software, not \"%s\"", word);
}

static ExitStatus read_path(const char *text, const char **path)
{
    *path = text;
    return text[0] != '\0' ? KEEP_GOING : BAD_USAGE("a path cannot be empty");
}

static ExitStatus read_match_option(int index, const char *text, ParlourSetup *setup)
{
    ParlourError error;
    const Option *option = options_of_all_games().items[index];
    return option_read(option, text, setup, &error) == PARLOUR_OK ? KEEP_GOING
                                                                  : report_refusal(&error);
}

static ExitStatus finish_printing(void)
{
    return fflush(stdout) == 0
               ? EXIT_DONE
               : report_failure(EXIT_REFUSED, "cannot write", "%s", strerror(errno));
}

static ExitStatus read_option(int option, const char *value, CommandLine *options)
{
    char word[WORD_SIZE];
    tidy(value, strlen(value), word);
    switch (option) {
    case FLAG_GAME:
        return read_game(word, options);
    case FLAG_SEATS:
        return read_seats(value, &options->lineup);
    case FLAG_SEED:
        return read_seed(word, options);
    case FLAG_VARIANT:
        return read_variant(word, &options->lineup.setup);
    case FLAG_BOARD:
        options->puzzle = value;
        return KEEP_GOING;
    case FLAG_WINDOW:
        return read_window(word, &options->window);
    case FLAG_FULLSCREEN:
        options->fullscreen = true;
        return KEEP_GOING;
    case FLAG_RENDERER:
        return read_renderer(word, &options->renderer);
    case FLAG_LISTEN:
        return read_listen(word, options);
    case FLAG_DATA_DIR:
        return read_path(value, &options->data_folder);
    case FLAG_UI_TREE:
        return read_path(value, &options->tree_file);
    case FLAG_HELP:
        print_help();
        return finish_printing();
    case FLAG_VERSION:
        puts("parlour " PARLOUR_VERSION);
        return finish_printing();
    default:
        return read_match_option(option - FIRST_MATCH_FLAG, value, &options->lineup.setup);
    }
}

static const struct option own_flags[] = {
    {"game", required_argument, NULL, FLAG_GAME},
    {"seats", required_argument, NULL, FLAG_SEATS},
    {"seed", required_argument, NULL, FLAG_SEED},
    {"variant", required_argument, NULL, FLAG_VARIANT},
    {"board", required_argument, NULL, FLAG_BOARD},
    {"window", required_argument, NULL, FLAG_WINDOW},
    {"fullscreen", no_argument, NULL, FLAG_FULLSCREEN},
    {"renderer", required_argument, NULL, FLAG_RENDERER},
    {"listen", required_argument, NULL, FLAG_LISTEN},
    {"data-dir", required_argument, NULL, FLAG_DATA_DIR},
    {"ui-tree", required_argument, NULL, FLAG_UI_TREE},
    {"help", no_argument, NULL, FLAG_HELP},
    {"version", no_argument, NULL, FLAG_VERSION},
};

/* The program's own, the games', and the empty one that ends getopt's list. */
static void list_flags(struct option flags[COUNT_OF(own_flags) + MAX_OPTIONS + 1])
{
    memcpy(flags, own_flags, sizeof own_flags);
    int count = COUNT_OF(own_flags);
    OptionList all = options_of_all_games();
    for (int i = 0; i < all.count; i++) {
        const OptionFlag *flag = &all.items[i]->flag;
        if (flag->name) {
            flags[count++] =
                (struct option){flag->name, flag->argument ? required_argument : no_argument, NULL,
                                FIRST_MATCH_FLAG + i};
        }
    }
    flags[count] = (struct option){0};
}

ExitStatus command_line_read(int argc, char **argv, CommandLine *options)
{
    struct option known[COUNT_OF(own_flags) + MAX_OPTIONS + 1];
    list_flags(known);
    *options = (CommandLine){.lineup = lineup_solo((ParlourSetup){0}, (Person){0})};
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
    if (!options->starts_match) {
        options->lineup.setup.game = setup_implied_game(&options->lineup.setup, options->puzzle);
        options->starts_match = !game_of(options->lineup.setup.game)->is_party;
    }
    if (argc - optind > (options->starts_match ? 0 : 1)) {
        return BAD_USAGE("give one replay file, or --game, but not more");
    }
    options->replay_file = optind < argc ? argv[optind] : NULL;
    return options->starts_match ? command_line_check_match(&options->lineup, options->puzzle)
                                 : KEEP_GOING;
}
