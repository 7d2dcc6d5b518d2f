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
            "this variant needs a pointer, and %s has none; seat a mouse, touch or a phone, or add --turns",
            name);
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

static unsigned variants_in(const ParlourSetup *setup)
{
    VariantList played = variants_played(setup, setup->game);
    return variants_bits(&played);
}

static ExitStatus read_puzzle(const char *puzzle, ParlourSetup *setup)
{
    unsigned asked = variants_in(setup);
    ParlourError error;
    ParlourStatus status = setup_read_puzzle(puzzle, setup, &error);
    if (asked & ~variants_in(setup)) {
        return report_failure(EXIT_REFUSED, "invalid board",
                              "the text says how it is played, and another option says otherwise");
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
