/* The rules that Steady hands adds to Eureka. */
#pragma once

#include "match/rules.h"

bool steady_is_played(const ParlourSetup *setup);
/* Whether a ball can leave `tube`, and there is such a gap for it to fall in. */
ParlourStatus steady_check_spill(const ParlourTubes *tubes, int tube, int gap, ParlourError *error);
/* As the Rules' `variant_paces` and `fumble`. */
const BotPace *steady_paces(const ParlourSetup *setup);
ParlourCommand steady_fumble(const ParlourCommand *meant, Random *random);
