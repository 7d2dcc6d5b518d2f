/* How long a race takes: a number of rounds, at the pace of its quickest player. */
#include "estimate.h"

#include "match/engine.h"

enum {
    TRIALS = 200,
    MAX_ROUNDS = PARLOUR_MAX_SEATS * PARLOUR_MAX_TARGET * 2,
    PUZZLE_BREAK = 7000, /* a countdown, and a look at who won */
    CARD_BREAK = 2800,
    MINUTE = 60 * 1000,
};

/* Until somebody has won, where each round is anybody's. */
static int try_match(const ParlourSetup *setup, Random *random)
{
    int scores[PARLOUR_MAX_SEATS] = {0};
    int rounds = 0;
    for (bool is_won = false; !is_won && rounds < MAX_ROUNDS;) {
        scores[random_below(random, setup->seat_count)]++;
        unsigned leading = scoring_leaders(scores, setup->seat_count);
        is_won = ++rounds % setup_count_games(setup) == 0 && seats_are_one(leading) &&
                 scores[__builtin_ctz(leading)] >= setup->target;
    }
    return rounds;
}

/* Where one player takes every round. */
static int fewest_rounds(const ParlourSetup *setup)
{
    int games = setup_count_games(setup);
    return (setup->target + games - 1) / games * games;
}

/* The mean, where all are equally good. */
static int even_rounds(const ParlourSetup *setup)
{
    Random random = random_stream(0, 0);
    int rounds = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        rounds += try_match(setup, &random);
    }
    return (rounds + TRIALS - 1) / TRIALS;
}

static ParlourTime heat_time(const ParlourSetup *setup, ParlourGame game, ParlourPlayer like)
{
    const Rules *rules = rules_of(game);
    BotPace pace = rules_pace(rules, setup, like);
    bool plays_deck = game_of(game)->plays_deck;
    int effort = rules->usual_effort(setup);
    /* A slip costs a look, a move, and a move to undo it. */
    int move = pace.move_time + pace.blunder_percent * (pace.look_time + 2 * pace.move_time) / 100;
    int time = pace.look_time * (effort < MAX_EFFORT ? effort : MAX_EFFORT) +
               (plays_deck ? pace.move_time : effort * move);
    if (game_takes_bids(game, setup)) { /* it is quicker to think of moves than to make them */
        int proof = CALL_UP_TIME + effort * PROOF_TIME_A_MOVE / 3;
        return time - effort * move / 2 + OTHER_BIDS_TIME + proof + PUZZLE_BREAK;
    }
    int limit = plays_deck ? setup->card_time_limit : setup->puzzle_time_limit;
    return (limit > 0 && limit < time ? limit : time) + (plays_deck ? CARD_BREAK : PUZZLE_BREAK);
}

/* The mean over the match's games. */
static ParlourTime round_time(const ParlourSetup *setup, ParlourPlayer like)
{
    ParlourTime time = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        if (setup_plays(setup, game)) {
            time += heat_time(setup, game, like) * phases_run_length(setup, game);
        }
    }
    return time * (setup->turns ? setup->seat_count : 1) / setup_count_games(setup);
}

Estimate estimate_race(const ParlourSetup *setup)
{
    bool is_deck = game_plays_deck_out(setup);
    ParlourTime sharp = round_time(setup, PARLOUR_SHARP_BOT);
    ParlourTime slow = round_time(setup, PARLOUR_EASY_BOT) * 9 / 10; /* the quickest of several */
    int fewest = is_deck ? setup->deck_size : fewest_rounds(setup);
    int even = is_deck ? setup->deck_size : even_rounds(setup);
    int least = (int)(sharp * (3 * fewest + even) / 4 / MINUTE);
    Estimate estimate = {least > 1 ? least : 1, (int)((slow * even + MINUTE - 1) / MINUTE)};
    estimate.longest = estimate.longest > estimate.shortest ? estimate.longest : estimate.shortest;
    return estimate;
}
