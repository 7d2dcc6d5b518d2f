/* A game's levels, from trivial to hard. All are open, so that nobody has to sit through the easy
 * ones. */
#include "screens/page.h"

#include <course.h>
#include <records.h>

typedef struct {
    ParlourGame game;
    int stars[LADDER_MAX_LEVELS];
} Ladder;

static void enter(App *app, void *state)
{
    Ladder *ladder = state;
    records_ladder(app->store, app_player(app).id, ladder->game, ladder->stars);
}

static const char *describe(Ui *ui, ParlourSetup setup)
{
    const GameMenus *menus = view_of(setup.game)->menus;
    if (menus->describe_level) {
        return menus->describe_level(ui, &setup);
    }
    return ui_format(ui, _("%s · par %d"), words_variant(ui, &setup, setup.game), setup.par);
}

static void build_level(App *app, const Ladder *ladder, int level, bool is_next, Box box)
{
    int stars = ladder->stars[level - 1];
    Ui *ui = &app->ui;
    const char *detail = describe(ui, course_ladder_level(ladder->game, level, 0));
    Node node = {.id = ui_format(ui, "level%d", level),
                 .role = "button",
                 .box = box,
                 .value = ui_format(ui, "%d", stars),
                 .label = detail};
    ControlState control = ui_control(ui, node, GAP);
    canvas_fill(ui->canvas, box, GAP,
                colour_mix(stars > 0 ? COLOUR_RAISED : COLOUR_PANEL, COLOUR_WHITE,
                           (control.hover + control.press) / 10));
    if (is_next) {
        canvas_outline(ui->canvas, box, GAP, 2.5F, COLOUR_GOLD);
    }
    Box inside = box_centred(box, box.width - GAP, 80);
    canvas_text(ui->canvas, cut_top(&inside, 32, 0), in_size(STYLE_HEADING, 26),
                ui_format(ui, "%d", level));
    canvas_text(ui->canvas, cut_top(&inside, 22, 2), in_size(STYLE_NOTE, 15), detail);
    ui_stars(ui, inside, stars, COACH_MAX_STARS, UI_NEVER);
    if (control.activated) {
        launch_level(app, ladder->game, level);
    }
}

static void build(App *app, void *state)
{
    const Ladder *ladder = state;
    Ui *ui = &app->ui;
    int levels = course_ladder_levels(ladder->game);
    int next = 0;
    int stars = 0;
    for (int level = 1; level <= levels; level++) {
        next = ladder->stars[level - 1] > 0 ? level % levels : next;
        stars += ladder->stars[level - 1];
    }
    Page page =
        page_begin(app, ui_format(ui, "%s · %s", _(view_of(ladder->game)->title),
                                  game_of(ladder->game)->plays_deck ? _("Drill") : _("Ladder")));
    if (ui_next_button(ui, cut_right(&page.header, 210, GAP),
                       ui_format(ui, _("Play level %d"), next + 1))) {
        launch_level(app, ladder->game, next + 1);
    }
    ui_label(ui, page.header, to_right(in_size(STYLE_NOTE, 18)),
             ui_format(ui, _("%d of %d stars"), stars, levels * COACH_MAX_STARS));
    int columns = levels > 15 ? 6 : 5;
    for (int i = 0; i < levels; i++) {
        build_level(app, ladder, i + 1, i == next,
                    box_cell(page.body, columns, (levels + columns - 1) / columns, i, 10));
    }
}

static ParlourGame game_shown(const void *state)
{
    return ((const Ladder *)state)->game;
}

static const Screen screen = {.name = "ladder",
                              .state_size = sizeof(Ladder),
                              .enter = enter,
                              .build = build,
                              .game = game_shown};

void ladder_open(App *app, ParlourGame game)
{
    app_push(app, &screen, &(Ladder){.game = game});
}
