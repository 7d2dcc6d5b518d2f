/* The options behind the lobby's plain choice of difficulty. */
#include "screens/option_panel.h"
#include "screens/page.h"
#include "screens/painting.h"

static void build(App *app, void *state)
{
    ParlourGame game = *(ParlourGame *)state;
    Ui *ui = &app->ui;
    Box body = page_begin(app, _(view_of(game)->title)).body;
    Box footer = cut_bottom(&body, FOOTER_HEIGHT, GAP);
    if (!game_of(game)->is_party) {
        painting_draw(ui, game, box_fit(cut_left(&body, body.width * 0.42F, GAP), 1));
    }
    const char *explanation = option_panel_race(app, game, body);
    Box done = cut_right(&footer, 220, GAP);
    ui_named_label(ui, "status", NULL, page_coach(app, footer, app->entered_at),
                   wrapped(in_ink(in_size(STYLE_BODY, 16))),
                   explanation ? explanation
                               : _("Easy, usual and hard are settings of these options."));
    if (ui_next_button(ui, done, _("Done"))) {
        app_pop(app);
    }
}

static ParlourGame game_shown(const void *state)
{
    return *(const ParlourGame *)state;
}

static const Screen screen = {
    .name = "race-options", .state_size = sizeof(ParlourGame), .build = build, .game = game_shown};

void race_options_open(App *app, ParlourGame game)
{
    app_push(app, &screen, &game);
}
