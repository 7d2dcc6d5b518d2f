/* Bots follow a shortest plan at a human pace, slip now and then, and have to think again. */
#include "match/engine.h"

/* Beyond this, a person takes a board in piece by piece rather than all before the first move. */
enum { MOST_EFFORT = 6 };

static const BotPace *pace_of(const ParlourMatch *match, int seat)
{
    return &match_rules(match)->paces[match->setup.seats[seat].player - PARLOUR_EASY_BOT];
}

/* Around `time`, and like people more often a little late than very early. */
static int vary(Random *random, int time)
{
    int percent = 65 + random_below(random, 40);
    percent += random_below(random, 100) < 25 ? random_below(random, 120) : 0;
    /* The odd milliseconds keep two bots from tying more often than people would. */
    return time * percent / 100 + random_below(random, time / 50 + 1);
}

static void replan(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    plan_clear(&player->plan);
    while (!plan_step(&player->plan, match_rules(match), match_board(match, seat),
                      &match_heat(match)->challenge)) {
    }
    player->bot.next_step = 0;
}

static void wait_for(ParlourMatch *match, int seat, int time)
{
    Seat *player = &match->seats[seat];
    bool has_step = player->bot.next_step < player->plan.step_count;
    player->bot.next_time =
        has_step ? match->state.clock + vary(&player->bot.random, time) : PARLOUR_NEVER;
}

void bots_start(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        Seat *player = &match->seats[seat];
        player->bot = (Bot){PARLOUR_NEVER, 0, match_random(match, STREAM_BOT, seat)};
        if (!match->autopilot || match->setup.seats[seat].player == PARLOUR_HUMAN ||
            match_attempt(match, seat)->outcome != PARLOUR_PLAYING) {
            continue;
        }
        dealing_finish_par(match, seat);
        if (match_attempt(match, seat)->command_count > 0) {
            replan(match, seat);
        }
        int effort = player->plan.effort < MOST_EFFORT ? player->plan.effort : MOST_EFFORT;
        const BotPace *pace = pace_of(match, seat);
        wait_for(match, seat, pace->look_time * effort + pace->move_time);
    }
}

int bots_next(const ParlourMatch *match)
{
    int next = PARLOUR_NO_SEAT;
    ParlourTime soonest = PARLOUR_NEVER;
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

void bots_act(ParlourMatch *match, int seat)
{
    Seat *player = &match->seats[seat];
    Bot *bot = &player->bot;
    const BotPace *pace = pace_of(match, seat);
    const ParlourCommand *meant = &player->plan.steps[bot->next_step++];
    ParlourCommand command = *meant;
    if (random_below(&bot->random, 100) < pace->blunder_percent) {
        command = match_rules(match)->blunder(match_board(match, seat), meant, &bot->random);
    }
    command.seat = seat;
    ParlourStatus status = commands_execute(match, command, NULL);
    if (status == PARLOUR_OUT_OF_MEMORY || match_attempt(match, seat)->outcome != PARLOUR_PLAYING) {
        bot->next_time = PARLOUR_NEVER;
    } else if (status != PARLOUR_OK || !rules_same_step(&command, meant)) {
        replan(match, seat);
        wait_for(match, seat, pace->look_time + pace->move_time);
    } else {
        /* Another ball of the same pour, or the call that ends it, takes no new thought. */
        const ParlourCommand *next = &player->plan.steps[bot->next_step];
        bool follows = bot->next_step < player->plan.step_count &&
                       (rules_same_step(next, meant) || next->verb == PARLOUR_CALL);
        wait_for(match, seat, follows ? pace->move_time / 3 : pace->move_time);
    }
}
