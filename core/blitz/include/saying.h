/* The rule of Say it. Not installed. */
#pragma once

#include <parlour/match.h>

/* The place on any table of the item whose shape calls for saying: the classic table's book. */
enum { SAYING_TRIGGER = 1 };

/* What answers a card: PARLOUR_GRAB, or with `say_it` PARLOUR_SAY where it shows that shape. */
ParlourVerb saying_verb(bool say_it, const ParlourCard *card);
