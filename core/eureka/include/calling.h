/* Who must call "Eureka!". Not installed. */
#pragma once

#include <parlour/match.h>

/* Otherwise a rack is judged after every move. */
bool eureka_needs_call(const ParlourSetup *setup, bool is_helped);
