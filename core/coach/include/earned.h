/* Which results count toward a person's records. docs/rules.md gives the reasons. Not installed. */
#pragma once

#include <parlour/match.h>

/* Whether an answer's time, and a puzzle's moves, may set a best or join the week's mean. */
bool earned_answer(const ParlourHeat *heat, int seat);

/* The rest are for a decided match. */

/* Whether its median reaction may set a best. */
bool earned_reaction(const ParlourMatch *match, int seat);
/* Whether a solo match may be the best run. */
bool earned_run(const ParlourMatch *match);
/* Whether a seat scored more than another, and that counts as a win over it. */
bool earned_win_over(const ParlourMatch *match, int seat, int other);
/* Whether a seat won a race, and every lead that this took counts. */
bool earned_win(const ParlourMatch *match, int seat);
