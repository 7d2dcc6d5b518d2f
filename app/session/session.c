#include "session/session.h"

#include <course.h>

#include <stdlib.h>

static bool create_coaches(Session *session)
{
    bool created = true;
    for (int seat = 0; seat < session->lineup.setup.seat_count; seat++) {
        session->coaches[seat] = coach_create(session->match, seat);
        created &= session->coaches[seat] != NULL;
    }
    return created;
}

Session *session_start(Store *store, const Lineup *lineup, Recording *rival, int64_t now,
                       ParlourError *error)
{
    *error = (ParlourError){.status = PARLOUR_OUT_OF_MEMORY};
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        recording_destroy(rival);
        return NULL;
    }
    *session = (Session){.lineup = *lineup, .epoch = now, .rival = rival};
    Lesson script = lineup->is_lesson ? course_lesson(lineup->setup.game) : (Lesson){0};
    if (rival) {
        ReplayError unplayable;
        script = (Lesson){.deals = rival->deals, .deal_count = rival->deal_count};
        session->rival_playback = playback_create(rival, &unplayable);
    }
    if (parlour_match_create(&lineup->setup, script.deals, script.deal_count, &session->match,
                             error) != PARLOUR_OK ||
        !create_coaches(session)) {
        session_end(session);
        return NULL;
    }
    if (!lineup->is_lesson) {
        MatchInfo info = lineup_info(lineup);
        for (int seat = 0; seat < lineup->setup.seat_count; seat++) {
            Person person;
            if (lineup->setup.seats[seat].player == PARLOUR_HUMAN &&
                people_add(store, info.names[seat].text, &person)) {
                info.people[seat] = person.id;
            }
        }
        session->autosave = autosave_begin(store, session->match, &info);
    }
    return session;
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
        .autosave = resumed.autosave,
    };
    if (!create_coaches(session)) {
        session_end(session);
        return NULL;
    }
    return session;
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
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        coach_destroy(session->coaches[seat]);
    }
    parlour_match_destroy(session->match);
    playback_destroy(session->rival_playback);
    recording_destroy(session->rival);
    free(session);
}

void session_advance(Session *session, int64_t now)
{
    parlour_match_advance(session->match, now - session->epoch);
    autosave_update(session->autosave);
}

ParlourStatus session_submit(Session *session, ParlourCommand command)
{
    command.time -= session->epoch;
    ParlourStatus status = parlour_match_submit(session->match, &command, NULL);
    autosave_update(session->autosave);
    return status;
}

ParlourStatus session_submit_verb(Session *session, int64_t now, int seat, ParlourVerb verb)
{
    return session_submit(session, (ParlourCommand){.time = now, .seat = seat, .verb = verb});
}

void session_give_up(Session *session, int64_t now)
{
    session_submit_verb(session, now, 0, PARLOUR_RESUME);
    /* Nobody needs a countdown to a race that is over, so the match's time jumps past it. */
    session->epoch -= parlour_match_state(session->match)->resume_delay;
    for (int seat = 0; seat < session->lineup.setup.seat_count; seat++) {
        session_submit_verb(session, now, seat, PARLOUR_PASS);
    }
}

int64_t session_deadline(const Session *session)
{
    ParlourTime deadline = parlour_match_deadline(session->match);
    return deadline == PARLOUR_NEVER ? deadline : deadline + session->epoch;
}

bool session_work(Session *session)
{
    bool worked = parlour_match_work(session->match);
    for (int seat = 0; seat < session->lineup.setup.seat_count && !worked; seat++) {
        worked = coach_work(session->coaches[seat]);
    }
    return worked;
}

const ParlourMatch *session_rival(Session *session)
{
    const ParlourState *state = parlour_match_state(session->match);
    RaceTimes race = playback_race(session->rival_playback, state->heat_count - 1);
    if (race.ended == PARLOUR_NEVER || state->phase > PARLOUR_RACE) {
        return playback_seek(session->rival_playback, race.ended);
    }
    ParlourTime into = state->phase == PARLOUR_RACE ? state->clock - state->phase_start : 0;
    return playback_seek(session->rival_playback, SDL_min(race.began + into, race.ended));
}
