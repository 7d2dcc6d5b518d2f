#include "shell/app.h"

#include "base/translate.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A notice stays for as long as it takes to read. */
enum { MIN_TIME = 2500, TIME_A_LETTER = 55, WIDEST = 760 };
enum { STORE_INTERVAL = 1000 };

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_at = app->now;
}

static void tell_of_store(App *app)
{
    static const char *const troubles[] = {
        [STORE_NO_FOLDER] =
            N_("There is no folder to save in. You can play on, but nothing will be saved."),
        [STORE_CANNOT_WRITE] = N_(
            "Parlour cannot save (%s). You can play on, but nothing more will be saved while that lasts."),
        [STORE_DISK_FULL] = N_(
            "The disk is full. You can play on, but nothing more will be saved until there is room."),
        [STORE_NEWER_VERSION] = N_(
            "Your saved data is from a newer Parlour, and is left untouched. You can play on, but nothing will be saved."),
        [STORE_DAMAGED] = N_(
            "Your saved data was damaged, and has been set aside as “%s”. Matches kept: %d. Players kept: %d."),
        [STORE_LOCKED] =
            N_("Another program is using your saved data. You can play on, and nothing is lost."),
    };
    StoreNotice notice;
    if (store_take_notice(app->store, &notice)) {
        app_notify(app, _(troubles[notice.trouble]), notice.detail, notice.matches_kept,
                   notice.people_kept);
    } else if (store_expects_notice(app->store)) {
        ui_wake_at(&app->ui, app->now + STORE_INTERVAL);
    }
}

/* Ends a notice that has had its time, and returns whether there is one to show. */
static bool update_notice(App *app)
{
    int64_t until = app->notice_at + MIN_TIME + TIME_A_LETTER * (int64_t)strlen(app->notice);
    if (app->notice[0] != '\0' && app->now >= until) {
        app->notice[0] = '\0';
    }
    if (app->notice[0] == '\0') {
        tell_of_store(app);
        until = app->now + MIN_TIME;
    }
    ui_wake_at(&app->ui, app->notice[0] == '\0' ? UI_NEVER : until);
    return app->notice[0] != '\0';
}

const char *app_speak_notice(App *app)
{
    app->notice_is_spoken = update_notice(app);
    return app->notice_is_spoken ? app->notice : NULL;
}

void app_draw_notice(App *app)
{
    Ui *ui = &app->ui;
    bool is_spoken = app->notice_is_spoken;
    app->notice_is_spoken = false;
    if (is_spoken || !update_notice(app)) {
        return;
    }
    TextStyle style = in_colour(STYLE_BODY, COLOUR_INK);
    float width = canvas_measure(ui->canvas, style, app->notice, 8 * WIDEST);
    float lines = ceilf(width / (WIDEST - 3 * MARGIN));
    Box box = {0, 0, fminf(width + 3 * MARGIN, WIDEST), 24 + lines * 26};
    box.x = (ui->canvas->area.width - box.width) / 2;
    box.y = mix(-box.height, GAP, ui_ease(ui, app->now - app->notice_at, TIME_EASY));
    ui_paper(ui, box, COLOUR_PAPER);
    ui_named_label(ui, "notice", NULL, box_inset(box, MARGIN, 4), wrapped(style), app->notice);
}
