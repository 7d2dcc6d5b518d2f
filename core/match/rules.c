#include "match/rules.h"

#include "base/status.h"

const Rules *rules_of(ParlourGame game)
{
    return game_of(game)->rules;
}

BotPace rules_pace(const Rules *rules, const ParlourSetup *setup, ParlourPlayer bot)
{
    const BotPace *own = rules->variant_paces ? rules->variant_paces(setup) : NULL;
    return (own ? own : rules->paces)[bot - PARLOUR_EASY_BOT];
}

ParlourStatus rules_refuse_verb(const ParlourCommand *command, ParlourError *error)
{
    return REFUSE(error, PARLOUR_INVALID_COMMAND, "seat %d has no such move in this game",
                  command->seat + 1);
}

bool rules_same_step(const ParlourCommand *first, const ParlourCommand *second)
{
    return first->verb == second->verb && first->arguments[0] == second->arguments[0] &&
           first->arguments[1] == second->arguments[1];
}

void sliced_work_release(SlicedWork *sliced)
{
    if (sliced->work) {
        sliced->release(sliced->work);
    }
    *sliced = (SlicedWork){0};
}

void plan_clear(Plan *plan)
{
    sliced_work_release(&plan->sliced);
    plan->done = false;
    plan->slices = 0;
    plan->progress = 0;
    plan->moves = 0;
    plan->effort = 0;
    plan->has_catch = false;
    plan->step_count = 0;
}

void plan_add(Plan *plan, ParlourVerb verb, int first, int second)
{
    plan->steps[plan->step_count++] = (ParlourCommand){.verb = verb, .arguments = {first, second}};
}

bool plan_step(Plan *plan, const Rules *rules, const Position *position, const Position *challenge)
{
    if (!plan->done) {
        plan->done = rules->plan(plan, position, challenge);
        plan->slices++;
    }
    if (plan->done) {
        sliced_work_release(&plan->sliced);
        plan->progress = 1;
    }
    return plan->done;
}
