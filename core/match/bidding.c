/* The steps of a race that is bid for. They all lie within PARLOUR_RACE, and `cutoff` ends each.
 *
 * Here one seat's command does bear on the others, so nothing is taken back: what was done after a
 * step's end is refused. */
#include "base/status.h"
#include "match/engine.h"

bool match_takes_bids(const ParlourMatch *match)
{
    return game_takes_bids(match_heat(match)->public.game, &match->setup);
}

Bidding match_bidding(const ParlourMatch *match)
{
    return match->bidding;
}

/* ---- Bids ---- */

/* In a practice nobody waits for anybody else. */
static bool may_bid(const ParlourMatch *match, int seat)
{
    return match->bidding.step == BIDDING_OPEN &&
           !(match->is_practice && match_attempt(match, seat)->bid > 0);
}

bool bidding_lets_move(const ParlourMatch *match, int seat)
{
    return match->bidding.step == BIDDING_NONE || match->state.proving_seat == seat ||
           (match->is_practice && match_attempt(match, seat)->bid > 0);
}

bool match_person_can_bid(const ParlourMatch *match, int seat)
{
    return match_person_is_playing(match, seat) && may_bid(match, seat);
}

static ParlourTime bid_counts_at(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->bid_time + scoring_handicap(match, seat);
}

/* From the moment and not the seed, so that the journal alone decides it. */
static uint64_t draw_lot(const ParlourMatch *match, int seat)
{
    ParlourTime moment = match->state.phase_start + bid_counts_at(match, seat);
    Random random = random_stream((uint64_t)moment, (uint64_t)seat);
    return random_next(&random);
}

/* Bids that are alike to the millisecond draw lots, so that no seat is favoured. */
static bool outbids(const ParlourMatch *match, int seat, int other)
{
    int bid = match_attempt(match, seat)->bid;
    if (bid != match_attempt(match, other)->bid) {
        return bid < match_attempt(match, other)->bid;
    }
    if (bid_counts_at(match, seat) != bid_counts_at(match, other)) {
        return bid_counts_at(match, seat) < bid_counts_at(match, other);
    }
    return draw_lot(match, seat) < draw_lot(match, other);
}

int match_best_bidder(const ParlourMatch *match)
{
    int best = PARLOUR_NO_SEAT;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        const ParlourAttempt *attempt = match_attempt(match, seat);
        if (attempt->bid > 0 && !outcome_is_out(attempt->outcome) &&
            (best == PARLOUR_NO_SEAT || outbids(match, seat, best))) {
            best = seat;
        }
    }
    return best;
}

int match_least_bid(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->moves + 1;
}

int match_usual_bid(const ParlourMatch *match)
{
    return match_rules(match)->usual_effort(&match->setup);
}

int match_advised_bid(const ParlourMatch *match, int seat)
{
    const ParlourAttempt *attempt = match_attempt(match, seat);
    bool is_due =
        match->is_practice || (attempt->helping_hand > 0 &&
                               match->state.clock - match->state.phase_start >= HINT_PATIENCE);
    return is_due && attempt->par > 0 && (attempt->bid == 0 || attempt->par < attempt->bid)
               ? attempt->par
               : 0;
}

static ParlourStatus check_bid(const ParlourMatch *match, const ParlourCommand *command,
                               ParlourError *error)
{
    int bid = command->arguments[0];
    int earlier = match_attempt(match, command->seat)->bid;
    if (!may_bid(match, command->seat) || true_time(command) >= match->cutoff) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "no bids are being taken");
    }
    int least = match_least_bid(match, command->seat);
    if (bid < least || bid > PARLOUR_MAX_BID) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "a bid runs from %d to a limit of %d, not %d",
                      least, PARLOUR_MAX_BID, bid);
    }
    if (earlier > 0 && bid >= earlier) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "a bid of %d can only be lowered", earlier);
    }
    return PARLOUR_OK;
}

ParlourStatus bidding_take_bid(ParlourMatch *match, const ParlourCommand *command,
                               ParlourError *error)
{
    ParlourStatus status = check_bid(match, command, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    ParlourAttempt *attempt = match_attempt(match, command->seat);
    attempt->bid = command->arguments[0];
    attempt->bid_time = true_time(command) - match->state.phase_start;
    match->first_bid = time_earlier(match->first_bid, true_time(command));
    match->seats[command->seat].before_proof = *match_position(match, command->seat);
    return PARLOUR_OK;
}

/* ---- Proofs ---- */

ParlourStatus bidding_check_move(const ParlourMatch *match, const ParlourCommand *command,
                                 ParlourError *error)
{
    const ParlourAttempt *attempt = match_attempt(match, command->seat);
    bool is_head_start = attempt->helping_hand >= HAND_LEADS && attempt->bid == 0 &&
                         command->time == match->state.phase_start;
    bool is_in_time = match->bidding.step == BIDDING_NONE || true_time(command) < match->cutoff;
    return is_head_start || (bidding_lets_move(match, command->seat) && is_in_time)
               ? PARLOUR_OK
               : REFUSE(error, PARLOUR_INVALID_COMMAND, "seat %d is not proving a bid",
                        command->seat + 1);
}

/* Whether going on with the last move, which costs no further one, would answer. */
static bool last_move_can_answer(ParlourMatch *match, const ParlourCommand *command)
{
    Position position = *match_position(match, command->seat);
    MoveEffect effect = {.outcome = PARLOUR_PLAYING};
    for (int step = 0; step < PARLOUR_MAX_CAPACITY && effect.outcome == PARLOUR_PLAYING; step++) {
        if (commands_apply(match, &position, command, &effect, NULL) != PARLOUR_OK ||
            effect.is_move) {
            return false;
        }
    }
    return effect.outcome == PARLOUR_ANSWERED;
}

static void put_pieces_back(ParlourMatch *match, int seat)
{
    *match_position(match, seat) = match->seats[seat].before_proof;
}

void bidding_judge_move(ParlourMatch *match, const ParlourCommand *command, bool is_move)
{
    ParlourAttempt *attempt = match_attempt(match, command->seat);
    int left = attempt->bid - attempt->moves;
    bool is_spent = left == 0 && is_move && attempt->outcome == PARLOUR_PLAYING &&
                    !last_move_can_answer(match, command);
    if (attempt->bid == 0 || (left >= 0 && !is_spent)) {
        return;
    }
    attempt->outcome = match->is_practice ? PARLOUR_PLAYING : PARLOUR_FAILED_PROOF;
    if (match->is_practice) {
        put_pieces_back(match, command->seat);
        attempt->bid = attempt->moves = 0;
    }
}

/* ---- Steps ---- */

static void end_step_at(ParlourMatch *match, ParlourTime end)
{
    BiddingStep step = match->bidding.step;
    bool takes_commands = step == BIDDING_OPEN || step == BIDDING_PROOF;
    match->cutoff = match->bidding.ends = end;
    match->state.phase_end = takes_commands ? lag_closing_time(match) : end;
}

static void begin_step(ParlourMatch *match, BiddingStep step, int seat, int length)
{
    match->bidding = (Bidding){step, seat, .began = match->state.clock};
    match->state.proving_seat = step == BIDDING_PROOF ? seat : PARLOUR_NO_SEAT;
    match->running_since = match->state.clock;
    end_step_at(match, match->is_practice ? PARLOUR_NEVER : match->state.clock + length);
    bots_start(match);
}

void bidding_begin(ParlourMatch *match)
{
    match->first_bid = PARLOUR_NEVER;
    begin_step(match, BIDDING_OPEN, PARLOUR_NO_SEAT, FIRST_BID_TIME);
}

/* Returns whether there is a bid left to call up. */
static bool call_up(ParlourMatch *match)
{
    int seat = match_best_bidder(match);
    if (seat != PARLOUR_NO_SEAT) {
        begin_step(match, BIDDING_CALL_UP, seat, CALL_UP_TIME);
    }
    return seat != PARLOUR_NO_SEAT;
}

bool bidding_time_up(ParlourMatch *match)
{
    int seat = match->bidding.seat;
    switch (match->bidding.step) {
    case BIDDING_OPEN:
        return call_up(match);
    case BIDDING_CALL_UP:
        begin_step(match, BIDDING_PROOF, seat, PROOF_TIME_A_MOVE * match_attempt(match, seat)->bid);
        return true;
    case BIDDING_PROOF:
        match_attempt(match, seat)->outcome = PARLOUR_FAILED_PROOF;
        match_attempt(match, seat)->time = match->cutoff - match->state.phase_start;
        begin_step(match, BIDDING_FAILURE, seat, FAILURE_TIME);
        return true;
    case BIDDING_FAILURE:
        put_pieces_back(match, seat);
        return call_up(match);
    case BIDDING_NONE:
        break;
    }
    return false;
}

/* Bids close early only where one seat is left, and has bid. */
static bool note_open_command(ParlourMatch *match)
{
    int playing = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        playing += match_attempt(match, seat)->outcome == PARLOUR_PLAYING;
    }
    end_step_at(match, match->first_bid == PARLOUR_NEVER ? match->cutoff
                                                         : match->first_bid + OTHER_BIDS_TIME);
    if (playing == 1) {
        call_up(match);
    }
    return playing > 0;
}

bool bidding_note_command(ParlourMatch *match)
{
    int seat = match->bidding.seat;
    if (match->bidding.step == BIDDING_OPEN) {
        return note_open_command(match);
    }
    ParlourAttempt *attempt = match_attempt(match, seat);
    if (attempt->outcome == PARLOUR_ANSWERED) {
        match->cutoff = match->state.clock + 1;
        return false;
    }
    if (attempt->outcome != PARLOUR_PLAYING && match->bidding.step != BIDDING_FAILURE) {
        begin_step(match, BIDDING_FAILURE, seat, FAILURE_TIME);
    }
    return true;
}

void bidding_share_pieces(ParlourMatch *match)
{
    const Heat *heat = match_heat(match);
    Position shared =
        heat->public.winners ? *match_position(match, match->bidding.seat) : heat->starts[0];
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        *match_position(match, seat) = shared;
    }
}
