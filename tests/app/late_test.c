/* An answer that comes just too late passes through the session, and leaves no trace in it. */
#include "player.h"

#include <moments.h>

static int journal_length(const ParlourMatch *match)
{
    int count;
    parlour_match_journal(match, &count);
    return count;
}

TEST(a_late_grab_is_noted_and_not_saved)
{
    App *app = start_race("--game blitz --seats keys1,keys2 --seed 1");
    ParlourCommand grab = {.seat = 1, .verb = PARLOUR_GRAB, .arguments = {right_item()}};
    answer(1, KEYS(1));
    skip_time(120);
    grab.time = time_now();
    CHECK_INT(session_submit(app->session, grab), PARLOUR_INVALID_COMMAND);
    CHECK_INT(match_moments(app->session->match).margin, 120);

    app = restart("");
    click("continue");
    CHECK_INT(journal_length(app->session->match), 1);
    CHECK(is("seat1.score", "1") && is("seat2.score", "0"));
}

TEST(the_session_is_due_when_a_beaten_bot_would_have_grabbed)
{
    App *app = start_race("--game blitz --seats keys1,bot:master --seed 1");
    int64_t due = session_deadline(app->session);
    skip_time(due - time_now() - 100);
    answer(1, KEYS(1));
    skip_time(PARLOUR_TIE_TIME);
    CHECK_INT(match_state()->phase, PARLOUR_RESULT);
    CHECK_INT(session_deadline(app->session), due);
    CHECK(!match_finish(app->session->match, 1).is_known);
    skip_time(due - time_now());
    CHECK(match_finish(app->session->match, 1).is_late);
}
