/* A race that is bid for: all think, and the lowest bid shows its solution. Not installed. */
#pragma once

#include <parlour/match.h>

/* Replays rest on these times. */
enum {
    FIRST_BID_TIME = 90 * 1000,
    OTHER_BIDS_TIME = 20 * 1000,
    CALL_UP_TIME = 2000,
    PROOF_TIME_A_MOVE = 5000,
    FAILURE_TIME = 2000,
};

typedef enum {
    BIDDING_NONE, /* in any other heat, and before the race */
    BIDDING_OPEN,
    BIDDING_CALL_UP, /* the next to prove their bid gets ready */
    BIDDING_PROOF,
    BIDDING_FAILURE, /* all see what went wrong, before the pieces go back */
} BiddingStep;

/* It stays at its last step once the heat has ended. Its times are on the match's clock. */
typedef struct {
    BiddingStep step;
    int seat; /* whose step it is; PARLOUR_NO_SEAT while bids are open */
    ParlourTime began, ends;
} Bidding;

/* Whether the current heat is bid for. */
bool match_takes_bids(const ParlourMatch *match);
Bidding match_bidding(const ParlourMatch *match);
bool match_person_can_bid(const ParlourMatch *match, int seat);
/* The seat with the best bid that has not failed, or PARLOUR_NO_SEAT. */
int match_best_bidder(const ParlourMatch *match);
/* The lowest that a seat may bid. A helping hand's head start counts toward it. */
int match_least_bid(const ParlourMatch *match, int seat);
/* A bid to start from, which gives nothing away. */
int match_usual_bid(const ParlourMatch *match);
/* The lowest bid that a seat could prove, once a practice or its helping hand shows that; else 0.
 */
int match_advised_bid(const ParlourMatch *match, int seat);
