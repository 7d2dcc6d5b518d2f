/* Ghost Blitz in a match. */
#include "match/rules.h"

#include "base/status.h"
#include "blitz/blitz.h"
#include "blitz/deck.h"
#include "saying.h"

#include <string.h>

/* Streams of their own, far from those of the heats. */
#define DECK_STREAM (UINT64_C(1) << 62)
#define RUN_STREAM (UINT64_C(1) << 61)

static ParlourStatus complete_setup(ParlourSetup *setup, ParlourError *error)
{
    if (setup->deck_size < 0 || setup->deck_size > PARLOUR_FULL_DECK ||
        setup->deck_size % PARLOUR_TABLE_ITEMS != 0) {
        return REFUSE(error, PARLOUR_INVALID_SETUP, "a deck is a multiple of %d cards, up to %d",
                      PARLOUR_TABLE_ITEMS, PARLOUR_FULL_DECK);
    }
    if (!memchr(setup->table, '\0', sizeof setup->table)) {
        return REFUSE(error, PARLOUR_INVALID_TABLE, "its text has no end");
    }
    ParlourTable table;
    return setup->table[0] == '\0' ? PARLOUR_OK : parlour_table_read(setup->table, &table, error);
}

static ParlourTable table_of(const ParlourSetup *setup)
{
    ParlourTable table;
    parlour_table_read(setup->table, &table, NULL);
    return table;
}

static void prepare(Position *position, const ParlourSetup *setup)
{
    position->say_it = setup->say;
}

static int hold_time(const ParlourSetup *setup)
{
    return setup->say ? PARLOUR_HOLD_TIME : 0;
}

/* A run takes its cards from two endless decks, one of each kind. Every seat's run in a round has
 * the kinds in the same order, and so is equally hard. */
static ParlourCard run_card(const DealRequest *request)
{
    const ParlourSetup *setup = request->setup;
    ParlourDeck kind = setup->deck;
    if (kind == PARLOUR_MIXED_DECK) {
        Random order = random_stream(setup->seed, RUN_STREAM | (uint64_t)request->round);
        kind = random_next(&order) >> request->run_place & 1 ? PARLOUR_SHOWN_DECK
                                                             : PARLOUR_LEFT_OUT_DECK;
    }
    int drawn = 0;
    for (int heat = 0; heat < request->earlier_count; heat++) {
        const Heat *earlier = &request->earlier[heat];
        drawn +=
            earlier->public.game == PARLOUR_BLITZ &&
            parlour_card_shows_answer(&earlier->challenge.card) == (kind == PARLOUR_SHOWN_DECK);
    }
    ParlourCard deck[PARLOUR_FULL_DECK];
    uint64_t shuffles = (uint64_t)(drawn / PARLOUR_FULL_DECK);
    deck_shuffle(kind, PARLOUR_FULL_DECK,
                 random_stream(setup->seed, DECK_STREAM | shuffles << 2 | kind), deck);
    return deck[drawn % PARLOUR_FULL_DECK];
}

static DealProgress deal(DealRequest *request, SlicedWork *sliced, Position *challenge)
{
    (void)sliced;
    const ParlourSetup *setup = request->setup;
    if (request->in_run) {
        challenge->card = run_card(request);
    } else {
        ParlourCard deck[PARLOUR_FULL_DECK];
        deck_shuffle(setup->deck, setup->deck_size, random_stream(setup->seed, DECK_STREAM), deck);
        challenge->card = deck[request->round - 1];
    }
    return DEAL_DONE;
}

static ParlourStatus read_deal(const char *text, const ParlourSetup *setup, Position *challenge,
                               ParlourError *error)
{
    ParlourTable table = table_of(setup);
    return parlour_card_read(text, &table, &challenge->card, error);
}

static size_t write_deal(const Position *challenge, const ParlourSetup *setup, char *buffer,
                         size_t size)
{
    ParlourTable table = table_of(setup);
    return parlour_card_text(&challenge->card, &table, buffer, size);
}

static ParlourStatus apply(Position *position, const MoveContext *context,
                           const ParlourCommand *command, MoveEffect *effect, ParlourError *error)
{
    if (command->verb == PARLOUR_SAY && !position->say_it) {
        return REFUSE(error, PARLOUR_INVALID_COMMAND, "only Say it has answers that are said");
    }
    int item = command->arguments[0];
    if (item < 0 || item >= PARLOUR_TABLE_ITEMS) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "there is no item %d on the table", item);
    }
    const ParlourCard *card = &context->challenge->card;
    bool is_right =
        item == parlour_card_answer(card) && command->verb == saying_verb(position->say_it, card);
    *effect = (MoveEffect){true, is_right ? PARLOUR_ANSWERED : PARLOUR_WRONG_GRAB};
    return PARLOUR_OK;
}

static unsigned rule_out(const Position *challenge, Random *random)
{
    int steps[] = {1, 2, 3, 4}; /* from the answer to each other item */
    random_shuffle(random, steps, COUNT_OF(steps), sizeof *steps);
    int answer = parlour_card_answer(&challenge->card);
    return 1U << (answer + steps[0]) % PARLOUR_TABLE_ITEMS |
           1U << (answer + steps[1]) % PARLOUR_TABLE_ITEMS;
}

static int usual_effort(const ParlourSetup *setup)
{
    return setup->deck == PARLOUR_LEFT_OUT_DECK ? 2 : 1;
}

static bool plan(Plan *plan, const Position *position, const Position *challenge)
{
    plan_add(plan, saying_verb(position->say_it, &challenge->card),
             parlour_card_answer(&challenge->card), 0);
    plan->has_catch = position->say_it;
    plan->moves = 1;
    plan->effort = parlour_card_shows_answer(&challenge->card) ? 1 : 2;
    return true;
}

static ParlourCommand blunder(const Position *position, const ParlourCommand *meant, Random *random)
{
    /* In Say it, half of the mistakes are the right item in the wrong way. */
    if (position->say_it && random_below(random, 2) == 0) {
        return (ParlourCommand){.verb = meant->verb == PARLOUR_SAY ? PARLOUR_GRAB : PARLOUR_SAY,
                                .arguments = {meant->arguments[0]}};
    }
    int other = meant->arguments[0] + random_between(random, 1, PARLOUR_TABLE_ITEMS - 1);
    return (ParlourCommand){.verb = meant->verb, .arguments = {other % PARLOUR_TABLE_ITEMS}};
}

const Rules blitz_rules = {
    .handicap_step = 400,
    .paces = {{1700, 2300, 22, 0}, {700, 1100, 11, 0}, {330, 600, 4, 0}},
    .usual_effort = usual_effort,
    .complete_setup = complete_setup,
    .prepare = prepare,
    .deal = deal,
    .read_deal = read_deal,
    .write_deal = write_deal,
    .apply = apply,
    .rule_out = rule_out,
    .plan = plan,
    .blunder = blunder,
    .hold_time = hold_time,
};

const ParlourCard *parlour_match_card(const ParlourMatch *match)
{
    const Position *challenge = rules_visible_challenge(match, PARLOUR_BLITZ);
    return challenge ? &challenge->card : NULL;
}
