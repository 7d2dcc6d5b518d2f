/* Takes a match in hand, and lets go of the one before. */
#include "shell/app.h"

static void replace(App *app, Session **held, Session *session)
{
    for (int i = 0; i < MAX_PHONES; i++) {
        Phone *phone = app->phones.items[i];
        if (phone && phone->stage.session == *held) {
            phone_close_stage(app, phone);
        }
    }
    for (int i = app->stage_count - 1; i >= 0; i--) {
        if (app->stages[i]->session == *held) {
            app_detach_stage(app, app->stages[i]);
        }
    }
    session_end(*held);
    *held = session;
}

void app_set_session(App *app, Session *session)
{
    replace(app, &app->session, session);
}

void app_set_practice(App *app, Session *practice)
{
    replace(app, &app->practice, practice);
}
