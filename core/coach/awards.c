/* Finds which awards each seat could have, and shares the kinds out. */
#include "awards.h"

#include "coach/feats.h"
#include "game.h"

typedef enum { FACT, HIGHEST, LOWEST_IN_GAME } Contest;

typedef struct {
    AwardKind kind;
    Contest contest;
    int least_entrants; /* that have a figure, for the best of them to mean something */
} Prize;

/* The finest first. Good company is left for a seat that has none of these. */
static const Prize prizes[] = {
    {AWARD_COMEBACK, HIGHEST, 1},       {AWARD_CLEAN_SWEEP, FACT, 1},
    {AWARD_LED_THROUGHOUT, FACT, 1},    {AWARD_QUICKEST, LOWEST_IN_GAME, 1},
    {AWARD_STREAK, HIGHEST, 1},         {AWARD_FEWEST_MOVES, LOWEST_IN_GAME, 2},
    {AWARD_PHOTO_FINISHES, HIGHEST, 1}, {AWARD_STEADIEST, LOWEST_IN_GAME, 2},
    {AWARD_PERFECT, FACT, 1},           {AWARD_FIRST_POINT, FACT, 1},
    {AWARD_STRONG_FINISH, FACT, 1},     {AWARD_NO_FOULS, FACT, 1},
    {AWARD_ROUNDS_WON, FACT, 1},        {AWARD_RIGHT_ANSWERS, FACT, 1},
    {AWARD_KEPT_TRYING, FACT, 1},       {AWARD_DARING, FACT, 1},
};

enum { PRIZES = COUNT_OF(prizes), NO_PRIZE = -1 };

typedef struct {
    int seat_count;
    unsigned holders[PRIZES]; /* the seats of which each is true */
    Award claims[PRIZES][PARLOUR_MAX_SEATS];
    int given[PARLOUR_MAX_SEATS]; /* a prize, or NO_PRIZE */
} Ceremony;

static bool is_better(Contest contest, int64_t figure, int64_t other)
{
    return contest == LOWEST_IN_GAME ? figure < other : figure > other;
}

static void enter_claims(Ceremony *ceremony, const ParlourMatch *match, int prize, ParlourGame game)
{
    Prize rule = prizes[prize];
    int64_t figures[PARLOUR_MAX_SEATS];
    for (int seat = 0; seat < ceremony->seat_count; seat++) {
        figures[seat] = feat_figure(match, seat, rule.kind, game);
    }
    for (int seat = 0; seat < ceremony->seat_count; seat++) {
        int entrants = 0;
        bool holds = figures[seat] != NO_FEAT;
        bool is_shared = false;
        for (int other = 0; other < ceremony->seat_count; other++) {
            entrants += figures[other] != NO_FEAT;
            if (rule.contest != FACT && other != seat && figures[other] != NO_FEAT) {
                holds &= !is_better(rule.contest, figures[other], figures[seat]);
                is_shared |= figures[other] == figures[seat];
            }
        }
        /* In a party it may hold the prize in another game already. */
        bool adds = !is_shared || !(ceremony->holders[prize] >> seat & 1);
        if (holds && entrants >= rule.least_entrants && adds) {
            ceremony->holders[prize] |= 1U << seat;
            ceremony->claims[prize][seat] = (Award){rule.kind, figures[seat], game, is_shared};
        }
    }
}

static void enter_all_claims(Ceremony *ceremony, const ParlourMatch *match)
{
    const ParlourSetup *setup = parlour_match_setup(match);
    for (int prize = 0; prize < PRIZES; prize++) {
        if (prizes[prize].contest != LOWEST_IN_GAME) {
            enter_claims(ceremony, match, prize, setup->game);
            continue;
        }
        for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
            if (setup_plays(setup, game)) {
                enter_claims(ceremony, match, prize, game);
            }
        }
    }
}

/* Of the holders who have nothing yet, the one with the best figure, or PARLOUR_NO_SEAT. */
static int best_empty_handed(const Ceremony *ceremony, int prize)
{
    const Award *claims = ceremony->claims[prize];
    int best = PARLOUR_NO_SEAT;
    for (int seat = 0; seat < ceremony->seat_count; seat++) {
        if (ceremony->holders[prize] >> seat & 1 && ceremony->given[seat] == NO_PRIZE &&
            (best == PARLOUR_NO_SEAT ||
             is_better(prizes[prize].contest, claims[seat].figure, claims[best].figure))) {
            best = seat;
        }
    }
    return best;
}

/* Gives a prize away, if need be to a seat that can hand its own on to another. This is a search
 * for an augmenting path, so as many seats as possible end up with a kind of their own. */
static bool give(Ceremony *ceremony, int prize, unsigned *asked)
{
    int taker = best_empty_handed(ceremony, prize);
    for (int seat = 0; seat < ceremony->seat_count && taker == PARLOUR_NO_SEAT; seat++) {
        if ((ceremony->holders[prize] & ~*asked) >> seat & 1) {
            *asked |= 1U << seat;
            taker = give(ceremony, ceremony->given[seat], asked) ? seat : PARLOUR_NO_SEAT;
        }
    }
    if (taker != PARLOUR_NO_SEAT) {
        ceremony->given[taker] = prize;
    }
    return taker != PARLOUR_NO_SEAT;
}

/* Of the prizes that a seat holds, the finest of those given least often, or NO_PRIZE. */
static int least_given(const Ceremony *ceremony, int seat)
{
    int chosen = NO_PRIZE;
    int fewest = PARLOUR_MAX_SEATS;
    for (int prize = 0; prize < PRIZES; prize++) {
        int count = 0;
        for (int other = 0; other < ceremony->seat_count; other++) {
            count += ceremony->given[other] == prize;
        }
        if (ceremony->holders[prize] >> seat & 1 && count < fewest) {
            chosen = prize;
            fewest = count;
        }
    }
    return chosen;
}

bool awards_give(const ParlourMatch *match, Award awards[PARLOUR_MAX_SEATS])
{
    const ParlourSetup *setup = parlour_match_setup(match);
    const ParlourState *state = parlour_match_state(match);
    if (setup->seat_count < 2 || state->winners == 0) {
        return false;
    }
    Ceremony ceremony = {.seat_count = setup->seat_count};
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        ceremony.given[seat] = NO_PRIZE;
    }
    enter_all_claims(&ceremony, match);
    for (int prize = 0; prize < PRIZES; prize++) {
        give(&ceremony, prize, &(unsigned){0});
    }
    for (int seat = 0; seat < ceremony.seat_count; seat++) {
        if (ceremony.given[seat] == NO_PRIZE) {
            ceremony.given[seat] = least_given(&ceremony, seat);
        }
        awards[seat] = ceremony.given[seat] != NO_PRIZE
                           ? ceremony.claims[ceremony.given[seat]][seat]
                           : (Award){AWARD_GOOD_COMPANY, state->round, setup->game, false};
    }
    return true;
}
