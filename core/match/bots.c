/* Bots follow a shortest plan at a human pace, slip now and then, and have to think again. */
#include "match/engine.h"

static BotPace pace_of(const ParlourMatch *match, int seat)
{
    BotPace pace = rules_pace(match_rules(match), &match->setup, match->setup.seats[seat].player);
    /* A proof has been thought out, and is made slowly enough to be followed. */
    return match->bidding.step == BIDDING_PROOF
               ? (BotPace){pace.look_time / 2, 700 + pace.move_time / 5, pace.blunder_percent / 4,
                           pace.fumble_percent}
               : pace;
}

/* Around `time`, and like people more often a little late than very early. */
static int vary(Random *random, int time)
{
    int percent = 65 + random_below(random, 40);
    percent += random_below(random, 100) < 25 ? random_below(random, 120) : 0;
    /* The odd milliseconds keep two bots from tying more often than people would. */
    return time * percent / 100 + random_below(random, time / 50 + 1);
}

/* The plan itself is made in slices while the bot waits, or at once when it is due. */
static void forget_plan(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    plan_clear(&player->plan);
    player->bot.next_step = 0;
    player->bot.command_count = match_attempt(match, seat)->command_count;
}

static bool mend_plan(ParlourMatch *match, int seat, const ParlourCommand *slip)
{
    Seat *player = &match->seats[seat];
    const Rules *rules = match_rules(match);
    if (!rules->mend_plan || !rules->mend_plan(&player->plan, player->bot.next_step, slip)) {
        return false;
    }
    player->bot.next_step = 0;
    player->bot.command_count++;
    return true;
}

static bool step_plan(ParlourMatch *match, int seat)
{
    return plan_step(&match->seats[seat].plan, match_rules(match), match_position(match, seat),
                     &match_heat(match)->challenge);
}

/* Anybody may move for a bot's seat, which spoils its plan. */
static bool is_plan_current(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->command_count == match->seats[seat].bot.command_count;
}

static void finish_plan(ParlourMatch *match, int seat)
{
    if (!is_plan_current(match, seat)) {
        forget_plan(match, seat);
    }
    while (!step_plan(match, seat)) {
    }
}

static void wait_from(ParlourMatch *match, int seat, ParlourTime since, int time)
{
    Bot *bot = &match->seats[seat].bot;
    bot->next_time = since + vary(&bot->random, time);
}

/* A bot that found no way gives up, so that the heat can end. */
static ParlourCommand next_step(const Seat *player)
{
    bool has_step = player->bot.next_step < player->plan.step_count;
    return has_step ? player->plan.steps[player->bot.next_step]
                    : (ParlourCommand){.verb = PARLOUR_PASS};
}

/* With fewer answers to choose from, there is less to look at. */
static int first_look(const ParlourMatch *match, int seat)
{
    const Plan *plan = &match->seats[seat].plan;
    int effort = plan->effort < MAX_EFFORT ? plan->effort : MAX_EFFORT;
    int time = pace_of(match, seat).look_time * (2 * effort + plan->has_catch) / 2;
    return match_ruled_out(match, seat) ? time / 2 : time;
}

/* It makes the moves in its head, which is quicker, and then looks again for a shorter way. */
static void think_of_bid(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    const ParlourAttempt *attempt = match_attempt(match, seat);
    int moves = attempt->moves + player->plan.moves;
    int thought = attempt->bid > 0 ? 0 : player->plan.moves * pace_of(match, seat).move_time / 2;
    bool can_bid = player->plan.moves > 0 && moves <= PARLOUR_MAX_BID &&
                   (attempt->bid == 0 || moves < attempt->bid);
    player->bot.next_time = PARLOUR_NEVER;
    if (can_bid) {
        wait_from(match, seat, match->state.phase_start + attempt->bid_time,
                  first_look(match, seat) + thought);
    }
}

/* A bot that is taken over in a race has been thinking since its last move, or saving and
 * continuing would keep it from ever moving. */
static void start_bot(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    const ParlourAttempt *attempt = match_attempt(match, seat);
    BotPace pace = pace_of(match, seat);
    par_finish(match_heat(match), seat, &player->plan);
    finish_plan(match, seat);
    ParlourTime began = match->state.phase_start;
    bool has_acted = attempt->command_count > 0 && attempt->last_command.time != began;
    ParlourTime since = has_acted ? attempt->last_command.time : began;
    if (has_acted) { /* with the heat's first numbers it would make the same slip after every start
                      */
        player->bot.random =
            random_stream(random_next(&player->bot.random), (uint64_t)attempt->command_count);
    }
    player->bot.progress_time = since;
    if (match->bidding.step == BIDDING_OPEN) {
        think_of_bid(match, seat);
    } else {
        since = since > match->bidding.began ? since : match->bidding.began;
        wait_from(match, seat, since, (has_acted ? 0 : first_look(match, seat)) + pace.move_time);
    }
}

void bots_start_seat(ParlourMatch *match, int seat)
{
    match->seats[seat].bot =
        (Bot){.next_time = PARLOUR_NEVER, .random = match_random(match, STREAM_BOT, seat)};
    bool has_part = match->bidding.step == BIDDING_OPEN || bidding_lets_move(match, seat);
    if (match->autopilot && match->setup.seats[seat].player != PARLOUR_HUMAN && has_part &&
        match_attempt(match, seat)->outcome == PARLOUR_PLAYING) {
        start_bot(match, seat);
    }
}

void bots_start(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        bots_start_seat(match, seat);
    }
}

bool bots_step(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count && match->state.phase == PARLOUR_RACE;
         seat++) {
        const Seat *player = &match->seats[seat];
        if (player->bot.next_time != PARLOUR_NEVER && !player->plan.done &&
            is_plan_current(match, seat)) {
            step_plan(match, seat);
            return true;
        }
    }
    return false;
}

int bots_next(const ParlourMatch *match)
{
    int next = PARLOUR_NO_SEAT;
    ParlourTime soonest = match->cutoff;
    for (int seat = 0; seat < match->setup.seat_count && match->state.phase == PARLOUR_RACE;
         seat++) {
        if (match_attempt(match, seat)->outcome == PARLOUR_PLAYING &&
            match->seats[seat].bot.next_time < soonest) {
            next = seat;
            soonest = match->seats[seat].bot.next_time;
        }
    }
    return next;
}

/* As a person with a helping hand would by now. */
static bool sees_hint(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->helping_hand > 0 && !match_game(match)->plays_deck &&
           match->state.clock - match->seats[seat].bot.progress_time >= HINT_PATIENCE;
}

static bool slips(ParlourMatch *match, int seat)
{
    return !sees_hint(match, seat) &&
           random_below(&match->seats[seat].bot.random, 100) < pace_of(match, seat).blunder_percent;
}

/* One that slips has seen only a longer way. */
static void bid(ParlourMatch *match, int seat)
{
    Bot *bot = &match->seats[seat].bot;
    finish_plan(match, seat);
    int moves = match_attempt(match, seat)->moves + match->seats[seat].plan.moves +
                (slips(match, seat) ? random_between(&bot->random, 1, 2) : 0);
    ParlourCommand command = {.seat = seat, .verb = PARLOUR_BID, .arguments = {moves}};
    bot->next_time = PARLOUR_NEVER;
    if (commands_execute(match, command, NULL) == PARLOUR_OK &&
        match->bidding.step == BIDDING_OPEN) {
        bot->command_count++;
        think_of_bid(match, seat);
    }
}

/* The plan's next step, or a slip. */
static ParlourCommand choose_move(ParlourMatch *match, int seat, const Position *position)
{
    Bot *bot = &match->seats[seat].bot;
    finish_plan(match, seat);
    ParlourCommand command = next_step(&match->seats[seat]);
    if (command.verb != PARLOUR_PASS && slips(match, seat)) {
        command = match_rules(match)->blunder(position, &command, &bot->random);
    }
    int fumbles = pace_of(match, seat).fumble_percent;
    if (fumbles > 0 && random_below(&bot->random, 100) < fumbles) {
        command = match_rules(match)->fumble(&command, &bot->random);
    }
    command.seat = seat;
    return command;
}

static bool follows_plan(const Seat *player, const ParlourCommand *command)
{
    ParlourCommand meant = next_step(player);
    return rules_same_step(command, &meant);
}

static void go_to_next_step(ParlourMatch *match, const ParlourCommand *made, ParlourTime now)
{
    Seat *player = &match->seats[made->seat];
    const Rules *rules = match_rules(match);
    int move_time = pace_of(match, made->seat).move_time;
    player->bot.next_step++;
    player->bot.progress_time = now;
    ParlourCommand next = next_step(player);
    bool follows = rules->comes_at_once && rules->comes_at_once(made, &next);
    wait_from(match, made->seat, now, follows ? move_time / 3 : move_time);
}

static void move(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    BotPace pace = pace_of(match, seat);
    const ParlourAttempt *attempt = match_attempt(match, seat);
    ParlourCommand command = choose_move(match, seat, match_position(match, seat));
    ParlourStatus status = commands_execute(match, command, NULL);
    if (status == PARLOUR_OUT_OF_MEMORY || attempt->outcome != PARLOUR_PLAYING) {
        player->bot.next_time = PARLOUR_NEVER;
    } else if (status != PARLOUR_OK || !follows_plan(player, &command)) {
        if (status != PARLOUR_OK || !mend_plan(match, seat, &command)) {
            forget_plan(match, seat);
        }
        player->bot.slip_time = match->state.clock;
        wait_from(match, seat, match->state.clock, pace.look_time + pace.move_time);
    } else {
        player->bot.command_count++;
        go_to_next_step(match, &command, match->state.clock);
    }
}

void bots_act(ParlourMatch *match, int seat)
{
    (match->bidding.step == BIDDING_OPEN ? bid : move)(match, seat);
}

/* Those commands become late moves, so the bot goes on from them as it does from any other. */
void bots_note_overrun(ParlourMatch *match, int seat, int lost)
{
    Bot *bot = &match->seats[seat].bot;
    bot->command_count -= lost;
    if (bot->slip_time >= match->cutoff) {
        bot->next_time = PARLOUR_NEVER;
    }
}

/* After a slip it would have to think again, for which there is no time. */
static void act_late(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    ParlourCommand command = choose_move(match, seat, &player->late.position);
    command.time = player->bot.next_time;
    if (late_note(match, &command) && follows_plan(player, &command)) {
        go_to_next_step(match, &command, command.time);
    } else {
        player->bot.next_time = PARLOUR_NEVER;
    }
}

void bots_act_late(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count && match->state.phase == PARLOUR_RESULT;
         seat++) {
        const Bot *bot = &match->seats[seat].bot;
        while (bot->next_time <= match->state.clock && late_is_open(match, seat, bot->next_time)) {
            act_late(match, seat);
        }
    }
}
