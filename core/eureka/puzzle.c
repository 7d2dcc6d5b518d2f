#include "eureka/puzzle.h"

#include "base/status.h"
#include "base/text.h"
#include "rack_puzzle.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE_TEXT_SIZE = 256 };

static const char *const side_names[PUZZLE_SIDES] = {"rack", "card"};

static ParlourStatus read_side(TextSpan span, int side, RackPuzzle *puzzle, ParlourError *error)
{
    char text[SIDE_TEXT_SIZE];
    if (span.length >= sizeof text) {
        return REFUSE(error, PARLOUR_PAST_LIMIT, "the %s's text is over the limit of %d bytes",
                      side_names[side], SIDE_TEXT_SIZE - 1);
    }
    memcpy(text, span.start, span.length);
    text[span.length] = '\0';
    ParlourTubes tubes;
    ParlourError reason;
    if (tubes_read(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, &tubes, &reason) !=
        PARLOUR_OK) {
        return REFUSE(error, reason.status, "in the %s, %s", side_names[side], reason.cause);
    }
    if (tubes.count < PUZZLE_FEWEST_TUBES || tubes.count > PUZZLE_MAX_TUBES) {
        return REFUSE(error, PARLOUR_PAST_LIMIT, "a %s has from %d to a limit of %d tubes",
                      side_names[side], PUZZLE_FEWEST_TUBES, PUZZLE_MAX_TUBES);
    }
    if (side == PUZZLE_CARD && tubes.count != puzzle->tube_count) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "the rack has %d tubes, and the card %d", puzzle->tube_count, tubes.count);
    }
    puzzle->tube_count = tubes.count;
    for (int tube = 0; tube < tubes.count; tube++) {
        const char *balls = tubes.tubes[tube].balls;
        const char *odd = balls + strspn(balls, RACK_PUZZLE_COLOURS);
        if (*odd != '\0') {
            return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                          "a ball is P, R, G or Y, but the %s has %c", side_names[side], *odd);
        }
        memcpy(puzzle->balls[side][tube], balls, strlen(balls) + 1);
    }
    if (rack_puzzle_count_balls(puzzle, side) > PUZZLE_MAX_BALLS) {
        return REFUSE(error, PARLOUR_PAST_LIMIT, "a %s has a limit of %d balls", side_names[side],
                      PUZZLE_MAX_BALLS);
    }
    return PARLOUR_OK;
}

ParlourStatus rack_puzzle_read(const char *text, RackPuzzle *puzzle, ParlourError *error)
{
    const char *arrow = strchr(text, '>');
    if (!arrow) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "a puzzle is a rack and a card, such as \"PP,RR,GG > P,RRP,GG\"");
    }
    RackPuzzle read = {0};
    ParlourStatus status =
        read_side(text_trim(text, (size_t)(arrow - text)), PUZZLE_RACK, &read, error);
    if (status == PARLOUR_OK) {
        status = read_side(text_trim(arrow + 1, strlen(arrow + 1)), PUZZLE_CARD, &read, error);
    }
    if (status == PARLOUR_OK) {
        *puzzle = read;
    }
    return status;
}

void rack_puzzle_write(const RackPuzzle *puzzle, char text[PARLOUR_DEAL_TEXT_SIZE])
{
    TextWriter writer = writer_start(text, PARLOUR_DEAL_TEXT_SIZE);
    for (int side = 0; side < PUZZLE_SIDES; side++) {
        for (int tube = 0; tube < puzzle->tube_count; tube++) {
            const char *before = tube > 0 ? "," : side == PUZZLE_CARD ? " > " : "";
            writer_print(&writer, "%s%s", before, puzzle->balls[side][tube]);
        }
    }
}

int rack_puzzle_count_balls(const RackPuzzle *puzzle, int side)
{
    size_t count = 0;
    for (int tube = 0; tube < puzzle->tube_count; tube++) {
        count += strlen(puzzle->balls[side][tube]);
    }
    return (int)count;
}

ParlourStatus eureka_read_puzzle(const char *text, ParlourSetup *setup, ParlourError *error)
{
    RackPuzzle puzzle = {0};
    ParlourStatus status = rack_puzzle_read(text, &puzzle, error);
    if (status == PARLOUR_OK) {
        rack_puzzle_write(&puzzle, setup->puzzle);
        setup->tube_set = (ParlourTubeSet)(puzzle.tube_count - PUZZLE_FEWEST_TUBES);
        setup->short_cards = false;
    }
    return status;
}

/* A rack alone counts, since that is what a shell leaves of a puzzle without quotes. */
bool eureka_resembles_puzzle(const char *text)
{
    const char *rest = text_skip_blanks(text, true);
    while (*rest != '\0' && strchr(RACK_PUZZLE_COLOURS "," TEXT_SPACES, text_upper(*rest))) {
        rest++;
    }
    return strchr(text, '>') || (*rest == '\0' && strchr(text, ','));
}

static ParlourTubes tubes_of(const ParlourSetup *setup, int side)
{
    RackPuzzle puzzle = {0};
    rack_puzzle_read(setup->puzzle, &puzzle, NULL);
    ParlourTubes tubes = {.count = puzzle.tube_count,
                          .capacity = PARLOUR_DEFAULT_CAPACITY,
                          .flipped = PARLOUR_NO_TUBE};
    for (int tube = 0; tube < tubes.count; tube++) {
        memcpy(tubes.tubes[tube].balls, puzzle.balls[side][tube], sizeof puzzle.balls[side][tube]);
        tubes.tubes[tube].origin = (unsigned char)tube;
    }
    return tubes;
}

ParlourTubes eureka_puzzle_rack(const ParlourSetup *setup)
{
    return tubes_of(setup, PUZZLE_RACK);
}

ParlourStatus eureka_deal_puzzle(const ParlourSetup *setup, Position *challenge,
                                 ParlourError *error)
{
    ParlourTubes rack = tubes_of(setup, PUZZLE_RACK);
    ParlourTubes *card = &challenge->eureka.tubes;
    *card = tubes_of(setup, PUZZLE_CARD);
    if (!tubes_same_pieces(&rack, card)) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "the card does not show the rack's balls");
    }
    if (parlour_tubes_equal(&rack, card)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "the rack is like the card already");
    }
    ParlourTubeMove *moves = NULL;
    ParlourStatus status = parlour_tubes_solve(&rack, card, &moves, &(int){0}, error);
    free(moves);
    return status;
}
