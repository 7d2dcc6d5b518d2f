/* An own puzzle in a match. */
#pragma once

#include "match/rules.h"

ParlourStatus eureka_read_puzzle(const char *text, ParlourSetup *setup, ParlourError *error);
bool eureka_resembles_puzzle(const char *text);
ParlourStatus eureka_deal_puzzle(const ParlourSetup *setup, Position *challenge,
                                 ParlourError *error);
ParlourTubes eureka_puzzle_rack(const ParlourSetup *setup);
