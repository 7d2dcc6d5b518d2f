/* Checks a set-up, and fills in its defaults. */
#include "base/status.h"
#include "match/rules.h"
#include "variants.h"

#include <stdio.h>
#include <string.h>

static ParlourStatus refuse_range(const char *noun, long value, long least, long most,
                                  ParlourError *error)
{
    return REFUSE(error, PARLOUR_INVALID_SETUP, "%s runs from %ld to a limit of %ld, not %ld", noun,
                  least, most, value);
}

static ParlourStatus check_seats(const ParlourSetup *setup, ParlourError *error)
{
    if (setup->seat_count < 1 || setup->seat_count > PARLOUR_MAX_SEATS) {
        return refuse_range("the number of seats", setup->seat_count, 1, PARLOUR_MAX_SEATS, error);
    }
    for (int i = 0; i < setup->seat_count; i++) {
        const ParlourSeatSetup *seat = &setup->seats[i];
        if ((unsigned)seat->player > BOT_LEVELS) {
            return refuse_range("a player's kind", (int)seat->player, 0, BOT_LEVELS, error);
        }
        if (seat->handicap < 0 || seat->handicap > PARLOUR_MAX_HANDICAP) {
            return refuse_range("a handicap", seat->handicap, 0, PARLOUR_MAX_HANDICAP, error);
        }
        if (seat->helping_hand < 0 || seat->helping_hand > PARLOUR_MAX_HELPING_HAND) {
            return refuse_range("a helping hand", seat->helping_hand, 0, PARLOUR_MAX_HELPING_HAND,
                                error);
        }
        if (seat->lead < -PARLOUR_MAX_LEAD || seat->lead > PARLOUR_MAX_LEAD) {
            return refuse_range("a lead", seat->lead, -PARLOUR_MAX_LEAD, PARLOUR_MAX_LEAD, error);
        }
    }
    return PARLOUR_OK;
}

static ParlourStatus complete_option(const Option *option, ParlourSetup *setup, ParlourError *error)
{
    if (option->kind == OPTION_TEXT) {
        char *text = option_text_field(option, setup);
        if (text[0] == '\0') {
            snprintf(text, option->text->size, "%s", option->text->usual);
        }
        return PARLOUR_OK;
    }
    int value = option_get(option, setup);
    if (value == 0) {
        option_set(option, setup, option->usual);
    } else if (!option_allows(option, value)) {
        if (option->kind == OPTION_WORD) {
            return REFUSE(error, PARLOUR_INVALID_SETUP, "there is no such %s", option->noun);
        }
        return refuse_range(option->noun, value, option->least, option->most, error);
    }
    return PARLOUR_OK;
}

/* A caller's bool may hold any byte, and only 0 and 1 may be read as one. */
static void normalise_switches(ParlourSetup *setup)
{
    OptionList options = options_of_all_games();
    for (int i = 0; i < options.count; i++) {
        const Option *option = options.items[i];
        if (option->kind == OPTION_SWITCH) {
            option_set(option, setup, ((const unsigned char *)setup)[option->offset]);
        }
    }
    for (ParlourSeatSetup *seat = setup->seats; seat < setup->seats + PARLOUR_MAX_SEATS; seat++) {
        seat->is_remote = *(const unsigned char *)&seat->is_remote && seat->player == PARLOUR_HUMAN;
    }
}

bool setup_has_puzzle(const ParlourSetup *setup)
{
    return setup->puzzle[0] != '\0' && !game_of(setup->game)->plays_deck;
}

ParlourStatus setup_read_puzzle(const char *text, ParlourSetup *setup, ParlourError *error)
{
    const Game *game = game_of(setup->game);
    if (!game->rules || !game->rules->read_puzzle) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "%s takes no own puzzle", game->name);
    }
    ParlourSetup read = *setup;
    ParlourStatus status = game->rules->read_puzzle(text, &read, error);
    if (status == PARLOUR_OK) {
        *setup = read;
    }
    return status;
}

ParlourGame setup_game_of_puzzle(const char *text)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Rules *rules = rules_of(game);
        if ((rules->resembles_puzzle && rules->resembles_puzzle(text)) ||
            setup_read_puzzle(text, &(ParlourSetup){.game = game}, NULL) == PARLOUR_OK) {
            return game;
        }
    }
    return PARLOUR_PARTY;
}

ParlourGame setup_implied_game(const ParlourSetup *setup, const char *puzzle)
{
    ParlourGame meant = puzzle ? setup_game_of_puzzle(puzzle) : PARLOUR_PARTY;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME && meant == PARLOUR_PARTY; game++) {
        meant = variants_played(setup, game).count > 0 ? game : meant;
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME && meant == PARLOUR_PARTY; game++) {
        meant = puzzle && game_of(game)->has_board ? game : meant;
    }
    return meant;
}

/* Once it has been solved, a puzzle is no race any more. */
static ParlourStatus complete_puzzle(ParlourSetup *setup, ParlourError *error)
{
    if (!memchr(setup->puzzle, '\0', sizeof setup->puzzle)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "the puzzle's text has no end");
    }
    setup->target = 1;
    setup->par = 0;
    return setup_read_puzzle(setup->puzzle, setup, error);
}

ParlourStatus parlour_setup_complete(ParlourSetup *setup, ParlourError *error)
{
    RETURN_IF_NULL(setup, error);
    if ((unsigned)setup->game > LAST_GAME) {
        return refuse_range("the game", (int)setup->game, 0, LAST_GAME, error);
    }
    ParlourSetup complete = *setup;
    normalise_switches(&complete);
    if (complete.seat_count == 0) {
        complete.seat_count = 1;
    }
    complete.turns = complete.turns && complete.seat_count > 1;
    complete.evens_out = complete.evens_out && complete.seat_count > 1;
    for (int seat = 0; seat < PARLOUR_MAX_SEATS && !complete.evens_out; seat++) {
        complete.seats[seat].lead = 0;
    }
    ParlourStatus status = check_seats(&complete, error);
    if (status == PARLOUR_OK && setup_has_puzzle(&complete)) {
        status = complete_puzzle(&complete, error);
    }
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME && status == PARLOUR_OK; game++) {
        if (game_includes(complete.game, game) && rules_of(game)->complete_setup) {
            status = rules_of(game)->complete_setup(&complete, error);
        }
    }
    OptionList options = options_of(complete.game);
    for (int i = 0; i < options.count && status == PARLOUR_OK; i++) {
        status = complete_option(options.items[i], &complete, error);
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    if (setup_takes_bids(&complete) && (complete.seat_count == 1 || complete.turns)) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "bidding needs several seats, all at once");
    }
    if (complete.target == 0) {
        const Game *game = game_of(complete.game);
        complete.target = complete.seat_count == 1 ? game->solo_rounds : game->race_target;
    }
    *setup = complete;
    return PARLOUR_OK;
}

int parlour_handicap_step(ParlourGame game)
{
    return game >= FIRST_GAME && game <= LAST_GAME ? rules_of(game)->handicap_step : 0;
}
