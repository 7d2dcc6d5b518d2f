#include "eureka/steady.h"

#include "base/status.h"

bool steady_is_played(const ParlourSetup *setup)
{
    return setup->eureka_variant == PARLOUR_STEADY_HANDS;
}

ParlourStatus steady_check_spill(const ParlourTubes *tubes, int tube, int gap, ParlourError *error)
{
    if (tube < 0 || tube >= tubes->count) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "there is no tube %d", tube);
    }
    if (gap < 0 || gap > tubes->count) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "there is no gap %d", gap);
    }
    if (tubes->flipped != PARLOUR_NO_TUBE) {
        return REFUSE(error, PARLOUR_POUR_WHILE_FLIPPED, "tube %d is upside down", tubes->flipped);
    }
    if (tubes_height(tubes, tube) == 0) {
        return REFUSE(error, PARLOUR_TOO_FEW_BALLS, "tube %d has no ball to spill", tube);
    }
    return PARLOUR_OK;
}

/* A tube takes even a master over a second to carry, tip and put back. */
const BotPace *steady_paces(const ParlourSetup *setup)
{
    static const BotPace paces[BOT_LEVELS] = {
        {2200, 6200, 30, 4}, {700, 3300, 14, 2}, {170, 1700, 4, 1}};
    return steady_is_played(setup) ? paces : NULL;
}

/* The ball falls just to one side of the tube that it was meant for. */
ParlourCommand steady_fumble(const ParlourCommand *meant, Random *random)
{
    ParlourCommand command = *meant;
    if (meant->verb == PARLOUR_POUR) {
        command.verb = PARLOUR_SPILL;
        command.arguments[1] += random_below(random, 2);
    }
    return command;
}
