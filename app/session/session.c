#include "session/session.h"

#include <course.h>
#include <earned.h>
#include <helping.h>
#include <interruptions.h>
#include <moments.h>
#include <records.h>

#include <stdlib.h>

static bool begin_coaching(Session *session)
{
    if (!coaching_open(&session->coaching, session->match, session->lineup.guided_heats)) {
        return false;
    }
    if (session->lineup.is_exercise) {
        coaching_teach(&session->coaching, session->lineup.exercise);
    }
    coaching_update(&session->coaching);
    return true;
}

static void look_for_owed_help(Session *session, Store *store)
{
    const Lineup *lineup = &session->lineup;
    session->owes_help = lineup->guided_heats > 0 && setup_has_puzzle(&lineup->setup);
    session->owes_help |=
        lineup->mode == MODE_DAILY && records_daily_is_previewed(store, lineup->players[0].person,
                                                                 lineup->setup.game, lineup->date);
}

/* What the store knows of the people. A match that evens out has its leads in its set-up. */
static void look_up_table(Lineup *lineup, Store *store, bool takes_leads)
{
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        Player *player = &lineup->players[seat];
        player->games_met |=
            player->person == NO_PERSON ? 0 : household_games_met(store, player->person);
    }
    if (takes_leads && lineup->setup.seat_count > 1) {
        Evening tonight = evening_tonight(store);
        lineup_take_leads(lineup, &tonight);
    }
}

static void look_up_records(Session *session, Store *store)
{
    session->store = store;
    if (session->lineup.mode == MODE_FREE_PLAY) {
        session->record_count = records_of_house(store, session->records, MAX_HOUSE_RECORDS);
    }
}

static void begin_saving(Session *session, Store *store)
{
    Lineup *lineup = &session->lineup;
    MatchInfo info = lineup_info(lineup);
    session->autosave = autosave_begin(store, session->match, &info);
    if (session->autosave) {
        /* The store may have seen that it is a daily. */
        lineup_take_mode(lineup, autosave_info(session->autosave));
    }
    look_up_records(session, store);
    look_for_owed_help(session, store);
}

static ParlourStatus create_match(Session *session, ParlourError *error)
{
    const Lineup *lineup = &session->lineup;
    if (lineup->is_exercise) {
        return course_create_exercise(&lineup->setup, lineup->exercise, &session->match, error);
    }
    Lesson script = lineup->is_lesson ? course_lesson(lineup->setup.game) : (Lesson){0};
    if (session->best_run) {
        ReplayError unplayable;
        script = (Lesson){.deals = session->best_run->deals,
                          .deal_count = session->best_run->deal_count};
        session->best_run_playback = playback_create(session->best_run, &unplayable);
    }
    return parlour_match_create(&lineup->setup, script.deals, script.deal_count, &session->match,
                                error);
}

Session *session_start(Store *store, const Lineup *lineup, Recording *best_run, int64_t now,
                       ParlourError *error)
{
    *error = (ParlourError){.status = PARLOUR_OUT_OF_MEMORY};
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        recording_destroy(best_run);
        return NULL;
    }
    *session = (Session){.lineup = *lineup, .epoch = now, .now = now, .best_run = best_run};
    for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
        session->lineup.setup.seats[seat].is_remote =
            lineup->players[seat].device.kind == DEVICE_PHONE;
    }
    if (!lineup->is_lesson) {
        lineup_look_up_people(&session->lineup, store);
        look_up_table(&session->lineup, store, true);
    }
    if (create_match(session, error) != PARLOUR_OK || !begin_coaching(session)) {
        session_end(session);
        return NULL;
    }
    if (!lineup->is_lesson) {
        begin_saving(session, store);
    }
    return session;
}

/* An own puzzle whose way is shown takes its help before the first move. */
static bool was_guided(const ParlourMatch *match)
{
    const ParlourSetup *setup = parlour_match_setup(match);
    int count;
    const ParlourCommand *journal = parlour_match_journal(match, &count);
    int first = 0;
    while (first < count && journal[first].verb != PARLOUR_HELP &&
           !game_has_verb(setup->game, journal[first].verb)) {
        first++;
    }
    return setup_has_puzzle(setup) && first < count && journal[first].verb == PARLOUR_HELP;
}

Session *session_resume(Store *store, MatchId id, int64_t now)
{
    Session *session = calloc(1, sizeof *session);
    ResumedMatch resumed;
    if (!session || !autosave_resume(store, id, &resumed)) {
        free(session);
        return NULL;
    }
    *session = (Session){
        .lineup = lineup_of_info(parlour_match_setup(resumed.match), &resumed.info),
        .match = resumed.match,
        .epoch = now - resumed.now,
        .now = now,
        .autosave = resumed.autosave,
    };
    session->lineup.guided_heats = was_guided(resumed.match);
    if (!begin_coaching(session)) {
        session_end(session);
        return NULL;
    }
    const ParlourState *state = parlour_match_state(session->match);
    session->judged_heats = state->heat_count - !phase_is_after_race(state->phase);
    lineup_dress(&session->lineup, store);
    look_up_table(&session->lineup, store, !session->lineup.setup.evens_out);
    look_up_records(session, store);
    look_for_owed_help(session, store);
    return session;
}

Session *session_practise(const Lineup *lineup, const ParlourSetup *game, const char *deal,
                          int64_t now)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        return NULL;
    }
    *session = (Session){.lineup = *lineup, .epoch = now, .now = now};
    session->lineup.guided_heats = 1;
    ParlourSetup *setup = &session->lineup.setup;
    *setup = *game;
    setup->seat_count = lineup->setup.seat_count;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        const ParlourSeatSetup *own = &lineup->setup.seats[seat];
        setup->seats[seat] = (ParlourSeatSetup){own->player, .helping_hand = own->helping_hand > 0};
    }
    if (parlour_match_create(setup, &(ParlourDeal){setup->game, deal}, 1, &session->match, NULL) ==
        PARLOUR_OK) {
        match_make_practice(session->match);
    }
    if (!session->match || !begin_coaching(session)) {
        session_end(session);
        return NULL;
    }
    return session;
}

void session_meet_games(Session *session, unsigned ways, bool for_good)
{
    unsigned newcomers = lineup_newcomers(&session->lineup, ways);
    for (int seat = 0; seat < session->lineup.setup.seat_count; seat++) {
        Player *player = &session->lineup.players[seat];
        player->games_met |= ways;
        if (for_good && newcomers >> seat & 1 && player->person != NO_PERSON) {
            household_meet_games(session->store, player->person, ways);
        }
    }
}

bool session_can_discard(Session *session, Store *store)
{
    return session->autosave && saves_can_discard(store, autosave_id(session->autosave));
}

void session_discard(Session *session, Store *store)
{
    MatchId id = autosave_id(session->autosave);
    autosave_end(session->autosave);
    session->autosave = NULL;
    saves_discard(store, id);
}

void session_end(Session *session)
{
    if (!session) {
        return;
    }
    autosave_end(session->autosave);
    coaching_close(&session->coaching);
    parlour_match_destroy(session->match);
    playback_destroy(session->best_run_playback);
    recording_destroy(session->best_run);
    free(session);
}

static int64_t earlier(int64_t first, int64_t second)
{
    return first < second ? first : second;
}

static void judge_records(Session *session)
{
    const ParlourHeat *heat = match_current_heat(session->match);
    HouseRecord *record = records_at_stake(session->records, session->record_count, session->match);
    session->record_breakers = 0;
    for (int seat = 0; seat < session->lineup.setup.seat_count && record; seat++) {
        if (session->lineup.players[seat].person != NO_PERSON && earned_answer(heat, seat) &&
            heat->attempts[seat].time < record->best.time) {
            record->best.time = heat->attempts[seat].time;
            session->record_breakers = 1U << seat;
        }
    }
}

static void note_result(Session *session)
{
    const ParlourState *state = parlour_match_state(session->match);
    if (phase_is_after_race(state->phase) && session->judged_heats < state->heat_count) {
        session->judged_heats = state->heat_count;
        judge_records(session);
    }
    if (state->decided && session->lineup.setup.seat_count > 1 && !session->is_counted) {
        EveningScore entries[PARLOUR_MAX_SEATS];
        lineup_entries(&session->lineup, entries);
        evening_add_match(session->store, session->match, entries);
        session->is_counted = true;
    }
}

static void note_change(Session *session, int64_t now)
{
    session->now = now > session->now ? now : session->now;
    autosave_update(session->autosave);
    if (session->store) {
        note_result(session);
    }
    coaching_update(&session->coaching);
}

static ParlourStatus submit(Session *session, ParlourCommand command)
{
    int64_t now = command.time;
    command.time -= session->epoch;
    ParlourStatus status = coaching_take_note(&session->coaching, &command)
                               ? PARLOUR_OK
                               : parlour_match_submit(session->match, &command, NULL);
    note_change(session, now);
    return status;
}

void session_advance(Session *session, int64_t now)
{
    for (int64_t due; (due = coaching_deadline(&session->coaching)) <= now;) {
        /* It is overdue after a pause, and where the coach had to think. */
        submit(session,
               coaching_take_move(&session->coaching, due > session->now ? due : session->now));
    }
    parlour_match_advance(session->match, now - session->epoch);
    note_change(session, now);
    if (session->owes_help && match_person_can_move(session->match, 0)) {
        session->owes_help = false;
        session_submit_verb(session, session->now, PARLOUR_HELP);
    }
}

int64_t session_deadline(const Session *session)
{
    ParlourTime deadline =
        earlier(parlour_match_deadline(session->match), match_late_deadline(session->match));
    return earlier(deadline == PARLOUR_NEVER ? deadline : deadline + session->epoch,
                   coaching_deadline(&session->coaching));
}

bool session_work(Session *session)
{
    bool worked = parlour_match_work(session->match) || coaching_work(&session->coaching);
    coaching_update(&session->coaching);
    return worked;
}

ParlourStatus session_submit(Session *session, ParlourCommand command)
{

    coaching_note_move(&session->coaching);
    return submit(session, command);
}

ParlourStatus session_submit_verb(Session *session, int64_t now, ParlourVerb verb)
{
    return submit(session, (ParlourCommand){.time = now, .verb = verb});
}

void session_toggle_help(Session *session, int64_t now, Help help)
{
    if (!match_current_heat(session->match)->attempts[0].helped) {
        session_submit_verb(session, now, PARLOUR_HELP);
    }
    coaching_toggle(&session->coaching, help, now);
    coaching_update(&session->coaching);
}

void session_give_up(Session *session, int64_t now)
{
    session_advance(session, now);
    session->epoch -= match_give_up(session->match);
    note_change(session, now);
}

const ParlourMatch *session_seek_best_run(Session *session)
{
    const ParlourState *state = parlour_match_state(session->match);
    RaceTimes race = playback_race(session->best_run_playback, state->heat_count - 1);
    if (race.ended == PARLOUR_NEVER || phase_is_after_race(state->phase)) {
        return playback_seek(session->best_run_playback, race.ended);
    }
    ParlourTime into = state->phase == PARLOUR_RACE ? state->clock - state->phase_start : 0;
    return playback_seek(session->best_run_playback, earlier(race.began + into, race.ended));
}
