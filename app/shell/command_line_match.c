/* The match that the command line asks for, taken as a whole. */
#include "shell/command_line.h"

/* A variant, or a position, says which game is meant. */
static void imply_game(CommandLine *options)
{
    ParlourSetup *setup = &options->lineup.setup;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME && !options->starts_match; game++) {
        options->starts_match =
            options->puzzle ? game_of(game)->has_board : variants_played(setup, game).count > 0;
        setup->game = game;
    }
}

static ExitStatus check_variants(const ParlourSetup *setup)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        VariantList played = variants_played(setup, game);
        if (played.count > 0 && !game_includes(setup->game, game)) {
            return BAD_USAGE("%s is a variant of %s, not of %s", played.items[0].name,
                             game_of(game)->name, game_of(setup->game)->name);
        }
    }
    return KEEP_GOING;
}

static ExitStatus check_seats(const Lineup *lineup)
{
    int seat;
    char name[DEVICE_TEXT_SIZE];
    Seating seating = lineup_seating(lineup);
    switch (seating_check(&seating, &seat)) {
    case SEATING_SHARED_POINTER:
        return report_failure(EXIT_REFUSED, "invalid seats",
                              "one mouse cannot race itself; add --turns, or name mouse1,mouse2");
    case SEATING_SHARED_DEVICE:
        device_write(seating.devices[seat], name);
        return report_failure(
            EXIT_REFUSED, "invalid seats", "%s has two seats%s", name,
            seating.devices[seat].kind == DEVICE_PHONE ? "" : "; add --turns to share it");
    case SEATING_NO_POINTER:
        device_write(seating.devices[seat], name);
        return report_failure(
            EXIT_REFUSED, "invalid seats",
            "this variant needs a pointer, and %s has none; seat a mouse, touch or a phone, or add --turns",
            name);
    case SEATING_OK:
        break;
    }
    return KEEP_GOING;
}

static ExitStatus check_setup(CommandLine *options)
{
    ParlourSetup *setup = &options->lineup.setup;
    ParlourSetup complete = *setup;
    ParlourMatch *match = NULL;
    ParlourError error;
    ParlourStatus status = options->puzzle ? setup_read_puzzle(options->puzzle, setup, &error)
                                           : parlour_setup_complete(&complete, &error);
    VariantList asked = variants_played(&complete, setup->game);
    VariantList played = variants_played(setup, setup->game);
    if (options->puzzle && variants_bits(&asked) & ~variants_bits(&played)) {
        return report_failure(EXIT_REFUSED, "invalid board",
                              "the text says how it is played, and another option says otherwise");
    }
    if (status == PARLOUR_OK && options->puzzle) { /* only a match says whether it has a solution */
        status = parlour_match_create(setup, NULL, 0, &match, &error);
        parlour_match_destroy(match);
    }
    return status == PARLOUR_OK ? KEEP_GOING : report_refusal(&error);
}

ExitStatus command_line_check_match(CommandLine *options)
{
    imply_game(options);
    if (!options->starts_match) {
        return KEEP_GOING;
    }
    ExitStatus exit = check_variants(&options->lineup.setup);
    exit = exit == KEEP_GOING ? check_seats(&options->lineup) : exit;
    return exit == KEEP_GOING ? check_setup(options) : exit;
}
