#include "saying.h"

ParlourVerb saying_verb(bool say_it, const ParlourCard *card)
{
    bool shows_trigger =
        card->pictures[0].shape == SAYING_TRIGGER || card->pictures[1].shape == SAYING_TRIGGER;
    return say_it && shows_trigger ? PARLOUR_SAY : PARLOUR_GRAB;
}
