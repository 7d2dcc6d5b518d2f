/* Set-ups cut down to what matters, so that equal matches have equal texts and codes. */
#pragma once

#include <parlour/match.h>

bool setup_plays(const ParlourSetup *setup, ParlourGame game);
/* Without the options of games that it does not play. */
ParlourSetup setup_trimmed(const ParlourSetup *setup);
