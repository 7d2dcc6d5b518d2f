/* Invariants over seeded matches of bots and random commands. PARLOUR_MATCHES says how many, and
 * PARLOUR_FIRST_MATCH from which seed on. */
#include "support/test.h"
#include "test_match.h"

#include "match/engine.h"
#include "variants.h"

enum { USUAL_MATCHES = 300, MAX_COMMANDS = 200, MAX_HEATS = 10000 };

static bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

/* Each is played in about a third of the matches that it suits. */
static void add_variants(ParlourSetup *setup, Random *random)
{
    VariantList variants = variants_list();
    for (const Variant *variant = variants.items; variant < variants.items + variants.count;
         variant++) {
        ParlourSetup varied = *setup;
        option_set(variant->option, &varied, variant->value);
        ParlourSetup checked = varied;
        if (one_in(random, 3) && parlour_setup_complete(&checked, NULL) == PARLOUR_OK) {
            *setup = varied;
        }
    }
    for (int seat = 0; seat < setup->seat_count; seat++) {
        setup->seats[seat].is_remote = one_in(random, 3);
    }
}

/* Draws one number a statement, since C leaves the order within an initialiser open. */
static ParlourSetup random_setup(Random *random)
{
    ParlourSetup setup = {.seed = random_next(random)};
    setup.game = (ParlourGame)random_below(random, GAME_COUNT + 1);
    setup.seat_count = one_in(random, 4) ? 1 : random_between(random, 2, PARLOUR_MAX_SEATS);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].player = (ParlourPlayer)random_below(random, BOT_LEVELS + 1);
        setup.seats[seat].handicap = one_in(random, 4) ? random_below(random, 6) : 0;
    }
    setup.turns = one_in(random, 3);
    setup.target = random_between(random, 1, 3);
    setup.par = one_in(random, 4) ? random_below(random, 9) : 0;
    setup.puzzle_time_limit = one_in(random, 3) ? random_below(random, 30000) : 0;
    /* The larger sets take far longer to deal. */
    if (setup.seat_count <= 3 && one_in(random, 30)) {
        setup.tube_set = (ParlourTubeSet)random_between(random, 1, PARLOUR_EXPERT_SET);
    }
    setup.strict = one_in(random, 2);
    setup.rows = random_between(random, 1, 6);
    setup.columns = random_between(random, 1, 6);
    setup.scrambled = one_in(random, 2);
    setup.deck = (ParlourDeck)random_below(random, 3);
    setup.deck_size = PARLOUR_TABLE_ITEMS * random_between(random, 1, 4);
    setup.card_time_limit = one_in(random, 3) ? random_below(random, 3000) : 0;
    if (one_in(random, 2)) {
        add_variants(&setup, random);
    }
    return setup;
}

static int random_number(Random *random, int bound)
{
    static const int nonsense[] = {-1, INT32_MIN, INT32_MAX, PARLOUR_MAX_SEATS, 1000};
    return one_in(random, 12) ? nonsense[random_below(random, COUNT(nonsense))]
                              : random_below(random, bound);
}

static ParlourCommand random_command(const TestMatch *test, Random *random)
{
    ParlourVerb usual = match_bidding(test->match).step == BIDDING_OPEN
                            ? PARLOUR_BID
                            : game_of(test_heat(test)->game)->verbs[0].verb;
    ParlourCommand command = {.time = test->now, .verb = usual};
    if (one_in(random, 2)) {
        command.verb = (ParlourVerb)random_number(random, test_verb_count());
    } else if (test->state->paused || test->state->waits_for_next) {
        command.verb = test->state->paused ? PARLOUR_RESUME : PARLOUR_NEXT;
    }
    if (one_in(random, 50)) {
        command.time = one_in(random, 2) ? PARLOUR_NEVER : test->now - 1;
    }
    command.seat = random_number(random, test->match->setup.seat_count);
    command.arguments[0] = random_number(random, 5);
    command.arguments[1] = random_number(random, 3);
    command.lag = random_number(random, 300);
    return command;
}

static uint64_t mix(uint64_t digest, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        digest = random_next(&(Random){digest ^ (uint64_t)values[i]});
    }
    return digest;
}

#define MIX(digest, ...) \
    mix((digest), (const int64_t[]){__VA_ARGS__}, COUNT(((const int64_t[]){__VA_ARGS__})))

static uint64_t digest_heat(uint64_t digest, const ParlourHeat *heat, int seat_count)
{
    digest = MIX(digest, heat->game, heat->round, heat->time_limit, heat->winners);
    for (const ParlourAttempt *at = heat->attempts; at < heat->attempts + seat_count; at++) {
        const ParlourCommand *last = &at->last_command;
        digest = MIX(digest, at->outcome, at->time, at->moves, at->par, at->helped, at->paid,
                     at->command_count, last->time, last->verb, last->arguments[0], at->bid,
                     at->bid_time);
    }
    return digest;
}

static uint64_t digest_text(uint64_t digest, const char *text)
{
    for (; *text; text++) {
        digest = MIX(digest, *text);
    }
    return digest;
}

/* Stands for all that can be seen of a match, with its heats from `first_heat` on. */
static uint64_t digest_match(const TestMatch *test, int first_heat)
{
    const ParlourState *state = test->state;
    int seat_count = test->match->setup.seat_count;
    uint64_t digest = MIX(0, state->phase, state->paused, state->resume_delay, state->phase_start,
                          state->phase_end, state->challenge_shown, state->round, state->heat_count,
                          state->run_place, state->turn_seat, state->time_to_beat,
                          state->round_winners, state->decided, state->winners, state->can_undo,
                          state->can_redo, state->proving_seat, test->match->journal.count);
    for (int heat = first_heat; heat < state->heat_count; heat++) {
        digest = digest_heat(digest, parlour_match_heat(test->match, heat), seat_count);
        digest = digest_text(digest, test_deal(test, heat));
    }
    for (int seat = 0; seat < seat_count; seat++) {
        const ParlourStanding *standing = &state->standings[seat];
        digest = MIX(digest, standing->score, standing->run_points, standing->run_time);
        char text[PARLOUR_TUBES_TEXT_SIZE];
        text[0] = '\0';
        if (parlour_match_tubes(test->match, seat)) {
            parlour_tubes_repr(parlour_match_tubes(test->match, seat), text, sizeof text);
        } else if (parlour_match_grid(test->match, seat)) {
            parlour_grid_text(parlour_match_grid(test->match, seat), text, sizeof text);
        }
        digest = digest_text(digest, text);
    }
    return digest;
}

static bool keeps_balls(const TestMatch *test)
{
    const ParlourTubes *goal = parlour_match_goal(test->match);
    bool kept = true;
    for (int seat = 0; goal && seat < test->match->setup.seat_count; seat++) {
        kept &= tubes_same_pieces(parlour_match_tubes(test->match, seat), goal);
    }
    return kept;
}

/* Every card that was won is held or set aside, and none is owed. */
static bool keeps_cards(const TestMatch *test)
{
    const ParlourSetup *setup = parlour_match_setup(test->match);
    if (setup->game != PARLOUR_BLITZ || setup->turns) {
        return true;
    }
    int missing = 0;
    for (int number = 0; number < test->state->heat_count; number++) {
        const ParlourHeat *heat = parlour_match_heat(test->match, number);
        int winner_count = __builtin_popcount(heat->winners);
        missing += winner_count;
        for (int seat = 0; seat < setup->seat_count; seat++) {
            missing -= heat->attempts[seat].paid && winner_count != 1;
        }
    }
    bool owes = false;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        missing -= test_score(test, seat);
        owes |= test_score(test, seat) < 0;
    }
    return missing == 0 && !owes;
}

/* `eager` is the same match, but works ahead. */
static bool survives_a_command(TestMatch *test, TestMatch *eager, Random *random)
{
    ParlourTime wait = random_below(random, one_in(random, 4) ? 12 : 2500);
    wait = one_in(random, 300) ? (ParlourTime)1 << 39 : wait;
    test_wait(test, wait);
    test_wait(eager, wait);
    for (int slices = random_below(random, 12); slices > 0; slices--) {
        parlour_match_work(eager->match);
    }
    ParlourCommand command = random_command(test, random);
    int heat = test->state->heat_count - 1;
    uint64_t before = digest_match(test, heat);
    ParlourStatus status = parlour_match_submit(test->match, &command, NULL);
    return CHECK_INT(parlour_match_submit(eager->match, &command, NULL), status) &&
           CHECK(status == PARLOUR_OK || digest_match(test, heat) == before) &&
           CHECK(keeps_balls(test));
}

/* People give up, and the bots play on. */
static bool comes_to_an_end(TestMatch *test)
{
    const ParlourSetup *setup = parlour_match_setup(test->match);
    test_do(test, 0, PARLOUR_RESUME);
    test_wait(test, test->state->resume_delay);
    while (test_start(test) && test->state->heat_count < MAX_HEATS) {
        for (int seat = 0; seat < setup->seat_count; seat++) {
            if (setup->seats[seat].player == PARLOUR_HUMAN) {
                test_do(test, seat, PARLOUR_PASS);
            }
        }
        while (test->state->phase == PARLOUR_RACE) {
            test_wait_for_deadline(test);
        }
    }
    return test->state->phase == PARLOUR_OVER && test->state->winners != 0;
}

/* With another seed, so that nothing but the record can make it the same. */
static bool plays_back(const TestMatch *test)
{
    int count = test->state->heat_count;
    struct Text {
        char text[PARLOUR_DEAL_TEXT_SIZE];
    } *texts = malloc((size_t)count * sizeof *texts);
    ParlourDeal *deals = malloc((size_t)count * sizeof *deals);
    REQUIRE(texts && deals);
    for (int heat = 0; heat < count; heat++) {
        parlour_match_deal(test->match, heat, texts[heat].text, sizeof texts[heat].text);
        deals[heat] = (ParlourDeal){parlour_match_heat(test->match, heat)->game, texts[heat].text};
    }
    ParlourSetup setup = *parlour_match_setup(test->match);
    setup.seed++;
    TestMatch replay = test_open_dealt(setup, deals, count);
    free(deals);
    free(texts);

    parlour_match_set_autopilot(replay.match, false);
    const ParlourCommand *journal = parlour_match_journal(test->match, &count);
    bool same = true;
    for (int i = 0; i < count && same; i++) {
        same = parlour_match_submit(replay.match, &journal[i], NULL) == PARLOUR_OK;
    }
    while (parlour_match_work(replay.match)) {
    }
    same = same && digest_match(&replay, 0) == digest_match(test, 0);
    test_close(&replay);
    return same;
}

static bool keeps_invariants(uint64_t seed)
{
    Random random = random_stream(seed, 0);
    ParlourSetup setup = random_setup(&random);
    TestMatch test = test_open(setup);
    TestMatch eager = test_open(setup);
    bool held = true;
    for (int left = random_below(&random, MAX_COMMANDS); left > 0 && held; left--) {
        held = survives_a_command(&test, &eager, &random);
    }
    held = held && CHECK(comes_to_an_end(&test)) && CHECK(comes_to_an_end(&eager)) &&
           CHECK(keeps_balls(&test)) && CHECK(keeps_cards(&test)) &&
           CHECK(digest_match(&eager, 0) == digest_match(&test, 0)) && CHECK(plays_back(&test));
    test_close(&test);
    test_close(&eager);
    return held;
}

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

TEST(seeded_matches_keep_the_invariants)
{
    uint64_t first = setting("PARLOUR_FIRST_MATCH", 0);
    uint64_t end = first + setting("PARLOUR_MATCHES", USUAL_MATCHES);
    uint64_t first_broken = first;
    while (first_broken < end && keeps_invariants(first_broken)) {
        first_broken++;
    }
    CHECK_INT(first_broken, end);
}
