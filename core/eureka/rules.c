/* Eureka in a match. */
#include "match/rules.h"

#include "base/status.h"
#include "calling.h"
#include "eureka/deal.h"
#include "eureka/eureka.h"
#include "eureka/puzzle.h"
#include "eureka/steady.h"

#include <stdlib.h>

static const char *const starting_balls[] = {
    [PARLOUR_CLASSIC_SET] = "PP,RR,GG",
    [PARLOUR_ADVANCED_SET] = "PP,RR,GG,YY",
    [PARLOUR_EXPERT_SET] = "PPP,RRR,GGG,YYY,",
};

static ParlourStatus complete_setup(ParlourSetup *setup, ParlourError *error)
{
    (void)error;
    setup->short_cards &= setup->tube_set == PARLOUR_CLASSIC_SET;
    return PARLOUR_OK;
}

static int usual_effort(const ParlourSetup *setup)
{
    return setup->short_cards ? SHORT_PAR : 4 + 2 * (int)setup->tube_set;
}

static void forget_pour(Position *position)
{
    position->eureka.last_from = position->eureka.last_to = PARLOUR_NO_TUBE;
}

static void prepare(Position *position, const ParlourSetup *setup)
{
    ParlourTubes *tubes = &position->eureka.tubes;
    if (setup_has_puzzle(setup)) {
        *tubes = eureka_puzzle_rack(setup);
    } else if (tubes->count == 0) {
        tubes_read(starting_balls[setup->tube_set], PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE,
                   tubes, NULL);
    }
    if (tubes->flipped != PARLOUR_NO_TUBE) {
        parlour_tubes_flip(tubes, tubes->flipped, NULL);
    }
    forget_pour(position);
}

static ParlourStatus read_deal(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error)
{
    ParlourTubes *card = &challenge->eureka.tubes;
    ParlourStatus status = tubes_read(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, card, error);
    Position start = {0};
    prepare(&start, setup);
    if (status == PARLOUR_OK && !tubes_same_pieces(card, &start.eureka.tubes)) {
        return REFUSE(error, PARLOUR_INVALID_CONFIGURATION,
                      "the card does not show this set's pieces");
    }
    return status;
}

static size_t write_deal(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size)
{
    (void)setup;
    return parlour_tubes_text(&challenge->eureka.tubes, buffer, size);
}

static ParlourStatus pour(Position *position, int from, int to, bool drops, MoveEffect *effect,
                          ParlourError *error)
{
    ParlourTubes *tubes = &position->eureka.tubes;
    ParlourError reason;
    ParlourStatus status = parlour_tubes_transfer(tubes, from, to, 1, &reason);
    if (status == PARLOUR_TUBE_FULL && drops) {
        effect->outcome = PARLOUR_DROPPED_BALL;
        return PARLOUR_OK;
    }
    if (status != PARLOUR_OK) {
        return REFUSE(error, status, "%s", reason.cause);
    }
    int source = parlour_tubes_origin(tubes, from);
    int target = parlour_tubes_origin(tubes, to);
    effect->is_move = source != position->eureka.last_from || target != position->eureka.last_to;
    position->eureka.last_from = source;
    position->eureka.last_to = target;
    return PARLOUR_OK;
}

bool eureka_needs_call(const ParlourSetup *setup, bool is_helped)
{
    return setup->seat_count > 1 && !is_helped && setup->eureka_variant != PARLOUR_BIDDING;
}

static ParlourStatus apply(Position *position, const MoveContext *context,
                           const ParlourCommand *command, MoveEffect *effect, ParlourError *error)
{
    ParlourTubes *tubes = &position->eureka.tubes;
    bool is_strict = context->setup->strict && !context->is_helped;
    bool is_steady = steady_is_played(context->setup);
    const int *arguments = command->arguments;
    ParlourStatus status = PARLOUR_OK;
    if (command->verb == PARLOUR_POUR) {
        bool drops = is_strict || is_steady;
        status = pour(position, arguments[0], arguments[1], drops, effect, error);
    } else if (command->verb == PARLOUR_SPILL && is_steady) {
        effect->outcome = PARLOUR_DROPPED_BALL;
        return steady_check_spill(tubes, arguments[0], arguments[1], error);
    } else if (command->verb == PARLOUR_FLIP) {
        status = parlour_tubes_flip(tubes, arguments[0], error);
        effect->is_move = true;
    } else if (command->verb == PARLOUR_REORDER) {
        status = parlour_tubes_reorder(tubes, arguments[0], arguments[1], error);
    } else if (command->verb == PARLOUR_TOUCH && is_strict) {
        effect->outcome = PARLOUR_TOUCHED_BALL;
    } else if (command->verb == PARLOUR_CALL) {
        effect->outcome = PARLOUR_FALSE_CALL;
    } else {
        return rules_refuse_verb(command, error);
    }
    if (status == PARLOUR_OK && command->verb == PARLOUR_FLIP) {
        forget_pour(position);
    }
    bool is_judged =
        command->verb == PARLOUR_CALL || !eureka_needs_call(context->setup, context->is_helped);
    if (is_judged && parlour_tubes_equal(tubes, &context->challenge->eureka.tubes)) {
        effect->outcome = PARLOUR_ANSWERED;
    }
    return status;
}

static int place_of(const ParlourTubes *tubes, int origin)
{
    int place = tubes->count - 1;
    while (place >= 0 && tubes->tubes[place].origin != origin) {
        place--;
    }
    return place;
}

/* Replaces the plan with `lead`, which is free, and a solution from there, if that is shorter. */
static void try_plan(Plan *plan, const ParlourTubes *tubes, const ParlourTubes *goal,
                     ParlourTubeMove lead)
{
    ParlourTubeMove *moves;
    int count;
    if (parlour_tubes_solve(tubes, goal, &moves, &count, NULL) != PARLOUR_OK) {
        return;
    }
    if (plan->step_count == 0 || count < plan->moves) {
        plan->step_count = 0;
        plan->moves = plan->effort = count;
        for (int i = -1; i < count; i++) {
            ParlourTubeMove move = i < 0 ? lead : moves[i];
            if (i >= 0 && move.to == PARLOUR_NO_TUBE) {
                plan_add(plan, PARLOUR_FLIP, move.from, 0);
                continue;
            }
            for (int ball = 0; ball < move.count; ball++) {
                plan_add(plan, PARLOUR_POUR, move.from, move.to);
            }
        }
        plan_add(plan, PARLOUR_CALL, 0, 0);
    }
    free(moves);
}

/* More balls of the last pour cost no move, so each slice tries to continue it by one more. */
static bool plan(Plan *plan, const Position *position, const Position *challenge)
{
    ParlourTubes tubes = position->eureka.tubes;
    ParlourTubeMove lead = {place_of(&tubes, position->eureka.last_from),
                            place_of(&tubes, position->eureka.last_to), plan->slices};
    if (lead.count > 0) {
        parlour_tubes_transfer(&tubes, lead.from, lead.to, lead.count, NULL);
    }
    try_plan(plan, &tubes, &challenge->eureka.tubes, lead);
    return parlour_tubes_transfer(&tubes, lead.from, lead.to, 1, NULL) != PARLOUR_OK;
}

/* Pours into the wrong tube, or calls too soon instead of making the last flip. */
static ParlourCommand blunder(const Position *position, const ParlourCommand *meant, Random *random)
{
    int count = position->eureka.tubes.count;
    ParlourCommand command = *meant;
    if (meant->verb == PARLOUR_POUR) {
        command.arguments[1] = (meant->arguments[0] + random_between(random, 1, count - 1)) % count;
    } else if (meant->verb == PARLOUR_FLIP && random_below(random, 2) == 0) {
        command = (ParlourCommand){.verb = PARLOUR_CALL};
    }
    return command;
}

/* Another ball of the same pour, or the call that ends it. */
static bool comes_at_once(const ParlourCommand *made, const ParlourCommand *next)
{
    return (made->verb == PARLOUR_POUR && rules_same_step(made, next)) ||
           next->verb == PARLOUR_CALL;
}

const Rules eureka_rules = {
    .handicap_step = 3000,
    .paces = {{2200, 5000, 35, 0}, {700, 2200, 14, 0}, {170, 750, 4, 0}},
    .variant_paces = steady_paces,
    .usual_effort = usual_effort,
    .complete_setup = complete_setup,
    .prepare = prepare,
    .deal = eureka_deal,
    .read_deal = read_deal,
    .write_deal = write_deal,
    .read_puzzle = eureka_read_puzzle,
    .resembles_puzzle = eureka_resembles_puzzle,
    .deal_puzzle = eureka_deal_puzzle,
    .apply = apply,
    .plan = plan,
    .blunder = blunder,
    .fumble = steady_fumble,
    .comes_at_once = comes_at_once,
};

const ParlourTubes *parlour_match_tubes(const ParlourMatch *match, int seat)
{
    const Position *position = rules_visible_position(match, PARLOUR_EUREKA, seat);
    return position ? &position->eureka.tubes : NULL;
}

const ParlourTubes *parlour_match_goal(const ParlourMatch *match)
{
    const Position *challenge = rules_visible_challenge(match, PARLOUR_EUREKA);
    return challenge ? &challenge->eureka.tubes : NULL;
}
