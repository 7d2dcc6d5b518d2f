/* A game's levels, from trivial to hard. All are open, so that nobody has to sit through the easy
 * ones. */
#include "screens/page.h"

#include "ui/cast.h"

#include <course.h>
#include <records.h>

enum { TALLEST_CARD = 150, RUNG_HEIGHT = 16, RAIL_WIDTH = 20, CLIMBER_SIZE = 52 };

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
    Colour paper = is_next ? COLOUR_GOLD : stars > 0 ? COLOUR_PAPER : COLOUR_PANEL;
    Colour ink = paper == COLOUR_PANEL ? COLOUR_TEXT : COLOUR_INK;
    box = box_moved(box, 0, 3 * (control.press - control.hover));
    ui_paper(ui, box, colour_mix(paper, COLOUR_WHITE, control.hover * 0.14F));
    canvas_outline(ui->canvas, box_inset(box, 2, 2), 10, 2, COLOUR_OLD_BRASS);
    if (is_next) {
        cast_draw_head(ui, (Box){box.x - 6, box.y - 10, CLIMBER_SIZE, CLIMBER_SIZE},
                       cast_member(0, false), MOOD_CHEER, app->now - app->entered_at);
    }
    Box inside = box_centred(box, box.width - GAP, 78);
    canvas_text(ui->canvas, cut_top(&inside, 32, 0), in_colour(in_size(STYLE_HEADING, 30), ink),
                ui_format(ui, "%d", level));
    canvas_text(ui->canvas, cut_top(&inside, 22, 2), in_colour(in_size(STYLE_BODY, 15), ink),
                detail);
    ui_stars(ui, inside, stars, COACH_MAX_STARS, UI_NEVER);
    if (control.activated) {
        launch_level(app, ladder->game, level);
    }
}

static void draw_timber(Ui *ui, Box box)
{
    canvas_fill(ui->canvas, box, RUNG_HEIGHT / 2.0F, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(box, 2, 2), RUNG_HEIGHT / 2.0F - 2, 0xFFA8743E);
}

/* The levels stand on a ladder's rungs, from the lowest up. */
static void build_levels(App *app, const Ladder *ladder, int next, Box box)
{
    int levels = course_ladder_levels(ladder->game);
    int columns = levels > 15 ? 6 : 5;
    int rows = (levels + columns - 1) / columns;
    Box rungs = box_inset(box, RAIL_WIDTH / 2.0F, 0);
    for (int i = 0; i < levels; i++) {
        Box row = box_cell(rungs, 1, rows, rows - 1 - i / columns, 0);
        Box rung = cut_bottom(&row, RUNG_HEIGHT, -2);
        if (i % columns == 0) {
            draw_timber(&app->ui, rung);
        }
        row = box_inset(cut_bottom(&row, fminf(row.height - GAP, TALLEST_CARD), 0), GAP, 0);
        build_level(app, ladder, i + 1, i == next, box_cell(row, columns, 1, i % columns, 10));
    }
    box.height += GAP;
    draw_timber(&app->ui, cut_left(&box, RAIL_WIDTH, 0));
    draw_timber(&app->ui, cut_right(&box, RAIL_WIDTH, 0));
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
    RoomPlan plan = room_for_page(app->canvas.area);
    plan.clear = page_body(app);
    view_of(ladder->game)->draw_room(ui, plan);
    Page page =
        page_begin(app, ui_format(ui, "%s · %s", _(view_of(ladder->game)->title),
                                  game_of(ladder->game)->plays_deck ? _("Drill") : _("Ladder")));
    if (ui_next_button(ui, cut_right(&page.header, 210, GAP),
                       ui_format(ui, _("Play level %d"), next + 1))) {
        launch_level(app, ladder->game, next + 1);
    }
    ui_label(ui, page.header, to_right(STYLE_STRONG),
             ui_format(ui, _("%d of %d stars"), stars, levels * COACH_MAX_STARS));
    build_levels(app, ladder, next, page.body);
}

static ParlourGame game_shown(const void *state)
{
    return ((const Ladder *)state)->game;
}

static const Screen screen = {.name = "ladder",
                              .state_size = sizeof(Ladder),
                              .enter = enter,
                              .build = build,
                              .game = game_shown,
                              .draws_room = true};

void ladder_open(App *app, ParlourGame game)
{
    app_push(app, &screen, &(Ladder){.game = game});
}
