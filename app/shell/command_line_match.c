#include "shell/command_line_match.h"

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
            "this variant needs a pointer, and %s has none; seat a mouse, touch or a phone%s", name,
            seating.count > 1 ? ", or add --turns" : "");
    case SEATING_OK:
        break;
    }
    return KEEP_GOING;
}

static ExitStatus check_options(ParlourSetup setup)
{
    ParlourError error;
    return parlour_setup_complete(&setup, &error) == PARLOUR_OK ? KEEP_GOING
                                                                : report_refusal(&error);
}

/* Whether reading the puzzle changed an option that was given. */
static bool contradicts(const ParlourSetup *read, const ParlourSetup *asked)
{
    OptionList options = options_of(asked->game);
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        int value = option->kind == OPTION_TEXT ? 0 : option_get(option, asked);
        if (value != 0 && value != option_get(option, read)) {
            return true;
        }
    }
    return false;
}

static ExitStatus read_puzzle(const char *puzzle, ParlourSetup *setup)
{
    ParlourSetup asked = *setup;
    ParlourError error;
    ParlourStatus status = setup_read_puzzle(puzzle, setup, &error);
    if (contradicts(setup, &asked)) {
        return report_failure(
            EXIT_REFUSED, "invalid board",
            "the text gives its size or pattern, and another option says otherwise");
    }
    if (status == PARLOUR_OK) { /* only a match says whether it has a solution */
        ParlourMatch *match = NULL;
        status = parlour_match_create(setup, NULL, 0, &match, &error);
        parlour_match_destroy(match);
    }
    return status == PARLOUR_OK ? KEEP_GOING : report_refusal(&error);
}

ExitStatus command_line_check_match(Lineup *lineup, const char *puzzle)
{
    ExitStatus exit = check_variants(&lineup->setup);
    if (exit == KEEP_GOING) {
        exit = check_seats(lineup);
    }
    if (exit == KEEP_GOING) {
        exit = puzzle ? read_puzzle(puzzle, &lineup->setup) : check_options(lineup->setup);
    }
    return exit;
}
